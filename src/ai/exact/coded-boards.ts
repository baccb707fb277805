// Boards for the exact search: flat, with a one-byte code in place of each tile.
import { TilemergeError } from '../../core/validation/errors';
import { slideCells } from '../boards/flat-board';
import { symmetriesOf } from '../boards/symmetries';
import type { SearchedRules } from '../searched-game';

/** The code of every tile that has reached the target: what comes after the win does not matter. */
export const WINNER = 255;
/** In place of a direction's index: the board waits for a start tile. */
export const START = 4;

/** The longest line whose slide is remembered. Its codes make one 32-bit word. */
const LONGEST_KNOWN_LINE = 4;
const KNOWN_LINE_BITS = 14;
/** A direction in one byte and a spawn count in seven. */
const CONTEXT_BYTES = 8;

export class CodedBoards {
  /** The length of a key. */
  readonly words: number;
  /** Whether spawns ignore the direction, the spawn count and the cell, so that mirrored boards have one value. */
  readonly isSymmetric: boolean;
  private readonly tiles = [0];
  private readonly codes = new Map([[0, 0]]);
  private readonly symmetries: Int32Array[];
  /** For each direction, pairs of a line and its slide. A vacant pair is true of the empty line. */
  private readonly knownLines: Int32Array[];
  private readonly keyWords: Int32Array;
  private readonly keyBytes: Uint8Array;

  constructor(private readonly rules: SearchedRules) {
    const cells = rules.size.rows * rules.size.columns;
    this.isSymmetric = rules.uniformTiles !== undefined;
    this.words = Math.ceil((cells + (this.isSymmetric ? 1 : CONTEXT_BYTES)) / 4);
    this.symmetries = this.isSymmetric ? symmetriesOf(rules.size) : [];
    this.knownLines = rules.flatLines.map(() => new Int32Array(2 << KNOWN_LINE_BITS));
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
    const lines = this.rules.flatLines[direction]!;
    if (lines[0]!.length > LONGEST_KNOWN_LINE) {
      const moved = slideCells(this.rules, this.decode(board), lines, slid);
      slid.forEach((tile, cell) => (slid[cell] = this.encode(tile)));
      return moved;
    }
    const known = this.knownLines[direction]!;
    let changes = 0;
    for (let index = 0; index < lines.length; index++) {
      const { first, step, length } = lines[index]!;
      let line = 0;
      for (let place = 0; place < length; place++) line |= board[first + place * step]! << (8 * place);
      const at = (Math.imul(line, 0x9e3779b1) >>> (32 - KNOWN_LINE_BITS)) << 1;
      if (known[at] !== line) known.set([line, this.slideLine(line, length)], at);
      const after = known[at + 1]!;
      for (let place = 0; place < length; place++) slid[first + place * step] = (after >>> (8 * place)) & 0xff;
      changes |= after ^ line;
    }
    return changes !== 0;
  }

  private slideLine(line: number, length: number): number {
    const tiles = this.decode(Array.from({ length }, (_, place) => (line >>> (8 * place)) & 0xff));
    return this.rules.slideLine(tiles).tiles.reduceRight((word, tile) => (word << 8) | this.encode(tile), 0);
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
