import { refuse } from './checks';
import { TilemergeError, type ErrorCode } from './errors';
import { printable } from './show';

export const MAX_TEXT_LENGTH = 64 * 1024 * 1024;

export function checkTextLength(field: string, length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    throw new TilemergeError('limit-exceeded', `${field} may be at most 64 MiB, but has ${length} characters or more`);
  }
}

/** Text that someone saved or typed, without the byte order mark and the spaces around it. */
export function cleanText(field: string, text: unknown, code: ErrorCode): string {
  if (typeof text !== 'string') refuse(code, field, 'a string', text);
  checkTextLength(field, text.length);
  if (text.includes('\0')) {
    throw new TilemergeError(code, `${field} holds NUL characters: if it comes from a UTF-16 file, decode it as that`);
  }
  return text.trim(); // To JavaScript a byte order mark is white space.
}

/** Parses JSON, also when it was copied from a browser's console, which puts quotes around it. */
export function parseJson(field: string, text: unknown): unknown {
  let json = cleanText(field, text, 'invalid-save');
  try {
    if (json.length > 1 && /^["'`]/.test(json) && json.endsWith(json[0]!)) {
      // Some consoles escape the quotes inside, and some leave them.
      json = /^"[^"]*\\"/.test(json) ? JSON.parse(json) : json.slice(1, -1);
    }
    return JSON.parse(json);
  } catch (cause) {
    const reason = json === '' ? 'it is empty' : printable((cause as Error).message);
    throw new TilemergeError('invalid-save', `${field} is not valid JSON: ${reason}`, { cause });
  }
}
