// Each JSON file was recorded in Chromium from the playground of its release, and is never to be edited. An entry has what
// that page stored and showed, what it showed after more keys, its Share link, and what the link showed after `asd`.
// Those of 0.2.0 also have the form, the earlier games and, for a visit, the player's own game.
import { expect, test } from 'vitest';
import { boardOf, button, follow, open, positionOf, press, share, textOf } from '../harness';
import { codeOf, openLab, settled, write } from '../lab/harness';
import storedBy010 from './stored-by-0.1.0.json';
import storedBy020 from './stored-by-0.2.0.json';

/** What only some games show. */
const EXTRAS = '#next-tiles, #remove, #swap, #variant, #game-status';

async function shownBy(page, game) {
  const main =
    game === 'babylon'
      ? [await positionOf(page), await textOf(page, '#turn')]
      : [(await boardOf(page)).map((row) => row.join(' ')).join('/'), await textOf(page, '#score')];
  const extras = await page.locator(EXTRAS).filter({ visible: true }).allTextContents();
  return [...main, ...extras.map((text) => text.trim())].join(', ');
}

function restore(storage) {
  for (const [place, items] of Object.entries(storage)) Object.assign(window[place], items);
}

async function openStored({ game, storage }) {
  const page = await open({ game }, { reducedMotion: 'reduce' });
  await page.evaluate(restore, storage);
  await page.reload();
  return page;
}

const entries = Object.entries({ '0.1.0': storedBy010, '0.2.0': storedBy020.playground }).flatMap(([release, file]) =>
  Object.entries(file).map(([name, entry]) => [release, name, entry]),
);

test.each(entries)('a stored game and a link of %s open whole: %s', async (_release, _name, entry) => {
  const { game, shown, then, link, linkThen } = entry;
  const page = await openStored(entry);
  // A bot's seed is shown nowhere but in a link.
  const seed = new URLSearchParams(link).get('seed');
  async function expectAsRecorded() {
    expect(await shownBy(page, game)).toBe(shown);
    if (game === '2048') expect(await textOf(page, '#current-seed')).toBe(seed);
    else expect(new URLSearchParams(await share(page)).get('seed')).toBe(seed);
  }

  await expectAsRecorded();
  for (const [keys, expected] of then) {
    await press(page, keys);
    await page.reload();
    expect(await shownBy(page, game)).toBe(expected);
  }

  // A chat program drops a link's last dot.
  for (const fields of new Set([link, link.replace(/\.$/, '')])) {
    await follow(page, fields);
    await expectAsRecorded();
    if (game === '2048') await press(page, 'asd');
    expect(await shownBy(page, game)).toBe(linkThen);
  }
});

test.each(Object.entries(storedBy020.playground))(
  'settings and other games of 0.2.0 are kept: %s',
  async (_, entry) => {
    const { game, form, labels, own, earlier } = entry;
    const page = await openStored(entry);
    const values = await page.$$eval(`#form-${game} :is(input, select)`, (controls) =>
      Object.fromEntries(controls.map(({ id, value }) => [id, value])),
    );
    expect(values).toMatchObject(form);
    if (labels) expect(await page.getAttribute('#labels', 'aria-pressed')).toBe(labels);

    const listed = page.locator(`#earlier-${game} button`);
    expect(await listed.allTextContents()).toEqual(earlier.map(([summary]) => expect.stringContaining(summary)));
    if (own) {
      await button(page, 'Back to my game').click();
      expect(await shownBy(page, game)).toBe(own);
    }
    if (earlier.length > 0) await page.click(`#earlier-${game} summary`);
    for (const [summary, shown] of earlier) {
      await listed.filter({ hasText: summary }).click();
      expect(await shownBy(page, game)).toBe(shown);
    }
  },
);

test("the rules and games of 0.2.0's lab open whole", async () => {
  const { storage, chosen, status, own, rules, otherBoard } = storedBy020.lab;
  const page = await openLab({ before: `(${restore})(${JSON.stringify(storage)})` });
  expect(await page.inputValue('#draft')).toBe(chosen);
  expect(await page.locator('#own-rules option').allTextContents()).toEqual(own);
  // The storage was recorded while the chosen rule was busy, so that rule waits to be run.
  expect(await textOf(page, '#code-status')).toBe(status);

  for (const { name, shown, moves, then } of rules) {
    await page.selectOption('#draft', name);
    await settled(page);
    if (own.includes(name)) expect(await codeOf(page)).toBe(storage.localStorage[`tilemerge.lab.code.${name}`]);
    expect(await shownBy(page, 'lab')).toBe(shown);
    for (const direction of moves) await page.click(`#move-${direction}`);
    await expect.poll(() => shownBy(page, 'lab')).toBe(then);
  }

  // The last rule also has a game on the board that it had before.
  await write(page, otherBoard.code);
  await settled(page);
  expect(await shownBy(page, 'lab')).toBe(otherBoard.shown);
});
