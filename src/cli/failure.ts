import { TilemergeError } from '../core/index';
import { show } from '../core/validation/show';

/** Something that the user can put right. It is printed as one line, without a stack trace. */
export class Failure extends Error {}

export function refuse(field: string, allowed: string, value: unknown): never {
  throw new Failure(`${field} must be ${allowed}, but got ${show(value)}`);
}

/** Each runtime words these differently, and repeats the path. */
const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EBUSY: 'resource busy or locked',
  EISDIR: 'it is a directory',
  ELOOP: 'too many symbolic links',
  ENAMETOOLONG: 'name too long',
  ENOENT: 'no such file or directory',
  ENOSPC: 'no space left on device',
  ENOTDIR: 'not a directory',
  EPERM: 'operation not permitted',
  EROFS: 'read-only file system',
};

/** What went wrong in the user's terms. Any other error is a bug, and is thrown on. */
export function reasonFor(error: unknown): string {
  if (error instanceof Failure || error instanceof TilemergeError) return error.message;
  const { errno, code = '', name, message } = Object(error) as NodeJS.ErrnoException;
  if (Object.hasOwn(SYSTEM_ERRORS, code)) return SYSTEM_ERRORS[code]!;
  // Deno throws NotCapable for want of a permission, and names the flag that grants it.
  if (typeof errno === 'number' || name === 'NotCapable') return message;
  throw error;
}

/** Runs `action`, and puts `place`, if there is one, before the reason if it fails. */
export function at<Result>(place: string | undefined, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const reason = reasonFor(error);
    throw new Failure(place === undefined ? reason : `${place}: ${reason}`);
  }
}

/** Rebuilds the game of a file. The library's refusal of its rules is worded for programs, so `advice` follows it. */
export function rebuilt<Game>(rebuild: () => Game, advice: string): Game {
  try {
    return rebuild();
  } catch (error) {
    if (!(error instanceof TilemergeError) || error.code !== 'invalid-option') throw error;
    throw new Failure(`${error.message}. ${advice}`);
  }
}
