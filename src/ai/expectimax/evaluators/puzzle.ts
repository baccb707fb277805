// The built-in costs are about staying alive. In a puzzle that is not what counts.
import type { Engine } from '../../../2048/engine/engine';
import type { Position } from '../../../2048/engine/position';
import type { PlainRules } from '../../../2048/rules/plain-rules';
import { stopsAtWin, type State2048 } from '../../../2048/rules/state';
import type { Evaluator } from '../contracts';

/** Over this many last moves, a tidy board comes to count for nothing. */
const CLOSING_MOVES = 8;
/** Points count less the more there are, so that they never add up to a win. Half of the most is at `MANY_POINTS`. */
const MOST_FOR_POINTS = 20_000;
const MANY_POINTS = 1000;

/** Whether the win is what a game is about, even if play goes on after it. */
export function isPuzzle({ goal, maxMoves, spawnsPerMove }: PlainRules): boolean {
  return goal !== undefined || maxMoves !== undefined || spawnsPerMove === 0;
}

/** Whether a win is worth more from this state than any points. */
export function playsForWin(rules: PlainRules, { won, keepPlaying }: State2048): boolean {
  return stopsAtWin(rules, true, keepPlaying) || (isPuzzle(rules) && !won);
}

/** Fits the built-in evaluator to rules under which moves run out, or no tile spawns. */
export function forPuzzle(evaluator: Evaluator, engine: Engine, root: Position): Evaluator {
  const { maxMoves, spawnsPerMove } = engine.rules;
  // The way to a win may lead through an untidy board, and here the search can see to its end.
  const seesEnd = spawnsPerMove === 0 || (maxMoves !== undefined && root.movesLeft <= CLOSING_MOVES);
  const cutoff = seesEnd ? (): number => -Infinity : evaluator.cutoff;
  if (maxMoves === undefined) return { ...evaluator, cutoff };

  const [rootValue, rootScore] = [evaluator.valueOf(root), engine.scoreOf(root)];
  const faded = (value: number, { movesLeft }: Position): number =>
    rootValue + (value - rootValue) * Math.min(1, movesLeft / CLOSING_MOVES);
  function valueOf(position: Position): number {
    const points = engine.scoreOf(position) - rootScore;
    return faded(evaluator.valueOf(position), position) + (MOST_FOR_POINTS * points) / (Math.abs(points) + MANY_POINTS);
  }
  const loss = faded(evaluator.loss, root);
  return { ...evaluator, cutoff, valueOf, loss, floor: loss, terms: undefined };
}
