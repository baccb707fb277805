import { createBabylon } from 'tilemerge/babylon';
import { analyze, createBot } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { button, eventually, follow, open, positionOf, putStack, share, textOf } from '../harness';

const STILL = { reducedMotion: 'reduce' };
const valuesOf = (page) => page.$$eval('#form-babylon :is(select, input)', (all) => all.map(({ value }) => value));

test('a setting applies from New game, and neither to a game under way nor to a finished one', async () => {
  const page = await open({ game: 'babylon', position: 'Y Y Y' }, STILL);
  await page.getByText('Bot levels and misère').click();
  for (const [id, value] of Object.entries({ solver: 'first', misere: 'yes', level: '2' })) {
    await page.selectOption(`#${id}`, value);
  }
  expect(await textOf(page, '#turn')).toBe('Your move.');
  await putStack(page, { from: 0, onto: 1 });
  await eventually(page, '#turn').toBe('The solver wins.');
  await page.reload();
  expect(await textOf(page, '#turn')).toBe('The solver wins.');
  await button(page, 'New game').click();
  await eventually(page, '#announcer').toContain('The bot put');
  expect(await textOf(page, '#variant')).toBe('Misère · Level 2');
});

test('Tiles and a typed position show which of them counts, and they and the labels outlast a reload', async () => {
  const page = await open({ game: 'babylon' }, STILL);
  await page.getByLabel('Or a position').fill('Y Y W');
  expect(await page.locator('#start :checked').textContent()).toBe('As typed');
  await page.selectOption('#start', { label: '4 colours × 2' });
  await button(page, 'Label moves').click();
  await page.reload();
  expect(await valuesOf(page)).toEqual(['second', 'Y Y W W G G B B', '', 'perfect', 'no']);
  await button(page, 'New game').click();
  await page.reload();
  expect([await positionOf(page), await page.inputValue('#start')]).toEqual(['Y Y W W G G B B', 'Y Y W W G G B B']);
  await eventually(page, '#status-babylon').toContain('Winning moves');
});

test('from any typed position the player who was chosen moves first, and errors count stacks from 1', async () => {
  const page = await open({ game: 'babylon' }, STILL);
  const field = page.getByLabel('Or a position');
  for (const position of [await field.getAttribute('placeholder'), 'Y GW BBY']) {
    await field.fill(position);
    expect(await page.locator('#position-help').innerText()).toContain('bottom tile first');
    await field.press('Enter');
    expect([await textOf(page, '#turn'), await page.inputValue('#solver')]).toEqual(['Your move.', 'second']);
  }
  for (const [position, message] of [
    ['Y G 4', 'stack 3 must be'],
    ['Y GW', 'no stack can go on another'],
  ]) {
    await field.fill(position);
    await field.press('Enter');
    expect(await textOf(page, '#position-error')).toContain(message);
  }
});

test('misère turns the winner and the labels round, and travels in a link', async () => {
  const game = createBabylon({ misere: true });
  const position = 'Y GY W BW G WBG B Y';
  const state = game.parse(position);
  const winning = (rules) => analyze(rules, state).moves.filter(({ winner }) => winner === state.turn).length;
  expect(winning(game)).not.toBe(winning(createBabylon()));
  const page = await open({ game: 'babylon', position, misere: 'yes' }, STILL);
  await button(page, 'Label moves').click();
  await eventually(page, '#status-babylon').toContain(`Winning moves: ${winning(game)} of`);

  await follow(page, { game: 'babylon', position: 'Y W', misere: 'yes', solver: 'none' });
  await follow(page, await share(page));
  await putStack(page, { from: 0, onto: 1 });
  expect(await textOf(page, '#turn')).toBe('Player 2 wins.');
});

test("the bot plays its level's move", async () => {
  const game = createBabylon();
  const replies = [1, 5].map((level) =>
    game.format(game.play(game.start(), createBot(game, { level }).move(game.start(), 'bot'))),
  );
  expect(replies[0]).not.toBe(replies[1]);
  const page = await open({});
  for (const [index, level] of [1, 5].entries()) {
    await follow(page, { game: 'babylon', solver: 'first', level, seed: 'bot' });
    await eventually(page, '#turn').toBe('Your move.');
    expect(await positionOf(page)).toBe(replies[index]);
  }
});
