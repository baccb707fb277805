import type { EventEmitter } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';

export type Input = Readable & { readonly fd?: number; readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number };

/** What the command uses of `process`. It emits the signals. */
export interface Host extends Pick<EventEmitter, 'on' | 'off'> {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export function print(output: Output, ...lines: string[]): void {
  output.write(`${lines.join('\n')}\n`);
}

/** Whether the cursor can be moved. */
export function isScreen({ env }: Host, output: Output): boolean {
  return output.isTTY === true && env.TERM !== 'dumb';
}

/** Sets text on a background from the 256-colour palette. */
export type Paint = (text: string, background: number, ink: 'dark' | 'light') => string;

export function painter(host: Host): Paint {
  if (host.env.NO_COLOR || !isScreen(host, host.stdout)) return (text) => text;
  return (text, background, ink) => `\x1b[1;38;5;${ink === 'dark' ? 16 : 231};48;5;${background}m${text}\x1b[0m`;
}

/** Why the command stops early. It unwinds like an error, so that every `finally` runs. */
export class Interruption {
  constructor(readonly status: number) {}

  static by(signal: NodeJS.Signals): Interruption {
    return new Interruption(128 + constants.signals[signal]);
  }
}

/**
 * Whether a hang-up takes away the terminal that the command writes to. Node forgets at its start that `nohup` has
 * switched the signal off, so all that shows of `nohup` is output that goes elsewhere.
 */
export function needsTerminal({ stdout, stderr }: Host): boolean {
  return stdout.isTTY === true || stderr.isTTY === true;
}

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/**
 * Runs work that has something to tidy up, and aborts it on a signal or when its output closes. Other work leaves
 * signals alone, so that the system ends it at once however busy it is.
 */
export async function interruptible(host: Host, work: (stop: AbortController) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  const signals = SIGNALS.filter((signal) => signal !== 'SIGHUP' || needsTerminal(host));
  const handlers = signals.map((signal) => [signal, () => stop.abort(Interruption.by(signal))] as const);
  const onClosed = (): void => stop.abort(new Interruption(0));
  for (const [signal, handler] of handlers) host.on(signal, handler);
  host.stdout.once('error', onClosed);
  try {
    await work(stop);
  } catch (error) {
    // Node's own functions wrap the reason in an AbortError.
    if ((error as Error).name !== 'AbortError') throw error;
  } finally {
    for (const [signal, handler] of handlers) host.off(signal, handler);
    host.stdout.off('error', onClosed);
  }
  stop.signal.throwIfAborted();
}
