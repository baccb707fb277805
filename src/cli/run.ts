import { version } from '../../package.json';
import { printable } from '../core/validation/show';
import { hint } from './2048/hint';
import { play2048 } from './2048/play';
import { playBabylon } from './babylon/play';
import { solve } from './babylon/solve';
import { reasonFor } from './failure';
import { HELP } from './help';
import { review } from './learning/review';
import { train } from './learning/train';
import { oneOf } from './options';
import { Interruption, needsTerminal, print, type Host } from './terminal/host';
import { verify } from './verify';

function play(host: Host, [game, ...args]: string[]): Promise<number> {
  return oneOf('the game', game, { 2048: play2048, babylon: playBabylon })(host, args);
}

async function say(host: Host, text: string): Promise<number> {
  print(host.stdout, text);
  return 0;
}

function dispatch(host: Host, args: string[]): Promise<number> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const help = (): Promise<number> => say(host, HELP);
  if (flags.includes('--help') || flags.includes('-h')) return help();
  if (flags.includes('--version') || flags.includes('-v')) return say(host, version);
  return oneOf('the command', args[0] ?? 'help', { play, hint, train, review, solve, verify, help })(
    host,
    args.slice(1),
  );
}

function complain(host: Host, reason: string): number {
  print(host.stderr, `tilemerge: ${printable(reason)}`);
  return 1;
}

/** Runs the command, and gives its exit status. */
export async function run(args: string[], host: Host): Promise<number> {
  let outputError: NodeJS.ErrnoException | undefined;
  host.stdout.on('error', (error) => (outputError ??= error));
  host.stderr.on('error', () => {}); // There is nowhere left to report it.
  if (!needsTerminal(host)) host.on('SIGHUP', () => {}); // Without a listener it would end the process.
  let status: number;
  try {
    status = await dispatch(host, args);
  } catch (error) {
    status = error instanceof Interruption ? error.status : complain(host, reasonFor(error));
  }
  // A write reports its failure later, so wait until all of them are through.
  await new Promise((resolve) => host.stdout.write('', () => setImmediate(resolve)));
  // A reader that has seen enough, such as `head`, is no fault. A full disk is.
  if (status !== 0 || !outputError || outputError.code === 'EPIPE') return status;
  return complain(host, `cannot write the output: ${reasonFor(outputError)}`);
}
