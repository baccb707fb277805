// How the expectimax player spends its budget. Rare lines matter little, so a search widens by following rarer ones;
// the lines that go deepest are then those of a crowded board, which is where games are lost.
import { hasLimit, type ExpectimaxBudget } from '../../search/expectimax/limits';
import type { Horizon } from './contracts';

export const MAX_DEPTH = 64;
const FIRST_PROBABILITY = 0.05;
/** The share of the nodes that are left which a wider search is planned to take. */
const PLANNED_SHARE = 0.7;
/** A search that is less than this much wider than the last is not worth its nodes. */
const LEAST_WIDENING = 1.4;

function lastDepthOf({ depth = MAX_DEPTH }: ExpectimaxBudget): number {
  return Math.min(depth, MAX_DEPTH);
}

function depthFor(minProbability: number): number {
  return Math.round(Math.log2(4 / minProbability));
}

/** The rarest line that the last search follows. */
function finalProbability(limits: ExpectimaxBudget, cells: Int32Array): number {
  if (hasLimit(limits)) return Math.min(0.001, 4 / 2 ** lastDepthOf(limits));
  // The more kinds of tile there are, the less room is left to merge in.
  const kinds = new Set(cells).add(0).size - 1;
  const crowding = Math.min(12, (16 * kinds) / cells.length);
  return Math.min(0.01, 0.0009 * 1.7 ** (8 - crowding));
}

/** The searches to make, in order. After each, it is told how many times that search's nodes are left. */
export function* horizons(limits: ExpectimaxBudget, cells: Int32Array): Generator<Horizon, void, number> {
  const { timeMs, maxNodes } = limits;
  const lastDepth = lastDepthOf(limits);
  const prunes = limits.minProbability !== 0;
  const stepped = limits.minProbability === undefined ? Math.min(2, lastDepth) : lastDepth;
  for (let depth = 1; depth <= stepped; depth++) yield { depth, minProbability: limits.minProbability ?? 0, prunes };
  if (stepped === lastDepth) return;

  const final = finalProbability(limits, cells);
  // A search that the budget cuts off is wasted, so smaller steps are safer; and time cannot be planned as nodes can.
  const mostWidening = timeMs !== undefined ? 3 : maxNodes !== undefined ? 8 : Infinity;
  for (let minProbability = FIRST_PROBABILITY; ;) {
    const isFinal = minProbability === final;
    const depth = isFinal && limits.depth !== undefined ? lastDepth : Math.min(lastDepth, depthFor(minProbability));
    const widening = Math.min(mostWidening, PLANNED_SHARE * (yield { depth, minProbability, prunes }));
    if (isFinal || widening < LEAST_WIDENING) return;
    minProbability = Math.max(final, minProbability / widening);
  }
}
