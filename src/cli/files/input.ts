// What a command reads besides its options: a file, or standard input.
import { fstatSync, type Stats } from 'node:fs';
import { print, type Host, type Input } from '../terminal/host';
import { readFileText, readPipedText } from './text';

/** Text, and its place if it is not from the command line. */
export interface Source {
  readonly text: string;
  readonly name?: string;
}

const PATIENCE_MS = 3000;

/** Reads the file at `path`, or standard input for `-`. */
export async function readSource(host: Host, path: string): Promise<Required<Source>> {
  if (path !== '-') return { text: await readFileText(path), name: path };
  if (host.stdin.isTTY) print(host.stderr, 'Paste it, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).');
  return { text: await readPipedText(host.stdin), name: 'standard input' };
}

function statsOf({ fd }: Input): Stats | undefined {
  try {
    return fd === undefined ? undefined : fstatSync(fd);
  } catch {
    return undefined; // It is closed.
  }
}

/** Whether a shell's `|` or `<` gave it. A program that starts the command gives it a socket, asked for or not. */
function isRedirected(stdin: Input): boolean {
  const stats = statsOf(stdin);
  return stats !== undefined && (stats.isFIFO() || (stats.isFile() && stats.size > 0));
}

/** Standard input, for a command that can do without it. A socket may stay open and silent, so it gets a deadline. */
export async function readOfferedInput(host: Host): Promise<Source | undefined> {
  const { stdin } = host;
  if (stdin.isTTY) return undefined;
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => {
      if (stdin.readableDidRead) return;
      if (isRedirected(stdin)) return print(host.stderr, 'Waiting for standard input.');
      print(host.stderr, 'Nothing came on standard input. To wait for it, pass -');
      resolve(undefined);
      stdin.destroy();
    }, PATIENCE_MS);
  });
  const source = await Promise.race([silence, readSource(host, '-')]).finally(() => clearTimeout(timer));
  return source?.text.trim() ? source : undefined;
}

/**
 * Says that piped input plays no part, unless one of `words` names it. It stays unread, since it may belong to a loop
 * around the command.
 */
export function leaveInput(host: Host, reason: string, words: string[] = []): void {
  if (words.some((word) => word === '-' || word === '/dev/stdin') || !isRedirected(host.stdin)) return;
  print(host.stderr, `Standard input is not read: ${reason}.`);
}
