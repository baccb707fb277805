import { largestTile } from '../../2048/rules/board';
import { freeingPowerUps, gridAfter, type PowerUp, type PowerUpState } from '../../2048/variants/power-up-moves';
import type { SearchProgress, Task } from '../../search/task';
import { deepen, type ExpectimaxAnalysis, type SearchTools } from './deepen';

/** How many of the power-ups that free a board are compared. On 4×4 that is all of them. */
const MAX_CANDIDATES = 136;

/**
 * The player keeps its power-ups until the board is stuck. Then it uses the one after which the next slide looks best,
 * and spares the largest tile if it can.
 */
export function* chooseRescue(
  tools: SearchTools,
  state: PowerUpState,
  isAsync: boolean,
): Task<SearchProgress<ExpectimaxAnalysis>, { bestMove: PowerUp | null; nodes: number }> {
  const { rules } = tools;
  let best = { move: null as PowerUp | null, largest: 0, value: -Infinity };
  let nodes = 0;
  let count = 0;
  for (const move of freeingPowerUps(rules, state.board, state.powerUps)) {
    if (++count > MAX_CANDIDATES) break;
    const board = gridAfter(state.board, move);
    const analysis = yield* deepen(tools, { ...state, board }, { depth: 1 }, isAsync);
    nodes += analysis.nodes;
    const value = analysis.bestMove ? analysis.values[analysis.bestMove]! : -Infinity;
    const largest = largestTile(board);
    if (!best.move || largest > best.largest || (largest === best.largest && value > best.value))
      best = { move, largest, value };
  }
  return { bestMove: best.move, nodes };
}
