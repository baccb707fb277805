// What the example server reads from its environment.
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../docs/examples/postgres-server/client';
import { startExample } from './support/processes';

test('without a database it says that matches are not kept, and IDLE_SECONDS decides when one expires', async () => {
  const server = await startExample('postgres-server', { IDLE_SECONDS: '1' });
  onTestFinished(() => server.stop());
  expect(server.output()).toContain('matches are kept in memory');
  expect(new URL(server.url).hostname).toBe('127.0.0.1');

  const client = createClient(() => server.url);
  const { id } = await client.start('2048', ['ann']);
  await expect.poll(async () => (await client.seat(id).view()).end?.reason).toBe('expired');
});

test.each([
  ['IDLE_SECONDS', '1h'],
  ['PORT', '-1'],
])('it refuses to start with %s=%s', async (name, value) => {
  const starting = startExample('postgres-server', { [name]: value }).then((server) => server.stop());
  await expect(starting).rejects.toThrow(`${name} must be a whole number, but is "${value}"`);
});
