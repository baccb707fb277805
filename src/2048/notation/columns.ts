// Cuts rows into the words of their cells. A blank cell gives an empty word.
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { checkSide, MAX_SIDE, type Size } from '../rules/board';
import { isEmptyMark } from './cells';

type Words = string[][];

/** The words of a board's cells, and how its rows were cut into them. */
export interface Table {
  readonly words: Words;
  /** What marks every cell of every row, if anything does. */
  readonly separator?: string;
  /** Into how many cells that cuts a row, margins included. */
  readonly width?: number;
  /** Whether the cells were digits with nothing between them. */
  readonly isPacked?: boolean;
}

const BLANK_CELL = /^[,;]|[,;]$|[,;|]\s*[,;|]|\t\t/;

const isBlank = (text: string): boolean => text.trim() === '';

function fail(row: string, index: number, reason: string): never {
  throw new TilemergeError('invalid-state', `row ${index + 1} of the board, ${show(row.trim())}, ${reason}`);
}

/** Takes the quotes off cells and makes drawn bars plain, once it is known that there are few enough to be quick. */
function plainRow(row: string, index: number): string {
  // A quoted tile may hold five commas.
  const most = 6 * MAX_SIDE + 1;
  if ([/\s+/, /[,;|│┃║]/, /"/].some((separator) => row.split(separator, most).length === most)) {
    checkSide('the number of columns', most);
  }
  const plain = row
    .replace(/[│┃║]/g, '|')
    .replace(
      /(?<![^\s,;|])(["'])(?:([1-9]\d{0,2}(?:,\d{3}){1,5})| *([^\s"',;|]+) *| *)\1(?![^\s,;|])/g,
      (_, __, grouped?: string, word?: string) =>
        grouped?.replaceAll(',', '') ?? word ?? (/[,;|\t]/.test(row) ? '' : '.'),
    );
  if (/\d,\d{3}(?!\d)/.test(row.replace(/"[^"]{0,30}"/g, '"')) && /[\s|;]/.test(plain.trim())) {
    fail(row, index, 'is ambiguous: a comma may part two cells or group thousands. Write tiles in plain digits');
  }
  return plain;
}

/** The cells if `separator` marks each of them in every row, or else `null`. */
function markedCells(rows: string[], separator: string): Words | null {
  const cut = (row: string): string[] => row.split(separator, 2 * MAX_SIDE).map((cell) => cell.trim());
  const width = cut(rows.find((row) => !isBlank(row)) ?? '').length;
  if (width < 2 || width === 2 * MAX_SIDE) return null;
  const words = rows.map(cut).filter((cells, index) => cells.length === width || !isBlank(rows[index]!));
  if (words.some((cells) => cells.length !== width)) return null;
  // Only this reading can place a blank cell, so beside one a cell such as "1 024" is kept, to be named as bad.
  const otherSeparator = rows.some((row) => BLANK_CELL.test(row.trim())) ? /[\t,;|]/ : /[\s,;|]/;
  return words.some((cells) => cells.some((cell) => otherSeparator.test(cell))) ? null : words;
}

function failBlankLine(place: string): never {
  throw new TilemergeError(
    'invalid-state',
    `the board is ambiguous: a row or column ${place} has nothing in it, though other empty cells are written out. Write . or 0 there, or take it out`,
  );
}

/** Whether these are just the cells of a board of `size`, in rows or on one line. */
function fills(words: Words, size?: Size): boolean {
  if (!size || words.length * words[0]!.length !== size.rows * size.columns) return false;
  return words.length === 1 || words.length === size.rows;
}

/** Tells blank cells at the edges from a frame, indentation, the room around a title, or a separator that ends a row. */
function withoutMargins(marked: Words, separator: string, hasCaption: boolean, size?: Size): Words {
  const filled = marked.filter((cells) => cells.some(Boolean));
  const width = marked[0]!.length;
  const isBlankColumn = (column: number): boolean => marked.every((cells) => cells[column] === '');
  if (separator === '|' && isBlankColumn(0) && isBlankColumn(width - 1))
    return marked.map((cells) => cells.slice(1, -1));
  if (filled.length === 0 || fills(marked, size)) return marked;

  const left = Math.min(...filled.map((cells) => cells.findIndex(Boolean)));
  let right = width;
  while (isBlankColumn(right - 1)) right--;
  const inner = marked
    .slice(marked.indexOf(filled[0]!), marked.lastIndexOf(filled.at(-1)!) + 1)
    .map((cells) => cells.slice(left, right));
  if (fills(inner, size)) return inner;
  const hasBlanks = inner.some((cells) => cells.includes(''));
  const mayIndent = separator === '\t' || separator === '|';

  // A board that writes its empty cells out has no use for blank ones.
  if (inner.some((cells) => cells.some(isEmptyMark))) {
    if (!hasBlanks) {
      const hasMargin = inner.length < marked.length || right - left < width;
      if (mayIndent || hasCaption || !hasMargin || inner.length === right - left) return inner;
      return marked.length === width ? marked : failBlankLine('at its edge');
    }
    // Blank rows or columns alone may part two boards.
    const blanksOf = (cells: string[]): string => cells.map((cell) => +!cell).join('');
    const isParted = new Set(filled.map(blanksOf)).size === 1;
    if (isParted && inner.length !== right - left && marked.length !== width) failBlankLine('inside it');
  }
  if (separator === '|' && !hasBlanks) return inner;
  if (!mayIndent || left === 0) return marked;
  const isSparse = hasBlanks || right < width || inner.length < marked.length;
  return isSparse && marked.length === width ? marked : marked.map((cells) => cells.slice(left));
}

/** Cuts at any run of separators, so a blank cell cannot be placed. */
function looseCells(row: string, index: number): string[] {
  if (BLANK_CELL.test(row)) {
    fail(
      row,
      index,
      'has a cell with nothing in it, and the rows do not mark their cells alike. Write . or 0 for an empty cell',
    );
  }
  return row.match(/[^\s,;|]+/g) ?? [];
}

export function findCells(given: string[], hasCaption: boolean, size?: Size): Table {
  const rows = given.map(plainRow);
  for (const separator of '|;,\t') {
    const marked = markedCells(rows, separator);
    if (marked)
      return { words: withoutMargins(marked, separator, hasCaption, size), separator, width: marked[0]!.length };
  }
  const filled = rows.map((row) => row.trim()).filter(Boolean);
  return { words: filled.map(looseCells) };
}

function inRows(cells: string[], columns: number): Words {
  return Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** Cuts a single line into rows, if it has just the cells of a board of this size. */
export function foldLine(table: Table, { rows, columns }: Size): Table {
  const [line = [], second] = table.words;
  return second || line.length !== rows * columns ? table : { ...table, words: inRows(line, columns) };
}

/** Spreads out exponents that are written a digit a cell: a word a row, or one word for a square or a board of `size`. */
export function unpackDigits(table: Table, size?: Size): Table {
  const { words } = table;
  const [first = []] = words;
  const isLineOfRows =
    words.length === 1 &&
    (size ? first.length === size.rows : first.length > 2) &&
    first.every((word) => word.length === (size?.columns ?? first.length));
  if (!isLineOfRows && words.some((cells) => cells.length !== 1)) return table;
  const rows = words.flat();
  const [word = ''] = rows;
  if (/^0x/i.test(word)) {
    fail(
      word,
      0,
      'is ambiguous: programs put the first cell at either end of a number. Leave out 0x, and begin at the top left',
    );
  }
  const columns = size && word.length === size.rows * size.columns ? size.columns : Math.sqrt(word.length);
  if (rows.length === 1 && Number.isInteger(columns) && columns > 1) {
    checkSide('the number of columns', columns);
    return { words: inRows(word.split(''), columns), isPacked: true };
  }
  return { words: rows.map((row) => row.split('', MAX_SIDE + 1)), isPacked: true };
}
