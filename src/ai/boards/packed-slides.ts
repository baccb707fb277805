// What the line function makes of every packed row.
import { slideRow } from '../../2048/fast/slide-row';
import type { Ruleset } from '../../2048/rules/ruleset';
import type { Work } from '../../search/budget';
import { packHalf, reverseRow, ROWS } from './packed-board';

/** The entry of a row that slides into a tile without a code. */
export const UNFIT = -1;
const ROWS_PER_PAUSE = 1024;

export interface PackedSlides {
  /** The tile of each code, with 0 for code 0. */
  readonly values: readonly number[];
  readonly codes: ReadonlyMap<number, number>;
  /** A row slid left in the low 16 bits, and slid right in the high 16: one read serves two directions. */
  readonly slides: Int32Array;
}

/** Visits every row whose codes all stand for tiles. It pauses now and then. */
export function* forEachRow(values: readonly number[], visit: (row: number, tiles: number[]) => void): Work<void> {
  for (let row = 0; row < ROWS; row++) {
    if (row % ROWS_PER_PAUSE === 0) yield 0;
    const tiles = [values[row & 0xf]!, values[(row >>> 4) & 0xf]!, values[(row >>> 8) & 0xf]!, values[row >>> 12]!];
    if (tiles.every((tile) => tile !== undefined)) visit(row, tiles);
  }
}

/** Slides every row of up to 15 kinds of tile, of which a wall may be one. */
export function* slideEveryRow(rules: Ruleset, tiles: readonly number[]): Work<PackedSlides> {
  const values = [0, ...tiles];
  const codes = new Map(values.map((tile, code) => [tile, code]));
  const slidLeft = new Int32Array(ROWS).fill(UNFIT);
  yield* forEachRow(values, (row, line) => {
    try {
      slidLeft[row] = packHalf(slideRow(rules, line).tiles, codes);
    } catch {
      // It stays unfit, and the plain path throws again if a search ever makes this slide.
    }
  });
  const slides = slidLeft.map((left, row) => {
    const mirrored = slidLeft[reverseRow(row)]!;
    return left < 0 || mirrored < 0 ? UNFIT : left | (reverseRow(mirrored) << 16);
  });
  return { values, codes, slides };
}

/** A half from the `slides` entries of its two rows: slid left for a `shift` of 0, and right for 16. */
export function slidHalf(first: number, second: number, shift: number): number {
  return ((first >>> shift) & 0xffff) | ((second >>> shift) << 16);
}
