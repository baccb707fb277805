// What only a real process shows: signals, closed pipes and the exit status.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { create2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork } from 'tilemerge/ai';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'tilemerge-'));
const outfile = join(folder, 'cli.mjs');
const main = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

beforeAll(() => build({ entryPoints: [main], outfile, bundle: true, platform: 'node', format: 'esm' }), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** Each thread runs the code in `prelude` first. */
function start(args, prelude = '') {
  const preludeFile = join(folder, 'prelude.cjs');
  writeFileSync(preludeFile, prelude);
  const child = spawn(process.execPath, ['--require', preludeFile, outfile, ...args.split(' ')]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, closed: once(child, 'close') };
}

test('a mistake gives status 1 and no stack trace', async () => {
  const { child, closed } = start('play 2048');
  child.stdin.end('jump');
  expect(await text(child.stderr)).toMatch(/^tilemerge: line 1: .*\n$/);
  expect(await closed).toEqual([1, null]);
});

test('a closed pipe ends it quietly', async () => {
  const { child, closed } = start('play 2048');
  child.stdout.destroy();
  child.stdin.end('hint left');
  expect([await text(child.stderr), await closed]).toEqual(['', [0, null]]);
});

test('a long solve reports on stderr alone, and stops on a signal', async () => {
  const { child, closed } = start('solve --json --tiles 30,30,30,30,30,30');
  const output = text(child.stdout);
  expect(String(await once(child.stderr, 'data'))).toMatch(/^Solving: [\d,]+ positions? in \d+ s\n/);
  child.kill('SIGINT');
  expect([await output, await closed]).toEqual(['', [null, 'SIGINT']]);
});

test("solve reads a shell's pipe, but leaves a loop its lines", () => {
  const shell = (script) =>
    execFileSync('sh', ['-c', script, process.execPath, outfile], { encoding: 'utf8', stdio: 'pipe' }).match(
      /Position.*/g,
    );
  expect(shell(`echo 'Y GW BBY' | "$0" "$1" solve`)).toEqual(['Position: Y GW BBY']);
  expect(shell(`printf 'Y Y\\nW W\\n' | while read line; do "$0" "$1" solve $line; done`)).toEqual([
    'Position: Y Y',
    'Position: W W',
  ]);
});

test('train outlives a hang-up when it writes to no terminal, as under nohup', async () => {
  const path = join(folder, 'nohup.network');
  const { child, closed } = start(`train ${path} --size 3 --threads 1 --moves 1G`);
  await once(child.stderr, 'data');
  child.kill('SIGHUP');
  await Promise.race([once(child.stderr, 'data'), closed]);
  child.kill('SIGINT');
  expect(await closed).toEqual([130, null]);
});

test('threads train one network, and a signal keeps what they have learnt', async () => {
  const [game, path] = [create2048({ size: 3 }), join(folder, 'threads.network')];
  const load = () => loadNetwork(game, readFileSync(path));
  // Of a single move, the main thread gets none, so it is the worker that counts.
  expect(await start(`train ${path} --size 3 --threads 2 --moves 1`).closed).toEqual([0, null]);
  expect(load().moves).toBe(1);
  expect(await start(`train ${path} --size 3 --threads 3 --moves 50000`).closed).toEqual([0, null]);
  const { bestMove, values } = createExpectimaxPlayer(game, { network: load(), depth: 1 }).analyze(game.start());
  expect([load().moves, values[bestMove] > 300]).toEqual([50_001, true]);

  const { child, closed } = start(`train ${path} --size 3 --threads 2 --moves 1G`);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect([await closed, load().moves > 50_001]).toEqual([[130, null], true]);
});

/** A millisecond counts as ten seconds, so that `train` saves all the time. */
const FAST_CLOCK = 'const now = performance.now.bind(performance); performance.now = () => 1e4 * now();';

test('train saves a whole network while other threads change it', async () => {
  const path = join(folder, 'busy.network');
  const { child, closed } = start(`train ${path} --threads 2 --moves 1G`, FAST_CLOCK);
  child.stderr.resume();
  const movesSaved = () => (existsSync(path) ? loadNetwork(create2048(), readFileSync(path)).moves : 0);
  await vi.waitUntil(() => child.exitCode !== null || movesSaved() > 150_000, { timeout: 120_000, interval: 200 });
  child.kill('SIGINT');
  expect(await closed).toEqual([130, null]);
}, 150_000);

const IN_WORKER = "if (!require('node:worker_threads').isMainThread)";

test('if a thread fails, train keeps what the others have learnt', async () => {
  const path = join(folder, 'failed.network');
  const { child, closed } = start(
    `train ${path} --size 3 --threads 2 --moves 1G`,
    `${IN_WORKER} throw Error('no room')`,
  );
  expect(await text(child.stderr)).toMatch(/^tilemerge: .* a thread failed: no room\. Try fewer --threads\n$/m);
  const { moves } = loadNetwork(create2048({ size: 3 }), readFileSync(path));
  expect([await closed, moves > 0]).toEqual([[1, null], true]);
});

test('train goes on saving while it waits for a slow thread', async () => {
  const path = join(folder, 'slow.network');
  // The worker starts only once the file is there.
  const wait = `${IN_WORKER} while (!require('node:fs').existsSync(${JSON.stringify(path)}));`;
  const { child, closed } = start(`train ${path} --size 3 --threads 2 --moves 1`, FAST_CLOCK + wait);
  child.stderr.resume();
  expect([await closed, loadNetwork(create2048({ size: 3 }), readFileSync(path)).moves]).toEqual([[0, null], 1]);
});
