import type { Game2048 } from '../2048/api';
import type { Direction } from '../2048/geometry/grid';
import type { State2048 } from '../2048/rules/state';
import { playReplay, type Replay } from '../core/saves/replay';
import { checkOptions } from '../core/validation/checks';
import { hasLimit, LIMIT_NAMES, type ExpectimaxBudget } from '../search/expectimax/limits';
import { createExpectimaxPlayer } from './expectimax/player';
import { dataOf, type Network } from './learning/network';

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
 * What {@link reviewGame} makes of a game.
 *
 * @since 0.2.0
 */
export interface Review<Move = Direction> {
  /** An entry for each move of the replay. */
  readonly moves: readonly {
    /** The move of the replay. */
    readonly played: Move;
    /** The best move. If none is better than the one that was played, it is that one. */
    readonly best: Move;
    /** How many more points the best move was expected to bring by the end of the game: 0 or more. */
    readonly loss: number;
  }[];
}

/**
 * Tells for each move of a game what would have been best, and how many points the move lost. It judges by what the
 * player could know, and not by the tile that came. A power-up is not judged, and has a loss of 0.
 *
 * @param game - The game.
 * @param replay - Its start and its moves.
 * @param options - The network, and the budget for each move.
 * @throws What {@link tilemerge!playReplay} and {@link createExpectimaxPlayer} throw.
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
  replay: Replay<NoInfer<State>, NoInfer<Move>>,
  options: ReviewOptions,
): Review<Move> {
  checkOptions(options, ['network', ...LIMIT_NAMES]);
  dataOf(options.network);
  const player = createExpectimaxPlayer(
    game as unknown as Game2048<State2048, string>,
    hasLimit(options) ? options : { ...options, depth: 2 },
  );
  // An illegal move is found before any time goes into the search.
  playReplay(game, replay);
  const goOn = (state: State): State => (replay.keepPlaying ? game.keepPlaying(state) : state);
  let state = goOn(replay.start);
  const moves = replay.moves.map((played) => {
    const before = state;
    state = goOn(game.play(before, played));
    if (typeof played !== 'string') return { played, best: played, loss: 0 };
    const { bestMove, values } = player.analyze(before);
    const loss = values[bestMove!]! - values[played]!;
    return { played, best: loss > 0 ? (bestMove as Move) : played, loss };
  });
  return { moves };
}
