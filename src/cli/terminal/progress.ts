import { isScreen, print, type Host } from './host';

const QUIET_MS = 1000;
const SCREEN_INTERVAL_MS = 200;
const LOG_INTERVAL_MS = 5000;

export function whole(amount: number): string {
  return Math.round(amount).toLocaleString('en-GB');
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${whole(amount)} ${amount === 1 ? one : many}`;
}

/** Lets long work report on stderr: on one line that is wiped at the end, or now and then a new line for a log. */
export async function withProgress<Result>(
  host: Host,
  work: (report: (describe: () => string) => void) => Promise<Result>,
): Promise<Result> {
  const onScreen = isScreen(host, host.stderr);
  const started = performance.now();
  let due = QUIET_MS;
  try {
    return await work((describe) => {
      const elapsed = performance.now() - started;
      if (elapsed < due) return;
      due = elapsed + (onScreen ? SCREEN_INTERVAL_MS : LOG_INTERVAL_MS);
      const line = `${describe()} in ${Math.floor(elapsed / 1000)} s`;
      // A line that wraps cannot be wiped.
      if (onScreen) host.stderr.write(`\r${line.slice(0, (host.stderr.columns || Infinity) - 1)}\x1b[K`);
      else print(host.stderr, line);
    });
  } finally {
    if (onScreen && due !== QUIET_MS) host.stderr.write('\r\x1b[K');
  }
}
