import { refuse } from '../core/validation/checks';
import { cleanText } from '../core/validation/text';
import { checkTileCount, stackOf, type Stack } from './stack';
import { stateOf, type BabylonState } from './state';

export function parseStacks(text: unknown): BabylonState {
  const stacks: Stack[] = [];
  let tileCount = 0;
  const clean = cleanText('a position', text, 'invalid-state');
  for (const [word] of clean.matchAll(/[^\s,;]+/g)) {
    // Checked before the case is changed, which would turn "ß" into two tiles.
    if (/[^A-Za-z]/.test(word)) {
      refuse('invalid-state', `stack ${stacks.length}`, 'letters from A to Z, one a tile, bottom tile first', word);
    }
    checkTileCount((tileCount += word.length));
    stacks.push(stackOf([...word.toUpperCase()]));
  }
  if (stacks.length === 0) refuse('invalid-state', 'a position', 'at least one stack, as in "Y GW BBY"', text);
  // Two lines of several stacks each may be two positions.
  const [, second] = clean.matchAll(/[a-z][^a-z\r\n]+[a-z][^\r\n]*/gi);
  if (second) refuse('invalid-state', 'a position', 'on one line, since each line may be a position of its own', text);
  return stateOf(stacks);
}

export function formatStacks({ stacks }: BabylonState): string {
  return stacks.map(({ tiles }) => tiles.join('')).join(' ');
}
