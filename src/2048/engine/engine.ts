// The plain rules made fast, for any board and any tiles. It asks the line function once for each line of tiles, and
// remembers the answer.
import type { Random } from '../../core/random/source';
import { rowsOf } from '../geometry/grid';
import type { LineCells } from '../geometry/lines';
import { emptyGrid, shareRow, thaw, toGrid, type Board, type Grid } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { isStuck } from '../rules/slide';
import { isWin } from '../rules/state';
import { tilePointsOf } from '../strategies/shortcuts';
import { BoardNote } from './board-note';
import { keyOf, LineCache, writeKey } from './line-cache';
import { Form, NO_SLIDE, Position } from './position';
import { TileCodes } from './tile-codes';

/** A board with more rows gets no note, since looking for equal rows in it would take too long. */
const MOST_NOTED_ROWS = 8;

/** All of a state that a position holds. */
export interface StateParts {
  readonly board: Board;
  readonly score: number;
  readonly spawnCount: number;
  readonly memory?: unknown;
  readonly movesLeft?: number | undefined;
}

export class Engine {
  readonly codes: TileCodes;
  /** By direction. */
  readonly lines: readonly (readonly LineCells[])[];
  /** What `countEmpty` found last. */
  readonly emptyCells: Int32Array;
  /** Of the last `slideLine`: its points, and 1 if it moved. */
  linePoints = 0;
  lineMoved = 0;
  readonly #emptyGrid: Grid;
  /** Whether a cell is in no line of some direction, so that writing the lines does not write the whole board. */
  readonly #hasCellsOffLines: boolean;
  /** The cells of each row. */
  readonly #rows: readonly (readonly number[])[];
  /** For each row that is known, a frozen list. Boards share those, which saves making and freezing them. */
  readonly #frozenRows = new LineCache(Array, 2);
  /** For each line that is known, the key of its slide and the points for that. */
  readonly #slides = new LineCache(Int32Array, 3);
  /** Under a score that is a sum over the tiles, what one tile counts. */
  readonly #tilePoints: ((tile: number) => number) | undefined;

