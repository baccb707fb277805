import type { Game2048 } from '../../2048/api';
import { cachedFor, rulesInPlaceOf } from '../../2048/game-cache';
import type { State2048 } from '../../2048/rules/state';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../search/task';
import { QuickRandom } from '../simulation/quick-random';
import { chooseLayout, NETWORK_BYTES } from './layout';
import { firstValueOf, tilesToLearn } from './learnable';
import { checkNetwork, createNetwork, expectOfAllBoards, learntRules, type Network } from './network';
import { Trainer } from './trainer';

/**
 * The options of {@link trainNetwork}.
 *
 * @since 0.2.0
 */
export interface TrainOptions {
  /** How many moves to play and learn from. By default a million. The async form also takes `Infinity`. */
  readonly moves?: number;
  /** In one release, the same seed gives the same network. By default 0. */
  readonly seed?: Seed;
  /** `'small'`, the default, takes at most 64 MiB. `'large'` takes at most 1 GiB, and in the end plays much better. */
  readonly size?: 'small' | 'large';
  /** A network to train further, in place of a new one. It is too large to copy, so it is changed, and returned. */
  readonly network?: Network;
}

/**
 * How far {@link trainNetworkAsync} has come.
 *
 * @since 0.2.0
 */
export interface TrainProgress {
  /** The moves of this call so far. */
  readonly moves: number;
  /** How many games have ended in them. */
  readonly games: number;
  /** The mean score of the last 100 of those games, or `null` before the first has ended. */
  readonly meanScore: number | null;
  /** The network that is being trained. It keeps what it has learnt if the training is aborted. */
  readonly network: Network;
}

/** About a millisecond's worth. */
const MOVES_PER_PAUSE = 512;

function training(game: Game2048): Job<TrainOptions, TrainProgress, Network> {
  return {
    optionNames: ['moves', 'seed', 'size', 'network'],
    *start({ moves = 1_000_000, seed, size, network: given }, isAsync) {
      const rules = rulesInPlaceOf(game, 'training', 'judge boards with an evaluate of your own');
      if (!(isAsync && moves === Infinity)) checkInteger('moves', moves, 0);
      if (size !== undefined && size !== 'small' && size !== 'large')
        refuse('invalid-option', 'size', '"small" or "large"', size);
      if (size !== undefined && given !== undefined)
        refuse('invalid-option', 'size', 'left out when a network is given', size);
      const text = seedText(seed);
      const tiles = cachedFor(game, tilesToLearn);
      const network =
        given === undefined
          ? createNetwork(learntRules(game), chooseLayout(rules, tiles, NETWORK_BYTES[size ?? 'small']))
          : checkNetwork(game, given);
      if (given === undefined) expectOfAllBoards(network, cachedFor(game, firstValueOf));
      if (Object.isFrozen(network))
        throw new TilemergeError('invalid-option', 'the network is frozen, but training changes it in place');

      // The moves so far are part of the seed, so that training on with the same seed plays new games.
      const trainer = new Trainer(rules, network, new QuickRandom(`${text}/${network.moves}`));
      for (let played = 0; played < moves;) {
        const count = Math.min(MOVES_PER_PAUSE, moves - played);
        trainer.train(count);
        played += count;
        if (isAsync) yield { moves: played, games: trainer.games, meanScore: trainer.meanScore(), network };
      }
      return network;
    },
  };
}

/**
 * Learns to play a game of 2048 under any rules, by playing it. Give the result to {@link createExpectimaxPlayer} or
 * {@link reviewGame}.
 *
 * @param game - The game, on a board of up to 36 cells.
 * @param options - How long to train, the seed, and the network's size or a network to train further.
 * @throws `invalid-option` for a wrong game or option, or for rules that it cannot learn, with the reason;
 * `limit-exceeded` for a board that is too large.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { createExpectimaxPlayer, simulate, trainNetwork } from 'tilemerge/ai';
 *
 * const game = create2048({ size: 3 });
 * const network = trainNetwork(game, { moves: 200_000, seed: 1 });
 * const policy = createExpectimaxPlayer(game, { network, depth: 1 });
 * simulate(game, { games: 20, policy }).largestTiles.includes(256); // => true
 * ```
 * @since 0.2.0
 */
export function trainNetwork<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options: TrainOptions = {},
): Network {
  return runSync(training(game as unknown as Game2048), options);
}

/**
 * {@link trainNetwork} that lets other work run, reports its progress and can be aborted.
 *
 * @param game - The game.
 * @param options - Those of `trainNetwork`, with `signal` and `onProgress`.
 * @throws Rejects as {@link trainNetwork} throws, and with the signal's reason once that is aborted.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { trainNetworkAsync } from 'tilemerge/ai';
 *
 * const curve: (number | null)[] = [];
 * const network = await trainNetworkAsync(create2048(), {
 *   moves: 50_000,
 *   onProgress: ({ meanScore }) => curve.push(meanScore),
 * });
 * network.moves; // => 50000
 * ```
 * @since 0.2.0
 */
export function trainNetworkAsync<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options: TrainOptions & AsyncOptions<TrainProgress> = {},
): Promise<Network> {
  return runAsync(training(game as unknown as Game2048), options);
}
