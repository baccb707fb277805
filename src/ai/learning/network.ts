import type { GameDescription } from '../../core/saves/description';
import { whyOtherGame } from '../../core/saves/envelope';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { compileWeights } from './weights/compiled';
import { Entry, stageOf, startOfStages, weightCount, type Layout } from './layout';
import { createPlainWeights, type Weights } from './weights/plain';
import { createRoom } from './weights/room';
import { isSharedBuffer, type WasmMemory } from './weights/wasm';

/**
 * What {@link trainNetwork} has learnt: for any board after a slide, how many more points the game will bring, which is
 * never below 0. To store it, use {@link saveNetwork}. It can also be posted to a worker.
 *
 * @since 0.2.0
 */
export interface Network {
  /** The rules that it was trained on. It leaves out those that make no difference to it, such as the target. */
  readonly description: GameDescription;
  /** How many moves it has been trained on. */
  readonly moves: number;
}

/** A copy by `structuredClone` leaves out a symbol, and one by spreading keeps it. */
const IN_PLACE = /* @__PURE__ */ Symbol.for('tilemerge.entries');

export interface NetworkData extends Network {
  moves: number;
  readonly layout: Layout;
  /** An `Entry` for each weight, for copies of the network. The library uses `entriesOf`. */
  readonly entries: Float32Array;
  readonly [IN_PLACE]?: Float32Array;
  /** The memory of `entries`, if threads share it. */
  readonly sharedMemory?: WasmMemory;
}

/** For each network that was made here. Memory that is not shared cannot be posted, so it is kept out of the network. */
const memories = /* @__PURE__ */ new WeakMap<Float32Array, WasmMemory | undefined>();
const knownWeights = /* @__PURE__ */ new WeakMap<Float32Array, Weights>();
/** By the network and not by its entries, which it may share with one that is trained. */
const copiesOfFrozen = /* @__PURE__ */ new WeakMap<NetworkData, NetworkData>();

/** A network plays on after a win, keeps its power-ups, and does not care how a game began. */
export function learntRules({ description }: { readonly description: GameDescription }): GameDescription {
  const { target, goal, afterWin, startTiles, randomSource, powerUps, ...rules } = description.rules;
  return own({ game: description.game, rules });
}

/** One that `isShared` lies in memory that threads share, so that they can train it together. */
export function createNetwork(description: GameDescription, layout: Layout, isShared = false): NetworkData {
  const { entries, memory, hasNeighbors } = createRoom(Entry.Fields * weightCount(layout), isShared);
  const network = { description, moves: 0, layout: own(layout), entries };
  if (isShared) return { ...network, sharedMemory: memory };
  memories.set(entries, memory);
  if (!hasNeighbors) return network;
  return {
    ...network,
    [IN_PLACE]: entries,
    // Posting a typed array copies its whole buffer, which here holds other networks too.
    get entries() {
      return entries.slice();
    },
  };
}

/** Every board has one weight for its stage, so giving all those a value gives it to every board. */
export function expectOfAllBoards(network: NetworkData, value: number): void {
  const { layout } = network;
  const [entries, first] = [entriesOf(network), startOfStages(layout)];
  // Further stages are hardly ever reached, and each would take room in a file.
  const last = Math.min(weightCount(layout) - 1, first + stageOf(4 * layout.tiles.at(-1)!));
  for (let weight = first; weight <= last; weight++) entries[Entry.Fields * weight + Entry.Weight] = value;
}

export function entriesOf(network: NetworkData): Float32Array {
  return network[IN_PLACE] ?? network.entries;
}

function copyOf(network: NetworkData, isShared: boolean): NetworkData {
  const copy = createNetwork(network.description, network.layout, isShared);
  const [from, to] = [entriesOf(network), entriesOf(copy)];
  copy.moves = network.moves;
  // Most entries are 0, and memory that is never written to is never taken.
  for (let place = 0; place < from.length; place++) if (from[place] !== 0) to[place] = from[place]!;
  return copy;
}

/**
 * A posted network has its entries where WebAssembly cannot reach them, so they are moved. A frozen one is never trained,
 * and so can be read from a copy.
 */
function withinReach(network: NetworkData): NetworkData {
  const entries = entriesOf(network);
  if (memories.has(entries) || isSharedBuffer(entries.buffer)) return network;
  if (Object.isFrozen(network) && !copiesOfFrozen.has(network)) copiesOfFrozen.set(network, copyOf(network, false));
  if (!Object.isExtensible(network)) return copiesOfFrozen.get(network) ?? network;
  const copy = copyOf(network, false);
  return Object.defineProperties(
    Object.assign(network, { [IN_PLACE]: undefined }),
    Object.getOwnPropertyDescriptors(copy),
  );
}

export function weightsOf(given: NetworkData): Weights {
  const network = withinReach(given);
  const entries = entriesOf(network);
  if (!knownWeights.has(entries)) {
    const memory = network.sharedMemory ?? memories.get(entries);
    const compiled = memory && compileWeights(network.layout, memory, entries.byteOffset);
    knownWeights.set(entries, compiled ?? createPlainWeights(network.layout, entries));
  }
  return knownWeights.get(entries)!;
}

/** The same network in memory that threads share. */
export function shareNetwork(network: Network): Network {
  const data = dataOf(network);
  return isSharedBuffer(entriesOf(data).buffer) ? network : copyOf(data, true);
}

export function dataOf(network: unknown): NetworkData {
  const data = network as NetworkData;
  return isRecord(network) && isRecord(network.layout) && ArrayBuffer.isView(entriesOf(data))
    ? data
    : refuse('invalid-option', 'network', 'a network from trainNetwork or loadNetwork', network);
}

/** Checks that a caller's network is one for this game. */
export function checkNetwork(game: { readonly description: GameDescription }, network: unknown): NetworkData {
  const data = dataOf(network);
  const problem = whyOtherGame('network', data.description, learntRules(game), sameData);
  if (problem) throw new TilemergeError('invalid-option', problem);
  return data;
}
