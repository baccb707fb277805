import type { Score } from '../../score';
import type { Key } from '../../table/shard';
import type { TableView } from '../../table/view';

/** Past this, the states that were met are forgotten. That costs time, and changes no value. */
const MAX_SIGHTING_BYTES = 2 ** 27;
const SIGHTING_BYTES = 128;

/** What this call knows of a state that it has met. */
interface Sighting {
  deepestPly: number;
  /** The ply at which the table's score for the state holds, or -1. */
  scoredAt: number;
}

/** A state on the line that is being searched. */
interface Step {
  readonly key: Key;
  /** The deepest ply at which this state, or one before it on the line, has been met. */
  deepestPly: number;
  /** False once the sightings below it have been forgotten. */
  isWhollySeen: boolean;
}

/**
 * Knows which states would be repeated, and stands between the search and its table.
 *
 * Under a repetition rule, a state's score depends on the line that led to it, but only if the search below it meets a
 * state of that line. So a score is kept, and later used, only at a ply below which no state of the present line has
 * ever been met. The states that were played before the search are on every line, and do not count here.
 */
export class Repetitions {
  private readonly sightings = new Map<Key, Sighting>();
  private sightingBytes = 0;
  /** By ply. The root is one of the states played, so its step stands for no key. */
  private readonly line: Step[] = [{ key: NaN, deepestPly: 0, isWhollySeen: false }];
  private readonly plyOnLine = new Map<Key, number>();

  /** `table` must have a key space of its own, since its scores hold only after the states `played`. */
  constructor(
    private readonly played: ReadonlySet<Key>,
    private readonly table: TableView,
  ) {}

  get bound(): number {
    return this.table.bound;
  }

  get move(): number {
    return this.table.move;
  }

  /** Notes that the search has met a state, and says whether it has occurred before. */
  meet(key: Key, ply: number): boolean {
    if (this.played.has(key)) return true;
    const sighting = this.sightingOf(key);
    sighting.deepestPly = Math.max(sighting.deepestPly, ply);
    const firstPly = this.plyOnLine.get(key) ?? ply;
    for (let later = firstPly; later < ply; later++) {
      this.line[later]!.deepestPly = Math.max(this.line[later]!.deepestPly, ply);
    }
    return firstPly < ply;
  }

  /** Makes a state the last of the line. */
  enter(key: Key, ply: number): void {
    if (ply === 0) return;
    const { line, plyOnLine } = this;
    while (line.length > ply) plyOnLine.delete(line.pop()!.key);
    const deepestPly = Math.max(line[ply - 1]!.deepestPly, this.sightingOf(key).deepestPly);
    line.push({ key, deepestPly, isWhollySeen: true });
    plyOnLine.set(key, ply);
  }

  lookUp(key: Key, ply: number, depth: number): Score | undefined {
    const score = this.table.lookUp(key, ply, depth);
    return score && this.sightings.get(key)?.scoredAt === ply && this.isFreeOfLine(ply) ? score : undefined;
  }

  /** A score that does not hold elsewhere is stored all the same, for the sake of its move. */
  store(key: Key, ply: number, depth: number, score: Score, bound: number, move: number, nodes: number): void {
    this.sightingOf(key).scoredAt = this.line[ply]!.isWhollySeen && this.isFreeOfLine(ply) ? ply : -1;
    this.table.store(key, ply, depth, score, bound, move, nodes);
  }

  private isFreeOfLine(ply: number): boolean {
    return this.line[ply - 1]!.deepestPly <= ply;
  }

  private sightingOf(key: Key): Sighting {
    let sighting = this.sightings.get(key);
    if (sighting !== undefined) return sighting;
    if (this.sightingBytes >= MAX_SIGHTING_BYTES) {
      this.sightings.clear();
      this.sightingBytes = 0;
      for (const step of this.line) step.isWhollySeen = false;
    }
    this.sightingBytes += SIGHTING_BYTES + (typeof key === 'string' ? 2 * key.length : 0);
    this.sightings.set(key, (sighting = { deepestPly: 0, scoredAt: -1 }));
    return sighting;
  }
}
