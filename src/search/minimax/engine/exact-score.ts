import type { Budget, Work } from '../../budget';
import { BEYOND_REACH, DRAW, HIGHEST, LOWEST, MAX_PLIES, nextScore, type Score } from '../../score';
import { openTable } from '../../table/table';
import { AlphaBeta } from './alpha-beta';

/** The search to the end and the look for a near ending take turns, each twice as long as its last. */
const FIRST_TURN = 4096;

/** The look gets this share of the nodes that the search has had. */
const SHARE_OF_LOOK = 1 / 8;

/** Who wins is far cheaper to find than by how much, and for a draw it is the whole answer. */
function whoWins(engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  return engine.score(state, ply, nextScore(DRAW, -1), nextScore(DRAW, 1));
}

/** The score of `state`, given what its winner can reach at least. */
function* bestFrom(bound: Score, engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  if (bound.rank === 0) return bound;
  return yield* bound.rank > 0
    ? engine.score(state, ply, nextScore(bound, -1), HIGHEST)
    : engine.score(state, ply, LOWEST, nextScore(bound, 1));
}

function* toTheEnd(engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  return yield* bestFrom(yield* whoWins(engine, state, ply), engine, state, ply);
}

/** Looks one ply deeper at a time until it sees who wins. Its estimates would spoil a shared table, so it has its own. */
function* nearEnding({ checked, budget }: AlphaBeta, state: unknown, ply: number): Work<Score> {
  const engine = new AlphaBeta(checked, budget, openTable(undefined, checked));
  for (engine.horizon = ply + 1; ; engine.horizon++) {
    const bound = yield* whoWins(engine, state, ply);
    if (bound.rank !== 0 || bound.reach !== BEYOND_REACH) return bound;
    if (engine.horizon === MAX_PLIES) engine.horizon = BEYOND_REACH - 1;
  }
}

/** Lets `work` go on for some more nodes. It gives `undefined` if that does not finish it. */
function* turnOf(work: Work<Score>, nodes: number, budget: Budget): Work<Score | undefined> {
  for (const end = budget.nodes + nodes; ;) {
    const { pauseAt } = budget;
    budget.pauseAt = Math.min(pauseAt, end);
    const step = work.next();
    budget.pauseAt = pauseAt;
    if (step.done) return step.value;
    if (budget.nodes >= end) return undefined;
    yield step.value;
  }
}

/**
 * The score of `state` with best play. Its line may be empty. The steps are the same whatever the game promises, so a
 * promise such as `maxPayoff` only ever cuts lines off.
 */
export function* exactScore(engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  // Searching a state twice pays only if a table carries the work over.
  if (engine.table === undefined) return yield* engine.score(state, ply, LOWEST, HIGHEST);
  // A search to the end may be lost in a long line for ages, while another move wins at once.
  const [whole, look] = [toTheEnd(engine, state, ply), nearEnding(engine, state, ply)];
  for (let nodes = FIRST_TURN; ; nodes *= 2) {
    const score = yield* turnOf(whole, nodes, engine.budget);
    if (score) return score;
    const bound = yield* turnOf(look, nodes * SHARE_OF_LOOK, engine.budget);
    if (bound) return yield* bestFrom(bound, engine, state, ply);
  }
}
