import { refuse } from '../../core/validation/checks';
import { checkLimit, checkTime } from '../budget';
import type { SearchProgress, Task } from '../task';

/**
 * How far an expectimax search may go. It ends at whichever limit it meets first, but always looks one move ahead.
 *
 * @since 0.1.0
 */
export interface ExpectimaxBudget {
  /** How many moves to look ahead, from 1. */
  readonly depth?: number;
  /** How many milliseconds to take. The answer then depends on the machine. */
  readonly timeMs?: number;
  /** How many nodes to visit. The same state always gets the same answer. */
  readonly maxNodes?: number;
  /** A line of play that is less likely than this, from 0 to 1, is evaluated and not searched further. */
  readonly minProbability?: number;
}

export const BUDGET_NAMES = ['depth', 'timeMs', 'maxNodes', 'minProbability'] as const;

export function checkBudget(options: ExpectimaxBudget, maxDepth: number): ExpectimaxBudget {
  const { depth, timeMs, maxNodes, minProbability } = options;
  checkLimit('depth', depth, maxDepth);
  checkLimit('maxNodes', maxNodes);
  checkTime(timeMs);
  if (
    minProbability !== undefined &&
    !(Number.isFinite(minProbability) && minProbability >= 0 && minProbability <= 1)
  ) {
    refuse('invalid-option', 'minProbability', 'a number from 0 to 1', minProbability);
  }
  return { depth, timeMs, maxNodes, minProbability };
}

export function hasLimit({ depth, timeMs, maxNodes }: ExpectimaxBudget): boolean {
  return (depth ?? timeMs ?? maxNodes) !== undefined;
}

/** Work that pauses before it would pass `ChanceMeter.pauseAt`, and yields the most nodes that its next step can take. */
export type Metered<Result> = Generator<number, Result, void>;

/** Counts the nodes of one search, and holds it to its budget. */
export class ChanceMeter {
  nodes = 0;
  pauseAt = 0;
  /** Few enough that the clock is read every millisecond or so. */
  nodesPerPause = 1;
  /** Whether some line was evaluated while it could still go on, so that a deeper search could learn more. */
  cutShort = false;
  maxNodes: number;
  private readonly deadline: number;

  constructor({ timeMs, maxNodes = Infinity }: ExpectimaxBudget) {
    this.maxNodes = maxNodes;
    this.deadline = timeMs === undefined ? Infinity : performance.now() + timeMs;
  }

  /** Runs `work`, or gives undefined if the budget ends first. Until there is a `best` to fall back on, it never does. */
  *run<Result, Best>(work: Metered<Result>, best: Best | null): Task<SearchProgress<Best>, Result | undefined> {
    const maxNodes = best ? this.maxNodes : Infinity;
    const deadline = best ? this.deadline : Infinity;
    this.cutShort = false;
    for (let needed = 0; ;) {
      if (this.nodes + needed > maxNodes || (deadline < Infinity && performance.now() >= deadline)) return undefined;
      this.pauseAt = Math.min(maxNodes, this.nodes + Math.max(needed, this.nodesPerPause));
      const step = work.next();
      if (step.done) return step.value;
      needed = step.value;
      yield { nodes: this.nodes, best };
    }
  }
}
