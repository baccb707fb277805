import { checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { toBoard, toGridOfAnySize, type Board } from '../rules/board';
import { cellText } from './cells';
import { checkGrid, failAmbiguous, readGrid } from './grid';

/**
 * The options of {@link parseBoard}.
 *
 * @since 0.2.0
 */
export interface ParseBoardOptions {
  /** With `true`, each cell holds an exponent of two, so that 3 is the tile 8. By default it holds the tile's value. */
  readonly exponents?: boolean;
}

function wantsExponents(options: unknown): boolean {
  // `map` and its like pass an index or a key.
  if (!isRecord(options) && options !== true) return false;
  checkOptions(options, ['exponents']);
  const { exponents = false } = options as ParseBoardOptions;
  if (typeof exponents !== 'boolean') refuse('invalid-option', 'exponents', 'true or false', exponents);
  return exponents;
}

/**
 * Reads a board of any size, as it is typed or pasted: plain rows, a spreadsheet's cells, a drawn table or nested lists,
 * with any captions above and below. Line breaks or `/` separate rows, and spaces, tabs, commas, `;` or `|` separate
 * cells. An empty cell is `.` or `0`, and a wall is `#` or `-1`. Give the result to `game.fromBoard`.
 *
 * @param text - The board.
 * @throws `invalid-state` for text that is no board or is ambiguous, with the row and column counted from 1;
 * `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import { parseBoard } from 'tilemerge/2048';
 *
 * parseBoard('2 . 4 / 0 16 .'); // => [[2, 0, 4], [0, 16, 0]]
 * ```
 * @since 0.1.0
 */
export function parseBoard(text: string): Board;
/**
 * Reads a board whose cells may be exponents of two. Write them as decimal numbers, or as one hexadecimal digit per
 * cell, which needs no separators.
 *
 * @param text - The board.
 * @param options - Whether the cells are exponents.
 * @throws `invalid-state` for text that is no board or is ambiguous, `invalid-option` for an invalid option,
 * `limit-exceeded` if the input is too large, such as an exponent above 52.
 * @example
 * ```ts
 * import { parseBoard } from 'tilemerge/2048';
 *
 * parseBoard('3 11 / 1 0', { exponents: true }); // => [[8, 2048], [2, 0]]
 * parseBoard('3b/10', { exponents: true }); // => [[8, 2048], [2, 0]]
 * ```
 * @since 0.2.0
 */
export function parseBoard(text: string, options?: ParseBoardOptions): Board;
export function parseBoard(text: string, options?: unknown): Board {
  const exponents = wantsExponents(options);
  const { grid, rows, layout, mayBeBoardPerLine, mayHaveMargin } = readGrid(text, exponents);
  const board = toBoard(checkGrid(grid, text));
  if (mayHaveMargin)
    failAmbiguous('the blank row beside the caption may be a row. Take it out, or write . in its cells');
  if (mayBeBoardPerLine && layout === 'lines' && grid.length !== grid[0]!.length) {
    const printed = exponents ? [] : formatBoard(board).split('\n');
    if (rows.some((row, index) => row.trim() !== printed[index]?.trim())) {
      failAmbiguous(
        `each line of ${grid[0]!.length} cells may be a row or a whole board. Give one board, with / between its rows`,
      );
    }
  }
  return board;
}

/**
 * Prints a board as text that {@link parseBoard} can read: one row per line, in aligned columns, with `.` for an empty
 * cell and `#` for a wall.
 *
 * @param board - The board.
 * @throws `invalid-state` for an invalid board, `limit-exceeded` if the input is too large.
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
