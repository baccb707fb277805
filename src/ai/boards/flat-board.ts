// A board as one list of cells in reading order, which a search may change in place.
import type { Rules2048 } from '../../2048/options';
import { toGrid, type Board, type Size } from '../../2048/rules/board';
import { DIRECTIONS, linesOf } from '../../2048/rules/direction';
import { mergeLine } from '../../2048/rules/line';
import { checkState, type State2048 } from '../../2048/rules/state';
import type { MergeRule } from '../../2048/strategies/merge-rules';

/** The lines of one direction: place `p` of line `n` is the cell `first + n * across + p * along`. */
export interface FlatLines {
  readonly count: number;
  readonly length: number;
  readonly first: number;
  readonly across: number;
  readonly along: number;
}

/** In the order of `DIRECTIONS`. */
export function flatLines({ rows, columns }: Size): FlatLines[] {
  return DIRECTIONS.map((direction) => {
    const lines = linesOf({ rows, columns }, direction);
    const at = (line: number, place: number): number => {
      const { row, column } = lines.cell(line, place);
      return row * columns + column;
    };
    const first = at(0, 0);
    return { count: lines.count, length: lines.length, first, across: at(1, 0) - first, along: at(0, 1) - first };
  });
}

/** Checks a state, and copies its cells. */
export function readCells({ size }: Rules2048, state: State2048): number[] {
  return ([] as number[]).concat(...toGrid(checkState(state).board, size));
}

export function toRows(cells: readonly number[], { rows, columns }: Size): Board {
  return Object.freeze(
    Array.from({ length: rows }, (_, row) => Object.freeze(cells.slice(row * columns, (row + 1) * columns))),
  );
}

/** Writes the slid board into `slid`, and says whether it differs. */
export function slideCells(
  cells: readonly number[],
  { count, length, first, across, along }: FlatLines,
  rule: MergeRule,
  slid: number[],
): boolean {
  const line: number[] = [];
  let moved = false;
  for (let start = first, left = count; left > 0; start += across, left--) {
    for (let place = 0; place < length; place++) line[place] = cells[start + place * along]!;
    const merged = mergeLine(line, rule);
    for (let place = 0; place < length; place++) slid[start + place * along] = merged.tiles[place]!;
    moved ||= merged.moved;
  }
  return moved;
}
