import type { Game2048 } from '../../2048/api';
import type { GameDescription } from '../../core/saves/description';
import { whyOtherGame } from '../../core/saves/envelope';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { weightCount, type Layout } from './layout';

/**
 * What {@link trainNetwork} has learnt: for any board after a slide, how many more points the game will bring. It is
 * plain data, so it can be posted to a worker. To store it, use {@link saveNetwork}.
 *
 * @since 0.2.0
 */
export interface Network {
  /** The rules that it was trained on. It leaves out those that make no difference to it, such as the target. */
  readonly description: GameDescription;
  /** How many moves it has been trained on. */
  readonly moves: number;
}

export interface NetworkData extends Network {
  moves: number;
  readonly layout: Layout;
  readonly weights: Float32Array;
  /** For each weight, the sum of its errors and the sum of their sizes. Only training needs them. */
  errorSums?: Float32Array;
}

/** A network plays on after a win, keeps its power-ups, and does not care how a game began. */
export function learntRules({ description }: Game2048): GameDescription {
  const { target, afterWin, startTiles, randomSource, powerUps, ...rules } = description.rules;
  return own({ game: description.game, rules });
}

export function createNetwork(description: GameDescription, layout: Layout): NetworkData {
  return { description, moves: 0, layout: own(layout), weights: new Float32Array(weightCount(layout)) };
}

/** The same network in memory that threads share, so that they can train it together. */
export function shareNetwork(network: Network): Network {
  const { weights, errorSums } = dataOf(network);
  const share = (length: number, given?: Float32Array): Float32Array => {
    const shared = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT * length));
    // Most weights are 0, and memory that is never written to is never taken.
    given?.forEach((value, place) => value !== 0 && (shared[place] = value));
    return shared;
  };
  const given = network.moves > 0;
  return {
    ...network,
    weights: share(weights.length, given ? weights : undefined),
    errorSums: share(2 * weights.length, given ? errorSums : undefined),
  } as NetworkData;
}

export function dataOf(network: unknown): NetworkData {
  const isNetwork = isRecord(network) && isRecord(network.layout) && ArrayBuffer.isView(network.weights);
  return isNetwork
    ? (network as unknown as NetworkData)
    : refuse('invalid-option', 'network', 'a network from trainNetwork or loadNetwork', network);
}

/** Checks that a caller's network is one for this game. */
export function checkNetwork(game: Game2048, network: unknown): NetworkData {
  const data = dataOf(network);
  const problem = whyOtherGame('network', data.description, learntRules(game));
  if (problem) throw new TilemergeError('invalid-option', problem);
  return data;
}
