// Slides for any rules and any board, quick enough for millions of moves. Each tile has a small code, a line packs its
// codes into one integer, and a cache remembers what the game's line function made of it.
import { tilePointsOf } from '../../2048/fast/shortcuts';
import type { Board } from '../../2048/rules/board';
import { checkInteger } from '../../core/validation/checks';
import { toRows } from '../boards/flat-board';
import type { SearchedRules } from '../searched-game';

/** A packed line has 5 bits a cell, the first cell lowest, and above them a 1 that tells its length. */
const enum Packed {
  Bits = 5,
  Mask = 31,
  Longest = 6,
}

/** A slot holds a line, its slide and its points. A new line replaces the one in its slot. */
const enum Cache {
  Bits = 17,
  Fields = 3,
}

const MAX_CODES = 2 ** 20;

/** A game at one moment, which is changed in place. */
export class Position {
  /** Codes in reading order, with 0 for an empty cell. */
  readonly cells: Int32Array;
  score = 0;
  spawnCount = 0;
  /** The spawn policy's memory, in the form that its spawner keeps. */
  memory: unknown = undefined;
  /** The last slide: its place in `DIRECTIONS`, and the numbers of the lines that it changed. */
  direction = 0;
  readonly moved: Int32Array;
  movedCount = 0;

  constructor({ size, flatLines }: SearchedRules) {
    this.cells = new Int32Array(size.rows * size.columns);
    this.moved = new Int32Array(Math.max(...flatLines.map((lines) => lines.length)));
  }

  copy(from: Position): void {
    this.cells.set(from.cells);
    this.score = from.score;
    this.spawnCount = from.spawnCount;
    this.memory = from.memory;
  }
}

export class CodedRules {
  /** What each code stands for. Tiles get their codes as they are met. */
  readonly values: number[] = [];
  private readonly codes = new Map<number, number>();
  private readonly cache = new Int32Array(Cache.Fields << Cache.Bits);
  /** For each direction: the first cell, the step and the length of each line. */
  private readonly lines: Int32Array[];
  /** For each direction, the cells that are in no line. */
  private readonly fixedCells: Int32Array[];
  /** What a tile counts, if the score is the sum of that over the board. */
  readonly tilePoints: ((tile: number) => number) | undefined;
  readonly scoresWholeBoard: boolean;

  /** `firstTiles` get the codes from 1 on. */
  constructor(
    readonly rules: SearchedRules,
    firstTiles: readonly number[] = [],
  ) {
    for (const tile of [0, ...firstTiles]) this.codeOf(tile);
    const { flatLines, size, scoreRule } = rules;
    this.lines = flatLines.map((lines) =>
      Int32Array.from(lines.flatMap(({ first, step, length }) => [first, step, length])),
    );
    this.fixedCells = flatLines.map((lines) => {
      const isInLine = new Uint8Array(size.rows * size.columns);
      for (const { first, step, length } of lines)
        for (let place = 0; place < length; place++) isInLine[first + place * step] = 1;
      return Int32Array.from(isInLine.keys()).filter((cell) => !isInLine[cell]);
    });
    this.tilePoints = tilePointsOf(rules);
    this.scoresWholeBoard = scoreRule?.scoreBoard !== undefined && !this.tilePoints;
  }

  codeOf(tile: number): number {
    let code = this.codes.get(tile);
    if (code === undefined) {
      code = checkInteger('the number of different tiles', this.values.length, 0, MAX_CODES);
      this.codes.set(tile, code);
      this.values.push(tile);
    }
    return code;
  }

  setTiles({ cells }: Position, tiles: readonly number[]): void {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = this.codeOf(tiles[cell]!);
  }

