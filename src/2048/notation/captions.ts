// The lines of words above and below a pasted board, such as a title or the score.
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { isCell, isEmptyMark } from './cells';
import type { Table } from './columns';

const MAX_LENGTH = 5000;
/** A Markdown fence, and what the command prints that the general test would take for a row. */
const NEVER_A_ROW = /^(?:2048, (?:seed|from) |[\d,]+ moves? changed nothing\.$|(?:`{3,}|~{3,}) ?[\w+#-]*$)/;
const LABEL = /:|^\/\/|^(?:score|best|board|next|moves?|game|thinking)\b/i;
/** What spreadsheets and programs write where a value went wrong. */
const FAILED_VALUE = /^(?:#\S+[!?]|#?N\/A|Err:\d+|#?error|[+-]?(?:nan|inf|infinity)|undefined|true|false)$/i;

/** A line that may hold a row is no caption, so that a slip in the first or last row is refused and not skipped. */
export function isCaption(line: string): boolean {
  if (line.length > MAX_LENGTH) return false;
  const text = line.trim().replaceAll('"', '');
  if (NEVER_A_ROW.test(text)) return true;
  const words = text.replace(/\b(?:null|None|dtype=.*)\b/g, '0').replace(/(\d),(?=\d{3}\b)/g, '$1');
  // U+FFFD stands for a letter that was saved in a legacy code page.
  const hasWord = /[\p{L}\ufffd]{3}|\p{Lo}/u.test(words) && !/^[\s\da-f./#]*$/i.test(words);
  const startsAsRow = /^(?!2048 \p{L}{4})[\d.|│┃║[({]/u.test(words);
  const hasCells = /[\s,;|:=[({][\d.]+[\s,;|]+[\d.]+(?![^\s,;|\])}/])|[[({]$/.test(words);
  return hasWord && !startsAsRow && !hasCells;
}

/** Whether a line that the rows' own separator cuts into `cells` is one of them. */
function isMarkedRow(cells: string[], { words, width }: Table): boolean {
  const hasTile = cells.some((cell, column) => isCell(cell) && !LABEL.test(cells[column - 1] ?? ''));
  if (cells.length !== width) return hasTile && cells.includes('');
  const [first = '', ...others] = cells.filter(Boolean);
  if (hasTile || LABEL.test(first)) return hasTile;
  // A spreadsheet pads a title with blank cells. So it does a row, unless the board writes its empty cells out.
  const spare = words.length - words[0]!.length;
  const isTitle = spare === 0 || (spare > 0 && first.includes(' ')) || words.some((row) => row.some(isEmptyMark));
  return others.length > 0 || !isTitle;
}

/** The cells of a line that is split like the rows, or else `null`. */
function cellsAsRow(text: string, table: Table): string[] | null {
  const { words, separator, isPacked } = table;
  const columns = words[0]?.length ?? 0;
  const cells = text.split(separator ?? /[\t,;|]/).map((cell) => cell.trim());
  if (cells.some((cell) => FAILED_VALUE.test(cell)) || (separator && isMarkedRow(cells, table))) return cells;

  const parts: string[] = text.match(/[^\s,;|/]+/g) ?? [];
  const hasFailed = parts.some((part) => FAILED_VALUE.test(part));
  if (parts.includes('.') || (hasFailed && parts.some(isCell))) return parts;
  // Spaces do not split a line like rows that have a separator of their own.
  if (!hasFailed && (LABEL.test(text.trim()) || (separator && !isPacked && !/[\t,;|]/.test(text)))) return null;
  // A line may stand for a row, or for a whole board among others.
  const isLikeRows = (count: number): boolean => count === columns || count === columns * words.length;
  if (isPacked && parts.length === 1) return isLikeRows(parts[0]!.length) ? [...parts[0]!] : null;
  if (parts.some(isCell)) return isLikeRows(parts.length) ? parts : null;
  return !separator && parts.length === columns ? parts : null;
}

/** Refuses a caption that is split like the rows, which would make it the row with the number `row`. */
export function checkCaption(line: string, row: number, table: Table): void {
  const text = line.replaceAll('"', '');
  const cells = NEVER_A_ROW.test(text.trim()) ? null : cellsAsRow(text, table);
  if (!cells) return;
  const column = cells.findIndex((cell) => cell !== '' && !isCell(cell) && !(table.isPacked && /^[a-f]$/i.test(cell)));
  throw new TilemergeError(
    'invalid-state',
    `the line ${show(text.trim())} is ambiguous: it may be a caption or a row, but the cell in row ${row}, column ${column + 1}, ${show(cells[column])}, is no tile. Take the line out, or write its cells in digits`,
  );
}
