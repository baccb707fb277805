import { expect, test } from 'vitest';
import { boardOf, button, eventually, textOf } from '../harness';
import { BOARD, codeOf, expectPlayable, labAddress, mergeCode, openLab, settled, write } from './harness';

test('a reload keeps the game, and the code even if it has not run and cannot', async () => {
  const page = await openLab({ code: mergeCode() });
  await settled(page);
  await expectPlayable(page);
  const board = await boardOf(page);
  await page.fill('#code', 'half (written');
  await page.reload();
  await eventually(page, '#code-status').toContain('SyntaxError');
  expect([await codeOf(page), await boardOf(page)]).toEqual(['half (written', board]);
});

test("choosing, editing and deleting lose none of the reader's code or games", async () => {
  const page = await openLab({ code: mergeCode() });
  await page.selectOption('#draft', 'Equal tiles');
  const example = await codeOf(page);
  await write(page, '// second');
  await page.reload();
  expect(await page.inputValue('#draft')).toBe('Equal tiles, my version 2');
  expect(await codeOf(page)).toBe('// second');
  await page.selectOption('#draft', 'Equal tiles, my version 1');
  await button(page, 'Delete').click();
  expect(await codeOf(page)).toBe(example);
  expect(await page.locator('#own-rules option').allTextContents()).toEqual(['Equal tiles, my version 2']);
  await button(page, 'Bring it back').click();
  await settled(page);
  expect([await codeOf(page), await boardOf(page)]).toEqual([mergeCode(), BOARD]);
});

test('a deleted rule can be brought back after a reload, until it is deleted for good', async () => {
  const name = 'Equal tiles, my version 1';
  const page = await openLab({ code: mergeCode() });
  await button(page, 'Delete').click();
  await write(page, '// another');
  await page.reload();
  expect(await page.locator('#deleted-rules option').allTextContents()).toEqual([name]);
  await page.selectOption('#draft', name);
  await settled(page);
  expect([await codeOf(page), await boardOf(page)]).toEqual([mergeCode(), BOARD]);
  expect(await page.locator('#deleted-rules option').count()).toBe(0);
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  expect(await page.evaluate('Object.keys(localStorage).join()')).not.toContain(name);
});

test("a second tab follows the first one's edits", async () => {
  const page = await openLab({ code: mergeCode() });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.fill('#code', '// newer');
  await expect.poll(() => codeOf(other)).toBe('// newer');
});

test.each([
  ['blocked', `Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`],
  ['full', `Storage.prototype.setItem = () => { throw new Error('full'); }`],
])('with storage %s the lab says so, and keeps the code while it is open', async (_, before) => {
  const page = await openLab({ before });
  await write(page, mergeCode());
  await settled(page);
  expect(await textOf(page, '#notices')).toContain('a reload will lose your changes');
  await page.selectOption('#draft', 'Chains');
  await page.selectOption('#draft', 'Equal tiles, my version 1');
  expect(await codeOf(page)).toBe(mergeCode());
});

test('a damaged game in storage gives way to a new one, and the code stays', async () => {
  const damage = JSON.stringify([
    null,
    { board: [['<b>']], score: 1 },
    { board: BOARD, score: -1 },
    { board: BOARD, score: 1, geometry: {} },
  ]);
  const page = await openLab({
    code: mergeCode(),
    before: `localStorage['tilemerge.lab.games.Equal tiles, my version 1'] = '${damage}'`,
  });
  await settled(page);
  expect((await boardOf(page)).flat().filter(Boolean)).toHaveLength(2);
  expect(await codeOf(page)).toBe(mergeCode());
});

test('code in a link is neither run nor shown', async () => {
  const code = 'throw new Error("linked")';
  const fields = { code, rule: code, example: code };
  const page = await openLab({ base: `${labAddress()}?${new URLSearchParams(fields)}`, fields });
  await settled(page);
  expect(await codeOf(page)).toContain("name: 'equal-tiles'");
  expect(await textOf(page, 'main')).not.toContain('linked');
  const address = page.url();
  await write(page, mergeCode());
  await settled(page);
  expect(page.url()).toBe(address);
});

test("a second tab follows the first one's moves, and so cannot write an older game over them", async () => {
  const page = await openLab({ code: mergeCode() });
  await settled(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  await expectPlayable(page);
  await eventually(other, '#score').toBe('116');
  expect(await boardOf(other)).toEqual(await boardOf(page));
  await button(other, 'Undo').click();
  await expect.poll(() => boardOf(page)).toEqual(BOARD);
});
