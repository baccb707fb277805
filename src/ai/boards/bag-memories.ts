// What a bag remembers, as a graph whose nodes are made once. That saves asking the policy at every spawn.
import type { BagCapabilities, BagMemory } from '../../2048/strategies/bag-spawn';

export type Bag = NonNullable<BagCapabilities['bag']>;

export interface KnownBag {
  readonly memory: BagMemory;
  /** Of the values that the next tile may have. */
  readonly codes: readonly number[];
  /** By the board's largest tile. */
  readonly futures: Map<number, BagFuture[]>;
}

interface BagFuture {
  readonly memory: KnownBag;
  readonly probability: number;
}

/** Threes has a few hundred memories. A larger bag could have more than fit, so they are forgotten at this many. */
const MAX_KNOWN = 20_000;

export class BagMemories {
  private readonly known = new Map<string, KnownBag>();

  constructor(
    private readonly bag: Bag,
    private readonly codeOf: (tile: number) => number,
  ) {}

  nodeOf(memory: BagMemory): KnownBag {
    const text = JSON.stringify(memory);
    let known = this.known.get(text);
    if (!known) {
      if (this.known.size === MAX_KNOWN) {
        for (const { futures } of this.known.values()) futures.clear();
        this.known.clear();
      }
      known = { memory, codes: memory.next.map((tile) => this.codeOf(tile)), futures: new Map() };
      this.known.set(text, known);
    }
    return known;
  }

  /** The memories that may follow a spawn. */
  futuresOf(known: KnownBag, largestTile: number): BagFuture[] {
    let futures = known.futures.get(largestTile);
    if (!futures) {
      futures = this.bag
        .nextMemories(known.memory, largestTile)
        .map(({ memory, probability }) => ({ memory: this.nodeOf(memory), probability }));
      known.futures.set(largestTile, futures);
    }
    return futures;
  }
}
