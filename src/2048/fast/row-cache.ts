import { isTileValue } from '../rules/board';
import { mergeLine } from '../rules/line';
import type { MergeRule } from '../strategies/merge-rules';
import { ROW_BITS, TILE_BITS, TILE_MASK, tileAt } from './packed-row';

const PAGE_BITS = 10;
const PAGE_MASK = 1023;
/** With the pages, this bounds a table to about 50 MB. Ordinary play stays far below it. */
const MAX_SHARED_ROWS = 1 << 16;

/** What a method gives where a tile has no code. Nothing ever saturates: the caller takes the plain path. */
export const NO_FIT = -1;

/**
 * Remembers what `mergeLine` does to rows of four under one rule. It begins empty, and gives tiles their codes as it
 * meets them, so it suits any rule. It is kept in pages, so that a game pays only for the rows that it meets.
 */
export class RowTable {
  readonly #rule: MergeRule;
  /** The tile of each code. */
  readonly #values = [0];
  /** The scores that slides gain: at most 528, as a row makes two merges at most. Place 0 marks an unknown slide. */
  readonly #gains = [NaN, 0];
  /** Two entries a row, to its first and to its last cell: the row after the slide, and above it a place in `#gains`. */
  readonly #slides: (Int32Array | undefined)[] = [];
  /** Frozen rows, shared by every board that has them, which saves four arrays and four freezes a move. */
  readonly #shared: ((readonly number[] | undefined)[] | undefined)[] = [];
  #sharedCount = 0;
  /** Whether the table has reached its bounds, and should be replaced by an empty one. */
  full = false;

  constructor(rule: MergeRule) {
    this.#rule = rule;
  }

  packTile(value: unknown): number {
    const values = this.#values;
    for (let code = 0; code < values.length; code++) if (values[code] === value) return code;
    if (!isTileValue(value)) return NO_FIT;
    if (values.length <= TILE_MASK) return values.push(value) - 1;
    this.full = true;
    return NO_FIT;
  }

  /** A negative number if these are not four tiles that fit. */
  packRow(tiles: unknown): number {
    if (!Array.isArray(tiles) || tiles.length !== 4) return NO_FIT;
    let row = 0;
    for (let cell = 0; cell < 4; cell++) row |= this.packTile(tiles[cell]) << (cell * TILE_BITS);
    return row;
  }

  /** One of four equal arrays for a row, by `copy` from 0 to 3. */
  unpackRow(row: number, copy: number): readonly number[] {
    const page = 4 * (row >> PAGE_BITS) + copy;
    return this.#shared[page]?.[row & PAGE_MASK] ?? this.#share(row, page);
  }

  /** The slide of a row: `slide & ROW_MASK` is the row after it, and `gainOf` gives its score. */
  slide(row: number, toLast: 0 | 1): number {
    return this.#known(row, toLast) || this.#learn(row, toLast);
  }

  gainOf(slide: number): number {
    return this.#gains[slide >> ROW_BITS]!;
  }

  /** Whether a full row merges either way, if the table knows: it asks the rule nothing here. */
  merges(row: number): boolean | undefined {
    const toFirst = this.#known(row, 0) >> ROW_BITS;
    const toLast = this.#known(row, 1) >> ROW_BITS;
    return toFirst > 1 || toLast > 1 || (toFirst & toLast ? false : undefined);
  }

  #known(row: number, toLast: 0 | 1): number {
    return this.#slides[row >> PAGE_BITS]?.[2 * (row & PAGE_MASK) + toLast] ?? 0;
  }

  #tiles(row: number): number[] {
    return [0, 1, 2, 3].map((cell) => this.#values[tileAt(row, cell)]!);
  }

  #share(row: number, page: number): readonly number[] {
    this.full ||= ++this.#sharedCount >= MAX_SHARED_ROWS;
    const rows = (this.#shared[page] ??= new Array(PAGE_MASK + 1));
    return (rows[row & PAGE_MASK] = Object.freeze(this.#tiles(row)));
  }

  #learn(row: number, toLast: 0 | 1): number {
    const facingWall = (tiles: number[]): number[] => (toLast ? tiles.reverse() : tiles);
    const { tiles, gained } = mergeLine(facingWall(this.#tiles(row)), this.#rule);
    const after = this.packRow(facingWall(tiles));
    if (after < 0) return NO_FIT;
    if (!this.#gains.includes(gained)) this.#gains.push(gained);
    const page = (this.#slides[row >> PAGE_BITS] ??= new Int32Array(2 << PAGE_BITS));
    return (page[2 * (row & PAGE_MASK) + toLast] = after | (this.#gains.indexOf(gained) << ROW_BITS));
  }
}
