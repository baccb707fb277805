import { UNLIMITED, type Budget } from '../budget';
import type { Contest } from '../game/contest';
import { bestPlace, gainOf } from '../game/worth';
import type { SearchProgress, Task } from '../task';
import type { ExpectimaxBudget } from './limits';
import { ChanceTree, MAX_DEPTH } from './tree';

/**
 * What {@link expectimax} found. With `payoff` its values are player 0's, and with `payoffs` those of the player to move.
 *
 * @since 0.1.0
 */
export interface ExpectimaxResult<Move> {
  /** The first of the moves that are best for the player to move, or `null` when the game is over. */
  readonly bestMove: Move | null;
  /** The expected value of `bestMove`, or the state's own value when the game is over. */
  readonly value: number;
  /** Each legal move, in the game's order. */
  readonly values: readonly {
    /** The move. */
    readonly move: Move;
    /** Its expected value. */
    readonly value: number;
  }[];
  /** The depth of the last search that finished: `Infinity` for a search to the end, and 0 when the game is over. */
  readonly depth: number;
  /** Whether the search reached the end of the game everywhere, so that the values are exact and not estimates. */
  readonly exact: boolean;
  /** How many outcomes were visited, at all depths. */
  readonly nodes: number;
}

/** Looks one move deeper in each round, until the limits end it or a result `isEnough`. */
export function* deepen<Move>(
  contest: Contest,
  state: unknown,
  limits: ExpectimaxBudget,
  budget: Budget,
  isEnough?: (result: ExpectimaxResult<Move>) => boolean,
): Task<SearchProgress<ExpectimaxResult<Move>>, ExpectimaxResult<Move>> {
  const moves = contest.checked.legalMoves(state) as readonly Move[];
  if (moves.length === 0) {
    // A finished game need not name a player.
    const ending = contest.ending(state);
    const value = typeof ending === 'number' ? ending : (ending[contest.checked.game.turn(state)] ?? ending[0]!);
    return { bestMove: null, value, values: [], depth: 0, exact: true, nodes: 0 };
  }
  if (moves.length === 1 && limits.depth === undefined && limits.maxNodes === undefined) budget.hurry();
  const mover = contest.mover(state);
  const tree = new ChanceTree(contest, limits.minProbability ?? 0, budget);

  // Only a search that may be stopped needs the shallower ones to fall back on.
  const deepens = limits.timeMs !== undefined || limits.maxNodes !== undefined;
  const lastDepth = Math.min(limits.depth ?? Infinity, deepens ? MAX_DEPTH : Infinity);
  let best = null as ExpectimaxResult<Move> | null;
  const progress = (): SearchProgress<ExpectimaxResult<Move>> => ({ nodes: budget.nodes, best });
  for (let depth = deepens ? 1 : lastDepth; depth <= lastDepth; depth++) {
    tree.cutShort = tree.cutByDepth = false;
    const worths = yield* budget.spend(tree.moveWorths(state, moves, depth), progress, best ? {} : UNLIMITED);
    contest.confirmUnchanged();
    if (!worths) break;
    const values = worths.map((worth, place) => ({
      move: moves[place]!,
      value: gainOf(worth, contest.viewpoint(mover)),
    }));
    const { move, value } = values[bestPlace(worths, mover)]!;
    best = { bestMove: move, value, values, depth, exact: !tree.cutShort, nodes: budget.nodes };
    if (!tree.cutByDepth || !deepens || isEnough?.(best)) break;
  }
  return { ...best!, nodes: budget.nodes };
}
