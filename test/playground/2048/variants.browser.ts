import { create2048, cube, diagonalGrid, hexagon, presets, scoreGoal, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { boardOf, button, drawnBoardOf, eventually, follow, open, press, share, textOf } from '../harness';

const STILL = { reducedMotion: 'reduce' };
const CORNERS = [0, 3].flatMap((row) => [0, 3].map((column) => ({ row, column })));

test('the form starts Threes, triples and walls, and each plays as the library does', async () => {
  const page = await open({}, STILL);
  await page.getByText('Walls and power-ups').click();
  await page.getByLabel('Seed').fill('v');
  for (const [preset, size, walls, options] of [
    ['threes', '4x4', 'none', {}],
    ['threes', '2x2', 'none', { size: 2, startTiles: 3 }],
    ['triples', '4x4', 'corners', { walls: CORNERS }],
    ['classic', '5x5', 'middle', { size: 5, walls: [{ row: 2, column: 2 }] }],
  ]) {
    for (const [id, value] of Object.entries({ preset, size, walls })) await page.selectOption(`#${id}`, value);
    await button(page, 'New game').click();
    const game = create2048({ ...presets[preset], ...options });
    let state = game.start('v');
    for (const direction of ['Left', 'Down', 'Right', 'Down', 'Left', 'Up']) {
      expect(await page.locator('#next:visible b').allTextContents()).toEqual((game.upcoming(state) ?? []).map(String));
      await page.keyboard.press(`Arrow${direction}`);
      state = game.play(state, direction.toLowerCase());
    }
    expect([await boardOf(page), await drawnBoardOf(page)]).toEqual([state.board, state.board]);
  }

  const before = await boardOf(page);
  await page.selectOption('#size', '2x2');
  await page.selectOption('#walls', 'corners');
  await button(page, 'New game').click();
  expect(await textOf(page, '#form-2048 [role=alert]')).toContain('at least 3 cells a side');
  expect(await boardOf(page)).toEqual(before);
});

test('power-ups free a stuck board by mouse and by keyboard, and are stored and undone as moves', async () => {
  const game = withPowerUps(create2048({ size: 2 }), { remove: 2, swap: 2 });
  const page = await open({ board: '2 4 / 4 8', powerups: 'yes' }, STILL);
  const stuck = game.fromBoard(await boardOf(page));
  expect(await textOf(page, '#status-2048')).toContain('Use a power-up');
  await page.keyboard.press('h');
  await eventually(page, '#status-2048').toMatch(/^Hint: (remove|swap) .*row \d, column \d/);
  const marked = await page.$$eval('[data-hinted]', (cells) =>
    cells.map(({ dataset }) => `row ${Number(dataset.row) + 1}, column ${Number(dataset.column) + 1}`),
  );
  expect(marked).toEqual((await textOf(page, '#status-2048')).match(/row \d, column \d/g));

  for (const name of ['Swap ×2', '4 in row 1, column 2', '4 in row 2, column 1']) await button(page, name).click();
  expect(await textOf(page, '#status-2048')).toContain('equal');
  await button(page, '2 in row 1, column 1').click();
  for (const key of ['x', 'Escape', 'x', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect((await drawnBoardOf(page)).flat()).toEqual([4, 2, 4, 0]);

  await page.reload();
  expect(await page.locator('#power-ups button:visible').allInnerTexts()).toEqual(['Remove ×1', 'Swap ×1']);
  for (const key of 'uu') await page.keyboard.press(key);
  expect(await drawnBoardOf(page)).toEqual(stuck.board);
  expect(await page.locator('#power-ups button:visible').allInnerTexts()).toEqual(['Remove ×2', 'Swap ×2']);
});

test('while a tile is being picked, W A S D choose and nothing slides', async () => {
  const page = await open({ size: 'diagonalGrid3', board: '2 . 4 / . . . / 8 . 16', powerups: 'yes' }, STILL);
  for (const key of ['x', 'd', 'q', 's', 'a', 'Enter']) await page.keyboard.press(key);
  expect((await boardOf(page)).flat()).toEqual([2, 0, 4, 0, 0, 0, 0, 0, 16]);
});

test.each([
  ['hexagon3', { geometry: hexagon(3) }],
  ['cube3', { geometry: cube(3) }],
  ['diagonalGrid4', { geometry: diagonalGrid(4) }],
])('%s with two spawns, a move limit and a goal plays, hints, is stored and is shared', async (size, shape) => {
  const page = await open({}, STILL);
  await page.getByText('Walls and power-ups').click();
  await page.getByLabel('Seed').fill('v');
  for (const [id, value] of Object.entries({ size, spawns: '2', limit: '30', aim: 'score' }))
    await page.selectOption(`#${id}`, value);
  await button(page, 'New game').click();
  const game = create2048({ ...shape, spawnsPerMove: 2, maxMoves: 30, goal: scoreGoal(1000) });
  expect(await page.getByRole('button', { name: /^Move / }).count()).toBe(game.directions.length);
  for (const direction of game.directions) await button(page, `Move ${direction}`).click();
  const state = game.directions.reduce(game.play, game.start('v'));
  await page.reload();
  expect(await drawnBoardOf(page)).toEqual(state.board);
  expect(await page.locator('#goal, #moves-left').allTextContents()).toEqual([
    'Score 1,000.',
    `Moves left: ${state.movesLeft}`,
  ]);
  await press(page, 'h');
  await eventually(page, '#status-2048').toContain('Hint: move');
  expect(await page.locator('[data-hinted], #hint-arrow:visible').count()).toBe(1);

  const other = await open(await share(page), STILL);
  expect(await boardOf(other)).toEqual(state.board);
  await press(other, 'u'.repeat(8));
  expect(await boardOf(other)).toEqual(game.start('v').board);
});

test('two merges at once clear the smallest tiles, and a hint knows the effect', async () => {
  const page = await open({ board: '8 8 . / 16 16 . / 6 . .', effect: 'combo' }, STILL);
  await press(page, 'ah');
  expect((await boardOf(page)).flat().filter((tile) => tile > 4)).toEqual([16, 32]);
  await eventually(page, '#status-2048').toContain('Hint: move');
});

test('the headline names a target only where there is room to reach it', async () => {
  const page = await open({});
  for (const [fields, goal] of [
    ['size=2', 'Aim high.'],
    ['size=3', 'Aim high.'],
    ['size=3x4&walls=corners', 'Aim high.'],
    ['preset=triples&walls=corners', 'Aim high.'],
    ['preset=threes&size=3x4', 'Aim high.'],
    ['size=3x5', 'Reach 2048.'],
    ['preset=fibonacci', 'Reach 2584.'],
    ['preset=triples', 'Reach 2187.'],
  ]) {
    await follow(page, fields);
    expect(await textOf(page, '#goal')).toBe(goal);
  }
});

test('in every preset, each tile has a colour of its own', async () => {
  const page = await open({});
  const series = (first, next) => Array.from({ length: 18 }).reduce((tiles) => [...tiles, next(tiles)], first);
  for (const [preset, tiles] of Object.entries({
    classic: series([2, 4], (tiles) => tiles.at(-1) * 2),
    fibonacci: series([1, 2], (tiles) => tiles.at(-1) + tiles.at(-2)),
    threes: series([1, 2, 3], (tiles) => tiles.at(-1) * 2).slice(0, 20),
    triples: series([3, 9], (tiles) => tiles.at(-1) * 3),
  })) {
    await follow(page, { preset, board: [0, 5, 10, 15].map((at) => tiles.slice(at, at + 5).join(' ')).join('/') });
    const colours = await page.$$eval('[data-value]', (faces) =>
      faces.map((face) => getComputedStyle(face).backgroundColor),
    );
    expect(new Set(colours).size, preset).toBe(20);
  }
});
