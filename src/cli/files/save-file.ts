import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, parse } from 'node:path';
import { at, Failure, reasonFor } from '../failure';
import { checkSize } from './text';

type Content = string | Uint8Array;

/** A file to keep a game or a network in. */
export interface SaveFile {
  readonly path: string;
  /** Whether it held anything when it was opened. */
  readonly filled: boolean;
  /**
   * Replaces the content in one step: whatever happens, the file is the old one or the new one. If that cannot be done,
   * it keeps the text elsewhere, and fails with a message that says where.
   */
  write(content: Content): void;
}

/** What Windows answers while a virus scanner or an indexer holds the file for a moment. */
const PASSING_ERRORS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_DELAYS_MS = [10, 30, 100, 300, 1000];

/** The waits block, so that no signal or key comes between a move and its save. */
function withRetries(action: () => void): void {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return action();
    } catch (error) {
      if (!PASSING_ERRORS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
  action();
}

/** Whether replacing the file would lose nothing but `known`. */
function holdsOnly(path: string, known: Buffer): boolean {
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size === 0 || (size === known.length && fs.readFileSync(path).equals(known));
}

/** Makes a new file whole, or not at all. */
function create(path: string, content: Content, mode: number | undefined): void {
  const descriptor = fs.openSync(path, 'wx', mode);
  try {
    try {
      if (mode !== undefined) fs.fchmodSync(descriptor, mode); // The umask has no say over a file that exists.
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    fs.rmSync(path, { force: true });
    throw error;
  }
}

function replace(target: string, content: Content, mode: number | undefined): void {
  const temporary = join(dirname(target), `.tilemerge-${randomUUID()}.tmp`);
  create(temporary, content, mode);
  try {
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Keeps a game that its own file could not take: beside it, or in the temporary folder, or else in the message. */
function rescue(path: string, content: Content, mode: number | undefined): string {
  const { dir, name, ext } = parse(path);
  for (const folder of [dir, tmpdir()]) {
    const copy = join(folder, `${name.slice(0, 50)}.rescued-${randomUUID().slice(0, 8)}${ext.slice(0, 10)}`);
    try {
      // Written in place, since renaming may be the very thing that fails.
      create(copy, content, mode);
      return `The ${typeof content === 'string' ? 'game' : 'network'} is in ${copy} instead`;
    } catch {
      // The next place may have room.
    }
  }
  const advice = typeof content === 'string' ? `. To resume, put this text in a file: ${content.trim()}` : '';
  return `No other file could be written either${advice}`;
}

/** Finds out now whether saving can work, and not after an hour of play. It writes nothing. */
export function openSaveFile(path: string, maxBytes?: number): SaveFile {
  const place = `cannot save to ${path}`;
  return at(place, () => {
    if (path === '-') throw new Failure('it must be a file, and not standard input or output');
    const exists = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    const stats = exists ? fs.statSync(path) : undefined;
    if (stats ? !stats.isFile() : /[\\/]$/.test(path)) throw new Failure('it is not a regular file');
    // Renaming onto a link would replace the link, and not the file that it leads to.
    const target = exists ? fs.realpathSync(path) : path;
    if (exists) fs.accessSync(target, fs.constants.W_OK);
    fs.accessSync(dirname(target), fs.constants.W_OK);
    checkSize(stats?.size ?? 0, maxBytes);
    const mode = stats && stats.mode & 0o777;
    let known = exists ? fs.readFileSync(target) : Buffer.alloc(0);
    let failed: { content: Content; failure: Failure } | undefined;

    function write(content: Content): void {
      // The command saves once more as it ends, which needs no second copy.
      if (failed?.content === content) throw failed.failure;
      try {
        withRetries(() => {
          if (!holdsOnly(target, known)) throw new Failure('another program has changed it meanwhile');
          replace(target, content, mode);
        });
        known = Buffer.from(content);
      } catch (error) {
        failed = { content, failure: new Failure(`${place}: ${reasonFor(error)}. ${rescue(path, content, mode)}`) };
        throw failed.failure;
      }
    }

    return { path, filled: known.length > 0, write };
  });
}

/** Where a file is, or where it would be made. */
function placeOf(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
}

export function isSameFile(first: string, second: string): boolean {
  return at(`cannot read ${first}`, () => placeOf(first) === placeOf(second));
}
