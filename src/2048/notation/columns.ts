// Cuts rows into the words of their cells. A blank cell gives an empty word.
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { checkSide, MAX_SIDE } from '../rules/board';
import { isEmptyMark } from './cells';

type Words = string[][];

const BLANK_CELL = /^[,;]|[,;]$|[,;|]\s*[,;|]|\t\t/;

const isBlank = (text: string): boolean => text.trim() === '';

function fail(row: string, index: number, reason: string): never {
  throw new TilemergeError('invalid-state', `row ${index + 1} of the board, ${show(row.trim())}, ${reason}`);
}

/** Takes the quotes off cells and makes drawn bars plain, once it is known that there are few enough to be quick. */
function plainRow(row: string, index: number): string {
  // A quoted tile may hold five commas.
  const most = 6 * MAX_SIDE;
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

/** Tells blank cells at the edges from a frame, from indentation, and from a separator that ends every row. */
function withoutMargins(marked: Words, separator: string): Words {
  const filled = marked.filter((cells) => cells.some(Boolean));
  const width = marked[0]!.length;
  const isBlankColumn = (column: number): boolean => marked.every((cells) => cells[column] === '');
  if (separator === '|' && isBlankColumn(0) && isBlankColumn(width - 1))
    return marked.map((cells) => cells.slice(1, -1));
  if (filled.length === 0) return marked;

  const left = Math.min(...filled.map((cells) => cells.findIndex(Boolean)));
  let right = width;
  while (isBlankColumn(right - 1)) right--;
  const inner = marked
    .slice(marked.indexOf(filled[0]!), marked.lastIndexOf(filled.at(-1)!) + 1)
    .map((cells) => cells.slice(left, right));
  const hasBlanks = inner.some((cells) => cells.includes(''));
  const mayIndent = separator === '\t' || separator === '|';

  // A board that writes its empty cells out has no use for blank ones.
  if (!hasBlanks && inner.some((cells) => cells.some(isEmptyMark))) {
    if (mayIndent || (inner.length === marked.length && right - left === width)) return inner;
    if (marked.length === width) return marked;
    throw new TilemergeError(
      'invalid-state',
      'the board is ambiguous: a row or column at its edge has nothing in it, though other empty cells are written out. Write . or 0 there, or take it out',
    );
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

export function findCells(given: string[]): Words {
  const rows = given.map(plainRow);
  for (const separator of '|;,\t') {
    const marked = markedCells(rows, separator);
    if (marked) return withoutMargins(marked, separator);
  }
  return rows
    .map((row) => row.trim())
    .filter(Boolean)
    .map(looseCells);
}

/** Spreads out exponents that are written a digit a cell: a word a row, or one word for a square board. */
export function unpackDigits(words: Words): Words {
  const [first = []] = words;
  const isLineOfRows = words.length === 1 && first.length > 2 && first.every((word) => word.length === first.length);
  if (!isLineOfRows && words.some((cells) => cells.length !== 1)) return words;
  const rows = words.flat();
  const [word = ''] = rows;
  if (/^0x/i.test(word)) {
    fail(
      word,
      0,
      'is ambiguous: programs put the first cell at either end of a number. Leave out 0x, and begin at the top left',
    );
  }
  const side = Math.sqrt(word.length);
  if (rows.length === 1 && Number.isInteger(side) && side > 1) {
    checkSide('the number of columns', side);
    return Array.from({ length: side }, (_, row) => word.slice(row * side, (row + 1) * side).split(''));
  }
  return rows.map((row) => row.split('', MAX_SIDE + 1));
}
