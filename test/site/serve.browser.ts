import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { open, SERVED } from './harness';
import { SERVE } from './start-server';

test('the server is on loopback, and its address opens the home page, which says how to open the site', async () => {
  expect(new URL(SERVED).hostname).toBe('127.0.0.1');
  const page = await open('');
  expect(await page.locator('.col-content').textContent()).toContain('npm run docs:serve');
});

test.each([
  ['playground', 'playground/'],
  ['playground/lab', 'playground/lab/'],
  ['playground?from=docs', 'playground/?from=docs'],
  ['/playground', '/playground/'],
])('the folder %s opens without its slash', async (path, target) => {
  const page = await open('');
  const response = await page.goto(SERVED + path);
  expect([response.status(), response.url()]).toEqual([200, SERVED + target]);
});

test.each(['missing.html', 'assets', '%E0%A4%A', '..%2Ferrors.md'])('%s is not a page of the site', async (path) => {
  expect((await fetch(SERVED + path)).status).toBe(404);
});

test.each([
  ['eighty', 'PORT must be a whole number'],
  [new URL(SERVED).port, 'Set PORT to another port'],
])('a wrong or taken PORT gets a message', (PORT, message) => {
  const options = { env: { ...process.env, PORT }, encoding: 'utf8', timeout: 60_000 };
  const { status, stderr } = spawnSync(process.execPath, SERVE, options);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
