// The worker's half of a review.
import { playReplay, type GameDescription, type Replay } from 'tilemerge';
import { rebuild2048 } from 'tilemerge/2048';
import { reviewGame, trainNetworkAsync, type Network, type Review } from 'tilemerge/ai';
import type { Progress } from '../../worker';
import type { Game, Move, State } from '../setup';

/** `reviewGame` cannot pause, so it gets a few moves at a time. */
const MOVES_PER_PART = 16;
const MOST_TRAINING = 1_000_000;
/** Times the square of the cells: a smaller board has less to learn. */
const TRAINING_FACTOR = 4000;

/** The next review under the same rules takes this up, even if its training was stopped. */
let last: { rules: string; network: Network } | undefined;

async function train(game: Game, signal: AbortSignal, report: (progress: Progress) => void): Promise<Network> {
  const rules = JSON.stringify(game.description);
  const { rows, columns } = game.options.size;
  const goal = Math.min(MOST_TRAINING, TRAINING_FACTOR * (rows * columns) ** 2);
  if (last?.rules !== rules) last = { rules, network: await trainNetworkAsync(game, { moves: 0, size: 'small' }) };
  const { network } = last;
  const onProgress = () => report({ stage: 'Training a player on these rules', share: network.moves / goal });
  return trainNetworkAsync(game, { network, moves: goal - network.moves, signal, onProgress });
}

export async function trainAndReview(
  { description, replay }: { description: GameDescription; replay: Replay<State, Move> },
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Review<Move> & { trainedMoves: number }> {
  const game = rebuild2048(description) as unknown as Game;
  const network = await train(game, signal, report);
  const moves: Review<Move>['moves'][number][] = [];
  let { start } = replay;
  while (moves.length < replay.moves.length) {
    report({ stage: 'Judging your moves', share: moves.length / replay.moves.length });
    const part = { ...replay, start, moves: replay.moves.slice(moves.length, moves.length + MOVES_PER_PART) };
    moves.push(...reviewGame(game, part, { network }).moves);
    start = playReplay(game, part);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return { moves, trainedMoves: network.moves };
}
