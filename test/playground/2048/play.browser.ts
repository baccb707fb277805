import { create2048, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import {
  boardOf,
  breakWorkers,
  button,
  drawnBoardOf,
  eventually,
  flick,
  holdAnswers,
  open,
  PHONE,
  press,
  textOf,
} from '../harness';

const game = create2048();
const KEYS = { up: 'ArrowUp', down: 's', left: 'A', right: 'ArrowRight' };

test('a whole game by keyboard is the game that the library plays', async () => {
  const small = create2048({ size: 3 });
  const page = await open({ size: 3, seed: 'whole' });
  let state = small.start('whole');
  for (let turn = 0; !state.over; turn++) {
    const direction = Object.keys(KEYS)[turn % 4];
    await page.keyboard.press(KEYS[direction]);
    state = small.play(state, direction);
    expect(await boardOf(page)).toEqual(state.board);
    if (turn % 10 === 0) expect(await drawnBoardOf(page)).toEqual(state.board);
  }
  expect(await drawnBoardOf(page)).toEqual(state.board);
  expect(await textOf(page, '#announcer')).toContain(`Score ${state.score}. Game over.`);
  expect(await button(page, 'Play again').isVisible()).toBe(true);
  await page.keyboard.press('u');
  expect(await button(page, 'Play again').isVisible()).toBe(false);
});

test('a move is animated and announced', async () => {
  const page = await open({ board: '. 2 2 / . . .', seed: 1 });
  const running = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
    return document.getAnimations().length;
  });
  expect(running).toBeGreaterThan(0);
  expect(await textOf(page, '#announcer')).toMatch(/^Moved left\. Made 4\. New \d in row \d, column \d\. Score 4\./);
});

test('a tap right after a flick is not lost', async () => {
  const page = await open({ seed: 3 }, PHONE);
  const { x, y } = await button(page, 'Undo').boundingBox();
  await flick(page, '#board', -120, 0);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => button(page, 'Redo').isEnabled(), { timeout: 5000 }).toBe(true);
});

test('the arrow keys scroll the page while the board is out of sight', async () => {
  const page = await open({ seed: 1 }, { viewport: { width: 400, height: 400 } });
  await page.evaluate('scrollTo(0, 520)');
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction('scrollY > 520');
  expect(await boardOf(page)).toEqual(game.start(1).board);
});

test('a finger swipes in each direction, and a tap moves nothing', async () => {
  const page = await open({ seed: 3 }, PHONE);
  await page.locator('#board').tap();
  let state = game.start(3);
  for (const [direction, x, y] of [
    ['left', -70, 9],
    ['down', 9, 70],
    ['right', 70, 0],
    ['up', 0, -70],
  ]) {
    await flick(page, '#board', x, y);
    state = game.play(state, direction);
    await expect.poll(() => boardOf(page)).toEqual(state.board);
  }
});

test('size, preset and seed choose the game, and typing a seed moves no tile', async () => {
  const page = await open({ seed: 1 });
  await page.getByLabel('Size').selectOption('3x5');
  await page.getByLabel('Preset').selectOption('fibonacci');
  await page.getByLabel('Seed').pressSequentially('wasd');
  expect(await boardOf(page)).toEqual(game.start(1).board);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowDown');
  const chosen = create2048({ ...presets.fibonacci, size: { rows: 3, columns: 5 } });
  expect(await drawnBoardOf(page)).toEqual(chosen.play(chosen.start('wasd'), 'down').board);
});

test('a reload keeps the game, its coming tiles, and what can be undone and redone', async () => {
  const page = await open({ seed: 7 });
  const after = (...moves) => moves.reduce(game.play, game.start(7)).board;
  for (const name of ['Move left', 'Move down', 'Move right', 'Undo']) await button(page, name).click();
  await page.reload();
  expect(await boardOf(page)).toEqual(after('left', 'down'));
  await button(page, 'Redo').click();
  await button(page, 'Move up').click();
  expect(await boardOf(page)).toEqual(after('left', 'down', 'right', 'up'));
  for (let undone = 0; undone < 4; undone++) await page.keyboard.press('u');
  expect(await drawnBoardOf(page)).toEqual(after());
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a win stops the game until the player goes on', async () => {
  const page = await open({ board: '1024 1024 . / . . .' });
  await page.keyboard.press('ArrowLeft');
  const won = await boardOf(page);
  await page.keyboard.press('ArrowRight');
  expect([await boardOf(page), await textOf(page, '#ending-text')]).toEqual([won, 'You reached 2048!']);
  await button(page, 'Keep playing').click();
  await page.reload();
  await page.keyboard.press('ArrowRight');
  expect(await boardOf(page)).not.toEqual(won);
});

