import { BEYOND_REACH, createScore, delay, type Score } from '../score';
import type { KeySpace, TableEntries } from './entries';
import { Entry, Field, type Key } from './shard';

/** The true score is at least, or at most, the stored one. An exact score is both. */
export const enum Bound {
  AtLeast = 1,
  AtMost = 2,
  Exact = 3,
}
const ESTIMATE = 4;

/** One call's view of a table. */
export class TableView {
  /** What the last `lookUp` found: which bound its score is, and the index of the best move, or -1. */
  bound = 0;
  move = -1;

  private readonly scope: number;
  private readonly stamp: number;

  constructor(
    private readonly table: TableEntries,
    keySpace: KeySpace,
  ) {
    ({ scope: this.scope, stamp: this.stamp } = table.open(keySpace));
  }

  /**
   * The stored score, if a search `depth` plies deep could have found it; so a table never changes a value. A proof
   * holds at any greater depth. An estimate holds only at its own depth and in its own call, as `evaluate` may change.
   */
  lookUp(key: Key, ply: number, depth: number): Score | undefined {
    const at = this.table.find(key, this.scope);
    this.move = -1;
    if (at < 0) return undefined;
    const { entries } = this.table.shard;
    const isEstimate = (entries.getInt16(at + Field.Flags, true) & ESTIMATE) !== 0;
    const storedDepth = entries.getInt16(at + Field.Depth, true);
    this.move = entries.getInt16(at + Field.Move, true);
    this.bound = entries.getInt16(at + Field.Flags, true) & Bound.Exact;
    if (
      isEstimate
        ? storedDepth !== depth || entries.getInt16(at + Field.Stamp, true) !== this.stamp
        : storedDepth > depth
    )
      return undefined;
    const reach = isEstimate ? BEYOND_REACH : ply + storedDepth;
    return createScore(
      entries.getFloat64(at + Field.Value, true),
      delay(entries.getInt16(at + Field.Rank, true), ply),
      reach,
    );
  }

  /** Distances are stored from the state itself, so that they hold wherever it is met again. */
  store(key: Key, ply: number, depth: number, score: Score, bound: number, move: number, nodes: number): void {
    const at = this.table.findOrAdd(key, this.scope, this.stamp);
    const { entries } = this.table.shard;
    const isEstimate = score.reach === BEYOND_REACH;
    const earlierWork = entries.getInt16(at + Field.Flags, true) >> Entry.WorkShift;
    const work = Math.max(earlierWork, 32 - Math.clz32(Math.min(nodes, 2 ** 30)));
    entries.setFloat64(at + Field.Value, score.value, true);
    entries.setInt16(at + Field.Rank, delay(score.rank, 0 - ply), true);
    entries.setInt16(at + Field.Move, move <= Entry.MaxField ? move : -1, true);
    entries.setInt16(at + Field.Depth, isEstimate ? depth : score.reach - ply, true);
    entries.setInt16(at + Field.Flags, bound | (isEstimate ? ESTIMATE : 0) | (work << Entry.WorkShift), true);
    entries.setInt16(at + Field.Stamp, this.stamp, true);
  }
}
