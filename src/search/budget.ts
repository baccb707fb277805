// The one budget of every search and player. `Infinity` lifts any of its limits.
import { checkInteger, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import type { SolveProgress, Task } from './task';

/** What a search takes when it is given no limit. */
export const DEFAULT_TIME_MS = 1000;

export function checkLimit(field: 'depth' | 'maxNodes' | 'playouts', value: unknown, max?: number): number | undefined {
  return value === undefined || value === Infinity ? value : checkInteger(field, value, 1, max);
}

export function checkTime(timeMs: unknown): number | undefined {
  if (timeMs === undefined || (typeof timeMs === 'number' && timeMs >= 0)) return timeMs;
  return refuse('invalid-option', 'timeMs', 'a number from 0', timeMs);
}

/** As objects they take about 350 MB. */
const MAX_HELD_MOVES = 2 ** 23;

/** How many moves a search holds for the states of one line, once it has gone on to a state with `listed` more. */
export function checkHeldMoves(held: number, listed: number): number {
  if (held <= MAX_HELD_MOVES) return held + listed;
  throw new TilemergeError(
    'limit-exceeded',
    `the states of one line of play may have at most ${MAX_HELD_MOVES} legal moves in all, but these have ${held} or more; give the game a compact form, or search less deeply`,
  );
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

/** A search that keeps time pauses about this often. */
const STRIDE_MS = 1;
/** The nodes between two pauses when nobody waits for one. */
const UNWATCHED_STRIDE = 2 ** 24;
const MOVES_PER_NODE = 32;
const LONE_MOVE_NODES = 100;
const LONE_MOVE_MS = 10;

/** Counts the nodes of one call, says when it must pause, and stops it at its limits. */
export class Budget {
  nodes = 0;
  pauseAt = 0;
  maxNodes: number;
  /**
   * About a millisecond's worth of nodes. It is the most between two pauses, and there are fewer where they turn out to
   * be slow. Where the clock stands still, this many count as a millisecond.
   */
  longestStride = 1000;
  /** Whether `mustPause` reads the clock, so that a function which suddenly turns slow is noticed at once. */
  timesEachNode: boolean;
  /** Whether long lists of moves count as nodes, so that nodes stand for time in a game of any width. */
  weighsMoves = false;
  private timeMs: number;
  private readonly began: number;
  private stride = 1;
  /** The clock and the nodes at the last pause, and the time at which the next one is due. */
  private resumedAt: number;
  private nodesAtResume = 0;
  private dueAt = 0;
  /** The milliseconds' worth of nodes since the clock last moved. */
  private unseenMs = 0;

  /** An async caller needs pauses even where there is no time limit. */
  constructor(
    { maxNodes = Infinity, timeMs = Infinity }: Limits,
    private readonly isAsync: boolean,
  ) {
    this.maxNodes = maxNodes;
    this.timeMs = timeMs;
    this.timesEachNode = this.keepsTime;
    this.began = this.resumedAt = this.keepsTime ? performance.now() : 0;
  }

  private get keepsTime(): boolean {
    return this.isAsync || this.timeMs < Infinity;
  }

  /** Asked before each new node. The first node after a pause is always allowed, so that a search cannot stall. */
  get mustPause(): boolean {
    if (this.nodes >= this.pauseAt) return true;
    return this.timesEachNode && this.nodes > this.nodesAtResume && performance.now() >= this.dueAt;
  }

  countMoves(listed: number): void {
    if (this.weighsMoves) this.nodes += Math.floor(listed / MOVES_PER_NODE);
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
      if (this.keepsTime) {
        yield progress();
        if (!this.resumeBefore(deadline)) return undefined;
      }
      const stride = this.keepsTime ? this.stride : UNWATCHED_STRIDE;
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

  /** For a search that has only one move to choose from. It may still prove an ending that is near. */
  hurry(): void {
    this.maxNodes = Math.min(this.maxNodes, LONE_MOVE_NODES);
    if (this.timeMs < Infinity) this.timeMs = Math.min(this.timeMs, LONE_MOVE_MS);
  }

  /** Reads the clock at a pause, and plans the next pause. False if the time is up. */
  private resumeBefore(deadline: number): boolean {
    const now = performance.now();
    const wasQuick = now - this.resumedAt < STRIDE_MS;
    this.stride = Math.min(wasQuick ? this.stride * 2 : (this.stride + 3) >> 2, this.longestStride);
    this.unseenMs = now === this.resumedAt ? this.unseenMs + (this.nodes - this.nodesAtResume) / this.longestStride : 0;
    this.resumedAt = now;
    this.nodesAtResume = this.nodes;
    this.dueAt = Math.min(now + STRIDE_MS, deadline);
    return now + this.unseenMs < deadline;
  }
}

/** The budget of a search of a two-player game, in which the root is the first node. */
export function createBudget({ maxNodes, timeMs }: Limits, isAsync: boolean): Budget {
  const budget = new Budget({ maxNodes: checkLimit('maxNodes', maxNodes), timeMs }, isAsync);
  budget.nodes = 1;
  return budget;
}

/** The allowance of a first look, so that a hiccup of the machine does not make a player overlook a win in one. */
export const FIRST_ANSWER: Limits = { timeMs: 25 };

/** The allowance of a round that has to finish. */
export const UNLIMITED: Limits = { maxNodes: Infinity, timeMs: Infinity };
