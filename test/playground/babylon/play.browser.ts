import { createBabylon } from 'tilemerge/babylon';
import { analyze } from 'tilemerge/search';
import { expect, test } from 'vitest';
import {
  breakWorkers,
  button,
  eventually,
  holdAnswers,
  open,
  PHONE,
  positionOf,
  putStack,
  stack,
  textOf,
} from '../harness';

const game = createBabylon();

test('two people play a whole game by keyboard alone', async () => {
  const page = await open({ game: 'babylon', solver: 'none' });
  const focused = () => page.$$eval('.stack', (stacks) => stacks.indexOf(document.activeElement));
  let state = game.start();
  while (!game.isOver(state)) {
    const move = game.legalMoves(state).at(-1);
    for (const index of [move.from, move.onto]) {
      for (let tries = 0; tries < 13 && (await focused()) !== index; tries++) await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Enter');
    }
    state = game.play(state, move);
    expect(await positionOf(page)).toBe(game.format(state));
    expect(await focused()).toBe(move.onto - Number(move.from < move.onto));
  }
  expect(await textOf(page, '#announcer')).toContain(`Player ${game.winner(state) + 1} wins.`);
});

test('the solver wins the standard game as second player', async () => {
  const page = await open({ game: 'babylon' }, PHONE);
  while ((await textOf(page, '#turn')) === 'Your move.') {
    await putStack(page, game.legalMoves(game.parse(await positionOf(page)))[0]);
    await eventually(page, '#turn').not.toContain('thinking');
  }
  expect(await textOf(page, '#turn')).toBe('The solver wins.');
});

test('legal targets are marked in words, and an illegal one gives its reason', async () => {
  const page = await open({ game: 'babylon', position: 'GY W Y BB' });
  await stack(page, 0).click();
  expect(await page.locator('.label').allTextContents()).toEqual(['lifted', '', 'here', 'here']);
  expect(await stack(page, 1).getAttribute('aria-label')).toBe('Stack 2: white on top, height 1, not a legal target');
  await stack(page, 1).click();
  expect(await textOf(page, '#announcer')).toContain('heights 2 and 1 differ');
  await page.keyboard.press('Escape');
  expect(await page.locator('.label').allTextContents()).toEqual(['', '', '', '']);
});

test('on request, every move is labelled as the solver judges it', async () => {
  const position = 'Y GY W BW G WBG B Y';
  const state = game.parse(position);
  const { moves } = analyze(game, state);
  expect(new Set(moves.map(({ winner }) => winner)).size).toBe(2);
  const page = await open({ game: 'babylon', position });
  await button(page, 'Label moves').click();
  await eventually(page, '#status-babylon').toContain('Winning moves');
  for (const from of state.stacks.keys()) {
    const expected = state.stacks.map((_, index) => (index === from ? 'lifted' : ''));
    for (const { move, winner } of moves)
      if (move.from === from) expected[move.onto] = winner === state.turn ? 'wins' : 'loses';
    expect(await stack(page, from).locator('.label').textContent()).toBe(
      expected.includes('wins') ? 'can win' : 'loses',
    );
    await stack(page, from).click();
    expect(await page.locator('.label').allTextContents()).toEqual(expected);
    await page.keyboard.press('Escape');
  }
});

test("undo takes back the solver's reply too, also after a reload", async () => {
  const page = await open({ game: 'babylon', position: 'Y Y W W G G' });
  await putStack(page, { from: 0, onto: 2 });
  await eventually(page, '#announcer').toContain('The solver put');
  const replied = await positionOf(page);
  await page.reload();
  await button(page, 'Undo').click();
  expect(await positionOf(page)).toBe('Y Y W W G G');
  await button(page, 'Redo').click();
  expect(await positionOf(page)).toBe(replied);
});

test("the solver's answer to a move that was taken back is dropped", async () => {
  const page = await open({ game: 'babylon', position: 'Y Y W W G G' }, { before: holdAnswers });
  await putStack(page, { from: 0, onto: 2 });
  await page.waitForFunction('held.length === 1');
  await button(page, 'Undo').click();
  await page.evaluate('release()');
  expect(await positionOf(page)).toBe('Y Y W W G G');
});

