import { largestTile } from '../../2048/rules/board';
import { freeingPowerUps, gridAfter, type PowerUp, type PowerUpState } from '../../2048/variants/power-up-moves';
import { Budget, type Limits, type Work } from '../../search/budget';
import type { SearchProgress, Task } from '../../search/task';
import { deepen, type ExpectimaxAnalysis, type SearchTools } from './deepen';

/** How many of the power-ups that free a board are compared. On 4×4 that is all of them. */
const MAX_CANDIDATES = 136;

/**
 * The player keeps its power-ups until the board is stuck. Then it uses the one after which the next slide looks best,
 * and spares the largest tile if it can. It compares as many as its budget allows, and otherwise takes the `first`.
 */
export function* chooseRescue(
  tools: SearchTools,
  state: PowerUpState,
  first: PowerUp | null,
  limits: Limits,
  isAsync: boolean,
): Task<SearchProgress<ExpectimaxAnalysis<string>>, { bestMove: PowerUp | null; nodes: number }> {
  const { rules } = tools;
  const budget = new Budget(limits, isAsync);
  // A power-up, and a slide in each direction.
  const nodesEach = 1 + rules.directions.length;
  let best = { move: first, largest: 0, value: -Infinity };

  function* compareCandidates(): Work<void> {
    let count = 0;
    for (const move of freeingPowerUps(rules, state.board, state.powerUps)) {
      if (budget.nodes + nodesEach > budget.pauseAt || budget.mustPause) yield nodesEach;
      budget.nodes++;
      if (!move) continue;
      const board = gridAfter(state.board, move);
      // It pauses wherever this budget has to read the clock.
      const look = deepen(tools, { ...state, board }, { depth: 1 }, budget.timesEachNode);
      let step = look.next();
      for (; !step.done; step = look.next()) yield 0;
      const { bestMove, values, nodes } = step.value;
      budget.nodes += nodes;
      const value = bestMove ? values[bestMove]! : -Infinity;
      const largest = largestTile(board);
      if (largest > best.largest || (largest === best.largest && value > best.value)) best = { move, largest, value };
      if (++count === MAX_CANDIDATES) return;
    }
  }

  yield* budget.spend(compareCandidates(), () => ({ nodes: budget.nodes, best: null }));
  return { bestMove: best.move, nodes: budget.nodes };
}
