// A board as one list of cells in reading order, which a search may change in place.
import type { Rules2048 } from '../../2048/options';
import { toGrid, type Board, type Cell, type Size } from '../../2048/rules/board';
import { DIRECTIONS } from '../../2048/rules/direction';
import { cellAt, type Line } from '../../2048/rules/geometry';
import type { Ruleset } from '../../2048/rules/ruleset';
import { checkState, type State2048 } from '../../2048/rules/state';

/** A line of the game's geometry: its place `p` is the cell `first + p * step`. */
export interface FlatLine {
  readonly line: Line;
  readonly first: number;
  readonly step: number;
  readonly length: number;
}

/** What a slide did, besides changing the cells. */
export interface SlideRecord {
  /** The points for its merges. */
  gained: number;
  readonly movedLines: Line[];
}

/** In the order of `DIRECTIONS`. */
export function flatLinesOf({ size: { columns }, geometry }: Ruleset): FlatLine[][] {
  const indexOf = ({ row, column }: Cell): number => row * columns + column;
  return DIRECTIONS.map((direction) =>
    geometry[direction].map((line) => {
      const first = indexOf(line.first);
      return { line, first, step: indexOf(cellAt(line, 1)) - first, length: line.length };
    }),
  );
}

/** Checks a state, and copies its cells. */
export function readCells(rules: Rules2048, state: State2048): number[] {
  return ([] as number[]).concat(...toGrid(checkState(state).board, rules));
}

export function toRows(cells: readonly number[], { rows, columns }: Size): Board {
  return Object.freeze(
    Array.from({ length: rows }, (_, row) => Object.freeze(cells.slice(row * columns, (row + 1) * columns))),
  );
}

/** Slides these lines in place, and adds what they did to `record`. */
export function slideCells(rules: Ruleset, cells: number[], lines: readonly FlatLine[], record: SlideRecord): void {
  for (const { line, first, step, length } of lines) {
    const before = new Array<number>(length);
    for (let place = 0; place < length; place++) before[place] = cells[first + place * step]!;
    const { tiles, gained, moved } = rules.slideLine(before);
    if (!moved) continue;
    for (let place = 0; place < length; place++) cells[first + place * step] = tiles[place]!;
    record.gained += gained;
    record.movedLines.push(line);
  }
}
