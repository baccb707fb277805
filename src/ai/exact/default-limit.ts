import type { PlainRules } from '../../2048/rules/plain-rules';
import { firstTiles } from '../boards/start-tiles';
import { reachableTiles, tileMasses } from '../boards/tile-levels';
import type { Objective } from './objective';

/** Ways to fill the board with tiles below the target. 3×3 to 1024 has 10⁹. */
const MOST_SOLVABLE_BOARDS = 2 ** 33;
const TRIAL_CELLS = 2 ** 25;

/** No limit for a game that is small enough to solve. Any other gets a trial, since a late board may still be easy. */
export function defaultMaxNodes(rules: PlainRules, objective: Objective): number {
  const cells = rules.size.rows * rules.size.columns;
  const openCells = cells - (rules.walls?.length ?? 0);
  const target = objective.win === undefined ? Infinity : rules.target;
  // A game for points ends when the board is full, and each cell allows about one more doubling.
  const doublings = objective.isInPoints ? openCells : Infinity;
  const first = firstTiles(rules);
  const tiles = reachableTiles(rules, first).filter((tile) => tile < target);
  // Where the policy does not tell, the tiles are taken to double.
  const kinds =
    first.length > 0
      ? tileMasses(rules, tiles).filter((mass) => mass <= 2 ** doublings).length
      : Math.min(Math.log2(target), doublings + 1);
  return Math.max(2, kinds + 1) ** openCells <= MOST_SOLVABLE_BOARDS ? Infinity : Math.floor(TRIAL_CELLS / cells);
}
