import type { Game2048 } from '../../2048/api';
import type { Direction } from '../../2048/geometry/grid';
import type { Board } from '../../2048/rules/board';
import type { State2048 } from '../../2048/rules/state';
import { playReplay, type Replay } from '../../core/replays/replay';
import { isRecord, refuse } from '../../core/validation/checks';
import { checkLimits, hasLimit, LIMIT_NAMES, type ExpectimaxBudget } from '../../search/expectimax/limits';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../search/task';
import { networkSetup } from '../expectimax/evaluators/chosen';
import { MAX_DEPTH } from '../expectimax/schedule';
import { checkNetwork, type Network } from '../learning/network';
import { playerRulesOf } from '../player-rules';
import { Judge } from './judge';
import type { Review } from './result';
import { turnsOfBoards, turnsOfReplay, type AnyGame, type AnyMove, type Turn } from './turns';

/**
 * The options of {@link reviewGame}: a network, and the budget of the search for each move, by default `depth: 2`.
 *
 * @since 0.2.0
 */
export interface ReviewOptions extends ExpectimaxBudget {
  /** The network whose values judge the moves. */
  readonly network: Network;
}

/**
 * A game that was played elsewhere, for {@link reviewGame}.
 *
 * @since 0.3.0
 */
export interface SeenBoards<Move = Direction> {
  /** The boards that the player saw, in order, each with its new tiles. */
  readonly boards: readonly Board[];
  /** The move from each board, if known. That from the last board may be left out. */
  readonly moves?: readonly Move[] | undefined;
}

/**
 * How far {@link reviewGameAsync} has come.
 *
 * @since 0.3.0
 */
export interface ReviewProgress {
  /** How many moves have been judged. */
  readonly moves: number;
  /** How many the game has. */
  readonly total: number;
}

function* reporting<Result>(task: Task<unknown, Result>, progress: ReviewProgress): Task<ReviewProgress, Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    yield progress;
  }
}

function review(game: AnyGame, played: object): Job<ReviewOptions, ReviewProgress, Review<AnyMove>> {
  return {
    optionNames: ['network', ...LIMIT_NAMES],
    *start(options, isAsync) {
      const rules = playerRulesOf(game);
      const budget = checkLimits(hasLimit(options) ? options : { ...options, depth: 2 }, MAX_DEPTH);
      const judge = new Judge(game, rules, networkSetup(rules, checkNetwork(game, options.network)), budget, isAsync);
      // An illegal move or a wrong board is found before any time goes into the search.
      let turns: Iterable<Turn>;
      let total: number;
      if (!isRecord(played)) refuse('invalid-option', 'replay', '{ start, moves } or { boards }', played);
      if ('boards' in played) {
        const seen = played as unknown as SeenBoards<AnyMove>;
        total = seen.moves?.length ?? seen.boards?.length - 1;
        turns = yield* reporting(turnsOfBoards(game, seen), { moves: 0, total });
      } else {
        const replay = played as unknown as Replay<State2048, AnyMove>;
        playReplay(game, replay);
        [turns, total] = [turnsOfReplay(game, replay), replay.moves.length];
      }
      const moves: Review<AnyMove>['moves'][number][] = [];
      for (const turn of turns) {
        moves.push(yield* reporting(judge.judge(turn), { moves: moves.length, total }));
        yield { moves: moves.length, total };
      }
      return { moves };
    },
  };
}

/**
 * Tells for each move of a game whether it was a mistake, what would have been best, and how many points it lost. It
 * judges by what the player could know, and not by the tile that came. A power-up is not judged, and counts as fine.
 *
 * @param game - The game.
 * @param replay - Its start and its moves, or the boards that the player saw.
 * @param options - The network, and the budget for each move.
 * @throws What {@link tilemerge!playReplay} and {@link createExpectimaxPlayer} throw. Of `boards`, one that does not fit
 * the game is `invalid-state`, and one that no move leads to is `illegal-move`. A move with too many `outcomes` to
 * list is `limit-exceeded`.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { reviewGame, trainNetwork } from 'tilemerge/ai';
 *
 * const game = create2048({ size: 2 });
 * const network = trainNetwork(game, { moves: 100_000 });
 * const start = game.fromBoard([[8, 4], [0, 4]]);
 * reviewGame(game, { start, moves: ['left'] }, { network }).moves[0]!.loss > 0; // => true
 * ```
 * @since 0.2.0
 */
export function reviewGame<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  replay: Replay<NoInfer<State>, NoInfer<Move>> | SeenBoards<NoInfer<Move>>,
  options: ReviewOptions,
): Review<Move> {
  return runSync(review(game as unknown as AnyGame, replay), options) as Review<Move>;
}

/**
 * {@link reviewGame} that lets other work run, reports its progress and can be aborted.
 *
 * @param game - The game.
 * @param replay - Its start and its moves, or the boards that the player saw.
 * @param options - Those of `reviewGame`, with `signal` and `onProgress`.
 * @throws Rejects as {@link reviewGame} throws, and with the signal's reason once that is aborted.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { reviewGameAsync, trainNetwork } from 'tilemerge/ai';
 *
 * const game = create2048({ size: 2 });
 * const network = trainNetwork(game, { moves: 100_000 });
 * const boards = [[[2, 2], [0, 0]], [[4, 0], [0, 2]]];
 * const { moves } = await reviewGameAsync(game, { boards }, { network, signal: AbortSignal.timeout(60_000) });
 * [moves[0]!.played, moves[0]!.verdict]; // => ['left', 'fine']
 * ```
 * @since 0.3.0
 */
export function reviewGameAsync<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  replay: Replay<NoInfer<State>, NoInfer<Move>> | SeenBoards<NoInfer<Move>>,
  options: ReviewOptions & AsyncOptions<ReviewProgress>,
): Promise<Review<Move>> {
  return runAsync(review(game as unknown as AnyGame, replay), options) as Promise<Review<Move>>;
}
