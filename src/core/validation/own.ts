import { isRecord } from './checks';
import { TilemergeError } from './errors';

/** Deeper data counts as cyclic. The bound keeps every walk over data far from a stack overflow. */
export const MAX_DEPTH = 500;

/** An array or an object literal, from any realm, as opposed to an instance of a class. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return Array.isArray(value);
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * The one way in which the library keeps what a caller gave it: as a deeply frozen equal. The value itself is neither
 * changed nor frozen. Parts that are frozen all the way down are shared, an immer draft is copied, and an instance of a
 * class is left as it is.
 *
 * `'trust-frozen'` saves the walk through a part that is frozen two levels down, which `Object.freeze` alone never does.
 */
export function own<Value>(value: Value, trust?: 'trust-frozen', depth = 0): Value {
  if (!isPlain(value)) return value;
  let shared = Object.isFrozen(value);
  if (shared && trust && Object.values(value).every(Object.isFrozen)) return value;
  if (depth > MAX_DEPTH) throw new TilemergeError('limit-exceeded', `data may be nested at most ${MAX_DEPTH} deep`);
  const copyItem = (item: unknown): unknown => {
    const copy = own(item, trust, depth + 1);
    shared &&= Object.is(copy, item);
    return copy;
  };
  const items = Array.isArray(value) ? value.map(copyItem) : Object.values(value).map(copyItem);
  if (shared) return value;
  if (Array.isArray(value)) return Object.freeze(items) as Value;
  const names = Object.keys(value);
  // Assigning to a name such as "1000" makes V8 allocate an array of that length, and defining it does not.
  const copy = names.some((name) => +name > 99)
    ? names.reduce(
        (made, name, index) => Object.defineProperty(made, name, { value: items[index], enumerable: true }),
        {},
      )
    : Object.fromEntries(names.map((name, index) => [name, items[index]]));
  return Object.freeze(copy) as Value;
}
