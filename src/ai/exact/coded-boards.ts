// Boards for the exact search: flat, with a one-byte code in place of each tile.
import type { Rules2048 } from '../../2048/options';
import { mergeLine } from '../../2048/rules/line';
import { uniformTiles } from '../../2048/strategies/spawn-policies';
import { TilemergeError } from '../../core/validation/errors';
import { flatLines, slideCells, type FlatLines } from '../boards/flat-board';

/** The code of every tile that has reached the target: what comes after the win does not matter. */
export const WINNER = 255;
/** In place of a direction's index: the board waits for a start tile. */
export const START = 4;

/** The longest line whose slide is remembered. Its codes make one 32-bit word. */
const LONGEST_KNOWN_LINE = 4;
const KNOWN_LINE_BITS = 14;
/** A direction in one byte and a spawn count in seven. */
const CONTEXT_BYTES = 8;

/** For each way to mirror or turn the board onto itself, the cell that each cell comes from. */
function symmetriesOf(lines: readonly FlatLines[], { size }: Rules2048): Int32Array[] {
  // Reading along the lines of a direction, from the first line or from the last, gives all eight of a square.
  return lines
    .filter(({ length }) => length === size.columns)
    .flatMap(({ count, length, first, across, along }) =>
      [false, true].map((fromLast) =>
        new Int32Array(count * length).map((_, cell) => {
          const line = Math.floor(cell / length);
          return first + (fromLast ? count - 1 - line : line) * across + (cell % length) * along;
        }),
      ),
    );
}

export class CodedBoards {
  /** The length of a key. */
  readonly words: number;
  /** Whether spawns ignore the direction, the spawn count and the cell, so that mirrored boards have one value. */
  readonly isSymmetric: boolean;
  private readonly tiles = [0];
  private readonly codes = new Map([[0, 0]]);
  private readonly lines: FlatLines[];
  private readonly symmetries: Int32Array[];
  /** For each direction, pairs of a line and its slide. A vacant pair is true of the empty line. */
  private readonly knownLines: Int32Array[];
  private readonly keyWords: Int32Array;
  private readonly keyBytes: Uint8Array;

  constructor(private readonly rules: Rules2048) {
    const cells = rules.size.rows * rules.size.columns;
    this.isSymmetric = uniformTiles(rules.spawnPolicy) !== undefined;
    this.words = Math.ceil((cells + (this.isSymmetric ? 1 : CONTEXT_BYTES)) / 4);
    this.lines = flatLines(rules.size);
    // Any merge rule is symmetric in this sense, since it sees a line from the wall that it slides to.
    this.symmetries = this.isSymmetric ? symmetriesOf(this.lines, rules) : [];
    this.knownLines = this.lines.map(() => new Int32Array(2 << KNOWN_LINE_BITS));
    this.keyWords = new Int32Array(this.words);
    this.keyBytes = new Uint8Array(this.keyWords.buffer);
  }

  encode(tile: number): number {
    if (tile >= this.rules.target) return WINNER;
    let code = this.codes.get(tile);
    if (code === undefined) {
      if (this.tiles.length === WINNER) {
        throw new TilemergeError('limit-exceeded', `exact play handles ${WINNER - 1} different tiles below the target`);
      }
      this.codes.set(tile, (code = this.tiles.push(tile) - 1));
    }
    return code;
  }

  decode(board: readonly number[]): number[] {
    return board.map((code) => this.tiles[code] ?? this.rules.target);
  }

  /** Writes the slid board into `slid`, and says whether it differs. */
  slide(board: readonly number[], direction: number, slid: number[]): boolean {
    const lines = this.lines[direction]!;
    const { count, length, first, across, along } = lines;
    if (length > LONGEST_KNOWN_LINE) {
      const moved = slideCells(this.decode(board), lines, this.rules.mergeRule, slid);
      slid.forEach((tile, cell) => (slid[cell] = this.encode(tile)));
      return moved;
    }
    const known = this.knownLines[direction]!;
    let changes = 0;
    for (let start = first, left = count; left > 0; start += across, left--) {
      let line = 0;
      for (let place = 0; place < length; place++) line |= board[start + place * along]! << (8 * place);
      const at = (Math.imul(line, 0x9e3779b1) >>> (32 - KNOWN_LINE_BITS)) << 1;
      if (known[at] !== line) known.set([line, this.slideLine(line, length)], at);
      const after = known[at + 1]!;
      for (let place = 0; place < length; place++) slid[start + place * along] = (after >>> (8 * place)) & 0xff;
      changes |= after ^ line;
    }
    return changes !== 0;
  }

  private slideLine(line: number, length: number): number {
    const tiles = this.decode(Array.from({ length }, (_, place) => (line >>> (8 * place)) & 0xff));
    return mergeLine(tiles, this.rules.mergeRule).tiles.reduceRight((word, tile) => (word << 8) | this.encode(tile), 0);
  }

  /** The key of a board that waits for a spawn. The next call overwrites it. */
  key(board: readonly number[], direction: number, spawnCount: number): Int32Array {
    const { keyBytes, symmetries } = this;
    const cells = board.length;
    if (this.isSymmetric) {
      let least = symmetries[0]!;
      for (let index = 1; index < symmetries.length; index++) {
        const other = symmetries[index]!;
        let cell = 0;
        while (cell < cells - 1 && board[other[cell]!] === board[least[cell]!]) cell++;
        if (board[other[cell]!]! < board[least[cell]!]!) least = other;
      }
      for (let cell = 0; cell < cells; cell++) keyBytes[cell] = board[least[cell]!]!;
      keyBytes[cells] = direction === START ? 1 : 0;
    } else {
      keyBytes.set(board);
      keyBytes[cells] = direction;
      for (let byte = 1, rest = spawnCount; byte < CONTEXT_BYTES; byte++, rest = Math.floor(rest / 256)) {
        keyBytes[cells + byte] = rest % 256;
      }
    }
    return this.keyWords;
  }
}
