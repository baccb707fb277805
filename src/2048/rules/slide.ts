import { checkInteger } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import type { Cell, Grid } from './board';
import { isVertical, type Direction } from './direction';
import { readLine, writeLine, type Line } from './geometry';
import type { PlainRules } from './plain-rules';
import type { SlidLine } from './slide-line';

/** Told of each line of a slide. */
export type LineObserver = (
  line: Line,
  before: readonly number[],
  after: SlidLine,
  destinations: readonly number[],
) => void;

/** Slides a grid in place. */
export function slideGrid(
  rules: PlainRules,
  grid: Grid,
  direction: Direction,
  observe?: LineObserver,
): { gained: number; movedLines: Line[] } {
  let gained = 0;
  const movedLines: Line[] = [];
  for (const line of rules.geometry[direction]) {
    const before = readLine(grid, line);
    const destinations = observe && [];
    const after = rules.slideLine(before, destinations);
    observe?.(line, before, after, destinations!);
    if (!after.moved) continue;
    writeLine(grid, line, after.tiles);
    gained = checkInteger('the score', gained + after.gained, 0);
    movedLines.push(line);
  }
  return { gained, movedLines };
}

/**
 * Whether a slide in one of these directions would change the board. An error of the rules belongs to the move that
 * meets it, so it is thrown here only if the answer hangs on it. A merge past the largest tile counts as a move.
 */
export function canSlide(rules: PlainRules, grid: Grid, directions: readonly Direction[], near?: Cell): boolean {
  const errors: unknown[] = [];
  // The directions take turns, and begin at the newest tile. That usually finds a line that moves at once.
  for (let index = 0, more = true; more; index++) {
    more = false;
    for (const direction of directions) {
      const lines = rules.geometry[direction];
      if (index >= lines.length) continue;
      more = true;
      const offset = (isVertical(direction) ? near?.column : near?.row) ?? 0;
      try {
        if (rules.slideLine(readLine(grid, lines[(index + offset) % lines.length]!)).moved) return true;
      } catch (error) {
        if (isPastLimit(error)) return true;
        errors.push(error);
      }
    }
  }
  if (errors.length > 0) throw errors[0];
  return false;
}

export function isStuck(rules: PlainRules, grid: Grid, newest?: Cell): boolean {
  return !canSlide(rules, grid, Object.keys(rules.geometry) as Direction[], newest);
}
