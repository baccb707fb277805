// Where boards come from: the command line, files and pipes, each of which may hold many.
import { existsSync } from 'node:fs';
import { parseBoard } from '../../2048/index';
import { isCaption } from '../../2048/notation/captions';
import { isDrawnLine, plainText, slashedRows } from '../../2048/notation/rows';
import { MAX_SIDE } from '../../2048/rules/board';
import { Failure } from '../failure';
import { readFileText } from '../files/text';

/** Text, and its place if it is not from the command line. */
export interface Source {
  readonly text: string;
  readonly name?: string;
}

const MAX_LINES = 1_000_000;

/** A file that is missing should be reported as that, and not as a bad board. */
function isPath(word: string): boolean {
  if (/^[./]*$/.test(word)) return false;
  return existsSync(word) || /\.[a-z]{2,}$/i.test(word) || (/^[\w./\\:~-]+$/.test(word) && /[g-wyz]/i.test(word));
}

/** A board that is given without quotes comes as many words. */
export async function readSources(words: string[]): Promise<Source[]> {
  if (
    words.length > 1 &&
    words.some((word) => /^(?:\d{1,15}|[a-f./#-])$/i.test(word) && !(/\w/.test(word) && existsSync(word)))
  ) {
    return [{ text: words.join(' ') }];
  }
  const sources: Source[] = [];
  for (const [index, word] of words.entries()) {
    const name = words.length > 1 ? `board ${index + 1}` : undefined;
    sources.push(
      isPath(word) ? { text: await readFileText(word), name: word } : { text: word.replaceAll('\\n', '\n'), name },
    );
  }
  return sources;
}

export function isSave(text: string): boolean {
  return /^\s*["'`]?\{\s*\\?"[a-z]/i.test(text);
}

/** A line that holds all the rows of a board. */
function isWholeBoard(line: string, exponents: boolean): boolean {
  const text = line.trim();
  if (exponents && /^(?:[\da-f.#]{4} ?){4}$/i.test(text)) return true;
  return /^"?\[\s*\[.*\][\s,]*\]"?,?$/.test(text) || slashedRows(text).length > 1;
}

/** The boards of a JSON list of boards, or `null`. */
function listedBoards(text: string): string[] | null {
  if (!/^\s*\[\s*\[\s*\[/.test(text)) return null;
  const boards: string[] = [];
  const inner = text.trim().slice(1);
  let depth = 0;
  let start = 0;
  for (const { 0: bracket, index } of inner.matchAll(/[[\]]/g)) {
    depth += bracket === '[' ? 1 : -1;
    if (depth === 1 && bracket === '[') {
      if (!/^[\s,]*$/.test(inner.slice(start, index))) return null;
      start = index;
    }
    if (depth === 0 && boards.push(inner.slice(start, (start = index + 1))) > MAX_LINES) return null;
    if (depth < 0) return index === inner.length - 1 && /^[\s,]*$/.test(inner.slice(start, index)) ? boards : null;
    if (depth > 2) return null;
  }
  return null;
}

interface Block {
  /** The first line of its rows, from 0. */
  readonly first: number;
  last: number;
  rows: number;
  readonly whole: boolean;
}

/** The runs of rows between blank lines and captions. */
function blocksOf(lines: string[], exponents: boolean): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    // Tabs alone are a spreadsheet's empty row.
    if (/^[^\S\t]*$/.test(line) || isCaption(line)) {
      open = undefined;
      continue;
    }
    const whole = isWholeBoard(line, exponents);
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

/** The text of each board in a source: one a line, in a JSON list, or with a blank line or a caption between two. */
export function boardsIn({ text, name }: Source, { exponents = false }: { exponents?: boolean }): Source[] {
  const within = (place: string): string => (name === undefined ? place : `${name}, ${place}`);
  const listed = listedBoards(text);
  if (listed) return listed.map((board, index) => ({ text: board, name: within(`board ${index + 1}`) }));

  const lines = plainText(text).split(/\r\n?|\n/, MAX_LINES + 2);
  if (lines.length > MAX_LINES + 1)
    throw new Failure(`${name ?? 'the text'} is longer than the limit of a million lines`);
  const blocks = blocksOf(lines, exponents);
  if (blocks.length < 2) return [{ text, name }];
  if (!blocks.some(({ whole }) => whole)) {
    // The large picture of `play` has blank lines between its rows.
    if (blocks.every(({ rows }) => rows === 1)) return [{ text, name }];
    if (blocks.length < MAX_SIDE && isSquare(text, exponents)) {
      if (blocks.some(({ rows }) => rows === 1)) return [{ text, name }];
      throw new Failure(
        `${within(`line ${blocks[0]!.last + 2}`)}: the blank line is ambiguous, since the rows around it make one square board. Take it out, or put a caption between the boards`,
      );
    }
  }
  // What follows a board at once is its own, such as the next tile. Other captions go with the board below.
  let start = 0;
  return blocks.map(({ first, last }, index) => {
    const limit = blocks[index + 1]?.first ?? lines.length;
    let end = last + 1;
    while (end < limit && (limit === lines.length || /^(?:Score \d+\. |Next: )/.test(lines[end]!))) end++;
    return { text: lines.slice(start, (start = end)).join('\n'), name: within(`line ${first + 1}`) };
  });
}
