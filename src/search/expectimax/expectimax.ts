import type { ChanceGame } from '../../core/contracts/chance-game';
import { refuseLapsed } from '../../core/contracts/copies';
import { checkMethods, checkOptionalMethods } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { Budget, DEFAULT_TIME_MS, UNLIMITED } from '../budget';
import { runAsync, runSync, type AsyncOptions, type Job, type SearchProgress, type Task } from '../task';
import { checkLimits, hasLimit, LIMIT_NAMES, type ExpectimaxBudget } from './limits';
import { ChanceTree, MAX_DEPTH } from './tree';

/**
 * The options of {@link expectimax}. With no `depth`, `timeMs` or `maxNodes` it takes up to a second, and with
 * `depth: Infinity` it searches to the end of the game.
 *
 * @since 0.1.0
 */
export interface ExpectimaxOptions<State> extends ExpectimaxBudget {
  /** What a state is worth to the player, as a finite number: at the end of the game, and where the search stops. */
  readonly evaluate: (state: State) => number;
}

/**
 * What {@link expectimax} found.
 *
 * @since 0.1.0
 */
export interface ExpectimaxResult<Move> {
  /** The first of the moves with the highest value, or `null` when the game is over. */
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

const OPTION_NAMES = /* @__PURE__ */ ['evaluate'].concat(LIMIT_NAMES);

function checkGame<State, Move>(game: Omit<ChanceGame<State, Move>, 'play'>): void {
  checkMethods('game', game, ['legalMoves', 'outcomes']);
  checkOptionalMethods('game', game, ['key']);
  refuseLapsed('game', game, 'outcomes');
  if ((game as { turn?: unknown }).turn === undefined) return;
  throw new TilemergeError(
    'invalid-option',
    "game has turn, but expectimax is for one player, and would choose the other player's moves in that one's favour",
  );
}

function* expectimaxTask<State, Move>(
  game: Omit<ChanceGame<State, Move>, 'play'>,
  state: State,
  options: ExpectimaxOptions<State>,
  isAsync: boolean,
): Task<SearchProgress<ExpectimaxResult<Move>>, ExpectimaxResult<Move>> {
  checkGame(game);
  checkMethods('options', options, ['evaluate']);
  const given = checkLimits(options, MAX_DEPTH);
  const limits = hasLimit(given) ? given : { ...given, timeMs: DEFAULT_TIME_MS };
  const budget = new Budget(limits, isAsync);
  const tree = new ChanceTree(game, options.evaluate, limits.minProbability ?? 0, budget);
  const moves = tree.legalMoves(state);
  if (moves.length === 0) {
    return { bestMove: null, value: tree.staticValue(state), values: [], depth: 0, exact: true, nodes: 0 };
  }
  if (moves.length === 1 && limits.depth === undefined && limits.maxNodes === undefined) budget.hurry();

  // Only a search that may be stopped needs the shallower ones to fall back on.
  const deepens = limits.timeMs !== undefined || limits.maxNodes !== undefined;
  const lastDepth = Math.min(limits.depth ?? Infinity, deepens ? MAX_DEPTH : Infinity);
  let best = null as ExpectimaxResult<Move> | null;
  const progress = (): SearchProgress<ExpectimaxResult<Move>> => ({ nodes: budget.nodes, best });
  for (let depth = deepens ? 1 : lastDepth; depth <= lastDepth; depth++) {
    tree.cutShort = tree.cutByDepth = false;
    const expected = yield* budget.spend(tree.moveValues(state, moves, depth), progress, best ? {} : UNLIMITED);
    tree.changes.confirm();
    if (!expected) break;
    const values = expected.map((value, index) => ({ move: moves[index]!, value }));
    const { move, value } = values.reduce((highest, next) => (next.value > highest.value ? next : highest));
    best = { bestMove: move, value, values, depth, exact: !tree.cutShort, nodes: budget.nodes };
    if (!tree.cutByDepth || !deepens) break;
  }
  return { ...best!, nodes: budget.nodes };
}

function expectimaxJob<State, Move>(
  game: Omit<ChanceGame<State, Move>, 'play'>,
  state: State,
): Job<ExpectimaxOptions<State>, SearchProgress<ExpectimaxResult<Move>>, ExpectimaxResult<Move>> {
  return { optionNames: OPTION_NAMES, start: (options, isAsync) => expectimaxTask(game, state, options, isAsync) };
}

/**
 * Finds the move with the highest expected value in a game of one player against chance.
 *
 * @param game - The rules, with the outcomes of each move.
 * @param state - Where to search from.
 * @param options - The evaluation and the budget.
 * @throws `invalid-option` for an invalid option, a game with `turn`, or a game or evaluation that returns an invalid
 * result or changes a state; `limit-exceeded` for a depth, or a line of play, past 1,000 moves.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { expectimax } from 'tilemerge/search';
 *
 * const game = create2048({ size: 2 });
 * const state = game.fromBoard([[8, 8], [2, 0]]);
 * expectimax(game, state, { depth: 1, evaluate: ({ score }) => score }).bestMove; // => 'left'
 * ```
 * @see [Expectimax for any game](../../../docs/ai.md#expectimax-for-any-game)
 * @since 0.1.0
 */
export function expectimax<State, Move>(
  game: Omit<ChanceGame<State, Move>, 'play'>,
  state: State,
  options: ExpectimaxOptions<State>,
): ExpectimaxResult<Move> {
  return runSync(expectimaxJob(game, state), options);
}

/**
 * {@link expectimax} in an async form, which lets other work run, reports its progress and can be aborted.
 *
 * @param game - The rules, with the outcomes of each move.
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
  game: Omit<ChanceGame<State, Move>, 'play'>,
  state: State,
  options: ExpectimaxOptions<State> & AsyncOptions<SearchProgress<ExpectimaxResult<Move>>>,
): Promise<ExpectimaxResult<Move>> {
  return runAsync(expectimaxJob(game, state), options);
}
