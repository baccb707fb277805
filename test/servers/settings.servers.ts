// What the example servers read from their environment.
import { LobbyClient } from 'boardgame.io/client';
import { expect, test } from 'vitest';
import { createClient } from '../../docs/examples/postgres-server/client';
import { startExample } from './support/processes';
import { startPgBouncer, startPostgres, startRedis } from './support/services';
import { temporaryFolder, untilTestEnds } from './support/until-test-ends';

test('DATA_DIR decides where matches are kept, and IDLE_SECONDS when one expires', async () => {
  const DATA_DIR = temporaryFolder();
  const server = await untilTestEnds(startExample('postgres-server', { DATA_DIR, IDLE_SECONDS: '3' }));
  expect(server.output()).toContain(`Matches are kept in ${DATA_DIR}`);
  expect(new URL(server.url).hostname).toBe('127.0.0.1');

  const client = createClient(() => server.url);
  const { id, tokens } = await client.start('2048', ['ann']);
  await client.seat(id, tokens[0]).seed('x');
  await expect.poll(async () => (await client.seat(id).view()).end?.reason).toBe('expired');
});

test.each([
  ['IDLE_SECONDS', '1h'],
  ['PORT', '-1'],
])('it refuses to start with %s=%s', async (name, value) => {
  const starting = startExample('postgres-server', { [name]: value }).then((server) => server.stop());
  await expect(starting).rejects.toThrow(`${name} must be a whole number, but is "${value}"`);
});

async function startServices() {
  const [postgres, redis] = [await untilTestEnds(startPostgres()), await untilTestEnds(startRedis())];
  return { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
}

test('the boardgame.io server follows ORIGINS and IDLE_SECONDS', async () => {
  const settings = { ...(await startServices()), ORIGINS: 'https://a.example, https://b.example', IDLE_SECONDS: '1' };
  const { url } = await untilTestEnds(startExample('boardgame-io', settings));
  for (const path of ['/games', '/socket.io/?EIO=4&transport=polling']) {
    const statusFor = async (name) =>
      (await fetch(url + path, { headers: { Origin: `https://${name}.example` } })).status;
    expect(await Promise.all(['a', 'b', 'c'].map(statusFor))).toEqual([200, 200, 403]);
  }
  const { matchID } = await new LobbyClient({ server: url }).createMatch('2048', { numPlayers: 1 });
  await expect.poll(async () => (await fetch(`${url}/games/2048/${matchID}`)).status).toBe(404);
});

test('the boardgame.io server refuses to start behind a pooler that has no transactions', async () => {
  const services = await startServices();
  const pooler = await untilTestEnds(startPgBouncer(services.DATABASE_URL, 'statement'));
  const starting = untilTestEnds(startExample('boardgame-io', { ...services, DATABASE_URL: pooler.url }));
  await expect(starting).rejects.toThrow('statement pooling');
});
