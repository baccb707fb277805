// Each example as the guide says to copy it, with the packages that the guide's command gets today.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refereed2048 } from '../../docs/examples/boardgame-io/games';
import { createClient } from '../../docs/examples/postgres-server/client';
import { clientsOf } from '../referee/boardgame-io/clients';
import { ROOT, startExample } from './support/processes';
import { startPostgres, startRedis } from './support/services';
import { temporaryFolder, untilTestEnds } from './support/until-test-ends';

const guide = readFileSync(join(ROOT, 'docs/servers.md'), 'utf8');

function copyAndInstall(example, edit = (packages) => packages) {
  const [, packages] = new RegExp(`^npm install (.*)\n.*npx tsx ${example}/main.ts$`, 'm').exec(guide);
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  execFileSync('npm', ['install', '--prefer-offline', ...edit(packages).split(' ')], { cwd: project, stdio: 'pipe' });
  symlinkSync(ROOT, join(project, 'node_modules/tilemerge'));
  cpSync(join(ROOT, 'docs/examples', example), join(project, example), { recursive: true });
  return project;
}

test('with no settings, the PostgreSQL server still has a finished match after a kill', async () => {
  const project = copyAndInstall('postgres-server');
  let running = await untilTestEnds(startExample('postgres-server', {}, project));
  const client = createClient(() => running.url);
  const { id, tokens } = await client.start('2048', ['ann']);
  await client.seat(id, tokens[0]).seed('x');
  const { digest } = (await client.seat(id, tokens[0]).resign()).view.end;
  await running.stop('SIGKILL');
  running = await untilTestEnds(startExample('postgres-server', {}, project));
  expect(await client.leaderboard('2048')).toMatchObject([{ id, digest }]);
  expect(running.output()).toContain(`Matches are kept in ${realpathSync(join(project, 'match-data'))}`);
});

let server;
const { startMatch, listen } = clientsOf(() => [server]);

test('the boardgame.io server tells a spectator of a move through Redis', async () => {
  const project = copyAndInstall('boardgame-io');
  const [postgres, redis] = [await untilTestEnds(startPostgres()), await untilTestEnds(startRedis())];
  server = await untilTestEnds(
    startExample('boardgame-io', { DATABASE_URL: postgres.url, REDIS_URL: redis.url }, project),
  );
  await server.whileRunning(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const spectator = listen(refereed2048.game, { matchID });
    await spectator.until(() => true);
    await players[0].send('resign');
    expect((await spectator.until(({ view }) => view.end)).view.end.reason).toBe('resigned');
  });
});

test('with the redis that npm would choose, the boardgame.io server stops at once and names the version', async () => {
  const project = copyAndInstall('boardgame-io', (packages) => packages.replace(/ redis@\S+/, ''));
  const [postgres, redis] = [await untilTestEnds(startPostgres()), await untilTestEnds(startRedis())];
  const starting = startExample('boardgame-io', { DATABASE_URL: postgres.url, REDIS_URL: redis.url }, project);
  await expect(starting.then((started) => started.stop())).rejects.toThrow(/^Error: .*npm install redis@3\.1$/m);
});
