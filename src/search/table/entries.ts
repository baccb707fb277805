import { Entry, hashKey, TableShard, type Key } from './shard';

/** Shards grow one at a time, so that growing neither doubles the memory nor blocks an async search for long. */
const SHARD_ENTRIES = 2 ** 20;
const MAX_SHARDS = 256;
/** Up to here a table is one shard, since making several costs as much as solving a small game. */
const SPLIT_SIZE = 2 ** 14;
const MAX_TEXT_BYTES = 2 ** 29;

/** Whose keys these are. The same key means something else in another game, or from another of its members. */
export interface KeySpace {
  readonly game: object;
  readonly keyName: 'key' | 'symmetricKey' | undefined;
}

/** The entries of a table, and the numbers that say which game and which call wrote them. */
export class TableEntries {
  /** The shard of the key that was last asked for. */
  shard: TableShard;
  private shards: TableShard[];
  private readonly fullShardCount: number = 1;
  private readonly scopes = new WeakMap<object, number>();
  private calls = 0;

  constructor(maxEntries: number) {
    while (this.fullShardCount < MAX_SHARDS && this.fullShardCount * SHARD_ENTRIES < maxEntries)
      this.fullShardCount *= 2;
    this.shard = new TableShard(maxEntries, MAX_TEXT_BYTES);
    this.shards = [this.shard];
  }

  get size(): number {
    return this.shards.reduce((sum, shard) => sum + shard.size, 0);
  }

  /** Whether another call can get a number that no entry has. */
  get canOpen(): boolean {
    return this.calls < Entry.MaxField;
  }

  /** The numbers with which a new call marks its entries. */
  open({ game, keyName }: KeySpace): { scope: number; stamp: number } {
    const stamp = ++this.calls;
    if (!this.scopes.has(game)) this.scopes.set(game, stamp);
    return { scope: this.scopes.get(game)! * (keyName === 'key' ? 1 : -1), stamp };
  }

  /** Where in `shard.entries` the entry for `key` begins, or -1. */
  find(key: Key, scope: number): number {
    const hash = hashKey(key);
    return this.chooseShard(hash).find(key, hash, scope);
  }

  /** Like `find`, but a new key gets an entry whose flags are 0. */
  findOrAdd(key: Key, scope: number, stamp: number): number {
    if (this.shards.length < this.fullShardCount && this.shard.size >= SPLIT_SIZE) {
      this.shards = this.shard.split(this.fullShardCount);
    }
    const hash = hashKey(key);
    const at = this.chooseShard(hash).find(key, hash, scope);
    return at < 0 ? this.shard.add(key, hash, scope, stamp) : at;
  }

  private chooseShard(hash: number): TableShard {
    return (this.shard = this.shards[hash & (this.shards.length - 1)]!);
  }
}
