// Of two members with one name, JSON.parse keeps the last. A person or another parser may read the first, so a
// transcript that repeats a name could show one result and prove another.
import { TilemergeError } from '../../core/validation/errors';
import { MAX_DEPTH } from '../../core/validation/own';
import { show } from '../../core/validation/show';

/** The JSON inside the quotes that `parseJson` allows around it. A closing quote may be left at the end. */
function unquoted(text: string): string {
  const trimmed = text.trim();
  return /^"[^"]*\\"/.test(trimmed) ? JSON.parse(trimmed) : trimmed.slice(trimmed.indexOf('{'));
}

function closingQuote(json: string, opening: number): number {
  let index = opening + 1;
  while (index < json.length && json[index] !== '"') index += json[index] === '\\' ? 2 : 1;
  return index;
}

/** Takes the text of a transcript that `parseJson` has read as an object. */
export function refuseRepeatedNames(text: string): void {
  const json = unquoted(text);
  const openObjects: Set<string>[] = [];
  let lastString = 0;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') {
      lastString = index;
      index = closingQuote(json, index);
    } else if (character === '{') {
      if (openObjects.length > MAX_DEPTH) {
        throw new TilemergeError('invalid-save', `the transcript's objects are nested more than ${MAX_DEPTH} deep`);
      }
      openObjects.push(new Set());
    } else if (character === '}') {
      openObjects.pop();
    } else if (character === ':') {
      const name: string = JSON.parse(json.slice(lastString, index));
      const names = openObjects.at(-1)!;
      if (names.has(name))
        throw new TilemergeError('invalid-save', `the transcript has ${show(name)} twice in one object`);
      names.add(name);
    }
  }
}
