import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

async function run(scenario) {
  const file = fileURLToPath(new URL('scenarios.ts', import.meta.url));
  const flags = ['--expose-gc', '--max-old-space-size=2048', '--import', 'tsx'];
  return JSON.parse((await promisify(execFile)(process.execPath, [...flags, file, scenario])).stdout);
}

test('1,000 games of 2048, after 150 moves each, hold under 50 MiB', async () => {
  const { mib, count } = await run('games');
  expect(count).toBe(1000);
  expect(mib).toBeLessThan(50);
});

test('100 games of 2048, after 3,000 moves each, hold under 50 MiB', async () => {
  const { mib, count } = await run('longGames');
  expect(count).toBe(100);
  expect(mib).toBeLessThan(50);
});

test.each([
  ['smallerHistory', 'loads'],
  ['wideHistory', 'limit-exceeded'],
  ['emptyObjects', 'limit-exceeded'],
  ['numberedMembers', 'limit-exceeded'],
  ['highNumberedMembers', 'loads'],
  ['manyValues', 'limit-exceeded'],
])('a file within 64 MiB never kills the process: %s', async (scenario, outcome) => {
  expect(await run(scenario)).toBe(outcome);
});
