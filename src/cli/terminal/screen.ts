import { emitKeypressEvents, type Key } from 'node:readline';
import { Interruption, isScreen, print, type Host } from './host';

// The alternate screen, with the cursor hidden and long lines cut off and not wrapped.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';

/** The terminal while a game has it. */
export interface Screen {
  draw(lines: readonly string[]): void;
  /**
   * Keys that were pressed and are yet to be handled, by name, or by their character if they have none, as `?`. A change
   * of size counts as the key `resize`.
   */
  readonly keys: string[];
  /** Waits for the next key, and rejects when the game is interrupted. */
  nextKey(): Promise<string>;
}

/** Puts the terminal in raw mode for `work`, and restores it however that ends. */
export async function withScreen(
  host: Host,
  stop: AbortController,
  work: (screen: Screen) => Promise<void>,
): Promise<void> {
  const { stdin, stdout } = host;
  const fullScreen = isScreen(host, stdout);
  const keys: string[] = [];
  let wake = (): void => {};
  const press = (name: string): void => {
    keys.push(name);
    wake();
  };
  const onKey = (_: unknown, { sequence = '', name = sequence, ctrl, meta }: Key): void => {
    // In raw mode Ctrl-C is a key, and no signal.
    if (ctrl && name === 'c') stop.abort(Interruption.by('SIGINT'));
    else if (ctrl && name === 'd') press('q');
    else if (!ctrl && !meta) press(name);
  };
  const onResize = (): void => press('resize');
  const onHangUp = (): void => stop.abort(Interruption.by('SIGHUP'));

  emitKeypressEvents(stdin);
  stop.signal.addEventListener('abort', () => wake());
  // The listener for errors stays: restoring a terminal that has hung up emits one.
  stdin.on('keypress', onKey).on('end', onHangUp).on('error', onHangUp).resume();
  stdout.on('resize', onResize);
  stdin.setRawMode?.(true);
  if (fullScreen) stdout.write(ENTER);
  try {
    await work({
      keys,
      draw(lines) {
        if (!fullScreen) return print(stdout, ...lines, '');
        stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join('\r\n')}\x1b[J`);
      },
      async nextKey() {
        while (keys.length === 0 && !stop.signal.aborted) await new Promise<void>((resolve) => (wake = resolve));
        stop.signal.throwIfAborted();
        return keys.shift()!;
      },
    });
  } finally {
    if (fullScreen) stdout.write(LEAVE);
    stdin.setRawMode?.(false);
    stdin.off('keypress', onKey).off('end', onHangUp).pause();
    stdout.off('resize', onResize);
  }
}
