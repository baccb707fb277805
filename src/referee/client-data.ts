// The one door for what a client sends. Past it there are only small, frozen copies in plain JSON.
import type { Json } from '../core/validation/json';

const MAX_SIZE = 4096;
const MAX_DEPTH = 16;
const MAX_NAME_LENGTH = 256;

export const SMALL_JSON = `plain JSON of at most ${MAX_SIZE} values and characters, nested at most ${MAX_DEPTH} deep`;
export const SHORT_TEXT = `text of 1 to ${MAX_NAME_LENGTH} characters without control characters`;

/** For names and seeds. NUL and lone surrogates are kept out because some databases cannot store them. */
export function isShortText(value: unknown): value is string {
  if (typeof value !== 'string' || value === '' || value.length > MAX_NAME_LENGTH) return false;
  return !/[\p{Cc}\p{Cs}]/u.test(value);
}

/** A copy of small, plain JSON, or `undefined` for anything else. It calls no getter and reads each value once. */
export function copyClientData(data: unknown): Json | undefined {
  let room = MAX_SIZE;

  function take(size: number): void {
    room -= size;
    if (!(room >= 0)) throw new RangeError('too large');
  }

  function copy(value: unknown, depth: number): Json {
    take(typeof value === 'string' ? 1 + value.length : 1);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (Number.isFinite(value)) return (value as number) + 0; // + 0 turns -0 into 0, as JSON would
    if (typeof value !== 'object' || depth >= MAX_DEPTH) throw new TypeError('not JSON');

    const copyItem = (name: string | number): Json =>
      copy(Object.getOwnPropertyDescriptor(value, name)?.value, depth + 1);
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (const length = Number(value.length); items.length < length;) items.push(copyItem(items.length));
      return Object.freeze(items);
    }
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError('not plain');
    const entries = Object.keys(value).map((name) => {
      take(name.length);
      return [name, copyItem(name)];
    });
    return Object.freeze(Object.fromEntries(entries));
  }

  try {
    return copy(data, 0);
  } catch {
    return undefined; // Whatever a proxy's trap throws ends here too.
  }
}
