import { at, refuse } from '../failure';
import { linesOf, readPipedText } from '../files/text';
import { print, type Host } from '../terminal/host';
import { count } from '../terminal/progress';
import type { Controller2048 } from './controller';

const ACTIONS = ['undo', 'redo', 'hint', 'quit'];
// Not WASD and the other letters, which look like initials: d could be down or right, and u could be up or undo.
const KEYS: Readonly<Record<string, string>> = { h: 'left', j: 'down', k: 'up', l: 'right', '?': 'hint' };

/** The directions and actions that a word stands for, or `null`. Keys need no spaces between them, as in `hjjl`. */
export function meaningsOf(word: string, directions: readonly string[]): string[] | null {
  const known = [...directions, ...ACTIONS];
  const lower = word.toLowerCase();
  const name = known.includes(word) ? word : known.find((other) => other.toLowerCase() === lower);
  if (name !== undefined) return [name];
  const meanings = /^[hjkl?]+$/.test(lower) ? Array.from(lower, (key) => KEYS[key]!) : null;
  return meanings?.every((meaning) => known.includes(meaning)) ? meanings : null;
}

/** Gives notes on whatever changed nothing. */
export async function playPiped(host: Host, controller: Controller2048): Promise<string[]> {
  let idle = 0;
  const notes = new Set<string>();
  const { directions } = controller.game;
  const allowed = `one of ${[...directions, ...ACTIONS].join(', ')}`;
  lines: for (const [line, number] of linesOf(await readPipedText(host.stdin))) {
    for (const [word] of line.matchAll(/[^\s,;]+/g)) {
      for (const name of meaningsOf(word, directions) ?? refuse(`line ${number}: a move`, allowed, word)) {
        if (directions.includes(name)) idle += Number(!at(`line ${number}`, () => controller.move(name)));
        else if (name === 'quit') break lines;
        else if (name === 'hint') print(host.stdout, await controller.hint());
        else if (!controller.session[name as 'undo' | 'redo']()) notes.add(`There was nothing to ${name}.`);
      }
    }
  }
  if (idle > 0) notes.add(`${count(idle, 'move')} changed nothing.`);
  return [...notes];
}
