// Compares states that need not be JSON: a user's game may hold Maps, Sets, typed arrays and instances.

type Fields = Record<string, unknown>;

/** A comparison looks out for cycles only below this depth, which saves most of its time. */
const SHALLOW = 8;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function isCollection(value: unknown): value is Map<unknown, unknown> | Set<unknown> {
  return value instanceof Map || value instanceof Set;
}

function jsonOf(value: Fields): unknown {
  return typeof value.toJSON === 'function' ? value.toJSON() : undefined;
}

/** Whether two values hold the same data. */
export function same(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  let compared: Map<object, object> | undefined;
  function equal(a: unknown, b: unknown, depth: number): boolean {
    if (a === b || Object.is(a, b)) return true;
    // A closure in a state or a move is made anew each time, and has no data to compare.
    if (typeof a === 'function') return typeof b === 'function';
    if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
    if (depth > SHALLOW) {
      if ((compared ??= new Map()).get(a) === b) return true;
      compared.set(a, b);
    }
    if (Array.isArray(a)) {
      if (a.length !== b.length) return false;
      for (let index = 0; index < a.length; index++) if (!equal(a[index], b[index], depth + 1)) return false;
      return true;
    }
    if (isCollection(a) || isCollection(b))
      return isCollection(a) && isCollection(b) && equal([...a], [...b], depth + 1);
    const names = Object.keys(a);
    // An instance without fields, such as a Date, may still show its data as JSON.
    if (names.length === 0 && !equal(jsonOf(a), jsonOf(b), depth + 1)) return false;
    // A field that is undefined is as good as none, which it becomes in JSON.
    return (
      names.every((name) => equal(a[name], b[name], depth + 1)) &&
      Object.keys(b).every((name) => Object.hasOwn(a, name) || b[name] === undefined)
    );
  }
  return equal(first, second, 0);
}
