// The one budget of every search and player. `Infinity` lifts any of its limits.
import { checkInteger, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import type { SolveProgress, Task } from './task';

/** What a search takes when it is given no limit. */
export const DEFAULT_TIME_MS = 1000;

export function checkLimit(field: 'depth' | 'maxNodes', value: unknown, max?: number): number | undefined {
  return value === undefined || value === Infinity ? value : checkInteger(field, value, 1, max);
}

export function checkTime(timeMs: unknown): number | undefined {
  if (timeMs === undefined || (typeof timeMs === 'number' && timeMs >= 0)) return timeMs;
  return refuse('invalid-option', 'timeMs', 'a number from 0', timeMs);
}

/**
 * A search's own steps. It counts its nodes in a `Budget`, and yields where the next step would pass `pauseAt`. What it
 * yields is the most nodes that this step can take.
 */
export type Work<Result> = Generator<number, Result, void>;

export interface Limits {
  readonly maxNodes?: number;
  readonly timeMs?: number;
}

/** The clock is read about this often. */
const STRIDE_MS = 1;
/** The nodes between two pauses when nobody waits for one. */
const UNWATCHED_STRIDE = 2 ** 24;

/** Counts the nodes of one call, says when it must pause, and stops it at its limits. */
export class Budget {
  nodes = 0;
  pauseAt = 0;
  maxNodes: number;
  /** The most nodes between two looks at the clock. There are fewer where they turn out to be slow. */
  longestStride = 256;
  private readonly timeMs: number;
  private readonly began: number;
  private stride = 1;
  private resumedAt: number;

  /** An async caller needs pauses even where there is no time limit. */
  constructor(
    { maxNodes = Infinity, timeMs = Infinity }: Limits,
    private readonly isAsync: boolean,
  ) {
    this.maxNodes = maxNodes;
    this.timeMs = timeMs;
    this.began = this.resumedAt = this.keepsTime ? performance.now() : 0;
  }

  private get keepsTime(): boolean {
    return this.isAsync || this.timeMs < Infinity;
  }

  /** Asked before each new node. */
  get mustPause(): boolean {
    return this.nodes >= this.pauseAt;
  }

  /**
   * Runs `work`, or gives `undefined` if the budget ends first. `allowance` is what it may take in any case, for a
   * first round that has no earlier answer to fall back on.
   */
  *spend<Result, Progress>(
    work: Work<Result>,
    progress: () => Progress,
    allowance: Limits = {},
  ): Task<Progress, Result | undefined> {
    const maxNodes = Math.max(this.maxNodes, allowance.maxNodes ?? 0);
    const deadline = this.began + Math.max(this.timeMs, allowance.timeMs ?? 0);
    this.pauseAt = this.nodes;
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (this.nodes + step.value > maxNodes) return undefined;
      let stride = UNWATCHED_STRIDE;
      if (this.keepsTime) {
        const now = performance.now();
        if (now >= deadline) return undefined;
        stride = this.nextStride(now);
        yield progress();
      }
      this.pauseAt = Math.min(maxNodes, this.nodes + Math.max(step.value, stride));
    }
  }

  /** Runs work that is of no use unless it finishes. `alternative` is what the error recommends. */
  *finish<Result>(work: Work<Result>, alternative: string): Task<SolveProgress, Result> {
    const result = yield* this.spend(work, () => ({ nodes: this.nodes }));
    if (result !== undefined && this.nodes <= this.maxNodes) return result;
    throw new TilemergeError(
      'limit-exceeded',
      `the answer needs more than maxNodes, which is ${this.maxNodes}; raise it, or use ${alternative}`,
    );
  }

  private nextStride(now: number): number {
    const wasQuick = now - this.resumedAt < STRIDE_MS;
    this.resumedAt = now;
    return (this.stride = Math.min(wasQuick ? this.stride * 2 : (this.stride + 3) >> 2, this.longestStride));
  }
}

/** The allowance of a round that has to finish. */
export const UNLIMITED: Limits = { maxNodes: Infinity, timeMs: Infinity };
