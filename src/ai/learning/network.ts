import type { Game2048 } from '../../2048/api';
import type { GameDescription } from '../../core/saves/description';
import { whyOtherGame } from '../../core/saves/envelope';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { compileWeights } from './weights/compiled';
import { Entry, weightCount, type Layout } from './layout';
import { createMemory, type WasmMemory } from './weights/wasm';
import { createPlainWeights, type Weights } from './weights/plain';

/**
 * What {@link trainNetwork} has learnt: for any board after a slide, how many more points the game will bring. To store
 * it, use {@link saveNetwork}. It can also be posted to a worker, though a loaded network is faster than a posted one.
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
  /** An `Entry` for each weight. */
  readonly entries: Float32Array;
  /** The memory of `entries`, if threads share it. */
  readonly sharedMemory?: WasmMemory;
}

/** Memory that is not shared cannot be posted to a worker, so it is kept out of the network. A copy takes the plain path. */
const memories = /* @__PURE__ */ new WeakMap<Float32Array, WasmMemory>();
const knownWeights = /* @__PURE__ */ new WeakMap<Float32Array, Weights>();

/** A network plays on after a win, keeps its power-ups, and does not care how a game began. */
export function learntRules({ description }: Game2048): GameDescription {
  const { target, afterWin, startTiles, randomSource, powerUps, ...rules } = description.rules;
  return own({ game: description.game, rules });
}

function createEntries(length: number, isShared: boolean): Pick<NetworkData, 'entries' | 'sharedMemory'> {
  const bytes = 4 * length;
  const memory = createMemory(bytes, isShared);
  const entries = new Float32Array(memory?.buffer ?? createBuffer(bytes, isShared), 0, length);
  if (isShared) return { entries, sharedMemory: memory };
  if (memory) memories.set(entries, memory);
  return { entries };
}

function createBuffer(bytes: number, isShared: boolean): ArrayBufferLike {
  try {
    return isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
  } catch {
    const size = Math.ceil(bytes / 2 ** 20);
    throw new TilemergeError('limit-exceeded', `the network needs ${size} MiB of memory, which is more than is left`);
  }
}

/** One that `isShared` lies in memory that threads share, so that they can train it together. */
export function createNetwork(description: GameDescription, layout: Layout, isShared = false): NetworkData {
  return { description, moves: 0, layout: own(layout), ...createEntries(Entry.Fields * weightCount(layout), isShared) };
}

export function weightsOf({ layout, entries, sharedMemory }: NetworkData): Weights {
  if (!knownWeights.has(entries)) {
    const memory = sharedMemory ?? memories.get(entries);
    knownWeights.set(entries, (memory && compileWeights(layout, memory)) ?? createPlainWeights(layout, entries));
  }
  return knownWeights.get(entries)!;
}

/** The same network in memory that threads share. */
export function shareNetwork(network: Network): Network {
  const { entries } = dataOf(network);
  if (entries.buffer instanceof SharedArrayBuffer) return network;
  const shared = createEntries(entries.length, true);
  // Most entries are 0, and memory that is never written to is never taken.
  for (let place = 0; network.moves > 0 && place < entries.length; place++)
    if (entries[place] !== 0) shared.entries[place] = entries[place]!;
  return { ...network, ...shared };
}

export function dataOf(network: unknown): NetworkData {
  const isNetwork = isRecord(network) && isRecord(network.layout) && ArrayBuffer.isView(network.entries);
  return isNetwork
    ? (network as unknown as NetworkData)
    : refuse('invalid-option', 'network', 'a network from trainNetwork or loadNetwork', network);
}

/** Checks that a caller's network is one for this game. */
export function checkNetwork(game: Game2048, network: unknown): NetworkData {
  const data = dataOf(network);
  const problem = whyOtherGame('network', data.description, learntRules(game), sameData);
  if (problem) throw new TilemergeError('invalid-option', problem);
  return data;
}
