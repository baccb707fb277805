import { TilemergeError } from '../core/validation/errors';

const LONGEST_STRIDE = 256;
const STRIDE_MS = 1;

/** Counts nodes, and says when a search should pause so that its caller can look at the clock. */
export class Meter {
  /** The root is the first. */
  nodes = 1;
  private pauseAt: number;
  private stride = 1;
  private resumedAt = 0;

  constructor(private readonly maxNodes = Infinity) {
    this.pauseAt = maxNodes;
  }

  /** From now on, pause often. A search with no deadline and no caller to report to saves the pauses. */
  keepTime(): void {
    this.pauseAt = this.nodes;
    this.resumedAt = performance.now();
  }

  /** Asked before each new node. */
  get mustPause(): boolean {
    return this.nodes >= this.pauseAt;
  }

  get isSpent(): boolean {
    return this.nodes >= this.maxNodes;
  }

  /** Allows some more nodes: fewer if the game's functions are slow, so that a deadline is still kept. */
  resume(): void {
    if (this.isSpent) {
      throw new TilemergeError(
        'limit-exceeded',
        `the answer needs more than maxNodes, which is ${this.maxNodes}; raise it, or use search for an estimate`,
      );
    }
    const now = performance.now();
    this.stride = now - this.resumedAt < STRIDE_MS ? Math.min(this.stride * 2, LONGEST_STRIDE) : (this.stride + 3) >> 2;
    this.resumedAt = now;
    this.pauseAt = Math.min(this.nodes + this.stride, this.maxNodes);
  }
}
