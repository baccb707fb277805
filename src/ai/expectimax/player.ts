import type { Game2048 } from '../../2048/api';
import { cachedFor, type GameOfOptions } from '../../2048/game-cache';
import type { Board } from '../../2048/rules/board';
import type { Direction } from '../../2048/geometry/grid';
import { checkState, type State2048 } from '../../2048/rules/state';
import { firstFreeing, hasAnyLeft, type PowerUp, type PowerUpState } from '../../2048/variants/power-up-moves';
import { powerUpsOf } from '../../2048/variants/power-up-rules';
import { checkOptions } from '../../core/validation/checks';
import { checkLimits, LIMIT_NAMES, type ExpectimaxBudget } from '../../search/expectimax/limits';
import { runAsync, runSync, type AsyncOptions, type Job, type SearchProgress } from '../../search/task';
import type { Network } from '../learning/network';
import { playerRulesOf } from '../player-rules';
import { TranspositionTable } from './bitboard/table';
import { createTileCosts } from './evaluators/built-in';
import { deepen, type ExpectimaxAnalysis } from './deepen';
import { chosenSetup } from './evaluators/chosen';
import { chooseRescue } from './rescue';
import { MAX_DEPTH } from './schedule';

/**
 * The options of {@link createExpectimaxPlayer}.
 *
 * @since 0.2.0
 */
export interface ExpectimaxPlayerOptions extends ExpectimaxBudget {
  /** A trained network to judge boards by, in place of the built-in evaluation. The values are then in points. */
  readonly network?: Network;
  /**
   * Or your own evaluation of a board after a slide, higher being better. Losing counts as worse than any value.
   * Under `maxMoves` it also judges the board that a game ends with.
   */
  readonly evaluate?: (board: Board) => number;
}

/**
 * A 2048 player from {@link createExpectimaxPlayer}. You can pass its functions around on their own. They never look at
 * which tiles the random source is going to give.
 *
 * @since 0.1.0
 */
export interface ExpectimaxPlayer<State = State2048, Move = Direction> {
  /**
   * The direction to play, or `null` when the game is over.
   *
   * @param state - A state of the player's game.
   * @throws `invalid-state` for a wrong state, `invalid-option` if a rule gives a wrong result, `limit-exceeded` if a
   * merge within sight passes 2⁵³ − 1.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExpectimaxPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * createExpectimaxPlayer(game).bestMove(game.fromBoard([[2, 4], [4, 2]])); // => null
   * ```
   */
  bestMove(state: State): Move | null;
  /**
   * The best direction, the value of each, and what the search took.
   *
   * @param state - A state of the player's game.
   * @throws As {@link ExpectimaxPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExpectimaxPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * const { bestMove, values } = createExpectimaxPlayer(game).analyze(game.fromBoard([[2, 4], [0, 0]]));
   * [bestMove, values.up]; // => ['down', null]
   * ```
   */
  analyze(state: State): ExpectimaxAnalysis<Move>;
  /**
   * `analyze` that lets other work run, reports its progress and can be aborted.
   *
   * @param state - A state of the player's game.
   * @param options - `signal` and `onProgress`.
   * @throws Rejects as {@link ExpectimaxPlayer.bestMove} throws, with `invalid-option` for a wrong option, and with the
   * signal's reason once that is aborted.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExpectimaxPlayer } from 'tilemerge/ai';
   *
   * const game = create2048();
   * const player = createExpectimaxPlayer(game, { depth: 3 });
   * const analysis = await player.analyzeAsync(game.start(), { signal: AbortSignal.timeout(60_000) });
   * analysis; // => player.analyze(game.start())
   * ```
   */
  analyzeAsync(
    state: State,
    options?: AsyncOptions<SearchProgress<ExpectimaxAnalysis<Move>>>,
  ): Promise<ExpectimaxAnalysis<Move>>;
}

/**
 * {@link createExpectimaxPlayer} for a game with a geometry or power-ups. It keeps power-ups until the board is stuck.
 *
 * @param game - The game.
 * @param options - The budget of each move, and any `network` or `evaluate`.
 * @throws `invalid-option` for a wrong game or option, `limit-exceeded` for a depth past 64.
 * @example
 * ```ts
 * import { create2048, withPowerUps } from 'tilemerge/2048';
 * import { createExpectimaxPlayer } from 'tilemerge/ai';
 *
 * const game = withPowerUps(create2048({ size: 2 }), { swap: 1 });
 * const stuck = game.fromBoard([[2, 4], [4, 2]]);
 * game.whyIllegal(stuck, createExpectimaxPlayer(game).bestMove(stuck)!); // => null
 * ```
 * @since 0.2.0
 */
export function createExpectimaxPlayer<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options?: ExpectimaxPlayerOptions,
): ExpectimaxPlayer<State, Move>;
/**
 * Makes a strong player for a game of 2048 of any size and rules.
 *
 * @param game - The game. Its spawn policy must have `outcomes`, as the built-in ones do.
 * @param options - The budget of each move, and any `network` or `evaluate`. Without a budget the player thinks
 * longer the harder the board is, and the same state always gets the same answer.
 * @throws `invalid-option` for a wrong game or option, `limit-exceeded` for a depth past 64.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { createExpectimaxPlayer } from 'tilemerge/ai';
 *
 * const game = create2048({ target: 256, afterWin: 'stop' });
 * const player = createExpectimaxPlayer(game);
 * let state = game.start(1);
 * while (!state.over) state = game.play(state, player.bestMove(state)!);
 * state.won; // => true
 * ```
 * @since 0.1.0
 */
export function createExpectimaxPlayer(game: Game2048, options?: ExpectimaxPlayerOptions): ExpectimaxPlayer;
export function createExpectimaxPlayer(game: GameOfOptions, options: ExpectimaxPlayerOptions = {}): unknown {
  const rules = playerRulesOf(game);
  checkOptions(options, [...LIMIT_NAMES, 'network', 'evaluate']);
  const limits = checkLimits(options, MAX_DEPTH);
  const chosen = chosenSetup(game as Game2048, rules, options);
  const powerUps = powerUpsOf(game);
  /** A table that no search is using, which saves making one for each move. */
  let spareTable: TranspositionTable | undefined;

  const job = (
    state: State2048,
  ): Job<object, SearchProgress<ExpectimaxAnalysis<string>>, ExpectimaxAnalysis<string | PowerUp>> => ({
    optionNames: [],
    *start(_, isAsync) {
      const left = powerUps.leftIn(checkState(state));
      const setupSource = chosen ?? cachedFor(game, createTileCosts);
      const table = spareTable ?? new TranspositionTable();
      spareTable = undefined;
      try {
        const tools = { rules, setupSource, table };
        const analysis = yield* deepen(tools, state, limits, isAsync);
        if (analysis.bestMove || state.over || !hasAnyLeft(left)) return analysis;
        const stuck = state as PowerUpState;
        const first = firstFreeing(rules, stuck).move ?? null;
        return { ...analysis, ...(yield* chooseRescue(tools, stuck, first, limits, isAsync)) };
      } finally {
        spareTable = table;
      }
    },
  });

  return Object.freeze({
    bestMove: (state) => runSync(job(state), {}).bestMove,
    analyze: (state) => runSync(job(state), {}),
    analyzeAsync: (state, options = {}) => runAsync(job(state), options),
  } satisfies ExpectimaxPlayer<State2048, string | PowerUp>);
}
