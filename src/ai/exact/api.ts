import type { Direction } from '../../2048/geometry/grid';
import type { State2048 } from '../../2048/rules/state';
import type { AsyncOptions, SolveProgress } from '../../search/task';
import type { Analysis2048 } from '../analysis';

/**
 * The options of {@link createExactPlayer}.
 *
 * @since 0.1.0
 */
export interface ExactOptions {
  /** What to play for. With `'score'` in its place, the result is an {@link ExactScorePlayer}. */
  readonly objective?: 'win';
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
 * What best play achieves from a state. The value of a direction is the probability of a win after it.
 *
 * @since 0.1.0
 */
export interface ExactAnalysis<Move = Direction> extends Analysis2048<Move> {
  /** The probability of a win: 1 in a game that is won already. */
  readonly probability: number;
}

/**
 * A perfect 2048 player from {@link createExactPlayer}. You can pass its functions around on their own. They never look
 * at which tiles the random source is going to give.
 *
 * @since 0.1.0
 */
export interface ExactPlayer<State = State2048, Move = Direction> {
  /**
   * The direction that is likeliest to win, or `null` when the game is over. It finds a slide that wins at
   * once even in a game that is too large to solve.
   *
   * @param state - A state of the player's game.
   * @throws `invalid-state` for a wrong state, `invalid-option` if a rule gives a wrong result, `limit-exceeded` for a
   * game that is too large to solve, or merge and slide rules under which a game can go on for ever.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2, target: 32 });
   * createExactPlayer(game).bestMove(game.fromBoard([[16, 16], [2, 0]])); // => 'left'
   * ```
   */
  bestMove(state: State): Move | null;
  /**
   * The probability of a win, the direction that achieves it, and that of each direction.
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
  analyze(state: State): ExactAnalysis<Move>;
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
  analyzeAsync(state: State, options?: AsyncOptions<SolveProgress>): Promise<ExactAnalysis<Move>>;
  /**
   * The probability of a win in a new game, before its start tiles are known.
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

/**
 * A player from {@link createExactPlayer} that plays for the highest expected score. The value of a direction is the
 * points that are still to come after choosing it, its own included. Under `afterWin: 'stop'` they end with the win,
 * unless the state has `keepPlaying`.
 *
 * @since 0.3.0
 */
export interface ExactScorePlayer<State = State2048, Move = Direction> {
  /**
   * The move with the highest value, or `null` when the game is over.
   *
   * @param state - A state of the player's game.
   * @throws As {@link ExactPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * const player = createExactPlayer(game, { objective: 'score' });
   * player.bestMove(game.fromBoard([[16, 8], [4, 4]])); // => 'right'
   * ```
   */
  bestMove(state: State): Move | null;
  /**
   * The best move, and the value of each direction.
   *
   * @param state - A state of the player's game.
   * @throws As {@link ExactPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * const player = createExactPlayer(game, { objective: 'score' });
   * player.analyze(game.fromBoard([[16, 8], [4, 4]])).values.left; // => 8
   * ```
   */
  analyze(state: State): Analysis2048<Move>;
  /**
   * `analyze` that lets other work run, reports its progress and can be aborted. What it has solved by then is kept.
   *
   * @param state - A state of the player's game.
   * @param options - `signal` and `onProgress`.
   * @throws Rejects as {@link ExactPlayer.analyzeAsync} does.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * const player = createExactPlayer(game, { objective: 'score' });
   * (await player.analyzeAsync(game.fromBoard([[16, 8], [4, 4]]))).bestMove; // => 'right'
   * ```
   */
  analyzeAsync(state: State, options?: AsyncOptions<SolveProgress>): Promise<Analysis2048<Move>>;
  /**
   * The expected final score of a new game, before its start tiles are known.
   *
   * @throws `invalid-option` and `limit-exceeded`, as {@link ExactPlayer.bestMove}.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createExactPlayer } from 'tilemerge/ai';
   *
   * const game = create2048({ size: 2 });
   * const player = createExactPlayer(game, { objective: 'score' });
   * player.startValue().toFixed(2); // => '66.96'
   * ```
   */
  startValue(): number;
}
