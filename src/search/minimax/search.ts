import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { refuse } from '../../core/validation/checks';
import { checkLimit, checkTime, DEFAULT_TIME_MS, type Work } from '../budget';
import { BEYOND_REACH, HIGHEST, LOWEST, MAX_PLIES, winnerOf } from '../score';
import type { TranspositionTable } from '../table/table';
import { runAsync, runSync, type AsyncOptions, type Job, type SearchProgress, type Task } from '../task';
import { checkNumber } from './engine/checked-game';
import { createBudget, Problem } from './problem';
import type { GameResult } from './solve';

/**
 * The options of {@link search}. It stops at the first of `depth`, `timeMs` and `maxNodes` that it reaches, or after
 * a second if none of them is given.
 *
 * @since 0.1.0
 */
export interface SearchOptions<State> {
  /** The most plies to look ahead, from 1 to 10,000. */
  readonly depth?: number;
  /** The most milliseconds to take. The first ply may take 25 ms anyway, and a call to the game is never cut short. */
  readonly timeMs?: number;
  /** The most states to visit. Here it is a budget, and reaching it is no error. */
  readonly maxNodes?: number;
  /** How good an unfinished game looks for player 0, where a draw is 0. Without it, every such state counts as 0. */
  readonly evaluate?: (state: State) => number;
  /**
   * Whether to use the game's `symmetricKey` and, without an `evaluate`, its `compact` form. By default it is off if
   * there is an `evaluate`, which might tell symmetric states apart.
   */
  readonly symmetry?: boolean;
  /** A table from {@link createTable}, to keep between calls or to choose its size. */
  readonly table?: TranspositionTable;
}

/**
 * What {@link search} finds.
 *
 * @since 0.1.0
 */
export interface SearchResult<Move> {
  /** The first move of `line`. It is `null` only if the game is over. */
  readonly bestMove: Move | null;
  /** From player 0's side: the payoff if `line` ends the game, and otherwise the evaluation of the state that it leads to. */
  readonly value: number;
  /** A proven result, or `null`. Unless `exact`, a deeper search might find a larger win for the same winner. */
  readonly outcome: GameResult | null;
  /** The plies that were searched in full. At 0 the budget ran out too soon, and `value` is that of the state itself. */
  readonly depth: number;
  /** The play that both sides are expected to choose. Each move is legal in turn. */
  readonly line: readonly Move[];
  /** Whether `value` is the payoff of best play, as `solve` would find it. */
  readonly exact: boolean;
  /** The states visited. */
  readonly nodes: number;
}

const OPTION_NAMES = ['depth', 'timeMs', 'maxNodes', 'evaluate', 'symmetry', 'table'];
/** So that a hiccup of the machine does not make a player overlook a win in one. */
const FIRST_PLY_MS = 25;

function readBudget<State>({ depth, timeMs, maxNodes }: SearchOptions<State>): { maxDepth: number; timeMs: number } {
  return {
    maxDepth: Math.min(checkLimit('depth', depth, MAX_PLIES) ?? Infinity, MAX_PLIES),
    timeMs: checkTime(timeMs) ?? (depth === undefined && maxNodes === undefined ? DEFAULT_TIME_MS : Infinity),
  };
}

function* searchToDepth<State, Move>(
  problem: Problem<State, Move>,
  state: State,
  depth: number,
): Work<SearchResult<Move>> {
  const { engine } = problem;
  const root = problem.encode(state);
  engine.horizon = depth;
  const score = yield* engine.score(root, 0, LOWEST, HIGHEST);
  const line = yield* problem.decodeLine(state, yield* problem.wholeLine(root, 0, score));
  const { value } = score;
  const winner = winnerOf(score);
  // Only a quicker win could better one of the largest payoff, and that would have been within the horizon too.
  const exact = score.reach !== BEYOND_REACH || (winner !== null && Math.abs(value) === engine.checked.maxPayoff);
  return {
    bestMove: line.length > 0 ? line[0]! : null,
    value,
    outcome: exact || winner !== null ? { winner, payoff: value, plies: line.length } : null,
    depth: line.length > 0 ? depth : 0,
    line,
    exact,
    nodes: problem.nodes,
  };
}

function firstLegalMove<State, Move>(problem: Problem<State, Move>, state: State, value: number): SearchResult<Move> {
  const bestMove = problem.decodeMove(state, problem.engine.checked.legalMoves(problem.encode(state))[0]);
  return { bestMove, value, outcome: null, depth: 0, line: [bestMove], exact: false, nodes: problem.nodes };
}

function* deepen<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State>,
  isAsync: boolean,
): Task<SearchProgress<SearchResult<Move>>, SearchResult<Move>> {
  const { maxDepth, timeMs } = readBudget(options);
  const budget = createBudget({ maxNodes: options.maxNodes, timeMs }, isAsync);
  const { evaluate, symmetry = evaluate === undefined } = options;
  if (evaluate !== undefined && typeof evaluate !== 'function') {
    refuse('invalid-option', 'evaluate', 'a function', evaluate);
  }
  if (typeof symmetry !== 'boolean') refuse('invalid-option', 'symmetry', 'true or false', symmetry);
  const estimate = evaluate && ((leaf: unknown): number => checkNumber('evaluate', evaluate(leaf as State)));
  const problem = new Problem(game, state, budget, options.table, symmetry, estimate);

  let best = null as SearchResult<Move> | null;
  const progress = (): SearchProgress<SearchResult<Move>> => ({ nodes: problem.nodes, best });
  for (let depth = 1; depth <= maxDepth && !best?.exact; depth++) {
    const allowance = depth === 1 ? { timeMs: FIRST_PLY_MS } : {};
    const result = yield* budget.spend(searchToDepth(problem, state, depth), progress, allowance);
    if (result === undefined) break;
    best = result;
  }
  return best === null ? firstLegalMove(problem, state, estimate?.(state) ?? 0) : { ...best, nodes: problem.nodes };
}

function searchJob<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
): Job<SearchOptions<State>, SearchProgress<SearchResult<Move>>, SearchResult<Move>> {
  return { optionNames: OPTION_NAMES, start: (options, isAsync) => deepen(game, state, options, isAsync) };
}

/**
 * Chooses a move within a budget, looking one ply deeper each round. A proven win outranks any evaluation. When the
 * budget runs out, the deepest round that was finished counts, and there is always a legal move. Games may have cycles.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - The budget, and how to judge an unfinished game.
 * @throws `invalid-option` for a wrong option, an `evaluate` that gives no number, or a game that breaks its contract;
 * `limit-exceeded` for a depth above 10,000; and whatever the game or `evaluate` throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { search } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * search(game, game.start(), { depth: 2 }).outcome; // => null
 * search(game, game.start(), { depth: 12 }).outcome; // => { winner: 1, payoff: -1, plies: 10 }
 * ```
 * @since 0.1.0
 */
export function search<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> = {},
): SearchResult<Move> {
  return runSync(searchJob(game, state), options);
}

/**
 * {@link search}, pausing about every 10 ms so that a page or a server stays responsive. Pauses count towards `timeMs`.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - Those of `search`, and `signal` and `onProgress`.
 * @throws Rejects as `search` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { searchAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { bestMove } = await searchAsync(game, game.start(), { timeMs: 50 });
 * game.play(game.start(), bestMove!).stacks.length; // => 11
 * ```
 * @since 0.1.0
 */
export async function searchAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> & AsyncOptions<SearchProgress<SearchResult<Move>>> = {},
): Promise<SearchResult<Move>> {
  return runAsync(searchJob(game, state), options);
}
