// The lines of words above and below a pasted board, such as a title or the score.
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';

const MAX_LENGTH = 5000;
/** What the command prints that the general test would take for a row. */
const OWN_LINE = /^(?:2048, (?:seed|from) |[\d,]+ moves? changed nothing\.$)/;
const LABEL = /:|^\/\/|^(?:score|best|board|next|moves?|game|thinking)\b/i;

/** A line that may hold a row is no caption, so that a slip in the first or last row is refused and not skipped. */
export function isCaption(line: string): boolean {
  if (line.length > MAX_LENGTH) return false;
  const text = line.trim().replaceAll('"', '');
  if (OWN_LINE.test(text) || /^```\w*$/.test(text)) return true;
  const words = text.replace(/\b(?:null|None|dtype=.*)\b/g, '0').replace(/(\d),(?=\d{3}\b)/g, '$1');
  const hasWord = /\p{L}{3}|\p{Lo}/u.test(words) && !/^[\s\da-f./#]*$/i.test(words);
  const startsAsRow = /^[\d.|│┃║[({]/.test(words);
  const hasCells = /(?:^|[\s,;|:=[({])[\d.]+[\s,;|]+[\d.]+(?![^\s,;|\])}/])|[[({]$/.test(words);
  return hasWord && !startsAsRow && !hasCells;
}

/** Refuses a caption with just as many words, or packed digits, as the board has columns. */
export function checkCaption(line: string, columns: number, exponents: boolean): void {
  const text = line.trim().replaceAll('"', '');
  if (OWN_LINE.test(text) || LABEL.test(text) || text.startsWith('```')) return;
  const words = text.match(/[^\s,;|]+/g) ?? [];
  if (words.length !== columns && !(exponents && text.length === columns)) return;
  throw new TilemergeError(
    'invalid-state',
    `the line ${show(text)} is ambiguous: it may be a caption or a row. Take it out, or write its cells in digits`,
  );
}
