// The usual board, whose lines are its rows and columns.
import { WALL, type Board, type Cell, type Size } from '../rules/board';

/**
 * A move of 2048 on the usual grid: the direction in which the tiles slide.
 *
 * @since 0.1.0
 */
export type Direction = 'up' | 'down' | 'left' | 'right';

export const GRID_DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** `count` lines of cell numbers. Their first cells are `apart`, and each next cell is a `step` further. */
function evenLines(count: number, apart: number, length: number, step: number): number[][] {
  const lines: number[][] = [];
  while (lines.length < count) {
    const cells: number[] = [];
    while (cells.length < length) cells.push(lines.length * apart + cells.length * step);
    lines.push(cells);
  }
  return lines;
}

export function rowsOf({ rows, columns }: Size): number[][] {
  return evenLines(rows, columns, columns, 1);
}

/** The lines of each of `GRID_DIRECTIONS`. */
export function gridLines(size: Size): number[][][] {
  const axes = [evenLines(size.columns, 1, size.rows, size.columns), rowsOf(size)];
  return axes.flatMap((lines) => [lines, lines.map((cells) => [...cells].reverse())]);
}

/** In each row or column, the cell furthest from where the tiles go that is not a wall. */
export function farEdgeOfGrid(board: Board, direction: string): Cell[] {
  const isVertical = direction === 'up' || direction === 'down';
  const count = isVertical ? board[0]!.length : board.length;
  const last = (isVertical ? board.length : board[0]!.length) - 1;
  const edge: Cell[] = [];
  for (let line = 0; line < count; line++) {
    for (let inwards = 0; inwards <= last; inwards++) {
      const place = direction === 'up' || direction === 'left' ? last - inwards : inwards;
      const cell = isVertical ? { row: place, column: line } : { row: line, column: place };
      if (board[cell.row]![cell.column] === WALL) continue;
      edge.push(cell);
      break;
    }
  }
  return edge;
}
