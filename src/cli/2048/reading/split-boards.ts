// Cuts a text into the boards and saved games that it holds.
import { parseBoard, type Size } from '../../../2048/index';
import { HEXAGON } from '../../../2048/geometry/shapes';
import { isCaption } from '../../../2048/notation/captions';
import { isDrawnLine, plainText, slashedRows } from '../../../2048/notation/rows';
import { MAX_SIDE } from '../../../2048/rules/board';
import { Failure } from '../../failure';
import type { Source } from '../../files/input';
import { isSave } from '../../files/text';
import type { Notation } from './board-sources';
import { withHexagonWalls } from './drawn-hexagon';

const MAX_LINES = 1_000_000;
const LINE_END = /\r\n?|\n/;

/** A line that has just the cells of a board. Four cells are more likely a row, under a wrong `--size`. */
function hasAllCells(line: string, { rows, columns }: Size, exponents: boolean): boolean {
  const cells = rows * columns;
  const words = line.split(/[\s,;|"[\]]+/, cells + 3).filter(Boolean);
  if (exponents && words.length === 1) return words[0]!.length === cells;
  return cells > 4 && (words.length === cells || line.split(/[\t,;]/, cells + 1).length === cells);
}

/** A data set's blank line, or the names of its columns. Unlike failed values, no two names are alike. */
export function isFiller(line: string, { size }: Notation): boolean {
  if (!size || !/^[\s,;|"]*(?:[a-z]|$)/i.test(line) || !hasAllCells(line, size, false)) return false;
  return (
    !/[^\s,;|"]/.test(line) || new Set(line.match(/(?<![^\s,;|"])[a-z][^\s,;|"]+/gi)).size === size.rows * size.columns
  );
}

/** A line that holds all the rows of a board. */
export function isWholeBoard(line: string, { exponents, size }: Notation): boolean {
  const text = line.trim();
  const isUsualSize = !size || (size.rows === 4 && size.columns === 4);
  if (exponents && isUsualSize && /^(?:[\da-f.#]{4} ?){4}$/i.test(text)) return true;
  if (/^"?\[\s*\[.*\][\s,]*\]"?,?$/.test(text) || slashedRows(text).length > 1) return true;
  return size !== undefined && hasAllCells(line, size, exponents);
}

/** The boards of a JSON list of boards, or `null`. */
function listedBoards(text: string, { size }: Notation): string[] | null {
  const [head] = /^\s*(?:[\w ]{1,80}=\s*)?\[(?=\s*\[)/.exec(text) ?? [];
  if (head === undefined) return null;
  const inner = text.slice(head.length);
  const isFlat = size && hasAllCells(inner.slice(0, inner.indexOf(']')), size, false);
  if (!isFlat && !/^\s*\[\s*\[/.test(inner)) return null;
  const boards: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: bracket, index } of inner.matchAll(/[[\]]/g)) {
    depth += bracket === '[' ? 1 : -1;
    if (depth === 1 && bracket === '[') {
      if (!/^[\s,]*$/.test(inner.slice(start, index))) return null;
      start = index;
    }
    if (depth === 0) {
      const board = inner.slice(start, (start = index + 1));
      if (boards.push(isFlat ? board.replace(/\s+/g, ' ') : board) > MAX_LINES) return null;
    }
    if (depth < 0) return /^[\s,]*\][\s;]*$/.test(inner.slice(start)) ? boards : null;
    if (depth > 2) return null;
  }
  return null;
}

/** The same for a list among captions, such as a Markdown fence. They stay with its first and its last board. */
function captionedList(lines: string[], notation: Notation): string[] | null {
  const isBody = (line: string): boolean => line.trim() !== '' && !isCaption(line);
  const first = lines.findIndex(isBody);
  if (!lines[first]?.includes('[')) return null;
  let end = lines.length;
  while (!isBody(lines[end - 1]!)) end--;
  const boards = listedBoards(lines.slice(first, end).join('\n'), notation);
  if (!boards) return null;
  boards[0] = [...lines.slice(0, first), boards[0]].join('\n');
  boards.push([boards.pop(), ...lines.slice(end)].join('\n'));
  return boards;
}

interface Block {
  /** The first line of its rows, from 0. */
  readonly first: number;
  last: number;
  rows: number;
  readonly whole: boolean;
}

/** The runs of rows between blank lines and captions. */
function blocksOf(lines: string[], notation: Notation): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    // Tabs alone are a spreadsheet's empty row.
    if (/^[^\S\t]*$/.test(line) || isCaption(line)) {
      open = undefined;
      continue;
    }
    const whole = isWholeBoard(line, notation);
    if (!open || whole || open.whole) blocks.push((open = { first: index, last: index, rows: 0, whole }));
    open.last = index;
    if (line.trim() !== '' && !isDrawnLine(line)) open.rows++;
  }
  return blocks.filter(({ rows }) => rows > 0);
}

function isSquare(text: string, exponents: boolean): boolean {
  try {
    const board = parseBoard(text, { exponents });
    return board.length === board[0]!.length;
  } catch {
    return false;
  }
}

function placeIn(origin: string | undefined, place: string): string {
  return origin === undefined ? place : `${origin}, ${place}`;
}

function checkLineCount(lines: readonly string[], name = 'the text'): void {
  if (lines.length > MAX_LINES + 1) throw new Failure(`${name} is longer than the limit of a million lines`);
}

/** Boards come one a line, in a JSON list, or with a blank line or a caption between two. A saved game stays whole. */
function splitBoards({ text: given, name: origin }: Source, notation: Notation, linesBefore: number): Source[] {
  const atLine = (index: number): string => placeIn(origin, `line ${linesBefore + index + 1}`);
  const name = linesBefore > 0 ? atLine(0) : origin;
  if (isSave(given)) return [{ text: given, name }];
  const text = notation.shape === HEXAGON ? withHexagonWalls(given) : given;
  const lines = plainText(text)
    .split(LINE_END, MAX_LINES + 2)
    .map((line) => (isFiller(line, notation) ? '' : line));
  checkLineCount(lines, name);
  const listed = captionedList(lines, notation);
  if (listed) return listed.map((board, index) => ({ text: board, name: placeIn(origin, `board ${index + 1}`) }));

  const blocks = blocksOf(lines, notation);
  if (blocks.length < 2 && !blocks[0]?.whole) return [{ text, name }];
  if (!blocks.some(({ whole }) => whole)) {
    // A row whose first cell is a word cuts its board in two.
    const [upper, lower] = blocks as [Block, Block];
    const isCut = blocks.length === 2 && lower.first === upper.last + 2 && lines[upper.last + 1]!.trim() !== '';
    if (isCut && Math.min(upper.rows, lower.rows) === 1) return [{ text, name }];
    // The large picture of `play` has blank lines between its rows.
    if (blocks.every(({ rows }) => rows === 1)) return [{ text, name }];
    if (blocks.length < MAX_SIDE && isSquare(text, notation.exponents)) {
      if (blocks.some(({ rows }) => rows === 1)) return [{ text, name }];
      throw new Failure(
        `${atLine(blocks[0]!.last + 1)}: the blank line is ambiguous, since the rows around it make one square board. Take it out, or put a caption between the boards`,
      );
    }
  }
  // What follows a board at once is its own, such as the next tile. Other captions go with the board below.
  let start = 0;
  return blocks.map(({ first, last }, index) => {
    const limit = blocks[index + 1]?.first ?? lines.length;
    let end = last + 1;
    while (end < limit && (limit === lines.length || /^(?:Score \d+\. |Next: )/.test(lines[end]!))) end++;
    return {
      text: lines.slice(start, (start = end)).join('\n'),
      name: blocks.length > 1 || linesBefore > 0 ? atLine(first) : name,
    };
  });
}

/** How many more brackets a line opens than it closes. */
export function openedBy(line: string): number {
  return line.split(/[[{]/).length - line.split(/[\]}]/).length;
}

/** Whether a line, after this many open brackets, holds a whole saved game. */
export function isWholeSave(line: string, brackets: number): boolean {
  return brackets === 0 && isSave(line) && openedBy(line) === 0;
}

/** The text of each board and saved game in a source. `linesBefore` is for text that goes on from earlier lines. */
export function boardsIn(source: Source, notation: Notation, linesBefore = 0): Source[] {
  const lines = source.text.includes('{') ? source.text.split(LINE_END, MAX_LINES + 2) : [];
  const found: Source[][] = [];
  let [start, brackets] = [0, 0];
  function readUpTo(end: number): void {
    const between = lines.slice(start, end);
    if (between.some((line) => isSave(line) || (line.trim() !== '' && !isCaption(plainText(line)))))
      found.push(splitBoards({ ...source, text: between.join('\n') }, notation, linesBefore + start));
  }
  for (const [index, line] of lines.entries()) {
    if (isWholeSave(line, brackets)) {
      readUpTo(index);
      found.push([{ text: line, name: placeIn(source.name, `line ${linesBefore + index + 1}`) }]);
      start = index + 1;
    } else brackets += openedBy(line);
  }
  if (start === 0) return splitBoards(source, notation, linesBefore);
  checkLineCount(lines, source.name);
  readUpTo(lines.length);
  return found.length === 1 && linesBefore === 0 ? [{ ...found[0]![0]!, name: source.name }] : found.flat();
}
