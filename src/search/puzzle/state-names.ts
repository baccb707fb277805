// How a puzzle's search knows a state that it has seen before.
import { TilemergeError } from '../../core/validation/errors';
import { isPlain } from '../../core/validation/own';
import { show } from '../../core/validation/show';

/** JSON, with a form of its own for each value that JSON would write like another, or not at all. */
function distinct(this: Record<string, unknown>, name: string): unknown {
  const value = this[name];
  if (typeof value === 'number') return Number.isFinite(value) ? value : `!${value}`;
  if (typeof value === 'string') return `'${value}`;
  if (typeof value === 'bigint' || value === undefined) return `!${value}`;
  if (typeof value === 'boolean' || value === null || isPlain(value)) return value;
  if (value instanceof Map || value instanceof Set || (ArrayBuffer.isView(value) && !(value instanceof DataView)))
    return { '!': [...(value as Iterable<unknown>)] };
  throw new TilemergeError(
    'invalid-option',
    `a state holds ${show(value)}, which is not plain data, so solvePuzzle cannot tell states apart: give the game a key, and no outcomes`,
  );
}

/** A text that is equal only for states that hold the same data. */
export function nameOf(state: unknown): string {
  return JSON.stringify(state, distinct);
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

/** About how much memory a state takes, beside the parts that it shares with the one before it. */
export function bytesBeside(state: unknown, before: unknown): number {
  const seen = new Set<unknown>();
  bytesNotIn(seen, before);
  return bytesNotIn(seen, state);
}
