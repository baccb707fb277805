import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { cleanText } from '../../core/validation/text';
import { Failure, reasonFor } from '../failure';

const MAX_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number, maxBytes = MAX_BYTES): void {
  if (bytes > maxBytes) throw new Failure(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

/** The text is UTF-8, unless a byte order mark says UTF-16. */
async function read(name: string, open: () => Readable): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of open()) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks));
  } catch (error) {
    throw new Failure(`cannot read ${name}: ${reasonFor(error)}`);
  }
}

export function readFileText(path: string): Promise<string> {
  return read(path, () => {
    checkSize(statSync(path).size); // A pipe or a device has no size, and is counted as it is read.
    return createReadStream(path);
  });
}

export function readPipedText(stdin: Readable): Promise<string> {
  return read('standard input', () => stdin);
}

export function isSave(text: string): boolean {
  return /^\s*["'`]?\{\s*\\?"[a-z]/i.test(text);
}

/** The lines that hold something besides a `#` comment, with their numbers. */
export function* linesOf(text: string): Generator<[line: string, number: number]> {
  cleanText('the text', text, 'invalid-state'); // Only its checks: blank lines count.
  let number = 0;
  for (const [, content] of text.matchAll(/([^\r\n#]*)[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    number++;
    const line = content!.trim();
    if (line !== '') yield [line, number];
  }
}
