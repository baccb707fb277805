import { mergeLine } from '../../../2048/rules/line';
import type { MergeRule } from '../../../2048/strategies/merge-rules';
import type { TileChance } from '../../../2048/strategies/spawn-policies';
import { flipBlocks, leftColumns, packHalf, reverseRow, rightColumns, ROWS } from '../../boards/packed-board';
import type { LineCost } from '../evaluation';

/** The entry of a row that slides into a tile without a code. */
export const UNFIT = -1;
const ROWS_PER_PAUSE = 1024;

/** What the rules and the evaluation make of every row, in 768 KiB. */
export interface PackedTables {
  /** The code of each tile that fits, and 0 for 0. */
  readonly codes: ReadonlyMap<number, number>;
  /** A row slid left in the low 16 bits, and slid right in the high 16: one read serves two directions. */
  readonly slides: Int32Array;
  readonly edgeCosts: Int32Array;
  readonly innerCosts: Int32Array;
  readonly spawnCodes: Int32Array;
  readonly spawnChances: Float64Array;
  readonly likeliestSpawn: number;
}

/** Tabulates every row of these tiles, which include all that spawn. It pauses now and then. */
export function* buildPackedTables(
  tiles: readonly number[],
  spawns: readonly TileChance[],
  rule: MergeRule,
  lineCost: LineCost,
): Generator<number, PackedTables, void> {
  const values = [0, ...tiles];
  const codes = new Map(values.map((tile, code) => [tile, code]));
  const edgeCosts = new Int32Array(ROWS);
  const innerCosts = new Int32Array(ROWS);
  const slidLeft = new Int32Array(ROWS).fill(UNFIT);

  for (let row = 0; row < ROWS; row++) {
    if (row % ROWS_PER_PAUSE === 0) yield 0;
    const line = [values[row & 0xf]!, values[(row >>> 4) & 0xf]!, values[(row >>> 8) & 0xf]!, values[row >>> 12]!];
    if (line.some((tile) => tile === undefined)) continue;
    slidLeft[row] = packHalf(mergeLine(line, rule).tiles, codes);
    edgeCosts[row] = lineCost(line, 0, 1, 4, true);
    innerCosts[row] = lineCost(line, 0, 1, 4, false);
  }

  return {
    codes,
    slides: slidLeft.map((left, row) => {
      const mirrored = slidLeft[reverseRow(row)]!;
      return left < 0 || mirrored < 0 ? UNFIT : left | (reverseRow(mirrored) << 16);
    }),
    edgeCosts,
    innerCosts,
    spawnCodes: Int32Array.from(spawns, ({ value }) => codes.get(value)!),
    spawnChances: Float64Array.from(spawns, ({ probability }) => probability),
    likeliestSpawn: Math.max(...spawns.map(({ probability }) => probability)),
  };
}

/** A half from the `slides` entries of its two rows: slid left for a `shift` of 0, and right for 16. */
export function slidHalf(first: number, second: number, shift: number): number {
  return ((first >>> shift) & 0xffff) | ((second >>> shift) << 16);
}

export function rowCosts(edgeCosts: Int32Array, innerCosts: Int32Array, top: number, bottom: number): number {
  return (
    (edgeCosts[top & 0xffff]! + innerCosts[top >>> 16]! + innerCosts[bottom & 0xffff]! + edgeCosts[bottom >>> 16]!) | 0
  );
}

export function boardCost(edgeCosts: Int32Array, innerCosts: Int32Array, top: number, bottom: number): number {
  const flippedTop = flipBlocks(top);
  const flippedBottom = flipBlocks(bottom);
  const left = leftColumns(flippedTop, flippedBottom);
  const right = rightColumns(flippedTop, flippedBottom);
  return (rowCosts(edgeCosts, innerCosts, top, bottom) + rowCosts(edgeCosts, innerCosts, left, right)) | 0;
}
