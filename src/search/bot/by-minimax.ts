// A bot's move in a game for two players without chance.
import type { Random } from '../../core/random/source';
import { rankingTask, type RankedMove } from '../minimax/rank-moves';
import { Rounds, type SearchOptions } from '../minimax/rounds';
import { bestMoveTask } from '../minimax/search';
import { LONGEST_PLAYOUT } from '../monte-carlo/playouts';
import { openTree } from '../monte-carlo/tree';
import { TreeSearch } from '../monte-carlo/tree-search';
import type { SolveProgress, Task } from '../task';
import { GLANCE_NODES, PROOF_SHARE } from './levels';
import type { Question } from './question';

/** Goes down the moves from the one that looks best, and settles for each with a chance of 1 in 3. None ends the game. */
function hastyChoice<Move>(ranked: readonly RankedMove<Move>[], random: Random): Move {
  let place = 0;
  while (ranked[place + 1]?.outcome === null && random.integer(3) > 0) place++;
  return ranked[place]!.move;
}

/** A glance at its own moves, an attempt to solve the game, and then its best guess. */
export function* chooseByMinimax(question: Question): Task<SolveProgress, unknown> {
  const { game, state, level, history, played, seed, random, budget } = question;
  const evaluate = question.evaluate as SearchOptions<unknown>['evaluate'];
  function roundsOf(maxNodes: number, options: SearchOptions<unknown>): Rounds<unknown, unknown> {
    budget.maxNodes = budget.nodes + maxNodes;
    return new Rounds(game, state, { ...history, ...options, maxNodes, seed }, budget);
  }

  const glance = yield* bestMoveTask(roundsOf(GLANCE_NODES, { depth: 1, evaluate }));
  if (glance.outcome !== null) return glance.bestMove;
  if (random.fraction() < level.carelessness) {
    if (!evaluate || glance.depth === 0) return glance.bestMove;
    return hastyChoice((yield* rankingTask(roundsOf(GLANCE_NODES, { depth: 1, evaluate }))).moves, random);
  }

  const nodes = evaluate ? level.lookaheadNodes : level.monteCarloNodes;
  // Without the evaluation, this search may use the game's symmetries and its compact form.
  const proof = yield* bestMoveTask(roundsOf(Math.ceil(nodes * PROOF_SHARE), {}));
  if (proof.outcome !== null) return proof.bestMove;

  if (evaluate) {
    const guess = yield* bestMoveTask(roundsOf(nodes, { evaluate }));
    return (guess.depth > 0 ? guess : glance).bestMove;
  }
  budget.maxNodes = budget.nodes + nodes;
  const setting = { budget, random, played, store: openTree(), playoutPlies: LONGEST_PLAYOUT, stopsAtLoneMove: true };
  const { bestMove, playouts } = yield* new TreeSearch(game, state, setting).run();
  return playouts > 0 ? bestMove : (proof.depth > 0 ? proof : glance).bestMove;
}
