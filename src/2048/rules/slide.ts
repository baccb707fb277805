import { checkInteger } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import type { Grid } from './board';
import { DIRECTIONS, type Direction } from './direction';
import { readLine, writeLine, type Line } from './geometry';
import type { Ruleset } from './ruleset';
import type { SlidLine } from './slide-line';

/** Told of each line of a slide. */
export type LineObserver = (
  line: Line,
  before: readonly number[],
  after: SlidLine,
  destinations: readonly number[],
) => void;

/** Sums past the limit are refused, never rounded. */
export function addExactly(field: string, count: number, more: number): number {
  const sum = count + more;
  return sum <= Number.MAX_SAFE_INTEGER ? sum : checkInteger(field, sum, 0);
}

/** Slides a grid in place. */
export function slideGrid(
  rules: Ruleset,
  grid: Grid,
  direction: Direction,
  observe?: LineObserver,
): { gained: number; moved: boolean } {
  let gained = 0;
  let moved = false;
  for (const line of rules.geometry[direction]) {
    const before = readLine(grid, line);
    const destinations = observe && [];
    const after = rules.slideLine(before, destinations);
    observe?.(line, before, after, destinations!);
    if (!after.moved) continue;
    writeLine(grid, line, after.tiles);
    gained = addExactly('the score', gained, after.gained);
    moved = true;
  }
  return { gained, moved };
}

/**
 * Whether a slide in one of these directions would change the board. An error of the rules belongs to the move that
 * meets it, so it is thrown here only if the answer hangs on it. A merge past the largest tile counts as a move.
 */
export function canSlide(rules: Ruleset, grid: Grid, directions: readonly Direction[]): boolean {
  let failure: { error: unknown } | undefined;
  // The directions take turns, because the last move has left few lines that move its way.
  for (let index = 0, more = true; more; index++) {
    more = false;
    for (let turn = 0; turn < directions.length; turn++) {
      const line = rules.geometry[directions[turn]!][index];
      if (!line) continue;
      more = true;
      try {
        if (rules.slideLine(readLine(grid, line)).moved) return true;
      } catch (error) {
        if (isPastLimit(error)) return true;
        failure ??= { error };
      }
    }
  }
  if (failure) throw failure.error;
  return false;
}

export function isStuck(rules: Ruleset, grid: Grid): boolean {
  return !canSlide(rules, grid, DIRECTIONS);
}
