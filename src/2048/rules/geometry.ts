// The board seen as lines. This is all that tells the four directions apart.
import type { Cell, Grid, Size } from './board';
import type { Direction } from './direction';

/** Cells that slide together. Place 0 is at the wall that they slide to, and each further place is one step from it. */
export interface Line {
  /** The cell at place 0. */
  readonly row: number;
  readonly column: number;
  readonly rowStep: number;
  readonly columnStep: number;
  readonly length: number;
}

/** The lines of each direction, from the top or from the left. */
export type Geometry = Readonly<Record<Direction, readonly Line[]>>;

export function geometryOf({ rows, columns }: Size): Geometry {
  const eachColumn = (row: number, rowStep: number): Line[] =>
    Array.from({ length: columns }, (_, column) => ({ row, column, rowStep, columnStep: 0, length: rows }));
  const eachRow = (column: number, columnStep: number): Line[] =>
    Array.from({ length: rows }, (_, row) => ({ row, column, rowStep: 0, columnStep, length: columns }));
  return { up: eachColumn(0, 1), down: eachColumn(rows - 1, -1), left: eachRow(0, 1), right: eachRow(columns - 1, -1) };
}

export function cellAt({ row, column, rowStep, columnStep }: Line, place: number): Cell {
  return { row: row + place * rowStep, column: column + place * columnStep };
}

export function readLine(grid: Grid, { row, column, rowStep, columnStep, length }: Line): number[] {
  const tiles = new Array<number>(length);
  for (let place = 0; place < length; place++)
    tiles[place] = grid[row + place * rowStep]![column + place * columnStep]!;
  return tiles;
}

export function writeLine(grid: Grid, { row, column, rowStep, columnStep }: Line, tiles: readonly number[]): void {
  for (let place = 0; place < tiles.length; place++) {
    grid[row + place * rowStep]![column + place * columnStep] = tiles[place]!;
  }
}
