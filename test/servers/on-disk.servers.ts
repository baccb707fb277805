// The example server without a DATABASE_URL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../docs/examples/postgres-server/client';
import { openDatabase } from '../../docs/examples/postgres-server/database';
import { solo } from '../referee/matches';
import { ROOT, startExample } from './support/processes';
import { temporaryFolder, untilTestEnds } from './support/until-test-ends';

const start = (DATA_DIR) => untilTestEnds(startExample('postgres-server', { DATA_DIR }));

async function open(folder) {
  const database = await openDatabase(undefined, folder);
  onTestFinished(() => database.close());
  return database;
}

afterEach(() => vi.useRealTimers().restoreAllMocks());

test('no answered move is lost when the server is killed in mid-play, again and again', async () => {
  const folder = temporaryFolder();
  let server = await start(folder);
  const client = createClient(() => server.url);
  let [played, killing] = [0, true];

  async function playMatch() {
    const { id, tokens, commitment } = await client.start('2048', ['ann']);
    const seat = client.seat(id, tokens[0]);
    const moves = [];
    let { view } = await seat.seed('x');
    while (killing && !view.end) {
      const [move] = solo.game.legalMoves(solo.game.fromBoard(view.state.board));
      const reply = await seat.move(moves.push(move), move);
      expect(reply.answer.accepted).toBe(true);
      view = reply.view;
      played++;
    }
    const { digest } = (await seat.resign()).view.end;
    return [{ id, moves, digest, commitment }, ...(killing ? await playMatch() : [])];
  }
  async function kill() {
    await server.stop('SIGKILL');
    server = await start(folder);
  }
  async function killInMidPlay() {
    for (let kills = 0; kills < 4; kills++) {
      const goal = played + 60;
      await expect.poll(() => played, { interval: 5 }).toBeGreaterThan(goal);
      await kill();
    }
  }
  const failures = killInMidPlay().finally(() => (killing = false));
  const [, ...matches] = await Promise.all([failures, ...Array.from({ length: 8 }, playMatch)]);

  await kill();
  for (const { id, moves, ...published } of matches.flat()) {
    expect(solo.referee.verify(await client.transcript(id), published)).toMatchObject({ valid: true, moves });
  }
});

test.each([1, 300, 900])('a first start that is killed after %i files is begun again', async (count) => {
  const folder = temporaryFolder();
  const env = { DATA_DIR: folder, PORT: '0' };
  const first = spawn(process.execPath, ['--import', 'tsx', 'docs/examples/postgres-server/main.ts'], {
    cwd: ROOT,
    env,
  });
  const exited = once(first, 'exit');
  const countFiles = () => fs.readdirSync(folder, { recursive: true }).length;
  try {
    while (first.exitCode === null && first.signalCode === null && countFiles() < count) await setImmediate();
  } finally {
    first.kill('SIGKILL');
  }
  expect(await exited).toEqual([null, 'SIGKILL']);

  const { url } = await start(folder);
  const client = createClient(() => url);
  const { id, tokens } = await client.start('2048', ['ann']);
  expect((await client.seat(id, tokens[0]).seed('x')).view.status).toBe('playing');
});

test('a second server on the folder is refused, also by another path, and the first plays on', async () => {
  const folder = join(temporaryFolder(), 'a new folder');
  const link = join(temporaryFolder(), 'link');
  const { url } = await start(folder);
  fs.symlinkSync(folder, link);
  const client = createClient(() => url);
  const { id, tokens } = await client.start('2048', ['ann']);
  for (const path of [folder, link]) await expect(start(path)).rejects.toThrow(`Another server is using ${path}`);
  expect((await client.seat(id, tokens[0]).seed('x')).view.status).toBe('playing');
});

test('of several that open a new folder at once, one gets it until it closes, and other files stay', async () => {
  const folder = temporaryFolder();
  fs.writeFileSync(join(folder, '.gitignore'), 'mine');
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => openDatabase(undefined, folder)));
  const granted = tries.filter(({ status }) => status === 'fulfilled');
  expect(granted).toHaveLength(1);
  await granted[0].value.close();
  await open(folder);
  expect(fs.readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('mine');
});

test('the secrets are kept from Git and from other users', async () => {
  const folder = temporaryFolder();
  await open(folder);
  const git = (...args) => execFileSync('git', args, { cwd: folder, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git('init');
  expect(String(git('status', '--porcelain'))).toBe('?? pglite.lock\n');
  expect(fs.statSync(join(folder, 'pglite')).mode & 0o077).toBe(0);
});

test('a write is flushed to disk, and a timer makes checkpoints', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const database = await open(temporaryFolder());
  await database.query('CREATE TABLE numbers (number integer)');
  const flush = vi.spyOn(fs, 'fsyncSync');
  await database.query('INSERT INTO numbers VALUES (1)');
  expect(flush).toHaveBeenCalled();

  const checkpoint = async () => (await database.query('SELECT redo_lsn FROM pg_control_checkpoint()')).rows;
  const before = await checkpoint();
  await vi.runOnlyPendingTimersAsync();
  expect(await checkpoint()).not.toEqual(before);
});

test('a damaged database is refused by name, and is not replaced', async () => {
  const folder = temporaryFolder();
  fs.mkdirSync(join(folder, 'pglite'));
  fs.writeFileSync(join(folder, 'pglite/rest'), 'matches');
  await expect(open(folder)).rejects.toThrow(`The database in ${folder} could not be opened`);
  expect(fs.readFileSync(join(folder, 'pglite/rest'), 'utf8')).toBe('matches');
});
