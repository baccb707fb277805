import { checkInteger, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import { show } from '../core/validation/show';
import { cleanText } from '../core/validation/text';
import { checkSide, MAX_SIDE, toBoard, toGridOfAnySize, WALL, type Board, type Grid } from './rules/board';

function parseCell(word: string, field: string): number {
  if (word === '.') return 0;
  if (word === '#') return WALL;
  // A leading zero is refused, because "048" is more likely the end of "2,048" than a 48.
  if (!/^(0|[1-9]\d*)$/.test(word))
    refuse('invalid-state', field, 'a tile in plain digits, or . or 0 if it is empty, or # for a wall', word);
  const value = Number(word);
  if (!Number.isFinite(value)) refuse('limit-exceeded', field, `at most ${Number.MAX_SAFE_INTEGER}`, word);
  return checkInteger(field, value, 0);
}

function parseRow(text: string, row: number): number[] {
  const fail = (reason: string): never => {
    throw new TilemergeError('invalid-state', `row ${row} of the board, ${show(text)}, ${reason}`);
  };
  if (/\d,\d{3}(?!\d)/.test(text) && /[\s|;]/.test(text)) {
    fail('is ambiguous: a comma may part two cells or group thousands. Write tiles in plain digits');
  }
  if (/^[,;]|[,;]$|[,;|]\s*[,;|]|\t\t/.test(text))
    fail('has a cell with nothing in it. Write . or 0 for an empty cell');
  const cells: number[] = [];
  for (const [word] of text.matchAll(/[^\s,;|]+/g)) {
    if (cells.length === MAX_SIDE) checkSide('the number of columns', cells.length + 1);
    cells.push(parseCell(word, `the cell in row ${row}, column ${cells.length + 1}`));
  }
  return cells;
}

/**
 * Reads a board of any size. Rows are parted by line breaks or `/`, and cells by spaces, tabs, commas, `;` or `|`. An
 * empty cell is `.` or `0`, and a wall is `#`. Give the result to `game.fromBoard`.
 *
 * @param text - The board.
 * @throws `invalid-state` for text that is no board, with the row and column counted from 1; `limit-exceeded` past a
 * limit.
 * @example
 * ```ts
 * import { parseBoard } from 'tilemerge/2048';
 *
 * parseBoard('2 . 4 / 0 16 .'); // => [[2, 0, 4], [0, 16, 0]]
 * ```
 * @since 0.1.0
 */
export function parseBoard(text: string): Board {
  const grid: Grid = [];
  // A row begins at something that is not space, so that blank lines cost no more than reading them.
  for (const [line] of cleanText('a board', text, 'invalid-state').matchAll(/[^\s/][^\r\n/]*/g)) {
    if (grid.length === MAX_SIDE) checkSide('the number of rows', grid.length + 1);
    const cells = parseRow(line.trimEnd(), grid.length + 1);
    const columns = grid[0]?.length ?? cells.length;
    if (cells.length !== columns) {
      refuse('invalid-state', `the number of cells in row ${grid.length + 1}`, `${columns}, as in row 1`, cells.length);
    }
    grid.push(cells);
  }
  if (grid.length < 2) refuse('invalid-state', 'a board', 'two rows or more, parted by line breaks or /', text);
  return toBoard(toGridOfAnySize(grid));
}

export function cellText(value: number): string {
  return value === WALL ? '#' : String(value || '.');
}

/**
 * Writes a board as {@link parseBoard} reads it: a row a line, in even columns, with `.` for an empty cell and `#` for a wall.
 *
 * @param board - The board.
 * @throws `invalid-state` for a wrong board, `limit-exceeded` past a limit.
 * @example
 * ```ts
 * import { formatBoard } from 'tilemerge/2048';
 *
 * formatBoard([[2, 0], [4, 16]]); // => ' 2  .\n 4 16'
 * ```
 * @since 0.1.0
 */
export function formatBoard(board: Board): string {
  const grid = toGridOfAnySize(board);
  const width = String(Math.max(0, ...grid.map((cells) => Math.max(...cells)))).length;
  return grid.map((cells) => cells.map((value) => cellText(value).padStart(width)).join(' ')).join('\n');
}
