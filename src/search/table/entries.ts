import { FIRST_BYTES, MAX_FIELD, TableShard } from './shard';

/** Shards grow one at a time, so that growing neither doubles the memory nor blocks an async search for long. */
const SHARD_ENTRIES = 2 ** 20;
const MAX_SHARDS = 256;
const MAX_TEXT_BYTES = 2 ** 29;

/** Whose keys these are. The same key means something else in another game, or from another of its members. */
export interface KeySpace {
  readonly game: object;
  readonly keyName: 'key' | 'symmetricKey' | undefined;
}

/** The entries of a table, and the numbers that say which game and which call wrote them. */
export class TableEntries {
  private readonly shards: (TableShard | undefined)[];
  private readonly scopes = new WeakMap<object, number>();
  private calls = 0;
  /** All the shards start in one buffer, since making a buffer costs as much as solving a small position. */
  private readonly firstBuffer: ArrayBuffer;

  constructor(private readonly maxEntries: number) {
    let count = 1;
    while (count < MAX_SHARDS && count * SHARD_ENTRIES < maxEntries) count *= 2;
    this.shards = new Array(count);
    this.firstBuffer = new ArrayBuffer(count * FIRST_BYTES);
  }

  get size(): number {
    return this.shards.reduce((sum, shard) => sum + (shard?.size ?? 0), 0);
  }

  /** Whether another call can get a number that no entry has. */
  get canOpen(): boolean {
    return this.calls < MAX_FIELD;
  }

  /** The numbers with which a new call marks its entries. */
  open({ game, keyName }: KeySpace): { scope: number; stamp: number } {
    const stamp = ++this.calls;
    if (!this.scopes.has(game)) this.scopes.set(game, stamp);
    return { scope: this.scopes.get(game)! * (keyName === 'key' ? 1 : -1), stamp };
  }

  shard(hash: number): TableShard {
    const count = this.shards.length;
    const index = hash & (count - 1);
    return (this.shards[index] ??= new TableShard(
      Math.floor(this.maxEntries / count),
      MAX_TEXT_BYTES / count,
      new DataView(this.firstBuffer, index * FIRST_BYTES, FIRST_BYTES),
    ));
  }
}
