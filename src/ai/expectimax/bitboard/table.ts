import type { Horizon } from '../contracts';

const BITS = 18;
/** A search that follows sequences of probability p stores a few boards for each of its 1 / p sequences. */
const SLOTS_PER_SEQUENCE = 8;
/** A shallower search never looks in the table. */
const FIRST_DEPTH = 3;
const FIELDS = 3;
const DEPTHS = 256;
const LAST_SEARCH = 2 ** 31 / DEPTHS - 1;

/** A transposition table of packed boards, of up to 5 MiB, in which a new entry replaces the one in its slot. */
export class TranspositionTable {
  costs = new Float64Array(0);
  private keys = new Int32Array(0);
  private search = 0;
  private shift = 32 - BITS;

  /**
   * Forgets everything without touching the slots, so that no result depends on an earlier search. A narrow search uses
   * only the first slots, which then stay in the processor's cache.
   */
  clear({ depth, minProbability }: Horizon): void {
    if (depth < FIRST_DEPTH) return;
    const bits = Math.min(BITS, Math.ceil(Math.log2(SLOTS_PER_SEQUENCE / minProbability)));
    this.shift = 32 - bits;
    if (this.costs.length < 1 << bits) {
      this.costs = new Float64Array(1 << bits);
      this.keys = new Int32Array(FIELDS << bits);
    }
    if (this.search === LAST_SEARCH) {
      this.keys.fill(0);
      this.search = 0;
    }
    this.search++;
  }

  slot(top: number, bottom: number, depth: number): number {
    const mixed = Math.imul(top, 0x9e3779b1) ^ Math.imul(bottom + depth, 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> this.shift;
  }

  holds(slot: number, top: number, bottom: number, depth: number): boolean {
    const { keys } = this;
    const at = slot * FIELDS;
    return keys[at] === top && keys[at + 1] === bottom && keys[at + 2] === this.search * DEPTHS + depth;
  }

  store(slot: number, top: number, bottom: number, depth: number, cost: number): void {
    const { keys } = this;
    const at = slot * FIELDS;
    keys[at] = top;
    keys[at + 1] = bottom;
    keys[at + 2] = this.search * DEPTHS + depth;
    this.costs[slot] = cost;
  }
}