  /** `firstTiles` get the codes from 1 on. */
  constructor(
    readonly rules: PlainRules,
    firstTiles: readonly number[] = [],
  ) {
    const { lines, size } = rules;
    this.codes = new TileCodes(firstTiles);
    this.lines = lines;
    this.#rows = rowsOf(size);
    this.#emptyGrid = emptyGrid(rules);
    this.emptyCells = new Int32Array(size.rows * size.columns);
    this.#hasCellsOffLines = this.lines.some(
      (lines) => lines.reduce((count, { length }) => count + length, 0) < this.emptyCells.length,
    );
    this.#tilePoints = tilePointsOf(rules);
  }

  /** An empty board. */
  createPosition(): Position {
    const position = new Position(this.emptyCells.slice());
    this.#loadGrid(position, this.#emptyGrid);
    return position;
  }

  /** Checks the board, and writes it all into `position`. */
  load(position: Position, { board, score, spawnCount, memory }: StateParts): void {
    const note = BoardNote.read(board, this.codes.tiles);
    if (note) this.loadNote(position, note);
    else this.#loadGrid(position, toGrid(board, this.rules));
    position.points = this.#tilePoints ? (note?.[this.#rows.length] ?? this.rules.scoreOf(board, 0)) : score;
    position.spawnCount = spawnCount;
    position.memory = memory;
    position.direction = NO_SLIDE;
  }

  cellsOf(position: Position): Int32Array {
    return position.cells;
  }

  /** A frozen board. The rows that are as in `before` stay the same arrays. */
  boardOf(position: Position, before?: Board): Board {
    const note = this.noteOf(position);
    const earlier = before && BoardNote.read(before, this.codes.tiles);
    // The bitboard's notes are longer, and their keys cannot be compared with the others. Only frozen rows can be kept.
    const goesByKeys = note && (earlier ? earlier.length === note.length : !before?.some(Object.isFrozen));
    const board = new Array<readonly number[]>(this.#rows.length);
    for (let row = 0; row < board.length; row++) {
      if (goesByKeys) board[row] = earlier?.[row] === note[row] ? before![row]! : this.frozenRow(position, row, note);
      else board[row] = shareRow(before?.[row], this.tilesOfRow(position, row));
    }
    if (note) new BoardNote(board, this.codes.tiles, note);
    return Object.freeze(board);
  }

  scoreOf(position: Position): number {
    const { rules } = this;
    return rules.scoreRule?.scoreBoard && !this.#tilePoints
      ? rules.scoreOf(this.boardOf(position), 0)
      : position.points;
  }

  isWon(position: Position): boolean {
    const { tiles, largest } = this.codes;
    const { target, goal } = this.rules;
    if (goal) return isWin(this.rules, this.boardOf(position), this.scoreOf(position));
    if (largest < target) return false;
    const cells = this.cellsOf(position);
    for (let cell = 0; cell < cells.length; cell++) if (tiles[cells[cell]!]! >= target) return true;
    return false;
  }

  /** Whether no direction moves. */
  isStuck(position: Position): boolean {
    const cells = this.cellsOf(position);
    // Under the default slide rule, a line with a gap at its front and a tile at its far end moves.
    if (!this.rules.slideRule)
      for (const lines of this.lines)
        for (const line of lines) if (!cells[line[0]!] && cells[line[line.length - 1]!]) return false;
    return isStuck(this.rules, thaw(this.boardOf(position)));
  }

  /** Writes the slide of `from` into `to`, which may be the same position. False if nothing moves. */
  slide(from: Position, direction: number, to: Position): boolean {
    const { cells, moved } = to;
    const lines = this.lines[direction]!;
    if (this.#hasCellsOffLines) cells.set(from.cells);
    let count = 0;
    let points = 0;
    for (let index = 0; index < lines.length; index++) {
      this.slideLine(from.cells, lines[index]!, cells);
      points += this.linePoints;
      // Every line is written down, and kept only if it has moved. A branch would often be guessed wrong.
      moved[count] = index;
      count += this.lineMoved;
    }
    to.form = Form.Cells;
    to.movedCount = count;
    to.follow(from, direction, points);
    return count > 0;
  }

  /** Writes the slide of one line into `after`, and gives the key of the result. */
  slideLine(before: Int32Array, line: readonly number[], after: Int32Array): number {
    const key = keyOf(before, line);
    const slot = this.#slides.slotOf(key);
    const { entries } = this.#slides;
    if (entries[slot] !== key) return this.learnLine(before, line, after, key);
    const slid = entries[slot + 1]!;
    writeKey(after, line, slid);
    this.linePoints = entries[slot + 2]!;
    // This is 1 if the keys differ, without a branch.
    this.lineMoved = -(slid ^ key) >>> 31;
    return slid;
  }

  /** The numbers of the lines that the position's slide has changed. */
  movedLines({ moved, movedCount }: Position): readonly number[] {
    return moved.slice(0, movedCount);
  }

  /** How many cells are empty. They are then the first in `emptyCells`. */
  countEmpty(position: Position): number {
    const cells = this.cellsOf(position);
    const { emptyCells } = this;
    let count = 0;
    // Every cell is written down, and the next one replaces it unless it is empty. A branch would often be guessed wrong.
    for (let cell = 0; cell < cells.length; cell++) {
      emptyCells[count] = cell;
      count = (count + ((cells[cell]! - 1) >>> 31)) | 0;
    }
    return count;
  }

  /** One of the empty cells, each as likely. */
  drawEmptyCell(position: Position, random: Random): number {
    return this.emptyCells[random.integer(this.countEmpty(position))]!;
  }

  /** Puts a new tile in an empty cell. */
  place(position: Position, cell: number, code: number): void {
    this.fillCell(position, cell, code);
    position.spawnCount++;
    if (this.#tilePoints) position.points += this.#tilePoints(this.codes.tiles[code]!);
  }

  /** The tiles in some of the cells. */
  tilesIn(cells: Int32Array, line: readonly number[]): number[] {
    const tiles = new Array<number>(line.length);
    for (let place = 0; place < line.length; place++) tiles[place] = this.codes.tiles[cells[line[place]!]!]!;
    return tiles;
  }

  protected tilesOfRow(position: Position, row: number): number[] {
    return this.tilesIn(this.cellsOf(position), this.#rows[row]!);
  }

  protected fillCell(position: Position, cell: number, code: number): void {
    position.cells[cell] = code;
  }

  /** Lets the bitboard take over a position whose cells have been set. */
  protected pack?(position: Position): void;

  /** The key of each row, and then the points. */
  protected noteOf({ cells, points }: Position): number[] | undefined {
    const rows = this.#rows;
    if (rows.length > MOST_NOTED_ROWS) return undefined;
    const note = new Array<number>(rows.length + 1);
    for (let row = 0; row < rows.length; row++) if ((note[row] = keyOf(cells, rows[row]!)) < 0) return undefined;
    note[rows.length] = points;
    return note;
  }

  protected loadNote(position: Position, note: readonly number[]): void {
    for (let row = 0; row < this.#rows.length; row++) writeKey(position.cells, this.#rows[row]!, note[row]!);
    position.form = Form.Cells;
  }

  /** No board gets one array twice: `structuredClone` would keep it as one, and an edit would then change both rows. */
  protected frozenRow(position: Position, row: number, note: readonly number[]): readonly number[] {
    const known = this.#frozenRows;
    const key = note[row]!;
    const slot = known.slotOf(key);
    let equals = 0;
    for (let other = 0; other < this.#rows.length; other++) equals += +(note[other] === key);
    if (equals === 1 && known.entries[slot] === key) return known.entries[slot + 1] as readonly number[];
    const tiles = Object.freeze(this.tilesOfRow(position, row));
    if (equals === 1) known.add(key, tiles);
    return tiles;
  }

  /** `slideLine` by the line function. It is remembered under `key`, unless that is -1. */
  protected learnLine(before: Int32Array, line: readonly number[], after: Int32Array, key: number): number {
    const tilePoints = this.#tilePoints;
    const given = this.tilesIn(before, line);
    const { tiles, gained, moved } = this.rules.slideLine(given);
    let points = gained;
    for (let place = 0; place < line.length; place++) {
      after[line[place]!] = this.codes.codeOf(tiles[place]!);
      if (tilePoints) points += tilePoints(tiles[place]!) - tilePoints(given[place]!);
    }
    const slid = keyOf(after, line);
    if (slid > 0 && (points | 0) === points) this.#slides.add(key, slid, points);
    this.linePoints = points;
    this.lineMoved = +moved;
    return slid;
  }

  #loadGrid(position: Position, grid: Grid): void {
    let cell = 0;
    for (const tiles of grid) for (const tile of tiles) position.cells[cell++] = this.codes.codeOf(tile);
    this.pack?.(position);
  }
}

export function largestTileIn(engine: Engine, position: Position): number {
  const cells = engine.cellsOf(position);
  const { tiles } = engine.codes;
  let largest = 0;
  for (let cell = 0; cell < cells.length; cell++) largest = Math.max(largest, tiles[cells[cell]!]!);
  return largest;
}
