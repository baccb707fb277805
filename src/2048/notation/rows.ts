// Finds the rows of a pasted board among its captions, brackets and drawn lines.
import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { checkSide, MAX_SIDE } from '../rules/board';
import { isCaption } from './captions';

/** The rows of a board as text, and what else was found with them. */
export interface Rows {
  readonly rows: string[];
  /** What says where a row ends: only a line break, a mark such as `/`, or a list in a list. */
  readonly layout: 'lines' | 'marks' | 'lists';
  readonly above: string[];
  readonly below: string[];
  /** How many rows there are in each paragraph, and in each line that holds several. */
  readonly groups: number[];
}

interface Line {
  readonly text: string;
  readonly followsBlank: boolean;
}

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
function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let pattern = /(?<![^\r\n])[^\S\r\n\t]*[\S\t][^\r\n]*/g;
  let blanks = 0;
  for (let match, end = 0; (match = pattern.exec(text)); end = pattern.lastIndex) {
    const followsBlank = /\n *\r?\n|\r *\r/.test(text.slice(end, match.index));
    if (lines.push({ text: match[0], followsBlank }) - blanks > MAX_LINES) {
      refuse('limit-exceeded', 'the number of rows', `at most ${MAX_SIDE}`, `over ${MAX_LINES} lines`);
    }
    if (match[0].trim() !== '' || ++blanks <= MAX_SIDE) continue;
    // No board has this many empty rows, so the rest are skipped at the speed of the pattern.
    pattern = Object.assign(/(?<![^\r\n])[^\S\r\n]*\S[^\r\n]*/g, { lastIndex: pattern.lastIndex });
  }
  return blanks > MAX_SIDE ? lines.filter((line) => line.text.trim() !== '') : lines;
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
    !/-(?!1)/.test([first, ...rest].join())
  ) {
    fail(`row 2 of the board, ${show(second)}, is ambiguous: write --- for a drawn line, or . for an empty cell`);
  }
}

/** The rows of nested lists, as JSON, Python, NumPy and C write them. */
function bracketedRows(text: string): Pick<Rows, 'rows' | 'layout'> {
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
  const tidy = (row: string): string => row.trim().replace(/,$/, '');
  if (rows.length > 1) return { rows: rows.map(tidy), layout: depth(before) > 1 ? 'lists' : 'lines' };
  const inner = rows[0]!.split(/[;/\r\n]+/, MAX_LINES);
  return { rows: inner.map(tidy).filter(Boolean), layout: 'marks' };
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

export function findRows(text: string): Rows {
  const found = linesOf(plainText(text));
  const lines = found.map((line) => line.text);
  const isFilled = (line: string): boolean => line.trim() !== '';
  const isRow = lines.map((line) => isFilled(line) && !isCaption(line));
  const first = isRow.indexOf(true);
  const last = isRow.lastIndexOf(true);
  // Lines of tabs next to the rows stay with them.
  let start = Math.max(first, 0);
  let end = first < 0 ? 0 : last + 1;
  while (lines[start - 1]?.trim() === '') start--;
  while (lines[end]?.trim() === '') end++;
  const captions = { above: lines.slice(0, start).filter(isFilled), below: lines.slice(end).filter(isFilled) };
  const body = lines.slice(start, end);
  if (/^\s*[[({]|[=\w]\s?\(?[[({]/.test(lines[first] ?? ''))
    return { ...bracketedRows(body.join('\n').trim()), ...captions, groups: [] };

  checkMarkdown(body);
  const rows: string[] = [];
  const groups = [0];
  let filled = 0;
  for (const { text: line, followsBlank } of found.slice(start, end)) {
    const held = isDrawnLine(line) ? [] : slashedRows(line);
    if (followsBlank || held.length > 1) groups.push(0);
    for (const row of held) {
      rows.push(row);
      if (!isFilled(row)) continue;
      if (++filled > MAX_SIDE) checkSide('the number of rows', filled);
      groups[groups.length - 1]!++;
    }
  }
  // No spreadsheet writes a `/`, so beside one a line of tabs is only a blank line.
  const hasSlash = body.some((line) => line.includes('/'));
  return {
    rows: hasSlash ? rows.filter(isFilled) : rows,
    layout: hasSlash ? 'marks' : 'lines',
    ...captions,
    groups: groups.filter(Boolean),
  };
}
