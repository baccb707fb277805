import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { at, Failure } from '../failure';

/** A file to keep a game in. */
export interface SaveFile {
  readonly path: string;
  /** Whether it held anything when it was opened. */
  readonly filled: boolean;
  /** Replaces the content in one step: whatever happens, the file is the old one or the new one. */
  write(text: string): void;
}

/** Changes whenever the file is written or replaced. */
function stampOf(path: string): string {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : 'missing';
}

function replace(target: string, text: string, mode: number | undefined): void {
  const temporary = join(dirname(target), `.tilemerge-${randomUUID()}.tmp`);
  const descriptor = fs.openSync(temporary, 'wx', mode);
  try {
    try {
      if (mode !== undefined) fs.fchmodSync(descriptor, mode); // The umask has no say over a file that exists.
      fs.writeFileSync(descriptor, text);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Finds out now whether saving can work, and not after an hour of play. It writes nothing. */
export function openSaveFile(path: string): SaveFile {
  const place = `cannot save to ${path}`;
  return at(place, () => {
    const exists = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    const stats = exists ? fs.statSync(path) : undefined;
    if (stats ? !stats.isFile() : /[\\/]$/.test(path)) throw new Failure('it is not a regular file');
    // Renaming onto a link would replace the link, and not the file that it leads to.
    const target = exists ? fs.realpathSync(path) : path;
    if (exists) fs.accessSync(target, fs.constants.W_OK);
    fs.accessSync(dirname(target), fs.constants.W_OK);
    let stamp = stampOf(target);
    return {
      path,
      filled: stats !== undefined && stats.size > 0,
      write: (text) =>
        at(place, () => {
          const now = stampOf(target);
          if (now !== stamp && now !== 'missing') throw new Failure('another program has changed it meanwhile');
          replace(target, text, stats && stats.mode & 0o777);
          stamp = stampOf(target);
        }),
    };
  });
}

export function isSameFile(first: string, second: string): boolean {
  return at(`cannot read ${first}`, () => fs.realpathSync(first) === fs.realpathSync(second));
}
