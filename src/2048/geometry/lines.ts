// The board seen as lines. This is all that tells the directions apart, and all that walls change.
import { own } from '../../core/validation/own';
import { cellAt, emptyGrid, WALL, type Cell, type Grid, type Shape, type Size } from '../rules/board';
import { wholeLines, type Layout } from './geometry';

/**
 * Cells that slide together: a row, a column or another line of the geometry, or the part of one between two walls.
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

/** The cells of a line by their numbers in reading order, first the one that its tiles slide towards. */
export type LineCells = readonly number[];

/** The stretches of two or more cells between walls. A single cell has nowhere to slide. */
export function cutAtWalls(line: LineCells, tiles: readonly number[]): LineCells[] {
  const stretches: number[][] = [[]];
  for (let place = 0; place < line.length; place++) {
    if (tiles[place] === WALL) stretches.push([]);
    else stretches[stretches.length - 1]!.push(line[place]!);
  }
  return stretches.filter((cells) => cells.length > 1);
}

/** By direction, the lines that slide. */
export function linesOf(shape: Shape & Layout): LineCells[][] {
  const grid = emptyGrid(shape);
  return wholeLines(shape).map((lines) => lines.flatMap((line) => cutAtWalls(line, readLine(grid, line))));
}

export function endsOf(line: LineCells, size: Size): Line {
  return own({ first: cellAt(line[0]!, size), last: cellAt(line.at(-1)!, size), length: line.length });
}

export function readLine(grid: Grid, line: LineCells): number[] {
  const columns = grid[0]!.length;
  const tiles = new Array<number>(line.length);
  for (let place = 0; place < line.length; place++)
    tiles[place] = grid[(line[place]! / columns) | 0]![line[place]! % columns]!;
  return tiles;
}

export function writeLine(grid: Grid, line: LineCells, tiles: readonly number[]): void {
  const columns = grid[0]!.length;
  for (let place = 0; place < line.length; place++)
    grid[(line[place]! / columns) | 0]![line[place]! % columns] = tiles[place]!;
}
