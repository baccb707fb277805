import type { Key, Rules } from '../minimax/engine/checked-game';
import { BEYOND_REACH, createScore, delay, type Score } from '../score';
import { DEPTH, FIRST_BYTES, FLAGS, hashKey, MOVE, RANK, Shard, STAMP, VALUE, WORK_SHIFT } from './shard';

/** The true score is at least, or at most, the stored one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;
const ESTIMATE = 4;

/** Shards grow one at a time, so that growing neither doubles the memory nor blocks an async search for long. */
const SHARD_ENTRIES = 2 ** 20;
const MAX_SHARDS = 256;
const MAX_TEXT_BYTES = 2 ** 29;
const MAX_FIELD = 2 ** 15 - 1;

/** The entries of a table, and the numbers that say which game and which call wrote them. */
export class Store {
  private readonly shards: (Shard | undefined)[];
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

  open({ game, keyName }: Rules): Memory {
    const stamp = ++this.calls;
    if (!this.scopes.has(game)) this.scopes.set(game, stamp);
    return new Memory(this, this.scopes.get(game)! * (keyName === 'key' ? 1 : -1), stamp);
  }

  shard(hash: number): Shard {
    const count = this.shards.length;
    const index = hash & (count - 1);
    return (this.shards[index] ??= new Shard(
      Math.floor(this.maxEntries / count),
      MAX_TEXT_BYTES / count,
      new DataView(this.firstBuffer, index * FIRST_BYTES, FIRST_BYTES),
    ));
  }
}

/** One call's view of a table. */
export class Memory {
  /** What the last `recall` found: which bound its score is, and the index of the best move, or -1. */
  bound = 0;
  move = -1;

  constructor(
    private readonly store: Store,
    private readonly scope: number,
    private readonly stamp: number,
  ) {}

  /**
   * The stored score, if a search `depth` plies deep could have found it; so a table never changes a value. A proof
   * holds at any greater depth. An estimate holds only at its own depth and in its own call, as `evaluate` may change.
   */
  recall(key: Key, ply: number, depth: number): Score | undefined {
    const hash = hashKey(key);
    const shard = this.store.shard(hash);
    const at = shard.find(key, hash, this.scope);
    this.move = -1;
    if (at < 0) return undefined;
    const { entries } = shard;
    const isEstimate = (entries.getInt16(at + FLAGS, true) & ESTIMATE) !== 0;
    const storedDepth = entries.getInt16(at + DEPTH, true);
    this.move = entries.getInt16(at + MOVE, true);
    this.bound = entries.getInt16(at + FLAGS, true) & EXACT;
    if (isEstimate ? storedDepth !== depth || entries.getInt16(at + STAMP, true) !== this.stamp : storedDepth > depth)
      return undefined;
    const reach = isEstimate ? BEYOND_REACH : ply + storedDepth;
    return createScore(entries.getFloat64(at + VALUE, true), delay(entries.getInt16(at + RANK, true), ply), reach);
  }

  /** Distances are stored from the state itself, so that they hold wherever it is met again. */
  remember(key: Key, ply: number, depth: number, score: Score, bound: number, move: number, nodes: number): void {
    const hash = hashKey(key);
    const shard = this.store.shard(hash);
    const found = shard.find(key, hash, this.scope);
    const at = found < 0 ? shard.add(key, hash, this.scope, this.stamp) : found;
    const { entries } = shard;
    const isEstimate = score.reach === BEYOND_REACH;
    const earlierWork = found < 0 ? 0 : entries.getInt16(at + FLAGS, true) >> WORK_SHIFT;
    const work = Math.max(earlierWork, 32 - Math.clz32(Math.min(nodes, 2 ** 30)));
    entries.setFloat64(at + VALUE, score.value, true);
    entries.setInt16(at + RANK, delay(score.rank, -ply), true);
    entries.setInt16(at + MOVE, move <= MAX_FIELD ? move : -1, true);
    entries.setInt16(at + DEPTH, isEstimate ? depth : score.reach - ply, true);
    entries.setInt16(at + FLAGS, bound | (isEstimate ? ESTIMATE : 0) | (work << WORK_SHIFT), true);
    entries.setInt16(at + STAMP, this.stamp, true);
  }
}
