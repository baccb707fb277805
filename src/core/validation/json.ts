import { checkInteger, refuse } from './checks';
import type { ErrorCode } from './errors';
import { isPlain, MAX_DEPTH, own } from './own';

/**
 * Data that `JSON.stringify` and `structuredClone` keep as it is.
 *
 * @since 0.1.0
 */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [name: string]: Json };

/** Bounds the memory that a copy takes. A spawn script for every cell of the largest board stays below it. */
const MAX_VALUES = 5_000_000;

/** A frozen copy of a value that has to be JSON. */
export function checkJson(field: string, value: unknown, code: ErrorCode): Json {
  let count = 0;
  function isJson(item: unknown, depth: number): boolean {
    if (!isPlain(item)) return Number.isFinite(item) || item === null || /^(string|boolean)$/.test(typeof item);
    const items: unknown[] = Array.isArray(item) ? [...item] : Object.values(item);
    if ((count += items.length) > MAX_VALUES) checkInteger(`the number of values in ${field}`, count, 0, MAX_VALUES);
    return depth < MAX_DEPTH && items.every((inner) => isJson(inner, depth + 1));
  }
  if (!isJson(value, 0)) refuse(code, field, 'plain JSON', value);
  return own(value as Json);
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

/** JSON with sorted names (RFC 8785), so that a trip through a database that reorders them changes no hash. */
export function canonical(value: unknown): string {
  // A list with no list or object in it, such as a row of a board, is written in one call.
  if (!isPlain(value) || (Array.isArray(value) && !value.some(isPlain))) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  const names = Object.keys(value)
    .filter((name) => value[name] !== undefined)
    .sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`).join(',')}}`;
}
