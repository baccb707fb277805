import { checkInteger } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import type { TileChange, TileMerge } from '../events/events';
import { traceInto, type LineObserver } from '../events/line-events';
import { readLine, writeLine, type Line, type LineCells } from '../geometry/lines';
import type { Grid } from './board';
import { changesByEffect } from './effect';
import type { PlainRules } from './plain-rules';

/** What a slide did, with its effect. */
export interface Slid {
  readonly direction: number;
  /** The points for its merges. */
  readonly gained: number;
  /** Without any, the slide is no move, and has no effect. */
  readonly movedLines: readonly Line[];
  readonly changes: readonly TileChange[];
}

/** Slides a grid in place, and applies the effect. */
export function slideGrid(rules: PlainRules, grid: Grid, direction: number, observe?: LineObserver): Slid {
  let gained = 0;
  const movedLines: Line[] = [];
  const merges: TileMerge[] = [];
  const noteMerges = rules.effectRule && traceInto(rules, [], merges);
  rules.lines[direction]!.forEach((line, index) => {
    const before = readLine(grid, line);
    const destinations = (observe ?? noteMerges) && [];
    const after = rules.slideLine(before, destinations);
    observe?.(line, before, after, destinations!);
    noteMerges?.(line, before, after, destinations!);
    if (!after.moved) return;
    writeLine(grid, line, after.tiles);
    gained = checkInteger('the score', gained + after.gained, 0);
    movedLines.push(rules.lineEnds[direction]![index]!);
  });
  const changes = noteMerges && movedLines.length > 0 ? changesByEffect(rules, grid, direction, merges) : [];
  for (const { row, column, to } of changes) grid[row]![column] = to;
  return { direction, gained, movedLines, changes };
}

/**
 * The number of a line that a slide would change, looking from line `first` on and round, or -1. An error of the rules
 * belongs to the move that meets it, so it is thrown here only if the answer hangs on it. A merge past the largest tile
 * counts as a move.
 */
export function findMovingLine(rules: PlainRules, grid: Grid, lines: readonly LineCells[], first = 0): number {
  const errors: unknown[] = [];
  for (let count = 0; count < lines.length; count++) {
    const index = (first + count) % lines.length;
    try {
      if (rules.slideLine(readLine(grid, lines[index]!)).moved) return index;
    } catch (error) {
      if (isPastLimit(error)) return index;
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
  return -1;
}

/** Whether none of the lines moves. */
export function isStuck(rules: PlainRules, grid: Grid, lines = rules.allLines): boolean {
  return findMovingLine(rules, grid, lines) < 0;
}
