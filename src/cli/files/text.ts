import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { cleanText } from '../../core/validation/text';
import { at, Failure, reasonFor } from '../failure';

const MAX_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number, maxBytes = MAX_BYTES): void {
  if (bytes > maxBytes) throw new Failure(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

/** A byte order mark has up to this many. */
const MARK_BYTES = 3;

/** The text in parts, as it arrives. It is UTF-8, unless a byte order mark says UTF-16. */
export async function* partsOf(name: string, open: () => Readable, maxBytes = Infinity): AsyncGenerator<string> {
  let size = 0;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = Buffer.alloc(0);
  const decode = (stream: boolean): string =>
    (decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8')).decode(bytes, { stream });
  try {
    for await (const chunk of open()) {
      checkSize((size += chunk.length), maxBytes);
      bytes = Buffer.concat([bytes, chunk]);
      if (!decoder && bytes.length < MARK_BYTES) continue;
      yield decode(true);
      bytes = Buffer.alloc(0);
    }
  } catch (error) {
    throw new Failure(`cannot read ${name}: ${reasonFor(error)}`);
  }
  yield decode(false);
}

/** For input that may go on for ever: adds a part to the text that still waits, within the limit. */
export function joined(name: string, text: string, part: string): string {
  at(`cannot read ${name}`, () => checkSize(text.length + part.length));
  return text + part;
}

async function read(name: string, open: () => Readable): Promise<string> {
  let text = '';
  for await (const part of partsOf(name, open, MAX_BYTES)) text += part;
  return text;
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
