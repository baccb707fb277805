import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { Failure, reasonFor } from '../failure';

const MAX_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number, maxBytes = MAX_BYTES): void {
  if (bytes > maxBytes) throw new Failure(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

/** Our text begins with ASCII, so in UTF-16 without a byte order mark one of the first two bytes is 0. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** `strict` refuses bytes that are not text. Otherwise they become U+FFFD, for a parser that names their place. */
function decode(bytes: Uint8Array, strict: boolean): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: strict }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // The same answer as for NUL characters, which mean UTF-32 or a binary file.
  }
  throw new Failure('it is not text in UTF-8 or UTF-16');
}

async function read(name: string, open: () => Readable, strict: boolean): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of open()) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks), strict);
  } catch (error) {
    throw new Failure(`cannot read ${name}: ${reasonFor(error)}`);
  }
}

export function readFileText(path: string): Promise<string> {
  const open = (): Readable => {
    checkSize(statSync(path).size); // A pipe or a device has no size, and is counted as it is read.
    return createReadStream(path);
  };
  return read(path, open, true);
}

export function readPipedText(stdin: Readable, name = 'the piped moves'): Promise<string> {
  return read(name, () => stdin, false);
}

/** The lines that hold something besides a `#` comment, with their numbers. */
export function* linesOf(text: string): Generator<[line: string, number: number]> {
  let number = 0;
  for (const [, content] of text.matchAll(/([^\r\n#]*)[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    number++;
    const line = content!.trim();
    if (line !== '') yield [line, number];
  }
}
