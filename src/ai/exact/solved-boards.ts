import { TilemergeError } from '../../core/validation/errors';

/** Many small shards grow in small steps: no long pause, and never two copies of the whole. */
const SHARD_BITS = 8;
const FIRST_SLOTS = 4;
const MAX_LOAD = 0.8;
const GROWTH = Math.SQRT2;
const VACANT = -Infinity;

interface Shard {
  readonly keys: Int32Array;
  readonly values: Float64Array;
  count: number;
}

function hash(key: Int32Array, from: number, words: number): number {
  let mixed = 0;
  for (let word = 0; word < words; word++) {
    mixed = Math.imul(mixed ^ key[from + word]!, 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

/** Values by keys of a fixed number of 32-bit words. It forgets nothing, and refuses to pass `maxBytes`. */
export class SolvedBoards {
  private readonly shards = new Array<Shard | undefined>(1 << SHARD_BITS).fill(undefined);

  /** `bytes` may begin with what other tables take of `maxBytes`. */
  constructor(
    readonly words: number,
    readonly maxBytes: number,
    public bytes = 0,
  ) {}

  get(key: Int32Array): number | undefined {
    const code = hash(key, 0, this.words);
    const shard = this.shards[code >>> (32 - SHARD_BITS)];
    const value = shard ? shard.values[this.find(shard, key, 0, code)]! : VACANT;
    return value === VACANT ? undefined : value;
  }

  set(key: Int32Array, value: number): void {
    const index = hash(key, 0, this.words) >>> (32 - SHARD_BITS);
    let shard = this.shards[index];
    if (!shard || shard.count + 1 > shard.values.length * MAX_LOAD) shard = this.shards[index] = this.grow(shard);
    this.put(shard, key, 0, value);
  }

  /** Counts memory towards `maxBytes`. */
  reserve(bytes: number): void {
    if (this.bytes + bytes > this.maxBytes) {
      throw new TilemergeError(
        'limit-exceeded',
        `the answer needs more than maxBytes, which is ${this.maxBytes}; raise it, or use createExpectimaxPlayer`,
      );
    }
    this.bytes += bytes;
  }

  /** The slot that holds a key, or the vacant one where it belongs. */
  private find({ keys, values }: Shard, key: Int32Array, from: number, code: number): number {
    const { words } = this;
    const slots = values.length;
    // The bits that did not choose the shard, as a fraction of its slots.
    const first = (((code << SHARD_BITS) >>> 0) * 2 ** -32 * slots) | 0;
    for (let slot = first; ; slot = slot + 1 === slots ? 0 : slot + 1) {
      let word = 0;
      while (word < words && keys[slot * words + word] === key[from + word]) word++;
      if (word === words || values[slot] === VACANT) return slot;
    }
  }

  private put(shard: Shard, key: Int32Array, from: number, value: number): void {
    const { words } = this;
    const slot = this.find(shard, key, from, hash(key, from, words));
    if (shard.values[slot] === VACANT) shard.count++;
    for (let word = 0; word < words; word++) shard.keys[slot * words + word] = key[from + word]!;
    shard.values[slot] = value;
  }

  private grow(old: Shard | undefined): Shard {
    const { words } = this;
    const oldSlots = old?.values.length ?? 0;
    const slots = Math.max(FIRST_SLOTS, Math.ceil(GROWTH * oldSlots));
    this.reserve((slots - oldSlots) * (4 * words + 8));
    const shard = { keys: new Int32Array(slots * words), values: new Float64Array(slots).fill(VACANT), count: 0 };
    old?.values.forEach((value, slot) => {
      if (value !== VACANT) this.put(shard, old.keys, slot * words, value);
    });
    return shard;
  }
}
