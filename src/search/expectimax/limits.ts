import { refuse } from '../../core/validation/checks';
import { checkLimit, checkTime } from '../budget';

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
  /**
   * The search stops following a sequence of moves once its probability is below this, and evaluates it there. From 0
   * to 1.
   */
  readonly minProbability?: number;
}

export const LIMIT_NAMES = ['depth', 'timeMs', 'maxNodes', 'minProbability'] as const;

export function checkLimits(options: ExpectimaxBudget, maxDepth: number): ExpectimaxBudget {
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
