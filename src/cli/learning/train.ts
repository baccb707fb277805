import { existsSync } from 'node:fs';
import { saveNetwork, trainNetwork, type Network } from '../../ai/index';
import { NETWORK_BYTES } from '../../ai/learning/layout';
import { dataOf } from '../../ai/learning/network';
import { MAX_NETWORK_FILE_BYTES } from '../../ai/learning/network-file';
import { printable } from '../../core/validation/show';
import { askedGame, RULE_OPTIONS } from '../2048/setup';
import { Failure } from '../failure';
import { leaveInput } from '../files/input';
import { openSaveFile } from '../files/save-file';
import { parseCount, readOptions } from '../options';
import { interruptible, print, type Host } from '../terminal/host';
import { count, whole, withProgress } from '../terminal/progress';
import { usableCores } from './cores';
import { LearningCurve } from './curve';
import { readNetwork } from './network-file';
import { trainOnThreads } from './threads';

const OPTIONS = { moves: 'string', large: 'boolean', threads: 'string', seed: 'string', ...RULE_OPTIONS } as const;
const MAX_THREADS = 256;
/** So that a long run loses little if the machine goes down. */
const SAVE_INTERVAL_MS = 600_000;

export async function train(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('train', args, OPTIONS);
  const [path] = words;
  if (path === undefined || words.length > 1) throw new Failure('train takes one file, to keep the network in');
  // `play` and `solve` take the name of a game in this place.
  if (/^(?:2048|babylon)$/i.test(path) && !existsSync(path)) {
    throw new Failure(`train learns 2048, and takes a file in place of a game's name, such as ${path}.network`);
  }
  leaveInput(host, 'train plays games of its own');
  const { large, seed = '0' } = options;
  const moves = parseCount('--moves', options.moves ?? '20M');
  const threads = parseCount('--threads', options.threads ?? String(Math.min(usableCores(), MAX_THREADS)), MAX_THREADS);
  const game = askedGame(options);
  const file = openSaveFile(path, MAX_NETWORK_FILE_BYTES);
  const untrained = (): Network => trainNetwork(game, { moves: 0, size: large ? 'large' : 'small' });
  const network = file.filled ? readNetwork(path, game, threads > 1) : untrained();
  const isSmall = (given: Network): boolean => dataOf(given).entries.byteLength <= NETWORK_BYTES.small;
  if (file.filled && large && isSmall(network) && !isSmall(untrained()))
    throw new Failure(`${path} holds a small network, which cannot grow: leave out --large, or name a new file`);

  await interruptible(host, async ({ signal }) => {
    const curve = new LearningCurve();
    let savedAt = performance.now();
    const trained = await withProgress(host, (report) =>
      trainOnThreads({ game, network, moves, seed, threads }, signal, (progress) => {
        const { meanScore } = progress;
        if (meanScore !== null) curve.add(progress.moves, meanScore);
        const score = meanScore === null ? '' : `, mean score ${whole(meanScore)},`;
        report(() => `Training: ${whole(progress.moves)} of ${count(moves, 'move')}${score}`);
        if (performance.now() - savedAt < SAVE_INTERVAL_MS) return;
        file.write(saveNetwork(progress.network));
        savedAt = performance.now();
      }),
    );
    file.write(saveNetwork(trained.network));
    print(
      host.stdout,
      ...curve.lines(network.moves, host.stdout.columns || undefined),
      printable(`Saved ${path}, which has now been trained on ${count(trained.network.moves, 'move')}.`),
    );
    if (trained.failure !== undefined)
      throw new Failure(`the training ended early, because a thread failed: ${trained.failure}. Try fewer --threads`);
  });
  return 0;
}
