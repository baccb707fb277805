import { expect, test } from 'vitest';
import { boardOf, button, eventually, follow, open, positionOf, press, putStack, share, textOf } from '../harness';

const STILL = { reducedMotion: 'reduce' };
const gameOf = async (page) => [await boardOf(page), await page.locator('#score, #extras').allInnerTexts()];

test('a link has no punctuation for a chat program to trip on, and both sides get the same tiles', async () => {
  const [page, other] = [await open({}, STILL), await open({}, STILL)];
  for (const [fields, keys] of [
    [{ seed: '*_a_*.-' }, 'asdwaw'],
    [{ seed: 2, preset: 'threes', walls: 'middle', powerups: 'yes' }, ['a', 's', 'x', 'Enter', 'd']],
    [{ board: '1024 1024 . / . . . / . . .' }, ['a', 'Enter', 's']],
  ]) {
    await follow(page, fields);
    for (const key of keys) await page.keyboard.press(key);
    const link = await share(page);
    expect(link).toMatch(/^[a-z\d%&=+]+[a-z\d]$/i);
    await follow(other, link);
    expect(await other.locator('#ending').isVisible()).toBe(false);
    for (const side of [page, other]) await press(side, 'dsawds');
    expect(await gameOf(other)).toEqual(await gameOf(page));
  }
});

test.each([
  ['works', () => (navigator.clipboard.writeText = async () => {}), 'on the clipboard'],
  ['is refused', () => (navigator.clipboard.writeText = () => Promise.reject(new Error())), 'Copy this link'],
])('when the clipboard %s, keys play on after Share, and the old link goes', async (_, stub, message) => {
  const page = await open({ seed: 7 }, STILL);
  await page.evaluate(stub);
  const start = await boardOf(page);
  await share(page);
  await eventually(page, '#notices-2048').toContain(message);
  await page.keyboard.press('ArrowLeft');
  expect(await boardOf(page)).not.toEqual(start);
  expect(await page.getByLabel('Link').count()).toBe(0);
  await share(page);
  await button(page, 'New game').click();
  expect(await page.getByLabel('Link').count()).toBe(0);

  await follow(page, { game: 'babylon', solver: 'none', position: 'Y W G' });
  await share(page);
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect([await positionOf(page), await page.getByLabel('Link').count()]).toEqual(['WY G', 0]);
});

test('a link stays on offer while the computer moves', async () => {
  const page = await open({ seed: 7 }, STILL);
  await button(page, 'Autoplay').click();
  const link = await share(page);
  const score = Number(await textOf(page, '#score'));
  await expect.poll(async () => Number(await textOf(page, '#score'))).toBeGreaterThan(score);
  expect(await page.getByLabel('Link').inputValue()).toContain(link);

  await follow(page, { game: 'babylon', position: 'Y Y W G B' });
  await putStack(page, { from: 0, onto: 1 });
  await share(page);
  await eventually(page, '#announcer').toContain('The solver put');
  expect(await page.locator('[aria-label=Link]:visible').count()).toBe(1);
});

test('Undo after a second link returns to the first, and leaves the own game where it is', async () => {
  const page = await open({ game: 'babylon', solver: 'none' }, STILL);
  await putStack(page, { from: 0, onto: 1 });
  const own = await positionOf(page);
  for (const position of ['Y GW BB W', 'R R GG B']) await follow(page, { game: 'babylon', solver: 'none', position });
  const setUp = () => Promise.all([page.locator('#start :checked').textContent(), page.inputValue('#position')]);
  expect(await setUp()).toEqual(['As typed', 'R R GG B']);
  await button(page, 'Undo').click();
  await page.reload();
  expect([await positionOf(page), await setUp()]).toEqual(['Y GW BB W', ['As typed', 'Y GW BB W']]);
  await button(page, 'Back to my game').click();
  expect(await positionOf(page)).toBe(own);
});

test.each([
  ['2048', ['seed=1', 'seed=2', 'seed=3'], (page) => press(page, 'asd'), boardOf],
  [
    'babylon',
    ['Y+W+G', 'B+B+R+W', 'G+R+R+R+Y'].map((position) => `game=babylon&solver=none&position=${position}`),
    (page) => putStack(page, { from: 0, onto: 1 }),
    positionOf,
  ],
])('no game of %s is lost to a link, to New game or to a closed tab', async (name, links, play, seen) => {
  let page = await open(links[0], STILL);
  const games = [];
  async function playAndNote() {
    await play(page);
    games.push(await seen(page));
  }
  async function reopenTab() {
    const next = await page.context().newPage();
    await next.goto(page.url());
    await page.close();
    page = next;
  }
  await playAndNote();
  for (const link of links.slice(1)) {
    await follow(page, link);
    await playAndNote();
  }
  await reopenTab();
  expect(await seen(page)).toEqual(games[0]);

  await follow(page, links[0]);
  await button(page, 'New game').click();
  expect(await textOf(page, `#notices-${name}`)).toBe('');
  await playAndNote();
  await reopenTab();
  expect(await seen(page)).toEqual(games[3]);

  const found = [];
  await page.locator(`#earlier-${name} summary`).click();
  const earlier = page.locator(`#earlier-${name} button`);
  for (let left = await earlier.count(); left > 0; left--) {
    await earlier.last().click();
    found.push(await seen(page));
  }
  expect(found).toEqual(expect.arrayContaining(games.slice(0, 3)));
});

test('Undo takes back Play again and New game, with the moves of the game that they replaced', async () => {
  const page = await open({ board: '1024 1024 . / . . .' }, STILL);
  const start = await boardOf(page);
  await press(page, 'a');
  const won = await boardOf(page);
  for (const names of [['Play again'], ['New game', 'New game']]) {
    for (const name of names) await button(page, name).click();
    expect(await textOf(page, '#status-2048')).toContain('Undo brings your last game back');
    await button(page, 'Undo').click();
    expect([await boardOf(page), await textOf(page, '#ending-text')]).toEqual([won, 'You reached 2048!']);
  }
  await press(page, 'u');
  expect(await boardOf(page)).toEqual(start);

  await follow(page, { game: 'babylon', solver: 'none', position: 'Y W G' });
  await putStack(page, { from: 0, onto: 1 });
  for (const name of ['New game', 'Undo']) await button(page, name).click();
  expect(await positionOf(page)).toBe('WY G');
});

test('the list of earlier games keeps the latest 20', async () => {
  const page = await open({}, STILL);
  await page.evaluate(() => {
    let time = 0;
    Date.now = () => ++time;
    for (let score = 1; score <= 23; score++) {
      location.hash = `score=${score}&board=2+2/0+0`;
      dispatchEvent(new Event('hashchange'));
    }
  });
  const summaries = await page.locator('#earlier-2048 button').allTextContents();
  expect(summaries.map((text) => Number(/score (\d+)/.exec(text)[1]))).toEqual(
    Array.from({ length: 20 }, (_, index) => 22 - index),
  );
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('earlier')).length)).toBe(20);
});
