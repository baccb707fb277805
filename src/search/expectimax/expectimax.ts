import { Budget, DEFAULT_TIME_MS } from '../budget';
import { checkAnyGame, type AnyGame } from '../game/any-game';
import { CheckedGame } from '../game/checked-game';
import { Contest } from '../game/contest';
import type { Worth } from '../game/worth';
import { runAsync, runSync, type AsyncOptions, type Job, type SearchProgress } from '../task';
import { deepen, type ExpectimaxResult } from './deepen';
import { checkLimits, hasLimit, LIMIT_NAMES, type ExpectimaxBudget } from './limits';
import { MAX_DEPTH } from './tree';

/**
 * The options of {@link expectimax}. With no `depth`, `timeMs` or `maxNodes` it takes up to a second, and with
 * `depth: Infinity` it searches to the end of the game.
 *
 * @typeParam Estimate - What `evaluate` gives: a list in a game with `payoffs`, and otherwise a number.
 * @since 0.1.0
 */
export interface ExpectimaxOptions<State, Estimate = number> extends ExpectimaxBudget {
  /**
   * What a state is worth where the search stops, on the scale of the game's `payoff` or `payoffs`. Without it, that is
   * 0. A game for one player must have it, and there it judges the end of the game too.
   */
  readonly evaluate: (state: State) => Estimate;
}

const OPTION_NAMES = /* @__PURE__ */ ['evaluate'].concat(LIMIT_NAMES);

function expectimaxJob<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
): Job<Partial<ExpectimaxOptions<State, Worth>>, SearchProgress<ExpectimaxResult<Move>>, ExpectimaxResult<Move>> {
  return {
    optionNames: OPTION_NAMES,
    start(options, isAsync) {
      const contest = new Contest(new CheckedGame(checkAnyGame(game), false), options.evaluate);
      const given = checkLimits(options, MAX_DEPTH);
      const limits = hasLimit(given) ? given : { ...given, timeMs: DEFAULT_TIME_MS };
      return deepen(contest, state, limits, new Budget(limits, isAsync));
    },
  };
}

/**
 * Finds the best move in a game with chance or with more than two players. Each player takes the move that is best for
 * them, and chance is averaged over: that is expectimax for one player, expectiminimax for two, and max-n for more.
 *
 * @param game - The rules, with `outcomes` if there is chance.
 * @param state - Where to search from.
 * @param options - The evaluation and the budget.
 * @throws `invalid-option` for an invalid option, or a game or evaluation that returns an invalid result or changes a
 * state; `limit-exceeded` for a depth, or a line of play, past 1,000 moves.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { expectimax } from 'tilemerge/search';
 *
 * const game = create2048({ size: 2 });
 * const state = game.fromBoard([[8, 8], [2, 0]]);
 * expectimax(game, state, { depth: 1, evaluate: ({ score }) => score }).bestMove; // => 'left'
 * ```
 * @see [Expectimax](../../../docs/dice-and-players.md#expectimax)
 * @since 0.1.0
 */
export function expectimax<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
  options: Partial<ExpectimaxOptions<State, number | readonly number[]>> = {},
): ExpectimaxResult<Move> {
  return runSync(expectimaxJob(game, state), options);
}

/**
 * {@link expectimax} in an async form, which lets other work run, reports its progress and can be aborted.
 *
 * @param game - The rules, with `outcomes` if there is chance.
 * @param state - Where to search from.
 * @param options - The evaluation, the budget, `signal` and `onProgress`.
 * @throws Rejects with what {@link expectimax} throws, and with the signal's reason once that is aborted.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { expectimaxAsync } from 'tilemerge/search';
 *
 * const game = create2048();
 * const signal = AbortSignal.timeout(60_000);
 * const result = await expectimaxAsync(game, game.start(), { depth: 2, evaluate: ({ score }) => score, signal });
 * result.depth; // => 2
 * ```
 * @since 0.1.0
 */
export async function expectimaxAsync<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
  options: Partial<ExpectimaxOptions<State, number | readonly number[]>> &
    AsyncOptions<SearchProgress<ExpectimaxResult<Move>>> = {},
): Promise<ExpectimaxResult<Move>> {
  return runAsync(expectimaxJob(game, state), options);
}
