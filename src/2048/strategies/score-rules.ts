import { declare, type Capabilities } from '../../core/contracts/capabilities';
import { checkInteger } from '../../core/validation/checks';
import { thaw, type Board } from '../rules/board';
import type { Goal, ScoreRule } from './contracts';

/**
 * The default score rule: each merge scores the value of the tile that it makes.
 *
 * @example
 * ```ts
 * import { mergeScore } from 'tilemerge/2048';
 *
 * mergeScore.scoreMerge!(8); // => 8
 * ```
 * @since 0.2.0
 */
export const mergeScore: ScoreRule = /* @__PURE__ */ declare(
  { name: 'tilemerge/merges', scoreMerge: (tile: number) => tile },
  { isDefault: true },
);

/** What a rule declares whose score is a sum over the tiles, so that a simulation need not score whole boards. */
export interface TileScoreCapabilities extends Capabilities {
  readonly tilePoints?: (tile: number) => number;
}

/** Three times as many for each doubling from 3. */
function pointsOf(tile: number): number {
  let points = 0;
  for (let reached = 3; reached <= tile; reached *= 2) points = 3 * (points || 1);
  return points;
}

/**
 * The score rule of Threes, which adds up the tiles on the board: a tile of 3 × 2ᵏ counts 3ᵏ⁺¹, and 1 and 2 count
 * nothing.
 *
 * @example
 * ```ts
 * import { threesScore } from 'tilemerge/2048';
 *
 * threesScore.scoreBoard!([[1, 3], [6, 12]]); // => 39
 * ```
 * @since 0.2.0
 */
export const threesScore: ScoreRule = /* @__PURE__ */ declare(
  {
    name: 'tilemerge/threes',
    scoreBoard(board: Board) {
      let score = 0;
      for (const cells of thaw(board)) for (const tile of cells) score += pointsOf(tile);
      return score;
    },
  },
  { tilePoints: pointsOf },
);

/**
 * The goal of reaching a score.
 *
 * @param points - The score that wins.
 * @throws `invalid-option` unless `points` is a positive whole number, `limit-exceeded` past 2⁵³ − 1.
 * @example
 * ```ts
 * import { create2048, scoreGoal } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 2, goal: scoreGoal(8) });
 * game.play(game.fromBoard([[4, 4], [0, 0]]), 'left').won; // => true
 * ```
 * @see [Goals and move limits](../../../docs/variants.md#goals-and-move-limits)
 * @since 0.3.0
 */
export function scoreGoal(points: number): Goal {
  checkInteger('the points of scoreGoal', points, 1);
  return declare<Goal, object>({
    name: 'tilemerge/score',
    parameters: Object.freeze({ points }),
    reached: ({ score }) => score >= points,
  });
}