test("a hint comes from a worker, and is the player's best move", async () => {
  const page = await open({ seed: 5 });
  await page.keyboard.press('h');
  await eventually(page, '#announcer').toBe(`Hint: move ${createExpectimaxPlayer(game).bestMove(game.start(5))}.`);
  expect(page.workers()).toHaveLength(1);
});

test('autoplay plays to the end, and stops there', async () => {
  const page = await open({ size: 2, seed: 1 });
  await button(page, 'Autoplay').click();
  await eventually(page, '#status-2048').toBe('No moves left.');
  expect(await button(page, 'Autoplay').getAttribute('aria-pressed')).toBe('false');
});

test.each(['h', 'p'])('an answer to %s about an earlier board is dropped', async (key) => {
  const page = await open({ seed: 7 }, { before: holdAnswers });
  await page.keyboard.press(key);
  await page.waitForFunction('held.length === 1');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press(key);
  await page.evaluate('held.shift()()');
  expect(await boardOf(page)).toEqual(game.play(game.start(7), 'left').board);
  expect(await textOf(page, '#status-2048')).not.toContain('Hint');
});

test('a merge past the largest exact number is refused with a message', async () => {
  const page = await open({ board: `${2 ** 52} ${2 ** 52} / . .` });
  await button(page, 'Keep playing').click();
  await page.keyboard.press('ArrowLeft');
  expect(await textOf(page, '#notices-2048')).toContain('That move cannot be made');
  expect(await boardOf(page)).toEqual([
    [2 ** 52, 2 ** 52],
    [0, 0],
  ]);
});

test('every move of a long game can be undone, also after a reload, and then the page says so', async () => {
  const page = await open({ size: 6, seed: 1 }, { reducedMotion: 'reduce' });
  await press(page, 'asdw'.repeat(55));
  await page.reload();
  await press(page, 'u'.repeat(205));
  expect(await button(page, 'Undo').isDisabled()).toBe(false);
  await press(page, 'u'.repeat(15));
  expect(await boardOf(page)).toEqual(create2048({ size: 6 }).start(1).board);
  expect(await textOf(page, '#status-2048')).toBe('Nothing to undo.');
});

test('at the end Enter goes on, and Play again deals the seed that the field shows', async () => {
  const small = create2048({ size: 2 });
  const page = await open({ board: '1024 1024 / . .' });
  await button(page, 'Move left').click();
  await page.keyboard.press('Enter');
  expect(await page.locator('#ending').isVisible()).toBe(false);
  await page.getByLabel('Seed').fill('mine');
  await press(page, 'sdwa'.repeat(10));
  await page.reload();
  expect(await textOf(page, '#ending-text')).toBe('No moves left.');
  await page.keyboard.press('Enter');
  expect([await textOf(page, '#current-seed'), await boardOf(page)]).toEqual(['mine', small.start('mine').board]);
});

test('Play again takes every setting that the form shows', async () => {
  const page = await open({ board: '2 4 / 4 2' });
  await page.selectOption('#size', '3x3');
  await page.selectOption('#preset', 'fibonacci');
  await page.getByLabel('Seed').fill('next');
  await button(page, 'Play again').click();
  expect(await boardOf(page)).toEqual(create2048({ ...presets.fibonacci, size: 3 }).start('next').board);
});

test('the notice of a failed search goes once a search works', async () => {
  const page = await open({}, { before: breakWorkers });
  await page.keyboard.press('h');
  await eventually(page, '#notices-2048').toContain('The search failed');
  expect(await textOf(page, '#status-2048')).not.toContain('Thinking');
  await page.evaluate('isMended = true');
  await page.keyboard.press('h');
  await eventually(page, '#status-2048').toContain('Hint: move');
  expect(await textOf(page, '#notices-2048')).toBe('');
});
