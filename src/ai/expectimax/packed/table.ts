const BITS = 18;
const SLOTS_PER_LINE = 8;
const FIELDS = 3;
const DEPTHS = 256;
const LAST_SEARCH = 2 ** 31 / DEPTHS - 1;

/** A transposition table of packed boards: 5 MiB, in which a new entry replaces the one in its slot. */
export class PackedCache {
  readonly costs = new Float64Array(1 << BITS);
  private readonly keys = new Int32Array(FIELDS << BITS);
  private search = 0;
  private shift = 32 - BITS;

  /**
   * Forgets everything without touching the slots, so that no result depends on an earlier search. A narrow search uses
   * only the first slots, which then stay in the processor's cache.
   */
  clear(minProbability: number): void {
    this.shift = 32 - Math.min(BITS, Math.ceil(Math.log2(SLOTS_PER_LINE / minProbability)));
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
