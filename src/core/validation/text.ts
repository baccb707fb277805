import { checkInteger, refuse } from './checks';
import { TilemergeError, type ErrorCode } from './errors';
import { printable } from './show';

export const MAX_TEXT_LENGTH = 64 * 1024 * 1024;

export function checkTextLength(field: string, length: number): void {
  if (length > MAX_TEXT_LENGTH) refuse('limit-exceeded', `the length of ${field}`, 'at most 64 MiB', length);
}

/** Text that someone saved or typed, without the byte order mark and the spaces around it. */
export function cleanText(field: string, text: unknown, code: ErrorCode): string {
  if (typeof text !== 'string') refuse(code, field, 'a string', text);
  checkTextLength(field, text.length);
  if (text.includes('\0')) {
    throw new TilemergeError(code, `${field} holds NUL characters: if it is UTF-16, decode it as that`);
  }
  return text.trim(); // To JavaScript a byte order mark is white space.
}

/**
 * A list, an object or a member of an object takes some 60 bytes of memory, though two characters can write one. The
 * densest save that the built-in games write, 64 MiB of boards with two columns, has a little over 11 million.
 */
export const MAX_PARTS = 12_000_000;

export function checkPartCount(field: string, count: number): void {
  checkInteger(`the number of lists, objects and members in ${field}`, count, 0, MAX_PARTS);
}

/** At least what the text would make, without making it. */
function countParts(json: string): number {
  let count = 0;
  // V8 gives an object with a name such as "30" an array of that length, so such a name counts five more.
  for (const part = /[[{:]|"(?=[\d\\][^"]*":)/g; part.test(json);) count += json[part.lastIndex - 1] === '"' ? 5 : 1;
  return count;
}

export function checkJsonSize(field: string, json: string): void {
  checkTextLength(field, json.length);
  if (json.length > MAX_PARTS) checkPartCount(field, countParts(json));
}

/** Parses JSON, also when it was copied from a browser's console, which puts quotes around it. */
export function parseJson(field: string, text: unknown): unknown {
  let json = cleanText(field, text, 'invalid-save');
  try {
    if (json.length > 1 && /^["'`]/.test(json) && json.endsWith(json[0]!)) {
      // Some consoles escape the quotes inside, and some leave them.
      json = /^"[^"]*\\"/.test(json) ? JSON.parse(json) : json.slice(1, -1);
    }
    checkJsonSize(field, json);
    return JSON.parse(json);
  } catch (cause) {
    if (cause instanceof TilemergeError) throw cause;
    const reason = json === '' ? 'it is empty' : printable((cause as Error).message);
    throw new TilemergeError('invalid-save', `${field} is not valid JSON: ${reason}`, { cause });
  }
}
