import { create2048 } from 'tilemerge/2048';
import { loadNetwork, simulate } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { boardOf, button, eventually, textOf } from '../harness';
import { BOARD, codeOf, downloadBy, gameCode, mergeCode, openLab, scoreOf, settled, write } from './harness';

const pointsOf = async (page, line = '#curve') => (await page.getAttribute(line, 'points')).split(' ').filter(Boolean);
const heightOf = (point) => 100 - Number(point.split(',')[1]);
const numbersIn = (text) =>
  (text.match(/\d[\d,]*/g) ?? [0]).map((digits) => Number(String(digits).replaceAll(',', '')));
const trainedMoves = async (page) => numbersIn(await textOf(page, '#learning-status'))[0];

/** Trains past a number of moves, and ends the training with a button. */
async function trainPast(page, moves, ending = 'Pause') {
  await page.click('#train');
  await expect.poll(() => trainedMoves(page)).toBeGreaterThan(moves);
  const seen = await trainedMoves(page);
  await button(page, ending).click();
  await eventually(page, '#train').toBe('Train more');
  expect(await trainedMoves(page)).toBeGreaterThanOrEqual(seen);
}

test('its curve grows, it trains on after a pause, and it plays a game of its own', async () => {
  const page = await openLab({ code: mergeCode() });
  await settled(page);
  expect(await page.getAttribute('#watch', 'aria-disabled')).toBe('true');
  await page.click('#train');
  await expect.poll(() => trainedMoves(page)).toBeGreaterThan(150_000);
  await page.click('#watch');
  await eventually(page, '#game-title').toBe('The player’s game');
  const heights = (await pointsOf(page)).map(heightOf);
  expect(heights.at(-1)).toBeGreaterThan(1.2 * heights[0]);
  await expect.poll(() => scoreOf(page)).toBeGreaterThan(8);
  await button(page, 'Back to my game').click();
  expect([await boardOf(page), await scoreOf(page)]).toEqual([BOARD, 100]);

  const moves = await trainedMoves(page);
  await trainPast(page, moves);

  await write(page, mergeCode('', 'size: 3'));
  await eventually(page, '#train').toBe('Train');
  expect(await pointsOf(page)).toEqual([]);
});

test('a rule that it cannot learn is refused with the reason', async () => {
  const page = await openLab({ code: mergeCode('return null;') });
  await settled(page);
  await page.click('#train');
  await eventually(page, '#learning-fault').toContain('random play scores no points');
  expect(await textOf(page, '#train')).toBe('Train');
});

test('Stop, a typed space, a reload and an edit that is taken back all keep it, and it can be downloaded', async () => {
  const page = await openLab();
  await settled(page);
  await trainPast(page, 50_000, 'Stop');
  const [status, points] = [await textOf(page, '#learning-status'), await pointsOf(page)];
  const code = await codeOf(page);
  async function expectKept() {
    await settled(page);
    await eventually(page, '#learning-status').toBe(status);
    expect(await pointsOf(page)).toEqual(points);
  }
  await write(page, ` ${code}// it's mine`);
  await expectKept();
  await page.reload();
  await expectKept();
  await write(page, code.replace('front + back', '3 * front'));
  await eventually(page, '#train').toBe('Train');
  await write(page, code);
  await expectKept();
  const { game } = await import('../../../docs/playground/lab/examples/equal-tiles');
  expect(loadNetwork(game, await downloadBy(page, 'Download the player')).moves).toBe(await trainedMoves(page));
});

test('a reload in the middle of a training keeps it', async () => {
  const page = await openLab();
  await settled(page);
  await page.click('#train');
  await expect.poll(() => trainedMoves(page)).toBeGreaterThan(50_000);
  await page.reload();
  await eventually(page, '#train').toBe('Train more');
});

test('without a place to store it, the lab says so and keeps it while it is open', async () => {
  const page = await openLab({ code: gameCode('size: 3'), before: 'delete window.indexedDB' });
  await settled(page);
  await trainPast(page, 0);
  expect(await textOf(page, '#notices')).toContain('download it first');
  for (const [size, label] of [
    [2, 'Train'],
    [3, 'Train more'],
  ]) {
    await write(page, gameCode(`size: ${size}`));
    await eventually(page, '#train').toBe(label);
  }
});

test('the average goes on smoothly after a pause, above a line for random play', async () => {
  const page = await openLab({ code: gameCode() });
  await settled(page);
  await trainPast(page, 300_000);
  await page.$eval('#learning-status', (status) => {
    window.told = [status.textContent];
    new MutationObserver(() => window.told.push(status.textContent)).observe(status, { childList: true });
  });
  for (let round = 0; round < 3; round++) await trainPast(page, (await trainedMoves(page)) + 20_000);
  const told = (await page.evaluate('window.told')).map(numbersIn);
  const jumps = told.slice(1).map(([, mean], index) => Math.abs(mean / told[index][1] - 1));
  expect(Math.max(...jumps)).toBeLessThan(0.1);

  const [, mean, random] = told.at(-1);
  expect(random / simulate(create2048(), { games: 500 }).summary.meanScore).toBeCloseTo(1, 0.5);
  const [level, end] = [(await pointsOf(page, '#random-play'))[0], (await pointsOf(page)).at(-1)].map(heightOf);
  expect(level / end).toBeCloseTo(random / mean, 1);
});

test.each([
  "size: 3, spawnPolicy: { name: 'mine', spawn: weightedSpawn().spawn }",
  'size: 2, spawnPolicy: { ...weightedSpawn(), spawn: weightedSpawn({ 8: 1 }).spawn }',
  "geometry: hexagon(2), spawnsPerMove: 2, goal: scoreGoal(900), effectRule: { name: 'mine', apply: (board) => board }",
])('it plays a game to its end with %s', async (options) => {
  const page = await openLab({ code: gameCode(`maxMoves: 4, ${options}`) });
  await settled(page);
  await trainPast(page, 0, 'Watch it play');
  await expect
    .poll(async () => (await textOf(page, '#learning-fault')) || textOf(page, '#announcer'))
    .toContain('game is over');
});
