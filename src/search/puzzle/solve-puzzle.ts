import type { GameLike } from '../../core/contracts/game-like';
import { checkInteger, checkMethods, checkOptionalMethods } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { createBudget, type Work } from '../budget';
import type { Members } from '../game/any-game';
import { CheckedGame } from '../game/checked-game';
import { runAsync, runSync, type AsyncOptions, type Job, type SolveProgress } from '../task';
import { ShortestWay } from './shortest-way';

/**
 * The options of {@link solvePuzzle}.
 *
 * @since 0.3.0
 */
export interface PuzzleOptions<State> {
  /**
   * Whether a state solves the puzzle. By default the game's `hasWon`. States with equal keys must get the same answer.
   */
  readonly goal?: (state: State) => boolean;
  /**
   * At least how many more moves a state needs, or `Infinity` if it cannot reach the goal. A close one saves much work.
   * It must never be too high.
   */
  readonly estimate?: (state: State) => number;
  /** Throws `limit-exceeded` rather than visit more states than this. There is no limit by default. */
  readonly maxNodes?: number;
  /** Throws `limit-exceeded` rather than take more memory than about this, up to 2 GiB. By default 512 MiB. */
  readonly maxBytes?: number;
}

/**
 * What {@link solvePuzzle} finds.
 *
 * @since 0.3.0
 */
export interface PuzzleSolution<Move> {
  /** A shortest way to the goal, or `null` if there is none. It is empty if the first state is a goal. */
  readonly moves: readonly Move[] | null;
  /** How many states the search visited. */
  readonly nodes: number;
}

const DEFAULT_BYTES = 2 ** 29;
const MAX_BYTES = 2 ** 31;

function checkPuzzle(
  game: Members & { hasWon?: (state: never) => boolean },
  options: PuzzleOptions<never>,
): (state: never) => boolean {
  checkMethods('game', game, ['legalMoves', 'play']);
  checkOptionalMethods('game', game, ['key']);
  checkOptionalMethods('options', options, ['goal', 'estimate']);
  if (game.turn !== undefined) {
    throw new TilemergeError(
      'invalid-option',
      "game has turn, but solvePuzzle would choose everybody's moves: use solve or createBot, or leave turn out to play alone",
    );
  }
  if (options.goal) return options.goal;
  if (typeof game.hasWon === 'function') return (state) => game.hasWon!(state);
  throw new TilemergeError('invalid-option', 'solvePuzzle needs the option goal, or a game that has hasWon');
}

function puzzleJob<State, Move>(
  given: GameLike<State, Move>,
  state: State,
): Job<PuzzleOptions<State>, SolveProgress, PuzzleSolution<Move>> {
  return {
    optionNames: ['goal', 'estimate', 'maxNodes', 'maxBytes'],
    start(options, isAsync) {
      const { estimate, maxNodes, maxBytes = DEFAULT_BYTES } = options;
      const game = given as unknown as Members;
      const goal = checkPuzzle(game, options);
      checkInteger('maxBytes', maxBytes, 1, MAX_BYTES);
      const budget = createBudget({ maxNodes }, isAsync);
      const checked = new CheckedGame(game, false);
      function* solution(): Work<PuzzleSolution<Move>> {
        const moves = yield* new ShortestWay({ checked, goal, estimate, maxBytes }, budget).from(state);
        checked.changes.confirm();
        return { moves: moves as Move[] | null, nodes: budget.nodes };
      }
      return budget.finish(solution(), estimate ? 'a closer estimate' : 'an estimate');
    },
  };
}

/**
 * Finds a shortest way to a goal in a game for one player, or proves that there is none. It searches breadth first, or by
 * A* if you give it an `estimate`. It follows `play`, so in a game with a seed it knows what chance is going to bring.
 *
 * @param game - The rules. Without a `key`, its states must be plain data.
 * @param state - Where to start.
 * @param options - The goal, an estimate, and limits on work and memory.
 * @throws `invalid-option` for an invalid option, a game with `turn`, a game that breaks its contract, or an estimate
 * that turns out too high; `limit-exceeded` past `maxNodes` or `maxBytes`; and whatever the game throws.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { solvePuzzle } from 'tilemerge/search';
 *
 * const game = create2048({ size: 2, target: 8, spawnsPerMove: 0 });
 * solvePuzzle(game, game.fromBoard([[2, 2], [4, 0]])).moves?.length; // => 2
 * solvePuzzle(game, game.fromBoard([[2, 0], [4, 0]])).moves; // => null
 * ```
 * @see [Puzzles](../../../docs/puzzles.md)
 * @since 0.3.0
 */
export function solvePuzzle<State, Move>(
  game: GameLike<State, Move>,
  state: State,
  options: PuzzleOptions<NoInfer<State>> = {},
): PuzzleSolution<Move> {
  return runSync(puzzleJob(game, state), options);
}

/**
 * {@link solvePuzzle}, pausing about every 10 ms so that a page or a server stays responsive.
 *
 * @param game - The rules.
 * @param state - Where to start.
 * @param options - The options of `solvePuzzle`, and `signal` and `onProgress`.
 * @throws Rejects with what `solvePuzzle` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { solvePuzzleAsync } from 'tilemerge/search';
 *
 * const game = create2048({ size: 2, target: 16 });
 * const start = game.start(7);
 * const { moves } = await solvePuzzleAsync(game, start, { signal: AbortSignal.timeout(60_000) });
 * moves?.reduce(game.play, start).won; // => true
 * ```
 * @since 0.3.0
 */
export async function solvePuzzleAsync<State, Move>(
  game: GameLike<State, Move>,
  state: State,
  options: PuzzleOptions<NoInfer<State>> & AsyncOptions<SolveProgress> = {},
): Promise<PuzzleSolution<Move>> {
  return runAsync(puzzleJob(game, state), options);
}
