// The board seen as lines. This is all that tells the four directions apart, and all that walls change.
import { own } from '../../core/validation/own';
import { emptyGrid, WALL, type Cell, type Grid, type Shape, type Size } from './board';
import type { Direction } from './direction';

/**
 * Cells that slide together: a row or a column, or the part of it between two walls.
 *
 * @since 0.2.0
 */
export interface Line {
  /** The cell that its tiles slide towards. */
  readonly first: Cell;
  /** The cell at its far end. */
  readonly last: Cell;
  /** How many cells it has: 2 or more. */
  readonly length: number;
}

/** The lines of each direction, from the top or from the left. */
export type Geometry = Readonly<Record<Direction, readonly Line[]>>;

/** Visits each stretch of two or more cells between walls. A single cell has nowhere to slide. */
export function forEachStretch(cells: readonly number[], visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 0; end <= cells.length; end++) {
    if ((cells[end] ?? WALL) !== WALL) continue;
    if (end - start > 1) visit(start, end);
    start = end + 1;
  }
}

export function geometryOf(shape: Shape): Geometry {
  const { rows, columns } = shape.size;
  const grid = emptyGrid(shape);
  function linesOf(count: number, length: number, cellAt: (line: number, place: number) => Cell): Line[] {
    const lines: Line[] = [];
    for (let index = 0; index < count; index++) {
      const lineOf = (start: number, end: number): Line =>
        own({ first: cellAt(index, start), last: cellAt(index, end - 1), length: end - start });
      forEachStretch(readLine(grid, lineOf(0, length)), (start, end) => lines.push(lineOf(start, end)));
    }
    return lines;
  }
  const reverse = ({ first, last, length }: Line): Line => own({ first: last, last: first, length });
  const up = linesOf(columns, rows, (column, row) => ({ row, column }));
  const left = linesOf(rows, columns, (row, column) => ({ row, column }));
  return { up, down: up.map(reverse), left, right: left.map(reverse) };
}

/** The cell that is `place` steps from the line's first. */
export function cellAt({ first, last }: Line, place: number): Cell {
  return {
    row: first.row + place * Math.sign(last.row - first.row),
    column: first.column + place * Math.sign(last.column - first.column),
  };
}

/** The line's cells, by their numbers in reading order. */
export function numberCells(line: Line, { columns }: Size): number[] {
  const cells: number[] = [];
  for (let place = 0; place < line.length; place++) {
    const { row, column } = cellAt(line, place);
    cells.push(row * columns + column);
  }
  return cells;
}

export function readLine(grid: Grid, line: Line): number[] {
  const tiles = new Array<number>(line.length);
  for (let place = 0; place < tiles.length; place++) {
    const { row, column } = cellAt(line, place);
    tiles[place] = grid[row]![column]!;
  }
  return tiles;
}

export function writeLine(grid: Grid, line: Line, tiles: readonly number[]): void {
  for (let place = 0; place < tiles.length; place++) {
    const { row, column } = cellAt(line, place);
    grid[row]![column] = tiles[place]!;
  }
}
