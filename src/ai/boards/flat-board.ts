// A board as one list of cells in reading order, which a search may change in place.
import type { Rules2048 } from '../../2048/options';
import { toGrid, type Board, type Size } from '../../2048/rules/board';
import { DIRECTIONS } from '../../2048/rules/direction';
import type { Ruleset } from '../../2048/rules/ruleset';
import { checkState, type State2048 } from '../../2048/rules/state';

/** A line of the game's geometry: its place `p` is the cell `first + p * step`. */
export interface FlatLine {
  readonly first: number;
  readonly step: number;
  readonly length: number;
}

/** In the order of `DIRECTIONS`. */
export function flatLinesOf({ size: { columns }, geometry }: Ruleset): FlatLine[][] {
  return DIRECTIONS.map((direction) =>
    geometry[direction].map(({ row, column, rowStep, columnStep, length }) => ({
      first: row * columns + column,
      step: rowStep * columns + columnStep,
      length,
    })),
  );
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

/** Writes the slid lines into `slid`, and says whether any of them differs. */
export function slideCells(
  rules: Ruleset,
  cells: readonly number[],
  lines: readonly FlatLine[],
  slid: number[],
): boolean {
  let moved = false;
  for (const { first, step, length } of lines) {
    const before = new Array<number>(length);
    for (let place = 0; place < length; place++) before[place] = cells[first + place * step]!;
    const after = rules.slideLine(before);
    for (let place = 0; place < length; place++) slid[first + place * step] = after.tiles[place]!;
    moved ||= after.moved;
  }
  return moved;
}
