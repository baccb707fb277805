import type { TileChance } from '../../../2048/strategies/weights';
import type { Work } from '../../../search/budget';
import { flipBlocks, leftColumns, rightColumns, ROWS } from '../../boards/packed-board';
import { forEachRow, type PackedSlides } from '../../boards/packed-slides';
import type { LineCost } from '../evaluation';

/** What the rules and the evaluation make of every packed row, in 768 KiB. */
export interface PackedRows extends PackedSlides {
  readonly edgeCosts: Int32Array;
  readonly innerCosts: Int32Array;
  readonly spawnCodes: Int32Array;
  readonly spawnChances: Float64Array;
  readonly likeliestSpawn: number;
}

/** Every tile in `spawns` must have a code. */
export function* costEveryRow(
  { values, codes, slides }: PackedSlides,
  spawns: readonly TileChance[],
  lineCost: LineCost,
): Work<PackedRows> {
  const edgeCosts = new Int32Array(ROWS);
  const innerCosts = new Int32Array(ROWS);
  yield* forEachRow(values, (row, line) => {
    edgeCosts[row] = lineCost(line, 0, 1, 4, true);
    innerCosts[row] = lineCost(line, 0, 1, 4, false);
  });
  return {
    values,
    codes,
    slides,
    edgeCosts,
    innerCosts,
    spawnCodes: Int32Array.from(spawns, ({ value }) => codes.get(value)!),
    spawnChances: Float64Array.from(spawns, ({ probability }) => probability),
    likeliestSpawn: Math.max(...spawns.map(({ probability }) => probability)),
  };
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
