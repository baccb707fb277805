import { getSystemErrorMap } from 'node:util';
import { TilemergeError } from '../core/index';
import { show } from '../core/validation/show';

/** Something that the user can put right. It is printed as one line, without a stack trace. */
export class Failure extends Error {}

export function refuse(field: string, allowed: string, value: unknown): never {
  throw new Failure(`${field} must be ${allowed}, but got ${show(value)}`);
}

/** The library's advice on a strategy of the user's own is for programs. */
const ADVICE = /pass it as \{ \w+ \}$/;

/** What went wrong in the user's terms. Any other error is a bug, and is thrown on. */
export function reasonFor(error: unknown, advice = 'only a program can open it'): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof TilemergeError) return error.message.replace(ADVICE, advice);
  const { errno, code } = Object(error) as NodeJS.ErrnoException;
  if (typeof errno !== 'number') throw error;
  return getSystemErrorMap().get(errno)?.[1] ?? String(code);
}

/** Runs `action`, and puts `place` before the reason if it fails. */
export function at<Result>(place: string, action: () => Result, advice?: string): Result {
  try {
    return action();
  } catch (error) {
    throw new Failure(`${place}: ${reasonFor(error, advice)}`);
  }
}