test('a typed position starts a game, and a wrong one leaves the game alone', async () => {
  const page = await open({ game: 'babylon', position: 'Y W G' });
  await page.getByLabel('Or a position').fill('Y 4');
  await page.keyboard.press('Enter');
  expect(await textOf(page, '#position-error')).toContain('letters from A to Z');
  expect(await positionOf(page)).toBe('Y W G');
  await page.getByLabel('Or a position').fill('r, xk, kk');
  await page.keyboard.press('Enter');
  expect([await positionOf(page), await textOf(page, '#position-error')]).toEqual(['R XK KK', '']);
});

test('the solver answers on the largest position, where a proof may take too long', async () => {
  const position = [...'AAAAABBBBCCCDDDEEFFGGHIJ'].join(' ');
  const page = await open({ game: 'babylon', position, solver: 'first' });
  await eventually(page, '#turn').toBe('Your move.');
  expect(await page.locator('.stack').count()).toBe(23);
});

test('a double click on a target makes the move and lifts nothing', async () => {
  const page = await open({ game: 'babylon', solver: 'none' });
  await stack(page, 11).click();
  await stack(page, 1).dblclick();
  expect(await positionOf(page)).toBe('Y YB Y W W W G G G B B');
  expect(await page.locator('[data-role=lifted]').count()).toBe(0);
});

test('a mouse and a finger drag a stack onto another, and a drop elsewhere moves nothing', async () => {
  const page = await open(
    { game: 'babylon', solver: 'none', position: 'Y W GG B R' },
    { hasTouch: true, reducedMotion: 'reduce' },
  );
  const pile = (index) => page.locator('.pile').nth(index);
  await pile(0).dragTo(page.locator('#turn'));
  expect(await page.locator('[data-role=lifted]').count()).toBe(0);
  await pile(0).dragTo(stack(page, 2));
  expect(await textOf(page, '#status-babylon')).toContain('Not there');
  await pile(1).dragTo(stack(page, 0));
  expect(await positionOf(page)).toBe('YW GG B R');

  const session = await page.context().newCDPSession(page);
  const [from, onto] = [await pile(2).boundingBox(), await pile(3).boundingBox()];
  for (const [type, ...boxes] of [['touchStart', from], ['touchMove', onto], ['touchEnd']]) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: boxes.map(({ x, y }) => ({ x: x + 9, y: y + 9 })),
    });
  }
  await expect.poll(() => positionOf(page)).toBe('YW GG RB');
});

test('Up and Down change rows, however many stacks a row has', async () => {
  const page = await open({ game: 'babylon' });
  const focusAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
    return page.$$eval('.stack', (stacks) => stacks.indexOf(document.activeElement));
  };
  expect([await focusAfter('Down', 'Right', 'Down'), await focusAfter('Up')]).toEqual([7, 1]);
  await page.setViewportSize(PHONE.viewport);
  expect([await focusAfter('Down'), await focusAfter('Down', 'Down')]).toEqual([5, 9]);
});

test('after the worker fails, nothing claims to be thinking, and the game can go on', async () => {
  const page = await open({ game: 'babylon', position: 'Y Y W W G G', solver: 'first' }, { before: breakWorkers });
  await eventually(page, '#turn').toBe('The solver has stopped.');
  await page.evaluate('isMended = true');
  await button(page, 'Try again').click();
  await eventually(page, '#turn').toBe('Your move.');
  expect(await textOf(page, '#notices-babylon')).toBe('');

  await page.reload();
  await button(page, 'Label moves').click();
  await eventually(page, '#notices-babylon').toContain('The search failed');
  expect(await textOf(page, '#status-babylon')).toContain('Pick a stack');
  await putStack(page, game.legalMoves(game.parse(await positionOf(page)))[0]);
  await button(page, 'Play on as two people').click();
  expect(await textOf(page, '#turn')).toBe('Player 1 to move.');
});
