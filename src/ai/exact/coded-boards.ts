// Boards for the exact search: flat, with a one-byte code in place of each tile.
import { TilemergeError } from '../../core/validation/errors';
import type { FlatLine, SlideRecord } from '../boards/flat-board';
import type { SearchedRules } from '../searched-game';

/** The code of every tile that has reached the target: what comes after the win does not matter. */
export const WINNER = 255;

/** The longest line whose slide is remembered. Its codes make one 32-bit word. */
const LONGEST_KNOWN_LINE = 4;
const KNOWN_LINE_BITS = 14;

/** Pairs of a line and its slide, and the points for that. A vacant pair is true of the empty line. */
interface KnownLines {
  readonly pairs: Int32Array;
  readonly gains: Float64Array;
}

export class CodedBoards {
  private readonly tiles = [0];
  private readonly codes = new Map([[0, 0]]);
  /** By the length of the line. */
  private readonly knownLines: KnownLines[] = [];

  constructor(private readonly rules: SearchedRules) {
    for (let length = 2; length <= LONGEST_KNOWN_LINE; length++) {
      this.knownLines[length] = {
        pairs: new Int32Array(2 << KNOWN_LINE_BITS),
        gains: new Float64Array(1 << KNOWN_LINE_BITS),
      };
    }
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

  /** Writes the slid board into `slid`, and says whether it differs. Given a `record`, it adds what the slide did. */
  slide(board: readonly number[], direction: number, slid: number[], record?: SlideRecord): boolean {
    const lines = this.rules.flatLines[direction]!;
    // Walls, and the cells that they shut in, are in no line.
    if (this.rules.walls) for (let cell = 0; cell < board.length; cell++) slid[cell] = board[cell]!;
    let moved = false;
    for (let index = 0; index < lines.length; index++) {
      const { first, step, length, line } = lines[index]!;
      if (length > LONGEST_KNOWN_LINE) {
        moved = this.slideLongLine(board, lines[index]!, slid, record) || moved;
        continue;
      }
      const { pairs, gains } = this.knownLines[length]!;
      let before = 0;
      for (let place = 0; place < length; place++) before |= board[first + place * step]! << (8 * place);
      const slot = Math.imul(before, 0x9e3779b1) >>> (32 - KNOWN_LINE_BITS);
      if (pairs[2 * slot] !== before) this.learn(before, length, slot);
      const after = pairs[2 * slot + 1]!;
      for (let place = 0; place < length; place++) slid[first + place * step] = (after >>> (8 * place)) & 0xff;
      moved = after !== before || moved;
      if (!record || after === before) continue;
      record.gained += gains[slot]!;
      record.movedLines.push(line);
    }
    return moved;
  }

  private slideLongLine(
    board: readonly number[],
    { first, step, length, line }: FlatLine,
    slid: number[],
    record?: SlideRecord,
  ): boolean {
    const before = new Array<number>(length);
    for (let place = 0; place < length; place++) before[place] = board[first + place * step]!;
    const { tiles, gained, moved } = this.rules.slideLine(this.decode(before));
    for (let place = 0; place < length; place++) slid[first + place * step] = this.encode(tiles[place]!);
    if (record && moved) {
      record.gained += gained;
      record.movedLines.push(line);
    }
    return moved;
  }

  private learn(line: number, length: number, slot: number): void {
    const { tiles, gained } = this.rules.slideLine(
      this.decode(Array.from({ length }, (_, place) => (line >>> (8 * place)) & 0xff)),
    );
    const { pairs, gains } = this.knownLines[length]!;
    pairs.set([line, tiles.reduceRight((word, tile) => (word << 8) | this.encode(tile), 0)], 2 * slot);
    gains[slot] = gained;
  }
}