  tilesOf({ cells }: Position): number[] {
    const tiles: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) tiles.push(this.values[cells[cell]!]!);
    return tiles;
  }

  boardOf(position: Position): Board {
    return toRows(this.tilesOf(position), this.rules.size);
  }

  largestTile({ cells }: Position): number {
    let largest = 0;
    for (let cell = 0; cell < cells.length; cell++) largest = Math.max(largest, this.values[cells[cell]!]!);
    return largest;
  }

  /** Spawns a tile. */
  place(position: Position, cell: number, code: number): void {
    position.cells[cell] = code;
    position.spawnCount++;
    if (this.tilePoints) position.score += this.tilePoints(this.values[code]!);
    else if (this.scoresWholeBoard) position.score = this.rules.scoreOf(this.boardOf(position), 0);
  }

  /** Writes the slide of `from` into `to`, which may be the same position. False if nothing moves. */
  slide(from: Position, direction: number, to: Position): boolean {
    const { cache } = this;
    const before = from.cells;
    const { cells: after, moved } = to;
    const lines = this.lines[direction]!;
    let movedCount = 0;
    let gained = 0;
    for (let index = 0, at = 0; at < lines.length; index++, at += 3) {
      const first = lines[at]!;
      const step = lines[at + 1]!;
      const length = lines[at + 2]!;
      // Four cells are written out, which saves two loops on the most common board.
      const line = length === 4 ? packFour(before, first, step) : pack(before, first, step, length);
      const slot = slotOf(line);
      moved[movedCount] = index;
      if (cache[slot] !== line) {
        const slid = this.slideUncached(before, after, first, step, length);
        movedCount += +slid.moved;
        gained += slid.gained;
        continue;
      }
      const slid = cache[slot + 1]!;
      movedCount += +(slid !== line);
      gained += cache[slot + 2]!;
      if (length === 4) unpackFour(slid, after, first, step);
      else
        for (let place = 0; place < length; place++)
          after[first + place * step] = (slid >> (Packed.Bits * place)) & Packed.Mask;
    }
    if (movedCount === 0) return false;
    const fixed = this.fixedCells[direction]!;
    for (let index = 0; index < fixed.length; index++) after[fixed[index]!] = before[fixed[index]!]!;
    to.score = this.scoresWholeBoard ? this.rules.scoreOf(this.boardOf(to), 0) : from.score + gained;
    to.spawnCount = from.spawnCount;
    to.memory = from.memory;
    to.direction = direction;
    to.movedCount = movedCount;
    return true;
  }

  /** Asks the line function. */
  slideCodes(line: readonly number[]): { codes: number[]; moved: boolean; gained: number } {
    const { tilePoints, values } = this;
    const given = line.map((code) => values[code]!);
    const { tiles, moved, gained: byMerges } = this.rules.slideLine(given);
    let gained = byMerges;
    if (tilePoints) tiles.forEach((tile, place) => (gained += tilePoints(tile) - tilePoints(given[place]!)));
    return { codes: tiles.map((tile) => this.codeOf(tile)), moved, gained };
  }

  /** Slides a line that is not in the cache, and caches it if it fits. */
  private slideUncached(
    before: Int32Array,
    after: Int32Array,
    first: number,
    step: number,
    length: number,
  ): { moved: boolean; gained: number } {
    const line = pack(before, first, step, length);
    const given: number[] = [];
    for (let place = 0; place < length; place++) given.push(before[first + place * step]!);
    const { codes, moved, gained } = this.slideCodes(given);
    codes.forEach((code, place) => (after[first + place * step] = code));
    const slid = pack(after, first, step, length);
    if (line > 0 && slid > 0 && Math.abs(gained) < 2 ** 31) this.cache.set([line, slid, gained], slotOf(line));
    return { moved, gained };
  }
}

function slotOf(line: number): number {
  return Cache.Fields * (Math.imul(line, 0x9e3779b1) >>> (32 - Cache.Bits));
}

/** -1 for a line that is too long, or has a code that is too large. */
function pack(cells: Int32Array, first: number, step: number, length: number): number {
  if (length > Packed.Longest) return -1;
  let line = 1;
  for (let place = length - 1; place >= 0; place--) {
    const code = cells[first + place * step]!;
    if (code > Packed.Mask) return -1;
    line = (line << Packed.Bits) | code;
  }
  return line;
}

function packFour(cells: Int32Array, first: number, step: number): number {
  const a = cells[first]!;
  const b = cells[(first + step) | 0]!;
  const c = cells[(first + step + step) | 0]!;
  const d = cells[(first + step + step + step) | 0]!;
  return (a | b | c | d) > Packed.Mask ? -1 : a | (b << 5) | (c << 10) | (d << 15) | (1 << 20);
}

function unpackFour(line: number, cells: Int32Array, first: number, step: number): void {
  cells[first] = line & Packed.Mask;
  cells[(first + step) | 0] = (line >> 5) & Packed.Mask;
  cells[(first + step + step) | 0] = (line >> 10) & Packed.Mask;
  cells[(first + step + step + step) | 0] = (line >> 15) & Packed.Mask;
}
