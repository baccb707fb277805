// The option `maxWork`, which bounds the size × moves of a replay or a transcript.
import { checkInteger } from './checks';
import { TilemergeError } from './errors';

export const DEFAULT_MAX_WORK = 1e9;

export function checkMaxWork(maxWork: unknown = DEFAULT_MAX_WORK): number {
  return maxWork === Infinity ? maxWork : checkInteger('maxWork', maxWork, 0);
}

/** Refuses the `expected` work if it is too much, and gives a function that adds up the real work and does the same. */
export function createWorkCheck(noun: string, given: unknown, expected: number): (work: number) => void {
  const maxWork = checkMaxWork(given);
  function check(work: number): void {
    if (!(work > maxWork)) return;
    throw new TilemergeError(
      'limit-exceeded',
      `a ${noun}'s size × moves may be at most ${maxWork} (maxWork), but is ${work} or more`,
    );
  }
  check(expected);
  let total = 0;
  return (work) => check((total += work));
}
