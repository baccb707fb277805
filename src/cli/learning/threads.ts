// Several threads train one network in shared memory, without locks. Now and then one overwrites another's change to a
// weight, which is too rare to matter.
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { rebuild2048 } from '../../2048/index';
import { trainNetworkAsync, type Network } from '../../ai/index';
import { shareNetwork } from '../../ai/learning/network';
import type { GameDescription } from '../../core/index';
import type { Game } from '../2048/setup';

export interface Training {
  readonly game: Game;
  readonly network: Network;
  readonly moves: number;
  readonly seed: string;
  readonly threads: number;
}

export interface TrainingProgress {
  /** Of all threads, in this run. */
  readonly moves: number;
  readonly meanScore: number | null;
  readonly network: Network;
}

export interface TrainingResult extends TrainingProgress {
  /** Why a worker failed, which ends the training early. */
  readonly failure: string | undefined;
}

const REPORT_INTERVAL_MS = 50;

/** What one thread has to do, and the shared memory through which it reports and is stopped. */
export interface Share {
  readonly description: GameDescription;
  readonly network: Network;
  readonly moves: number;
  readonly seed: string;
  /** Its moves so far, and its mean score or NaN. */
  readonly report: Float64Array;
  readonly stop: Int32Array;
}

async function trainShare(
  { description, network, moves, seed, report, stop }: Share,
  onReport?: () => void,
): Promise<void> {
  const before = network.moves;
  const signal = {
    get aborted(): boolean {
      return Atomics.load(stop, 0) !== 0;
    },
    reason: stop,
  };
  try {
    await trainNetworkAsync(rebuild2048(description), {
      network,
      moves,
      seed,
      signal,
      onProgress({ moves: played, meanScore }) {
        report.set([played, meanScore ?? NaN]);
        onReport?.();
      },
    });
  } catch (error) {
    if (error !== stop) throw error;
  }
  report[0] = network.moves - before;
}

/** A worker runs the command's own script, which then does nothing but its share. */
async function runWorker(share: Share): Promise<void> {
  const worker = new Worker(realpathSync(process.argv[1]!), { workerData: share });
  await once(worker, 'message');
  worker.unref();
}

/** A worker stays until the process ends, because Bun 1.3 crashes when one that has used the shared memory exits. */
export async function workAsThread(share: Share): Promise<void> {
  await trainShare(share);
  parentPort!.on('message', () => {}).postMessage('done');
}

/** Trains until the moves are played, `signal` is aborted or a worker fails, and gives what has been learnt by then. */
export async function trainOnThreads(
  { game, network: given, moves, seed, threads }: Training,
  signal: AbortSignal,
  onProgress: (progress: TrainingProgress) => void,
): Promise<TrainingResult> {
  const network = threads > 1 ? shareNetwork(given) : given;
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const stopAll = (): void => void Atomics.store(stop, 0, 1);
  const shares = Array.from({ length: threads }, (_, index): Share => ({
    description: game.description,
    network: { ...network },
    moves: Math.floor((moves + index) / threads),
    seed: index === 0 ? seed : `${seed}/thread ${index}`,
    report: new Float64Array(new SharedArrayBuffer(16)).fill(NaN, 1),
    stop,
  }));
  function progress(): TrainingProgress {
    const played = shares.reduce((sum, { report }) => sum + report[0]!, 0);
    const scores = shares.map(({ report }) => report[1]!).filter(Number.isFinite);
    const meanScore = scores.length === 0 ? null : scores.reduce((sum, score) => sum + score) / scores.length;
    return { moves: played, meanScore, network: { ...network, moves: network.moves + played } };
  }

  signal.addEventListener('abort', stopAll);
  let failure: string | undefined;
  let running = threads - 1;
  for (const share of shares.slice(1)) {
    void runWorker(share)
      .catch((error: Error) => {
        failure ??= error.message;
        stopAll();
      })
      .finally(() => running--);
  }
  try {
    await trainShare(shares[0]!, () => onProgress(progress()));
    // A worker on a slower core may go on for long, and its work has to be shown and saved too.
    while (running > 0) {
      await delay(REPORT_INTERVAL_MS);
      onProgress(progress());
    }
  } finally {
    stopAll();
    signal.removeEventListener('abort', stopAll);
  }
  return { ...progress(), failure };
}
