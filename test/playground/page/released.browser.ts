// The JSON was recorded in Chromium from the playground of release 0.1.0, and is never to be edited. Each entry has what
// that page stored and showed, what it showed after more keys, its Share link, and what the link showed after `asd`.
import { expect, test } from 'vitest';
import { boardOf, follow, open, positionOf, press, textOf } from '../harness';
import recorded from './stored-by-0.1.0.json';

async function shownBy(page, game) {
  if (game === 'babylon') return `${await positionOf(page)}, ${await textOf(page, '#turn')}`;
  return `${(await boardOf(page)).map((row) => row.join(' ')).join('/')}, ${await textOf(page, '#score')}`;
}

test.each(Object.entries(recorded))('a stored game and a link of 0.1.0 open whole: %s', async (_, entry) => {
  const { game, storage, shown, then, link, linkThen } = entry;
  const page = await open({ game }, { reducedMotion: 'reduce' });
  await page.evaluate((storage) => {
    for (const [place, items] of Object.entries(storage)) Object.assign(window[place], items);
  }, storage);
  await page.reload();
  expect(await shownBy(page, game)).toBe(shown);
  for (const [keys, expected] of then) {
    await press(page, keys);
    await page.reload();
    expect(await shownBy(page, game)).toBe(expected);
  }

  // A chat program drops a link's last dot.
  for (const fields of new Set([link, link.replace(/\.$/, '')])) {
    await follow(page, fields);
    expect(await shownBy(page, game)).toBe(shown);
    if (game === '2048') await press(page, 'asd');
    expect(await shownBy(page, game)).toBe(linkThen);
  }
});
