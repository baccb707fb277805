// The worker's half of a review.
import type { Replay } from 'tilemerge';
import { reviewGameAsync, trainNetworkAsync, type Network, type Review } from 'tilemerge/ai';
import type { Progress } from '../../worker';
import { gameOf, type Game, type Move, type Setup, type State } from '../setup';

/** The library's default, with which the review's verdicts were measured. */
const TRAINING = 1_000_000;

/** The next review under the same rules takes this up, even if its training was stopped. */
let last: { rules: string; network: Network } | undefined;

async function train(game: Game, signal: AbortSignal, report: (progress: Progress) => void): Promise<Network> {
  const rules = JSON.stringify(game.description);
  if (last?.rules !== rules) last = { rules, network: await trainNetworkAsync(game, { moves: 0, size: 'small' }) };
  const { network } = last;
  const onProgress = () => report({ stage: 'Training a player on these rules', share: network.moves / TRAINING });
  return trainNetworkAsync(game, { network, moves: TRAINING - network.moves, signal, onProgress });
}

export async function trainAndReview(
  { setup, replay }: { setup: Setup; replay: Replay<State, Move> },
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Review<Move> & { trainedMoves: number }> {
  const game = gameOf(setup);
  const network = await train(game, signal, report);
  const { moves } = await reviewGameAsync(game, replay, {
    network,
    signal,
    onProgress: ({ moves, total }) => report({ stage: 'Judging your moves', share: moves / total }),
  });
  return { moves, trainedMoves: network.moves };
}
