export type Key = string | number;

/**
 * Where the fields of an entry are, in bytes. They lie together, so that a hit costs one read from main memory. An enum
 * is written into the code, where a constant would be loaded and checked at each use.
 */
export const enum Field {
  /** 64 bits: a number key, or the hash of a string key. */
  Key = 0,
  /** 64 bits. The rest have 16. */
  Value = 8,
  Rank = 16,
  Move = 18,
  Depth = 20,
  Flags = 22,
  /** Whose key this is: the same key means something else in another game. */
  Scope = 24,
  /** The call that wrote the entry. */
  Stamp = 26,
}

export const enum Entry {
  Bytes = 28,
  /** The scope of a free slot. */
  Free = 0,
  MaxField = 2 ** 15 - 1,
  /** The flags hold the logarithm of the work that the entry saves from this bit up. */
  WorkShift = 4,
}

/** In how many slots a key may be: its home slot, and those after it. */
const WAYS = 6;
const FIRST_CAPACITY = 128;
/** What a string takes besides its characters. */
const STRING_OVERHEAD_BYTES = 40;

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** 32 well-mixed bits. A hash only chooses where to look: keys are always compared whole. */
export function hashKey(key: Key): number {
  let hash = 0;
  if (typeof key === 'number') {
    scratch.setFloat64(0, key, true);
    const low = scratch.getInt32(0, true);
    hash = Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) ^ scratch.getInt32(4, true);
  } else {
    // Two characters fill a word, which halves the multiplications that have to wait for each other.
    hash = key.length % 2 === 0 ? 0 : key.charCodeAt(0) + 1;
    for (let index = key.length % 2; index < key.length; index += 2) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ key.charCodeAt(index) ^ (key.charCodeAt(index + 1) << 16), 0x2c1b3c6d);
    }
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The string key of each slot that has one. */
type Texts = (string | undefined)[];

function bytesOf(text: string | undefined): number {
  return text === undefined ? 0 : STRING_OVERHEAD_BYTES + 2 * text.length;
}

/** One part of a table's entries, outside the JavaScript heap. It starts small, and grows up to a fixed capacity. */
export class TableShard {
  size = 0;
  entries!: DataView;
  private texts: Texts | undefined;
  private textBytes = 0;
  private capacity = 0;
  private slotsPerHash = 0.5;
  private readonly ways: number;

  constructor(
    private readonly maxEntries: number,
    private readonly maxTextBytes: number,
  ) {
    this.ways = Math.min(WAYS, maxEntries);
    this.allocate(FIRST_CAPACITY);
  }

  /** Where in `entries` the entry for `key` begins, or -1. */
  find(key: Key, hash: number, scope: number): number {
    const { entries } = this;
    const text = typeof key === 'string' ? key : undefined;
    const number = typeof key === 'string' ? hash : key;
    for (let slot = this.homeSlot(hash), end = slot + this.ways; slot < end; slot++) {
      const at = slot * Entry.Bytes;
      const owner = entries.getInt16(at + Field.Scope, true);
      if (owner === Entry.Free) break;
      if (entries.getFloat64(at + Field.Key, true) === number && owner === scope && this.texts?.[slot] === text)
        return at;
    }
    return -1;
  }

  /** Like `find` for a new key, at the cost of the least useful entry if need be. The entry's flags are 0. */
  add(key: Key, hash: number, scope: number, stamp: number): number {
    const text = typeof key === 'string' ? key : undefined;
    // Strings are on the heap, and can be of any length, so they have a bound of their own.
    if (this.textBytes + bytesOf(text) > this.maxTextBytes) this.allocate(this.capacity);
    if (this.size * 2 > this.capacity && this.capacity < this.maxEntries) this.grow();
    const at = this.occupy(hash, text, stamp);
    this.entries.setFloat64(at + Field.Key, typeof key === 'string' ? hash : key, true);
    this.entries.setInt16(at + Field.Scope, scope, true);
    this.entries.setInt16(at + Field.Flags, 0, true);
    return at;
  }

  /** Deals its entries out to `count` new shards, which share its bounds. */
  split(count: number): TableShard[] {
    const shards = Array.from({ length: count }, () => {
      const shard = new TableShard(Math.floor(this.maxEntries / count), this.maxTextBytes / count);
      shard.allocate(Math.ceil(this.capacity / count));
      return shard;
    });
    TableShard.move(this.entries, this.texts, shards);
    return shards;
  }

  /** The highest bits of a hash choose the slot, as the lowest have chosen the shard. */
  private homeSlot(hash: number): number {
    return ((hash >>> 8) * this.slotsPerHash) | 0;
  }

  /** Takes a free slot, or else the one that saves least work. What earlier calls wrote goes first. */
  private occupy(hash: number, text: string | undefined, stamp: number): number {
    const { entries } = this;
    let cheapest = 0;
    let lowestWorth = Infinity;
    for (let slot = this.homeSlot(hash), end = slot + this.ways; slot < end; slot++) {
      const at = slot * Entry.Bytes;
      if (entries.getInt16(at + Field.Scope, true) === Entry.Free) {
        cheapest = slot;
        this.size++;
        break;
      }
      const work = entries.getInt16(at + Field.Flags, true) >> Entry.WorkShift;
      const worth = work + (entries.getInt16(at + Field.Stamp, true) === stamp ? 64 : 0);
      if (worth < lowestWorth) {
        lowestWorth = worth;
        cheapest = slot;
      }
    }
    if (text !== undefined) this.texts ??= new Array(this.capacity);
    if (this.texts !== undefined) {
      this.textBytes += bytesOf(text) - bytesOf(this.texts[cheapest]);
      this.texts[cheapest] = text;
    }
    return cheapest * Entry.Bytes;
  }

  private allocate(capacity: number): void {
    this.capacity = Math.min(capacity, this.maxEntries);
    this.slotsPerHash = (this.capacity - this.ways + 1) / 2 ** 24;
    this.entries = new DataView(new ArrayBuffer(this.capacity * Entry.Bytes));
    this.texts = undefined;
    this.textBytes = 0;
    this.size = 0;
  }

  private grow(): void {
    const { capacity, entries, texts } = this;
    this.allocate(capacity * (capacity < 2 ** 16 ? 4 : 2));
    TableShard.move(entries, texts, [this]);
  }

  private static move(entries: DataView, texts: Texts | undefined, targets: readonly TableShard[]): void {
    for (let slot = 0, from = 0, end = entries.byteLength; from < end; slot++, from += Entry.Bytes) {
      if (entries.getInt16(from + Field.Scope, true) === Entry.Free) continue;
      const number = entries.getFloat64(from + Field.Key, true);
      const text = texts?.[slot];
      const hash = text === undefined ? hashKey(number) : number;
      const target = targets[hash & (targets.length - 1)]!;
      const to = target.occupy(hash, text, 0);
      for (let byte = 0; byte < Entry.Bytes; byte += 4) {
        target.entries.setInt32(to + byte, entries.getInt32(from + byte, true), true);
      }
    }
  }
}
