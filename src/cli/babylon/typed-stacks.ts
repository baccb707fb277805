// Where a Babylon position comes from: words on the command line, a file or standard input.
import { existsSync, statSync } from 'node:fs';
import { checkTileCount } from '../../babylon/stack';
import { show } from '../../core/validation/show';
import { Failure } from '../failure';
import { readSource, type Source } from '../files/input';
import { linesOf } from '../files/text';
import type { Host } from '../terminal/host';

/** A file that is missing should be reported as that, and not as a bad position. */
function isPath(word: string): boolean {
  return word === '-' || /^\S*[./\\]\S+$/.test(word) || (existsSync(word) && !statSync(word).isDirectory());
}

/** Any letters are tiles, so only its look tells a name, a title or a mistyped option from a stack. */
function isProse(word: string): boolean {
  return /^babylon$/i.test(word) || (/^[a-z]+$/i.test(word) && /[aeiou]/.test(word) && new Set(word).size > 2);
}

export async function readStacks(host: Host, words: string[]): Promise<Source | undefined> {
  if (words.length === 0) return undefined;
  return words.length === 1 && isPath(words[0]!) ? readSource(host, words[0]!) : { text: words.join(' ') };
}

/** The stacks of the one position in a text, which has them on one line or one a line. */
export function stacksIn(text: string): string {
  const stacks: string[] = [];
  let lines = 0;
  for (const [line, number] of linesOf(text)) {
    const before = stacks.length;
    for (const [word] of line.matchAll(/[^\s,;"]+/g)) {
      checkTileCount(Math.max(stacks.push(word), word.length));
      if (isProse(word)) {
        throw new Failure(`${show(word)} is neither a file nor a stack. Give only stacks, in capitals: "Y GW BBY"`);
      }
    }
    if (stacks.length > before && ++lines > 1 && stacks.length > lines) {
      throw new Failure(`line ${number} is ambiguous: it may be a second position. Give one position, on one line`);
    }
  }
  return stacks.join(' ');
}
