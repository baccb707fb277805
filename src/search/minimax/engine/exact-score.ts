import type { Budget, Work } from '../../budget';
import {
  compare,
  createScore,
  DRAW,
  endingPly,
  finalScoreOf,
  HIGHEST,
  LOWEST,
  nextScore,
  provenSide,
  type Score,
} from '../../score';
import type { AlphaBeta } from './alpha-beta';

/** Most positions near the end of a game take fewer nodes. There, asking for quick wins would cost more than it saves. */
const SMALL_SEARCH = 4096;

/** Who wins is far cheaper to find than by how much, and for a draw it is the whole answer. */
function* winnerFirst(engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  const bound = yield* engine.score(state, ply, nextScore(DRAW, -1), nextScore(DRAW, 1));
  if (bound.rank === 0) return bound;
  return yield* bound.rank > 0
    ? engine.score(state, ply, nextScore(bound, -1), HIGHEST)
    : engine.score(state, ply, LOWEST, nextScore(bound, 1));
}

function* quickWinsFirst(engine: AlphaBeta, state: unknown, ply: number, maxPayoff: number): Work<Score> {
  let atLeast = finalScoreOf(-maxPayoff, ply);
  let atMost = finalScoreOf(maxPayoff, ply);
  /** A null window: is the score as good as `goal` for player 0 (`side` 1), or for player 1 (`side` -1)? */
  function* test(goal: Score, side: number): Work<void> {
    const [low, high] = side > 0 ? [nextScore(goal, -1), goal] : [goal, nextScore(goal, 1)];
    const bound = yield* engine.score(state, ply, low, high);
    if (compare(bound, high) >= 0) atLeast = bound;
    else atMost = bound;
  }

  // A quick win is cheap to find, since every longer line is pruned. So ask for one first, further and further away.
  while (atLeast.value !== atMost.value && (atMost.value === maxPayoff || atLeast.value === -maxPayoff)) {
    const soonestFor0 = atMost.value === maxPayoff ? endingPly(atMost.rank) : Infinity;
    const soonestFor1 = atLeast.value === -maxPayoff ? endingPly(atLeast.rank) : Infinity;
    const soonest = Math.min(soonestFor0, soonestFor1);
    const side = soonest === soonestFor0 ? 1 : -1;
    yield* test(finalScoreOf(side * maxPayoff, soonest + ((soonest - ply) >> 1)), side);
  }
  // The payoff is known, and the distance is found by halving.
  while (atLeast.value === atMost.value && provenSide(atLeast.rank) !== 0 && atLeast.rank < atMost.rank) {
    yield* test(createScore(atLeast.value, (atLeast.rank + atMost.rank + 1) >> 1), 1);
  }
  if (compare(atLeast, atMost) === 0) return createScore(atLeast.value, atLeast.rank);
  return yield* engine.score(state, ply, nextScore(atLeast, -1), nextScore(atMost, 1));
}

/** Gives `undefined` if `work` needs more than these nodes. */
function* within(nodes: number, budget: Budget, work: Work<Score>): Work<Score | undefined> {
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

/** The score of `state` with best play. Its line may be empty. */
export function* exactScore(engine: AlphaBeta, state: unknown, ply: number): Work<Score> {
  const { maxPayoff } = engine.checked;
  // Searching a state again and again pays only if a table carries the work over.
  if (engine.table === undefined) return yield* engine.score(state, ply, LOWEST, HIGHEST);
  const plain = winnerFirst(engine, state, ply);
  if (maxPayoff === undefined) return yield* plain;
  return (yield* within(SMALL_SEARCH, engine.budget, plain)) ?? (yield* quickWinsFirst(engine, state, ply, maxPayoff));
}
