// The limits that every search and player takes. `Infinity` lifts any of them.
import { checkInteger, refuse } from '../core/validation/checks';

/** What a search takes when it is given no limit. */
export const DEFAULT_TIME_MS = 1000;

export function checkLimit(field: 'depth' | 'maxNodes', value: unknown, max?: number): number | undefined {
  return value === undefined || value === Infinity ? value : checkInteger(field, value, 1, max);
}

export function checkTime(timeMs: unknown): number | undefined {
  if (timeMs === undefined || (typeof timeMs === 'number' && timeMs >= 0)) return timeMs;
  return refuse('invalid-option', 'timeMs', 'a number from 0', timeMs);
}
