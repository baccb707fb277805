// Where boards come from: the command line, files and pipes, each of which may hold many.
import { existsSync } from 'node:fs';
import type { Size } from '../../../2048/index';
import { readSource, type Source } from '../../files/input';
import type { Host } from '../../terminal/host';
import { askedGeometry, parseSize, type RuleOptions } from '../setup';

/** What the options say of how boards are written. */
export interface Notation {
  readonly exponents: boolean;
  /** The rows and columns of a board, if the options tell. */
  readonly size: Size | undefined;
  /** The name of the geometry. */
  readonly shape: string | undefined;
}

export function notationOf(options: RuleOptions & { exponents?: boolean }): Notation {
  const { exponents = false, size } = options;
  const geometry = askedGeometry(options);
  return {
    exponents,
    size: size === undefined ? undefined : (geometry?.size ?? parseSize(size)),
    shape: geometry?.name,
  };
}

/** A file that is missing should be reported as that, and not as a bad board. */
function isPath(word: string): boolean {
  if (word === '-') return true;
  if (/^[./]*$/.test(word)) return false;
  return existsSync(word) || /\.[a-z]{2,}$/i.test(word) || (/^[\w./\\:~-]+$/.test(word) && /[g-wyz]/i.test(word));
}

/** Whether a word is a cell, or a row of packed digits, and so only part of a board. */
function isPiece(word: string, { exponents, size }: Notation): boolean {
  if (/\w/.test(word) && existsSync(word)) return false;
  if (exponents && /^[\da-f.#]+$/i.test(word)) return word.length < (size ? size.rows * size.columns : 9);
  return /^(?:\d{1,15}|[a-f./#]| ?-1)$/i.test(word);
}

/** A board that is given without quotes comes as many words. */
export async function readSources(host: Host, words: string[], notation: Notation): Promise<Source[]> {
  if (words.length > 1 && words.some((word) => isPiece(word, notation))) return [{ text: words.join(' ') }];
  const sources: Source[] = [];
  for (const [index, word] of words.entries()) {
    const name = words.length > 1 ? `board ${index + 1}` : undefined;
    sources.push(isPath(word) ? await readSource(host, word) : { text: word.replaceAll('\\n', '\n'), name });
  }
  return sources;
}
