// Puts the rows, the cells and the captions of a text together.
import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { cleanText } from '../../core/validation/text';
import { checkSide, MAX_SIDE, toGridOfAnySize, type Grid, type Size } from '../rules/board';
import { checkCaption } from './captions';
import { parseCell } from './cells';
import { findCells, foldLine, unpackDigits } from './columns';
import { findRows, type Rows } from './rows';

export interface Reading extends Pick<Rows, 'rows' | 'layout'> {
  /** It may have too few rows or columns for a board. */
  readonly grid: Grid;
  /** Whether each row is as long as a whole board in a game log or a data set. */
  readonly mayBeBoardPerLine: boolean;
  /** Whether its first or last row may be only the room beside a caption. */
  readonly mayHaveMargin: boolean;
}

/** The cells of a board of 3×4, of a square one from 3×3 to 8×8, or of a 4×4 one with a few fields such as its score. */
const LOG_WIDTHS = [9, 12, 16, 17, 18, 19, 20, 25, 36, 49, 64];

export function failAmbiguous(reason: string): never {
  throw new TilemergeError('invalid-state', `the text is ambiguous: ${reason}`);
}

/** With a `size`, all the cells may be on one line. */
export function readGrid(text: string, exponents: boolean, size?: Size): Reading {
  cleanText('a board', text, 'invalid-state'); // Only its checks: tabs at either end may mark cells.
  const { rows, layout, above, below, groups } = findRows(text);
  let table = findCells(rows, above.length + below.length > 0, size);
  if (exponents) table = unpackDigits(table, size);
  if (size) table = foldLine(table, size);
  const columns = table.words[0]?.length ?? 0;
  const grid = table.words.map((cells, row) => {
    if (cells.length > MAX_SIDE) checkSide('the number of columns', cells.length);
    const tiles = cells.map((word, column) =>
      parseCell(word, `the cell in row ${row + 1}, column ${column + 1}`, exponents),
    );
    if (cells.length !== columns) {
      refuse('invalid-state', `the number of cells in row ${row + 1}`, `${columns}, as in row 1`, cells.length);
    }
    return tiles;
  });
  for (const caption of above) checkCaption(caption, 1, table);
  for (const caption of below) checkCaption(caption, grid.length + 1, table);
  // Only the expected number of rows shows that what looks like a gap belongs to the board.
  const isUnexpected = grid.length !== (size?.rows ?? columns);
  if (isUnexpected && groups.length > 1 && Math.min(...groups) > 1) {
    failAmbiguous(`it may hold ${groups.length} boards. Give one`);
  }
  const besideCaptions = [above.length > 0 && table.words[0], below.length > 0 && table.words.at(-1)];
  const mayHaveMargin = isUnexpected && besideCaptions.some((cells) => cells && !cells.some(Boolean));
  const isLong = table.isPacked ? columns >= LOG_WIDTHS[0]! : LOG_WIDTHS.includes(columns);
  return {
    grid,
    rows,
    layout,
    mayHaveMargin,
    mayBeBoardPerLine: isLong && layout !== 'marks' && rows.length >= grid.length,
  };
}

/** Refuses a grid that is too small for a board. `text` is what it was read from. */
export function checkGrid(grid: Grid, text: string): Grid {
  if (grid.length < 2) refuse('invalid-state', 'a board', 'two rows or more, separated by line breaks or /', text);
  return toGridOfAnySize(grid);
}
