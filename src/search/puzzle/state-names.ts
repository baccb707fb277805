// How a puzzle's search knows a state that it has seen before.
import { TilemergeError } from '../../core/validation/errors';
import { isPlain } from '../../core/validation/own';
import { show } from '../../core/validation/show';

const MAX_DEPTH = 200;

function refuseState(reason: string): never {
  throw new TilemergeError(
    'invalid-option',
    `a state ${reason}, so solvePuzzle cannot tell states apart: give the game a key, and no outcomes`,
  );
}

/** A text that is equal only for equal data. The order of an object's fields does not count, but that in a set or a map does. */
export function nameOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null || value === undefined)
    return String(value);
  if (depth > MAX_DEPTH) refuseState(`contains itself, or is nested more than ${MAX_DEPTH} deep`);
  const isList = Array.isArray(value) || value instanceof Map || value instanceof Set || isTypedArray(value);
  if (isList) return `[${[...(value as Iterable<unknown>)].map((item) => nameOf(item, depth + 1)).join()}]`;
  if (!isPlain(value)) refuseState(`holds ${show(value)}, which is not plain data`);
  const fields = Object.keys(value).sort();
  return `{${fields.map((name) => JSON.stringify(name) + nameOf(value[name], depth + 1)).join()}}`;
}

function isTypedArray(value: unknown): boolean {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

const BYTES_PER_OBJECT = 40;
const BYTES_PER_VALUE = 12;

function bytesNotIn(seen: Set<unknown>, root: unknown): number {
  let bytes = 0;
  for (const pending = [root]; pending.length > 0;) {
    const value = pending.pop();
    bytes += BYTES_PER_VALUE;
    if ((typeof value !== 'string' && (typeof value !== 'object' || value === null)) || seen.has(value)) continue;
    seen.add(value);
    bytes += BYTES_PER_OBJECT;
    if (typeof value === 'string') bytes += 2 * value.length;
    else if (ArrayBuffer.isView(value)) bytes += value.byteLength;
    else
      for (const part of value instanceof Map || value instanceof Set ? value : Object.values(value))
        pending.push(part);
  }
  return bytes;
}

/** About how much memory a state or a move takes, beside the parts that it shares with the state before it. */
export function bytesBeside(state: unknown, before: unknown): number {
  const seen = new Set<unknown>();
  bytesNotIn(seen, before);
  return bytesNotIn(seen, state);
}
