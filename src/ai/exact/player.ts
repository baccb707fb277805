import type { Game2048 } from '../../2048/api';
import { DIRECTIONS, type Direction } from '../../2048/rules/direction';
import { legalMoves } from '../../2048/rules/move';
import type { State2048 } from '../../2048/rules/state';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import { Budget, checkLimit, type Work } from '../../search/budget';
import { runAsync, runSync, type AsyncOptions, type Job, type SolveProgress, type Task } from '../../search/task';
import { toAnalysis, type Analysis2048 } from '../analysis';
import { readCells } from '../boards/flat-board';
import { firstTiles } from '../boards/spawns';
import { reachableTiles } from '../boards/tile-levels';
import { checkPlaysByOptions, checkWholeGame, searchedRulesOf, type SearchedRules } from '../searched-game';
import { createSolved, ExactSearch, type Solved } from './search';

/**
 * The options of {@link createExactPlayer}.
 *
 * @since 0.1.0
 */
export interface ExactOptions {
  /** The most memory for solved boards, up to 16 GiB. By default 1 GiB. */
  readonly maxBytes?: number;
  /**
   * The most nodes for one answer. By default there is no limit, unless the game has too many boards to be solved
   * whole, as 4×4 to 2048 has: then it is 2²⁵ divided by the number of cells, so that the refusal is quick.
   * `Infinity` lifts that.
   */
  readonly maxNodes?: number;
}

/**
 * What best play achieves from a position. The value of a direction is the probability of a win after it.
 *
 * @since 0.1.0
 */
export interface ExactAnalysis extends Analysis2048 {
  /** The probability of reaching the target: 1 in a game that is won already. */
  readonly probability: number;
}

/**
 * A perfect 2048 player from {@link createExactPlayer}. Its functions need no `this`, and never read the generator.
 *
 * @since 0.1.0
 */
export interface ExactPlayer {
  /**
   * The direction that is likeliest to reach the target, or `null` when the game is over.
   *
   * @param state - A state of the player's game.
   * @throws `invalid-state` for a wrong state, `invalid-option` if a strategy returns nonsense, `limit-exceeded` for a
   * position that is too large to solve, or rules under which a game can go on for ever.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2, target: 32 });
   * createExactPlayer(game).bestMove(game.fromBoard([[16, 16], [2, 0]])); // => 'left'
   * ```
   */
  bestMove(state: State2048): Direction | null;
  /**
   * The probability of reaching the target, the direction that achieves it, and that of each direction.
   *
   * @param state - A state of the player's game.
   * @throws As {@link ExactPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2, target: 32 });
   * createExactPlayer(game).analyze(game.fromBoard([[16, 16], [2, 0]])).probability; // => 1
   * ```
   */
  analyze(state: State2048): ExactAnalysis;
  /**
   * `analyze` that lets other work run, reports its progress and can be aborted. What it has solved by then is kept.
   *
   * @param state - A state of the player's game.
   * @param options - `signal` and `onProgress`.
   * @throws Rejects as {@link ExactPlayer.bestMove} throws, with `invalid-option` for a wrong option, and with the
   * signal's reason once that is aborted.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2, target: 64 });
   * const analysis = await createExactPlayer(game).analyzeAsync(game.start(), { signal: AbortSignal.timeout(60_000) });
   * analysis.probability; // => 0
   * ```
   */
  analyzeAsync(state: State2048, options?: AsyncOptions<SolveProgress>): Promise<ExactAnalysis>;
  /**
   * The probability of reaching the target in a new game, before its start tiles are known.
   *
   * @throws `invalid-option` and `limit-exceeded`, as {@link ExactPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * createExactPlayer(create2048({ size: 2, target: 32 })).startProbability().toFixed(4); // => '0.0829'
   * ```
   */
  startProbability(): number;
}

const DEFAULT_BYTES = 2 ** 30;
const MAX_BYTES = 2 ** 34;
/** Ways to fill the board with tiles below the target. 3×3 to 1024 has 10⁹. */
const MOST_SOLVABLE_BOARDS = 2 ** 33;
const TRIAL_CELLS = 2 ** 25;

function defaultMaxNodes(rules: SearchedRules): number {
  const cells = rules.size.rows * rules.size.columns;
  const kinds = reachableTiles(rules, firstTiles(rules)).filter((tile) => tile < rules.target).length;
  return Math.max(2, kinds + 1) ** cells <= MOST_SOLVABLE_BOARDS ? Infinity : Math.floor(TRIAL_CELLS / cells);
}

/**
 * Makes a player that solves a small game of 2048: it maximises the probability of reaching the target. It keeps what
 * it has solved, so only its first answer is slow.
 *
 * @param game - The game. Its spawn policy must have `outcomes`, as the built-in ones do.
 * @param options - Limits on memory and work.
 * @throws `invalid-option` for a wrong game, strategy or option, `limit-exceeded` for `maxBytes` past 16 GiB.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { createExactPlayer } from 'tilemerge/ai';
 *
 * const game = create2048({ size: { rows: 2, columns: 3 }, target: 64 });
 * createExactPlayer(game).startProbability().toFixed(4); // => '0.9393'
 * ```
 * @since 0.1.0
 */
export function createExactPlayer(game: Game2048, options: ExactOptions = {}): ExactPlayer {
  const rules = searchedRulesOf(game);
  checkOptions(options, ['maxBytes', 'maxNodes']);
  const maxBytes =
    options.maxBytes === undefined ? DEFAULT_BYTES : checkInteger('maxBytes', options.maxBytes, 1, MAX_BYTES);
  const maxNodes = checkLimit('maxNodes', options.maxNodes) ?? defaultMaxNodes(rules);
  let kept: Solved | undefined;

  function* withinLimits<Result>(
    work: (search: ExactSearch) => Work<Result>,
    isAsync: boolean,
  ): Task<SolveProgress, Result> {
    const hadSolved = kept !== undefined;
    const budget = new Budget({ maxNodes }, isAsync);
    const search = new ExactSearch(rules, (kept ??= createSolved(rules, maxBytes)), budget);
    try {
      return yield* budget.finish(work(search), 'createExpectimaxPlayer');
    } catch (error) {
      if (!isPastLimit(error)) throw error;
      // Gives the memory back. If earlier answers took up the room, this one may fit alone.
      kept = undefined;
      if (!hadSolved || budget.nodes >= maxNodes) throw error;
      return yield* withinLimits(work, isAsync);
    }
  }

  const job = (state: State2048): Job<object, SolveProgress, ExactAnalysis> => ({
    optionNames: [],
    start(_, isAsync) {
      const cells = readCells(rules, state);
      checkPlaysByOptions(game, state);
      const moves = legalMoves(rules, state);
      const { won, spawnCount } = state;
      return withinLimits(function* (search) {
        const values = DIRECTIONS.map((): number | null => null);
        for (const move of moves) {
          const direction = DIRECTIONS.indexOf(move);
          values[direction] = won ? 1 : yield* search.afterMove(cells, direction, spawnCount);
        }
        return {
          ...toAnalysis(values, search.budget.nodes),
          probability: Math.max(Number(won), ...values.map(Number)),
        };
      }, isAsync);
    },
  });

  function startProbability(): number {
    checkWholeGame(game);
    return runSync({ optionNames: [], start: () => withinLimits((search) => search.fromStart(), false) }, {});
  }

  return Object.freeze({
    bestMove: (state) => runSync(job(state), {}).bestMove,
    analyze: (state) => runSync(job(state), {}),
    analyzeAsync: (state, options = {}) => runAsync(job(state), options),
    startProbability,
  } satisfies ExactPlayer);
}
