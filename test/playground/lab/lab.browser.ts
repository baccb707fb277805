import { parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { boardOf, button, drawnBoardOf, eventually, flick, PHONE, press, textOf } from '../harness';
import { BOARD, codeOf, expectPlayable, gameCode, labAddress, mergeCode, openLab, settled, write } from './harness';

describe('playing', () => {
  test('the lab and the playground link to each other', async () => {
    const page = await openLab();
    await page.getByRole('link', { name: 'Playground' }).click();
    await page.getByRole('link', { name: 'rule lab' }).first().click();
    await page.waitForURL(labAddress());
    await settled(page);
    expect((await boardOf(page)).flat().filter(Boolean)).toHaveLength(2);
  });

  test('an edit runs by itself, and the same game goes on under the new rule', async () => {
    const page = await openLab({ code: mergeCode() });
    await settled(page);
    await page.fill('#code', mergeCode('if (front === back) return 3 * front;'));
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    await page.click('#board');
    await page.keyboard.press('ArrowLeft');
    await eventually(page, '#score').toBe('124');
    expect((await drawnBoardOf(page))[0][0]).toBe(24);
  });

  test('quick keys are all played, and Undo takes back moves and New game', async () => {
    const page = await openLab({ code: mergeCode() });
    await settled(page);
    await press(page, 'asuu');
    await settled(page);
    expect(await textOf(page, '#announcer')).toBe('Undone.');
    expect(await boardOf(page)).toEqual(BOARD);
    await button(page, 'New game').click();
    await eventually(page, '#score').toBe('0');
    await button(page, 'Undo').click();
    await expect.poll(() => boardOf(page)).toEqual(BOARD);
  });

  test('trying another size or spawn policy loses no game', async () => {
    const page = await openLab({ code: mergeCode() });
    await write(page, mergeCode('', 'size: 3'));
    await expect.poll(async () => (await boardOf(page)).length).toBe(3);
    await write(page, mergeCode('', '...presets.threes'));
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    expect(await textOf(page, '#game-fault')).toBe('');
  });

  test('typing plays no move, Enter keeps the indent, and Tab leaves the editor both ways', async () => {
    const page = await openLab({ code: `${mergeCode()}  //` });
    await settled(page);
    await page.focus('#code');
    for (const key of ['Control+End', ...'wasdu', 'ArrowLeft', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await codeOf(page)).toBe(`${mergeCode()}  //wasdu\n  `);
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    for (const [key, id] of [
      ['Tab', 'run'],
      ['Shift+Tab', 'delete'],
    ]) {
      await page.press('#code', key);
      expect(await page.evaluate(() => document.activeElement.id)).toBe(id);
    }
  });

  test('from disk, on a phone, a swipe plays and nothing is wider than the screen', async () => {
    const code = mergeCode(`if (front === 4 && back === 2) throw new Error('${'long'.repeat(50)}');`);
    const page = await openLab({ code, base: labAddress('onDisk'), ...PHONE });
    await settled(page);
    await page.click('#own-test summary');
    await page.locator('#board').scrollIntoViewIfNeeded();
    await flick(page, '#board', -100, 0);
    await eventually(page, '#score').toBe('116');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    // The line numbers stay beside their lines only if the editor wraps as its unseen copy does.
    expect(await page.$eval('#code', (field) => field.scrollHeight - field.clientHeight)).toBe(0);
  });
});

describe('other boards and options', () => {
  const tilesOf = async (page) => (await boardOf(page)).flat().filter((tile) => tile > 0).length;

  test.each([
    ['hexagon(2)', 'Move up-left', '. . # / . . . / # . 8', [0, 0]],
    ['cube(2)', 'Move front', '. . . . / . . . 8', [1, 1]],
    ['cube(4)', 'Move front', `${'. '.repeat(16)}/ `.repeat(3) + `${'. '.repeat(15)}8`, [3, 3]],
    ['diagonalGrid(3)', 'Move up-left', '. . . / . . . / . . 8', [0, 0]],
    [
      `{ name: 'bend', size: { rows: 2, columns: 2 }, lines: { round: [[0, 1, 3].map((cell) => ({ row: cell >> 1, column: cell & 1 }))] } }`,
      'Move round',
      '. . / # 8',
      [0, 0],
    ],
  ])(
    'geometry %# is played and undone, and is drawn after a reload even if the code is broken',
    async (geometry, name, text, [row, column]) => {
      const board = parseBoard(text);
      const page = await openLab({ code: gameCode(`geometry: ${geometry}, spawnsPerMove: 2`), board });
      await settled(page);
      await button(page, name).click();
      await expect.poll(() => tilesOf(page)).toBe(3);
      expect((await drawnBoardOf(page))[row][column]).toBe(8);
      await button(page, 'Undo').click();
      await expect.poll(() => boardOf(page)).toEqual(board);
      await page.fill('#code', 'half (written');
      await page.reload();
      expect([await boardOf(page), await button(page, name).count()]).toEqual([board, 1]);
    },
  );

  test('other code judges a win afresh', async () => {
    const page = await openLab({ code: mergeCode('', 'target: 16') });
    await settled(page);
    await expectPlayable(page);
    expect(await textOf(page, '#game-status')).toBe('You reached the target!');
    for (const [options, status] of [
      ['target: 2048', 'Swipe, or use the arrow keys.'],
      ['goal: scoreGoal(110)', 'You reached the goal!'],
      ["goal: scoreGoal(110), afterWin: 'stop'", 'The game is over, and won.'],
      ["goal: scoreGoal(500), afterWin: 'stop'", 'Swipe, or use the arrow keys.'],
    ]) {
      await write(page, mergeCode('', options));
      await eventually(page, '#game-status').toBe(status);
    }
  });

  test('under the same code a win stays, even when it has left the board', async () => {
    const page = await openLab({ code: gameCode("goal: { name: 'once', reached: ({ score }) => score === 100 }") });
    await settled(page);
    await expectPlayable(page);
    await page.reload();
    await settled(page);
    expect(await textOf(page, '#game-status')).toBe('You reached the goal!');
  });

  test('a move limit counts the moves of the game, whenever it is set or changed', async () => {
    const page = await openLab({ code: gameCode() });
    await settled(page);
    await expectPlayable(page);
    await write(page, gameCode('maxMoves: 1'));
    await eventually(page, '#game-status').toBe('No moves left.');
    await write(page, gameCode('maxMoves: 40'));
    await eventually(page, '#moves-left').toBe('Moves left: 39');
    await button(page, 'Undo').click();
    await eventually(page, '#moves-left').toBe('Moves left: 40');
    expect(await boardOf(page)).toEqual(BOARD);
  });
});

test('the arrow keys scroll until the board is in sight, and a held key scrolls past it', async () => {
  const page = await openLab({ code: mergeCode(), viewport: { width: 500, height: 500 } });
  await settled(page);
  const showBoard = (pixels) =>
    page.$eval(
      '#board',
      (board, pixels) => scrollBy(0, board.getBoundingClientRect().top - innerHeight + pixels),
      pixels,
    );
  async function expectScroll() {
    const before = await page.evaluate('scrollY');
    await page.keyboard.down('ArrowDown');
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThanOrEqual(before + 40);
  }
  for (const pixels of [-200, 10]) {
    await page.keyboard.up('ArrowDown');
    await showBoard(pixels);
    await expectScroll();
  }
  await showBoard(300);
  await expectScroll();
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await eventually(page, '#score').toBe('116');
});

test("the lab follows the docs' theme", async () => {
  const page = await openLab({ before: "localStorage['tsd-theme'] = 'dark'" });
  expect(await page.$eval('html', (root) => getComputedStyle(root).colorScheme)).toBe('dark');
});
