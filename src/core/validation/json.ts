import { isRecord, refuse } from './checks';
import { TilemergeError, type ErrorCode } from './errors';

/**
 * Data that `JSON.stringify` and `structuredClone` keep as it is.
 *
 * @since 0.1.0
 */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [name: string]: Json };

/** Deeper data counts as cyclic. The bound keeps every walk in this file far from a stack overflow. */
const MAX_DEPTH = 500;

/** An array or an object literal, from any realm, as opposed to an instance of a class. */
function isPlain(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return Array.isArray(value);
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function isJson(value: unknown, depth: number): boolean {
  if (!isPlain(value)) return value === null || /^(string|boolean)$/.test(typeof value) || Number.isFinite(value);
  const items: unknown[] = Array.isArray(value) ? [...value] : Object.values(value);
  return depth < MAX_DEPTH && items.every((item) => isJson(item, depth + 1));
}

/** A frozen copy of a value that has to be JSON. */
export function checkJson(field: string, value: unknown, code: ErrorCode): Json {
  if (!isJson(value, 0)) refuse(code, field, 'plain JSON', value);
  return frozenCopy(value as Json);
}

/**
 * A deeply frozen equal of `value`, which is itself neither changed nor frozen. Parts that are frozen all the way down
 * are shared. An immer draft is never frozen, so it is always copied. Instances of classes are left as they are.
 * `trustFrozen` saves the walk through a part that is frozen two levels down, which `Object.freeze` alone never does.
 */
export function frozenCopy<Value>(value: Value, trustFrozen = false, depth = 0): Value {
  if (!isPlain(value)) return value;
  let shared = Object.isFrozen(value);
  if (shared && trustFrozen && Object.values(value).every(Object.isFrozen)) return value;
  if (depth > MAX_DEPTH) throw new TilemergeError('limit-exceeded', `data may be nested at most ${MAX_DEPTH} deep`);
  const copyItem = (item: unknown): unknown => {
    const copy = frozenCopy(item, trustFrozen, depth + 1);
    shared &&= Object.is(copy, item);
    return copy;
  };
  const copy = Array.isArray(value)
    ? value.map(copyItem)
    : Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copyItem(item)]));
  return shared ? value : (Object.freeze(copy) as Value);
}

/** Whether two values hold the same data, in whatever order their objects list it. */
export function sameData(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b) || depth > MAX_DEPTH) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, index) => sameData(item, b[index], depth + 1));
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length &&
    names.every((name) => Object.hasOwn(b, name) && sameData(a[name], b[name], depth + 1))
  );
}
