// Plays whole games on worker threads, and prints their statistics.
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import type { Game2048, State2048 } from 'tilemerge/2048';
import type { ExpectimaxBudget } from 'tilemerge/search';
import { meanOf } from '../measure';
import type { GameReport } from './worker';

export interface Contestant {
  label: string;
  game: Game2048<State2048, string>;
  networkFile?: string;
  budget?: ExpectimaxBudget;
}

const PROGRESS_MS = 30_000;

export const whole = (value: number) => Math.round(value).toLocaleString('en');

// A worker does not inherit tsx on every Node version, so it is given plain JavaScript.
const workerSource = buildSync({
  entryPoints: [fileURLToPath(new URL('worker.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  write: false,
  logLevel: 'error',
}).outputFiles[0].text;

/** Plays seeds 1 to `count`. */
export async function playGames({ label, game, networkFile, budget }: Contestant, count: number, threads: number) {
  const games: GameReport[] = [];
  let nextSeed = 1;
  function playOnThread() {
    const workerData = { description: game.description, networkFile, budget };
    const worker = new Worker(workerSource, { eval: true, workerData });
    const playNext = () => (nextSeed <= count ? worker.postMessage(nextSeed++) : worker.terminate());
    worker.on('message', (report: GameReport) => {
      games.push(report);
      playNext();
    });
    playNext();
    return new Promise((resolve, reject) => worker.on('exit', resolve).on('error', reject));
  }
  const progress = setInterval(() => console.error(`  ${label}: ${games.length} of ${count} games`), PROGRESS_MS);
  await Promise.all(Array.from({ length: Math.min(threads, count) }, playOnThread)).finally(() =>
    clearInterval(progress),
  );

  const total = (field: 'moves' | 'nodes' | 'ms') => games.reduce((sum, report) => sum + report[field], 0);
  const reaching = (tile: number) => games.filter(({ largest }) => largest >= tile).length;
  const { mean, error } = meanOf(games.map(({ score }) => score));
  const nodes = total('nodes') / total('moves');
  const tiles = [...new Set(games.map(({ largest }) => largest))].sort((a, b) => a - b).slice(-3);
  console.log(`${label}, seeds 1 to ${count}: mean score ${whole(mean)} ± ${whole(error)}`);
  console.log(`  reached ${tiles.map((tile) => `${tile} in ${reaching(tile)}`).join(', ')}`);
  console.log(
    `  ${whole(nodes)} nodes a move, ${whole((1000 * total('moves')) / total('ms'))} moves a second on one thread`,
  );
  return { mean, error, nodes, reaching };
}
