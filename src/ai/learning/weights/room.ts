// Where a network's entries lie. Whatever its size, a WebAssembly memory reserves gigabytes of addresses, and a page has
// addresses for only about 120 memories. So once there are many networks, new ones lie side by side in one memory.
import { TilemergeError } from '../../../core/validation/errors';
import { createMemory, type WasmMemory } from './wasm';

export interface Room {
  readonly entries: Float32Array;
  /** The memory that holds them, if WebAssembly can reach them. */
  readonly memory?: WasmMemory;
  /** Whether other networks lie in the same memory, which is then freed only with the last of them. */
  readonly hasNeighbors?: boolean;
}

const NETWORKS_ALONE = 32;
const NETWORKS_PER_MEMORY = 32;
const MAX_MEMORY_BYTES = 2 ** 30;

/** The networks in WebAssembly's memory that the garbage collector has not yet taken. */
let networkCount = 0;
let collected: FinalizationRegistry<undefined> | undefined;
/** The memory that is being filled. */
let filling: { readonly memory: WasmMemory; usedBytes: number } | undefined;

function countUntilCollected(room: Room): Room {
  collected ??= new FinalizationRegistry(() => {
    if (--networkCount <= NETWORKS_ALONE) filling = undefined;
  });
  collected.register(room.entries, undefined);
  networkCount++;
  return room;
}

function roomAlone(length: number, isShared: boolean): Room | undefined {
  const memory = createMemory(4 * length, isShared);
  return memory && { entries: new Float32Array(memory.buffer, 0, length), memory };
}

function roomBesideOthers(length: number): Room | undefined {
  const bytes = 4 * length;
  if (!filling || filling.usedBytes + bytes > filling.memory.buffer.byteLength) {
    const memory = createMemory(Math.min(NETWORKS_PER_MEMORY * bytes, MAX_MEMORY_BYTES), false);
    if (!memory) return undefined;
    filling = { memory, usedBytes: 0 };
  }
  const { memory, usedBytes } = filling;
  filling.usedBytes += bytes;
  return { entries: new Float32Array(memory.buffer, usedBytes, length), memory, hasNeighbors: true };
}

function plainRoom(length: number, isShared: boolean): Room {
  try {
    return { entries: new Float32Array(isShared ? new SharedArrayBuffer(4 * length) : new ArrayBuffer(4 * length)) };
  } catch {
    const size = Math.ceil((4 * length) / 2 ** 20);
    throw new TilemergeError('limit-exceeded', `the network needs ${size} MiB of memory, which is more than is left`);
  }
}

/** Room for `length` numbers, all 0. One that `isShared` lies in memory that threads share. */
export function createRoom(length: number, isShared: boolean): Room {
  // workerd lacks the registry at old compatibility dates, and compiles no WebAssembly at any.
  if (typeof FinalizationRegistry !== 'function') return plainRoom(length, isShared);
  const room = isShared || networkCount < NETWORKS_ALONE ? roomAlone(length, isShared) : roomBesideOthers(length);
  return room ? countUntilCollected(room) : plainRoom(length, isShared);
}
