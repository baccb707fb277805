// Finds the rows of a pasted board among its captions, brackets and drawn lines.
import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { checkSide, MAX_SIDE } from '../rules/board';
import { isCaption } from './captions';

/** Enough for a drawn line between every two rows, with room for captions. */
const MAX_LINES = 4 * MAX_SIDE;

function fail(reason: string): never {
  throw new TilemergeError('invalid-state', reason);
}

/** Takes out the byte order mark, a terminal's colours, and quotes around the whole. */
export function plainText(text: string): string {
  // eslint-disable-next-line no-control-regex
  const plain = text.replace(/^\ufeff|\x1b\[[\d;]*m/g, '');
  return /^(["'`])([^"'`]*)\1$/.exec(plain.trim())?.[2] ?? plain;
}

/** The lines that hold something, and those of tabs alone, which may be a spreadsheet's empty rows. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  let pattern = /(?<![^\r\n])[^\S\r\n\t]*[\S\t][^\r\n]*/g;
  let blanks = 0;
  for (let match; (match = pattern.exec(text));) {
    if (lines.push(match[0]) - blanks > MAX_LINES) {
      refuse('limit-exceeded', 'the number of rows', `at most ${MAX_SIDE}`, `over ${MAX_LINES} lines`);
    }
    if (match[0].trim() !== '' || ++blanks <= MAX_SIDE) continue;
    // No board has this many empty rows, so the rest are skipped at the speed of the pattern.
    pattern = Object.assign(/(?<![^\r\n])[^\S\r\n]*\S[^\r\n]*/g, { lastIndex: pattern.lastIndex });
  }
  return blanks > MAX_SIDE ? lines.filter((line) => line.trim() !== '') : lines;
}

/** A line such as `+---+---+`. Single dashes between spaces are empty cells. */
export function isDrawnLine(line: string): boolean {
  return /^[\s|:+=\u2500-\u257f-]*$/.test(line) && /--|==|[+:]-|-:|[─━═]/.test(line);
}

/** Markdown needs a header, so a blank first row, or `|-|-|` as the second, may be no part of the board. */
function checkMarkdown([first = '', second = '', ...rest]: string[]): void {
  if (!second.includes('|') || rest.some(isDrawnLine)) return;
  if (
    /^[\s|]*$/.test(first) &&
    isDrawnLine(second) &&
    rest.length > 1 &&
    rest.length + 3 !== first.split('|', MAX_SIDE + 3).length
  ) {
    fail("the blank first row is ambiguous: it may be a table's header. Take it out, or write . in its cells");
  }
  if (
    /^[\s|-]*$/.test(second) &&
    second.includes('-') &&
    !isDrawnLine(second) &&
    ![first, ...rest].join().includes('-')
  ) {
    fail(`row 2 of the board, ${show(second)}, is ambiguous: write --- for a drawn line, or . for an empty cell`);
  }
}

/** The rows of nested lists, as JSON, Python, NumPy and C write them. */
function bracketedRows(text: string): string[] {
  const lists = text.replace(/,\s*dtype=[\w.]+(?=\)$)/, '').replace(/^[^[({=]*(?:(?:\[\d*\]){2} *)?=\s*/, '');
  const parts = lists.replace(/^[a-z.]+(?=\()/i, '').split(/[[({]([^[\](){}]*)[\])}]/, 2 * MAX_SIDE + 3);
  const rows = parts.filter((_, index) => index % 2 === 1);
  if (rows.length > MAX_SIDE) checkSide('the number of rows', rows.length);
  const [before, after] = [parts[0]!, parts.at(-1)!];
  const between = parts.slice(1, -1).filter((_, index) => index % 2 === 1);
  if (between.some((gap) => /[\])}]/.test(gap) && /[[({]/.test(gap))) fail('the text holds more than one board');
  const depth = (ends: string): number => ends.split(/[[\](){}]/, 9).length;
  const stray = [/[^\s[({]/.exec(before), /[^\s,;\])}]/.exec(after), ...between.map((gap) => /[^\s,;/]/.exec(gap))];
  if (rows.length === 0 || depth(before) !== depth(after) || stray.some(Boolean)) {
    refuse('invalid-state', 'a board in brackets', 'a whole list of rows, such as [[2, 0], [4, 8]]', text);
  }
  // One pair of brackets holds the whole board, as in MATLAB's [2 0; 4 8].
  if (rows.length === 1)
    return rows[0]!
      .split(/[;/\r\n]+/, MAX_LINES)
      .map((row) => row.trim().replace(/,$/, ''))
      .filter(Boolean);
  return rows.map((row) => row.trim().replace(/,$/, ''));
}

/** Spaces and tabs beside a `/` mark no cell. */
export function slashedRows(line: string): string[] {
  // A spreadsheet's error stays whole, to be named as a bad cell.
  if (!line.includes('/') || /\bn\/a\b|#DIV\//i.test(line)) return [line];
  const rows: string[] = [];
  for (const [row] of line.matchAll(/[^\s/][^/]*/g)) {
    if (rows.push(row.trimEnd()) > MAX_SIDE) checkSide('the number of rows', rows.length);
  }
  return rows;
}

export function findRows(text: string): { rows: string[]; captions: string[] } {
  const lines = linesOf(plainText(text));
  const isRow = lines.map((line) => line.trim() !== '' && !isCaption(line));
  const first = isRow.indexOf(true);
  const last = isRow.lastIndexOf(true);
  // Lines of tabs next to the rows stay with them.
  let start = Math.max(first, 0);
  let end = first < 0 ? 0 : last + 1;
  while (lines[start - 1]?.trim() === '') start--;
  while (lines[end]?.trim() === '') end++;
  const captions = [...lines.slice(0, start), ...lines.slice(end)].filter((line) => line.trim() !== '');
  const body = lines.slice(start, end);
  if (/^\s*[[({]|[=\w]\s?\(?[[({]/.test(lines[first] ?? ''))
    return { rows: bracketedRows(body.join('\n').trim()), captions };

  checkMarkdown(body);
  const rows: string[] = [];
  let filled = 0;
  for (const line of body) {
    for (const row of isDrawnLine(line) ? [] : slashedRows(line)) {
      if (row.trim() !== '' && ++filled > MAX_SIDE) checkSide('the number of rows', filled);
      rows.push(row);
    }
  }
  // No spreadsheet writes a `/`, so beside one a line of tabs is only a blank line.
  const hasSlash = body.some((line) => line.includes('/'));
  return { rows: hasSlash ? rows.filter((row) => row.trim() !== '') : rows, captions };
}
