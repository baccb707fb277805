import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import type { ErrorCode } from '../../core/validation/errors';

/**
 * Tiles as `board[row][column]`, with row 0 on top, 0 for an empty cell and {@link WALL} for a wall.
 *
 * @since 0.1.0
 */
export type Board = readonly (readonly number[])[];

/**
 * The shape of a board.
 *
 * @since 0.1.0
 */
export interface Size {
  /** From 2 to 1,024. */
  readonly rows: number;
  /** From 2 to 1,024. */
  readonly columns: number;
}

/**
 * A place on a board.
 *
 * @since 0.1.0
 */
export interface Cell {
  /** From 0, at the top. */
  readonly row: number;
  /** From 0, at the left. */
  readonly column: number;
}

/**
 * A tile in its cell.
 *
 * @since 0.1.0
 */
export interface Tile extends Cell {
  /** A whole number from 1 to 2⁵³ − 1. */
  readonly value: number;
}

/**
 * The value that marks a wall on a board: -1.
 *
 * @example
 * ```ts
 * import { create2048, WALL } from 'tilemerge/2048';
 *
 * create2048({ walls: [{ row: 1, column: 2 }] }).start().board[1]![2]; // => WALL
 * ```
 * @since 0.2.0
 */
export const WALL = -1;

/** The cells that a game has. */
export interface Shape {
  readonly size: Size;
  readonly walls?: readonly Cell[];
}

/** A board that its holder may still change. */
export type Grid = number[][];

export const MAX_SIDE = 1024;

export function isTileValue(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

/** Whether a caller's value names a cell of the board that holds nothing. */
export function isEmptyCell(board: Board, cell: Cell): boolean {
  return Number.isInteger(cell?.row) && Number.isInteger(cell.column) && board[cell.row]?.[cell.column] === 0;
}

export function checkSide(field: string, side: unknown, code?: ErrorCode): number {
  return checkInteger(field, side, 2, MAX_SIDE, code);
}

/** Takes the side of a square too. */
export function checkSize(field: string, size: unknown, maxSide = MAX_SIDE): Size {
  const check = (name: string, side: unknown): number => checkInteger(field + name, side, 2, maxSide);
  if (!isRecord(size)) return { rows: check('', size), columns: size as number };
  checkOptions(size, ['rows', 'columns'], field);
  return { rows: check('.rows', size.rows), columns: check('.columns', size.columns) };
}

/** Checks that an option names a cell of the board, and copies it. */
export function checkCell(field: string, cell: unknown, size: Size): Cell {
  const { row, column } = (cell ?? {}) as Cell;
  const isBelow = (place: number, count: number): boolean => Number.isInteger(place) && place >= 0 && place < count;
  return isBelow(row, size.rows) && isBelow(column, size.columns)
    ? { row: row + 0, column: column + 0 }
    : refuse('invalid-option', field, '{ row, column } of a cell on the board, counting from 0', cell);
}

/** Cells are numbered in reading order. */
export function cellAt(number: number, { columns }: Size): Cell {
  return { row: (number / columns) | 0, column: number % columns };
}

function checkLength(field: string, list: unknown, length: number, noun: string): asserts list is unknown[] {
  if (Array.isArray(list) && list.length === length) return;
  if (Array.isArray(list) && list.length > MAX_SIDE) checkSide(`the length of ${field}`, list.length);
  refuse('invalid-state', field, `a list of ${length} ${noun}`, list);
}

function putInWalls(grid: Grid, { walls }: Shape): Grid {
  walls?.forEach(({ row, column }) => (grid[row]![column] = WALL));
  return grid;
}

/** Checks a caller's board, and copies it. */
export function toGrid(board: unknown, shape: Shape): Grid {
  const { rows, columns } = shape.size;
  checkLength('board', board, rows, 'rows');
  const grid: Grid = [];
  for (let row = 0; row < rows; row++) {
    const given = board[row];
    checkLength(`board[${row}]`, given, columns, 'cells');
    grid.push([...given] as number[]);
  }
  shape.walls?.forEach(({ row, column }) => {
    const value = grid[row]![column];
    if (value !== WALL) refuse('invalid-state', `board[${row}][${column}]`, 'a wall, -1', value);
    grid[row]![column] = 0;
  });
  // With the walls taken out, any -1 that is left is in the wrong place.
  grid.forEach((cells, row) => {
    for (let column = 0; column < columns; column++) {
      const value = cells[column];
      if (isTileValue(value) || Object.is(value, 0)) continue;
      cells[column] = checkInteger(`board[${row}][${column}]`, value, 0, undefined, 'invalid-state');
    }
  });
  return putInWalls(grid, shape);
}

/** The cells whose values pass a test, in reading order. */
export function cellsWhere(board: Board, test: (value: number, row: number, column: number) => boolean): Cell[] {
  const found: Cell[] = [];
  thaw(board).forEach((cells, row) =>
    cells.forEach((value, column) => test(value, row, column) && found.push({ row, column })),
  );
  return found;
}

/** Checks and copies a board that comes without a game to say how large it is, or where its walls are. */
export function toGridOfAnySize(board: unknown): Grid {
  if (!Array.isArray(board) || !Array.isArray(board[0])) refuse('invalid-state', 'board', 'a list of rows', board);
  const rows = checkSide('the number of rows', board.length, 'invalid-state');
  const columns = checkSide('the number of columns', board[0].length, 'invalid-state');
  const isWhole = [...board].every((cells) => Array.isArray(cells) && cells.length === columns);
  return toGrid(board, { size: { rows, columns }, walls: isWhole ? cellsWhere(board, (value) => value === WALL) : [] });
}

export function emptyGrid(shape: Shape): Grid {
  const { rows, columns } = shape.size;
  const cells: number[] = [];
  while (cells.length < columns) cells.push(0);
  const grid: Grid = [];
  while (grid.length < rows) grid.push([...cells]);
  return putInWalls(grid, shape);
}

/** Freezes a row, or gives `before` if that is frozen and equal. Sharing rows keeps histories small. */
export function shareRow(before: readonly number[] | undefined, cells: number[]): readonly number[] {
  const isSame = before && cells.every((value, column) => Object.is(value, before[column])) && Object.isFrozen(before);
  return isSame ? before : Object.freeze(cells);
}

export function toBoard(grid: Grid, before?: Board): Board {
  return Object.freeze(grid.map((cells, row) => shareRow(before?.[row], cells)));
}

/** A copy to read from. V8 reads a frozen array several times more slowly. */
export function thaw(board: Board): Grid {
  return [...board].map((cells) => [...cells]);
}

export function withTile(board: Board, { row, column, value }: Tile): Board {
  const cells = [...board[row]!];
  cells[column] = value;
  const rows = [...board];
  rows[row] = Object.freeze(cells);
  return Object.freeze(rows);
}

export function countEmpty(board: Board): number {
  let count = 0;
  for (const cells of thaw(board)) for (const value of cells) if (value === 0) count++;
  return count;
}

export function reaches(board: Board, target: number): boolean {
  return board.some((cells) => cells.some((value) => value >= target));
}

export function largestTile(board: Board): number {
  let largest = 0;
  for (let row = 0; row < board.length; row++) {
    const cells = board[row]!;
    for (let column = 0; column < cells.length; column++) largest = Math.max(largest, cells[column]!);
  }
  return largest;
}
