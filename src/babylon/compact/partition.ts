/** Numbers the partitions of 0 to `maxTiles`, which is below 64, without gaps, smaller sums first. */
export class Ranking {
  /** At `64 * sum + part`: how many partitions of `sum` have no part above `part`. */
  private readonly atMost: Int32Array;
  /** `below[sum]`: how many partitions have a smaller sum. */
  private readonly below = [0];

  constructor(maxTiles: number) {
    const atMost = (this.atMost = new Int32Array(64 * (maxTiles + 1)));
    atMost[0] = 1;
    for (let sum = 0; sum <= maxTiles; sum++) {
      for (let part = 1; part <= maxTiles; part++) {
        const withPart = part <= sum ? atMost[64 * (sum - part) + part]! : 0;
        atMost[64 * sum + part] = atMost[64 * sum + part - 1]! + withPart;
      }
      this.below.push(this.below[sum]! + atMost[64 * sum + maxTiles]!);
    }
  }

  /** How many partitions have at most this sum, which is one more than the highest of their ranks. */
  countUpTo(sum: number): number {
    return this.below[sum + 1]!;
  }

  /** How many partitions have just this sum. */
  countOf(sum: number): number {
    return this.below[sum + 1]! - this.below[sum]!;
  }

  /** What a part adds to the rank of a partition, where it and the parts before it come to `sum`. */
  rankOfPart(part: number, sum: number): number {
    return this.atMost[64 * sum + part - 1]!;
  }

  /** `parts` must ascend. */
  rank(parts: readonly number[]): number {
    let sum = 0;
    let rank = 0;
    for (const part of parts) rank += this.rankOfPart(part, (sum += part));
    return this.below[sum]! + rank;
  }
}

/** Makes each partition once, and lives as long as one search does. */
export class Partitions {
  readonly #byRank = new Map<number, Partition>();

  constructor(readonly ranking: Ranking) {}

  /** It takes `heights` over. */
  of(heights: number[]): Partition {
    const rank = this.ranking.rank(heights.sort((a, b) => a - b));
    let partition = this.#byRank.get(rank);
    if (partition === undefined) this.#byRank.set(rank, (partition = new Partition(this, rank, heights)));
    return partition;
  }
}

/** The heights of the stacks that show one colour. It remembers what it can turn into, so a move is a few look-ups. */
export class Partition {
  readonly tileCount: number;
  /** How many partitions have this many tiles, and which of them this is. */
  readonly peerCount: number;
  readonly placeAmongPeers: number;
  /** Each height once, ascending. */
  readonly heights: readonly number[];
  /** A bit for each height below 30, which keeps it a small integer. */
  private readonly heightBits: number;
  /** By the height that is taken away, or added. They are hidden, as a search takes any change to a state for a fault. */
  readonly #shorter: (Partition | undefined)[] = [];
  readonly #longer: (Partition | undefined)[] = [];
  /** A bit for each height that several stacks have, which is at most half of the tiles. */
  private readonly repeatBits: number;

  /** `stacks` must ascend. */
  constructor(
    private readonly all: Partitions,
    readonly rank: number,
    private readonly stacks: readonly number[],
  ) {
    this.tileCount = stacks.reduce((sum, height) => sum + height, 0);
    this.peerCount = all.ranking.countOf(this.tileCount);
    this.placeAmongPeers = rank - all.ranking.countUpTo(this.tileCount - 1);
    this.heights = stacks.filter((height, index) => height !== stacks[index + 1]);
    this.heightBits = stacks.reduce((bits, height) => (height < 30 ? bits | (1 << height) : bits), 0);
    this.repeatBits = stacks.reduce(
      (bits, height, index) => (height === stacks[index + 1] ? bits | (1 << height) : bits),
      0,
    );
  }

  has(height: number): boolean {
    return height < 30 ? (this.heightBits & (1 << height)) !== 0 : this.heights.includes(height);
  }

  hasSeveral(height: number): boolean {
    return height < 30 && (this.repeatBits & (1 << height)) !== 0;
  }

  without(height: number): Partition {
    return this.#shorter[height] ?? this.findShorter(height);
  }

  with(height: number): Partition {
    return this.#longer[height] ?? this.findLonger(height);
  }

  private findShorter(height: number): Partition {
    const place = this.stacks.indexOf(height);
    return (this.#shorter[height] = this.all.of(this.stacks.filter((_, index) => index !== place)));
  }

  private findLonger(height: number): Partition {
    return (this.#longer[height] = this.all.of([...this.stacks, height]));
  }
}
