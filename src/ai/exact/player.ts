import type { Game2048 } from '../../2048/api';
import type { GameOfOptions } from '../../2048/game-cache';
import { reaches } from '../../2048/rules/board';
import type { Direction } from '../../2048/geometry/grid';
import { legalMoves, slideState } from '../../2048/rules/move';
import { outcomes } from '../../2048/rules/outcomes';
import { checkMemory } from '../../2048/rules/spawn';
import { checkMovesLeft, checkState, type State2048 } from '../../2048/rules/state';
import { usablePowerUps, type PowerUp } from '../../2048/variants/power-up-moves';
import { powerUpsOf } from '../../2048/variants/power-up-rules';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import { Budget, checkLimit, type Work } from '../../search/budget';
import { runAsync, runSync, type AsyncOptions, type Job, type SolveProgress, type Task } from '../../search/task';
import { toAnalysis, type Analysis2048 } from '../analysis';
import { playerRulesOf } from '../player-rules';
import { defaultMaxNodes } from './default-limit';
import { ExactSearch } from './search';
import { createSolved, type Solved } from './solved';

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

const DEFAULT_BYTES = 2 ** 30;
const MAX_BYTES = 2 ** 34;

/**
 * {@link createExactPlayer} for a game with a geometry or power-ups. It uses a power-up wherever that makes a win
 * likelier than any slide.
 *
 * @param game - The game.
 * @param options - Limits on memory and work.
 * @throws `invalid-option` for a wrong game, strategy or option, `limit-exceeded` for `maxBytes` past 16 GiB.
 * @example
 * ```ts
 * import { create2048, withPowerUps } from 'tilemerge/2048';
 * import { createExactPlayer } from 'tilemerge/ai';
 *
 * const game = withPowerUps(create2048({ size: 2, target: 32 }), { remove: 1 });
 * createExactPlayer(game).startProbability() > 0.0829; // => true
 * ```
 * @since 0.2.0
 */
export function createExactPlayer<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options?: ExactOptions,
): ExactPlayer<State, Move>;
/**
 * Makes a player that solves a small game of 2048: it maximises the probability of a win. It keeps what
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
export function createExactPlayer(game: Game2048, options?: ExactOptions): ExactPlayer;
export function createExactPlayer(game: GameOfOptions, options: ExactOptions = {}): unknown {
  const rules = playerRulesOf(game);
  checkOptions(options, ['maxBytes', 'maxNodes']);
  const maxBytes =
    options.maxBytes === undefined ? DEFAULT_BYTES : checkInteger('maxBytes', options.maxBytes, 1, MAX_BYTES);
  const maxNodes = checkLimit('maxNodes', options.maxNodes) ?? defaultMaxNodes(rules);
  const powerUps = powerUpsOf(game);
  let kept: Solved | undefined;

  function* withinLimits<Result>(
    work: (search: ExactSearch) => Work<Result>,
    isAsync: boolean,
  ): Task<SolveProgress, Result> {
    const hadSolved = kept !== undefined;
    const budget = new Budget({ maxNodes }, isAsync);
    const search = new ExactSearch((kept ??= createSolved(rules, powerUps.atStart, maxBytes)), budget);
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

  function* analysis(search: ExactSearch, state: State2048): Work<ExactAnalysis<string | PowerUp>> {
    const { won, board, spawnCount, score } = state;
    const position = search.engine.createPosition();
    search.engine.load(position, { board, score, spawnCount, movesLeft: checkMovesLeft(rules, state.movesLeft) });
    position.memory = checkMemory(rules.spawnPolicy, state.memory, 'invalid-state');
    const left = powerUps.leftIn(state);
    yield 0; // Each pass over a large board takes a while.
    const { directions } = rules;
    const values = directions.map((): number | null => null);
    for (const move of legalMoves(rules, state)) {
      values[directions.indexOf(move)] = won ? 1 : yield* search.afterMove(position, move, left);
    }
    let bestMove: string | PowerUp | null = toAnalysis(directions, values, 0).bestMove;
    let probability = Math.max(Number(won), ...values.map(Number));
    for (const move of state.over ? [] : usablePowerUps(board, left)) {
      if (bestMove && probability === 1) break;
      const value = won ? 1 : yield* search.afterMove(position, move, left);
      if (!bestMove || value > probability) [bestMove, probability] = [move, value];
    }
    const shown = values.map((value) => value && search.toProbability(value));
    return {
      ...toAnalysis(directions, shown, search.budget.nodes),
      bestMove,
      probability: search.toProbability(probability),
    };
  }

  const job = (state: State2048): Job<object, SolveProgress, ExactAnalysis<string | PowerUp>> => ({
    optionNames: [],
    start(_, isAsync) {
      checkState(state);
      return withinLimits((search) => analysis(search, state), isAsync);
    },
  });

  function bestMove(state: State2048): string | PowerUp | null {
    try {
      return runSync(job(state), {}).bestMove;
    } catch (error) {
      if (!isPastLimit(error)) throw error;
      // No move betters a win at once, so the others need no value.
      const winner = legalMoves(rules, state).find((move) =>
        rules.goal
          ? outcomes(rules, state, move).every((outcome) => outcome.state.won)
          : reaches(slideState(rules, state, move)!.board, rules.target),
      );
      if (winner === undefined) throw error;
      return winner;
    }
  }

  function startProbability(): number {
    return runSync(
      { optionNames: [], start: () => withinLimits((search) => search.fromStart(powerUps.atStart), false) },
      {},
    );
  }

  return Object.freeze({
    bestMove,
    analyze: (state) => runSync(job(state), {}),
    analyzeAsync: (state, options = {}) => runAsync(job(state), options),
    startProbability,
  } satisfies ExactPlayer<State2048, string | PowerUp>);
}
