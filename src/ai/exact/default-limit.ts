import type { PlainRules } from '../../2048/rules/plain-rules';
import { firstTiles } from '../boards/start-tiles';
import { reachableTiles } from '../boards/tile-levels';

/** Ways to fill the board with tiles below the target. 3×3 to 1024 has 10⁹. */
const MOST_SOLVABLE_BOARDS = 2 ** 33;
const TRIAL_CELLS = 2 ** 25;

/** No limit for a game that is small enough to solve. Any other gets a trial, since a late board may still be easy. */
export function defaultMaxNodes(rules: PlainRules): number {
  const cells = rules.size.rows * rules.size.columns;
  const first = firstTiles(rules);
  // Where the policy does not tell, the tiles are taken to double.
  const kinds =
    first.length > 0
      ? reachableTiles(rules, first).filter((tile) => tile < rules.target).length
      : Math.log2(rules.target);
  return Math.max(2, kinds + 1) ** (cells - (rules.walls?.length ?? 0)) <= MOST_SOLVABLE_BOARDS
    ? Infinity
    : Math.floor(TRIAL_CELLS / cells);
}
