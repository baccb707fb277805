import { expect, test } from 'vitest';
import { boardOf, drawnBoardOf, PHONE } from '../playground/harness';
import { blankPage } from './page';

const BOMB = `{ name: 'bomb', apply: (board) => board.map((row) => row.map((tile) => (tile === 8 ? 0 : tile === 16 ? 32 : tile))) }`;
const centresOf = (page) =>
  page.$$eval('[role=cell]', (cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width };
    }),
  );

test.each([
  'create2048({ size: { rows: 2, columns: 5 }, walls: [{ row: 0, column: 2 }] })',
  'create2048(presets.threes)',
  'create2048(presets.triples)',
  'create2048({ geometry: hexagon(3), spawnsPerMove: 3 })',
  'create2048({ geometry: cube(3) })',
  'create2048({ geometry: cube(4) })',
  `create2048({ geometry: diagonalGrid(3), effectRule: ${BOMB} })`,
  'withPowerUps(create2048({ size: 3 }), { remove: 3, swap: 3 })',
])('the eye and a screen reader get the state of %s, also after moves that cut each other off', async (game) => {
  const page = await blankPage();
  await page.evaluate(`void mount(${game})`);
  for (let round = 0; round < 3; round++) {
    const board = await page.evaluate(() => {
      const { game, board } = window.last;
      for (let turn = 0; turn < 7 && !window.last.state.over; turn++) {
        const legal = game.legalMoves(window.last.state);
        const step = game.step(window.last.state, legal.at(-turn % legal.length));
        board.show((window.last.state = step.state), step);
      }
      return window.last.state.board;
    });
    expect([await boardOf(page), await drawnBoardOf(page)]).toEqual([board, board]);
    await expect.poll(() => page.locator('[data-value]').count()).toBe(board.flat().filter((tile) => tile > 0).length);
  }
});

test.each(['hexagon(2)', "{ ...hexagon(2), name: 'mine' }"])(
  'in %s the middle cell has six neighbours, all one cell away',
  async (geometry) => {
    const page = await blankPage();
    await page.evaluate(`void mount(create2048({ geometry: ${geometry} }))`);
    const hexagon = await centresOf(page);
    const [middle] = hexagon.splice(3, 1);
    const distances = hexagon.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y) / middle.width);
    expect(distances).toEqual(Array(6).fill(expect.closeTo(1)));
  },
);

test.each([
  ['cube(2)', 2, '0,0 2.4,0'],
  ["{ ...cube(3), name: 'mine' }", 3, '0,0 3.4,0 6.8,0'],
  ['cube(4)', 4, '0,0 4.4,0 0,4.4 4.4,4.4'],
  ['diagonalGrid({ rows: 2, columns: 8 })', 2, '0,0 2,0 4,0 6,0'],
  ["{ ...cube(2), name: 'flat', lines: { ...cube(2).lines, front: [] } }", 2, '0,0 2,0'],
])('in %s, blocks of %i columns begin at %s', async (geometry, side, expected) => {
  const page = await blankPage();
  await page.evaluate(`void mount(create2048({ geometry: ${geometry} }))`);
  const cells = await centresOf(page);
  const corners = cells.slice(0, cells.length / side).filter((_, column) => column % side === 0);
  const inCells = (pixels) => Math.round((10 * pixels) / cells[0].width) / 10;
  expect(corners.map(({ x, y }) => [x - cells[0].x, y - cells[0].y].map(inCells)).join(' ')).toBe(expected);
});

test('a page that positions every element leaves the cells where they are', async () => {
  const page = await blankPage();
  await page.evaluate('void mount(create2048())');
  const before = await centresOf(page);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.insertRule('* { position: relative }');
    document.adoptedStyleSheets = [sheet];
  });
  expect(await centresOf(page)).toEqual(before);
});

test('a board whose frame was removed still takes a step, and can be destroyed', async () => {
  const page = await blankPage();
  const drawn = await page.evaluate(`{
    const frame = document.body.appendChild(document.createElement('iframe'));
    const [element, game] = [frame.contentDocument.body, create2048({ size: 2, spawnsPerMove: 0 })];
    const board = mountBoard(element, game);
    frame.remove();
    const step = game.step(game.fromBoard([[2, 2], [0, 8]]), 'left');
    board.show(step.state, step);
    const values = [...element.querySelectorAll('[data-value]')].map(({ textContent }) => textContent);
    board.destroy();
    [values, element.innerHTML];
  }`);
  expect(drawn).toEqual([['4', '8'], '']);
});

test('tiles slide from their old cells, and only then merge, change and appear', async () => {
  const page = await blankPage();
  await page.evaluate(`{
    const game = create2048({ size: 3, spawnsPerMove: 2, effectRule: ${BOMB} });
    mount(game, game.fromBoard([[2, 0, 2], [0, 0, 8], [16, 0, 64]]));
  }`);
  const before = await drawnBoardOf(page);
  await page.evaluate(() => {
    const step = window.last.game.step(window.last.state, 'left');
    window.last.board.show((window.last.state = step.state), step);
    for (const animation of document.getAnimations()) animation.pause();
  });
  const seenAt = async (time) => {
    await page.evaluate((time) => document.getAnimations().forEach((each) => (each.currentTime = time)), time);
    return drawnBoardOf(page);
  };
  expect(await seenAt(0)).toEqual(before);
  expect((await seenAt(109)).flat()).toEqual([2, 0, 0, 8, 0, 0, 16, 64, 0]);
  expect((await seenAt(111))[0][0]).toBe(4);
  expect(await seenAt(259)).toEqual(await page.evaluate('last.state.board'));
  expect(await page.getByRole('status').textContent()).toMatch(
    /^Moved left\. Made 4\. Removed 8 in row 2, column 1\. Now 32 in row 3, column 1\.( New \d in row \d, column \d\.){2} Score 4\.$/,
  );
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])(
  'with reduced motion at %s, whether anything moves is %s, also if a state is shown twice',
  async (reducedMotion, moves) => {
    const page = await blankPage({ reducedMotion });
    const running = await page.evaluate(`{
    const { game, state, board } = mount(create2048());
    const step = game.step(state, 'left');
    board.show(step.state, step);
    board.show(step.state);
    document.getAnimations().length;
  }`);
    expect(running > 0).toBe(moves);
  },
);

test('colours follow dark mode, and CSS variables', async () => {
  const page = await blankPage();
  await page.evaluate('{ const game = create2048({ size: 2 }); void mount(game, game.fromBoard([[2, 4], [0, 0]])); }');
  const colorOf = (selector) => page.$eval(selector, (found) => getComputedStyle(found).backgroundColor);
  const light = await colorOf('[role=table]');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await colorOf('[role=table]')).not.toBe(light);
  await page.evaluate(() => {
    const variables = { scheme: 'light', tile: 'rgb(1, 1, 1)', 'tile-4': 'rgb(4, 4, 4)' };
    for (const [name, value] of Object.entries(variables))
      document.body.style.setProperty(`--tilemerge-${name}`, value);
  });
  expect(await Promise.all(['[role=table]', '[data-value="2"]', '[data-value="4"]'].map(colorOf))).toEqual([
    light,
    'rgb(1, 1, 1)',
    'rgb(4, 4, 4)',
  ]);
});

test('on a phone the board fits the window in every kind of parent, also at a width of 100%', async () => {
  const page = await blankPage(PHONE);
  await page.evaluate('void mount(create2048())');
  for (const parent of [
    'block',
    'flex;justify-content:center',
    'flex;flex-flow:column;align-items:center',
    'grid;place-items:center',
  ]) {
    for (const width of ['', '--tilemerge-width:100%']) {
      await page.evaluate((style) => (document.body.style.cssText = style), `display:${parent};${width}`);
      expect(await page.getByRole('table').boundingBox(), parent + width).toMatchObject({ x: 8, width: 344 });
    }
  }
});

test('a swap is announced with its tiles', async () => {
  const page = await blankPage();
  await page.evaluate(`{
    const game = withPowerUps(create2048({ size: 2 }), { swap: 1 });
    const { board, state } = mount(game, game.fromBoard([[2, 8], [0, 0]]));
    const step = game.step(state, game.legalMoves(state).at(-1));
    board.show(step.state, step);
  }`);
  expect(await page.getByRole('status').textContent()).toBe(
    'Now 2 in row 1, column 2. Now 8 in row 1, column 1. Score 0.',
  );
});

test('a number is never broken: it is whole where there is room, and short where there is none', async () => {
  const code = `{
    const game = create2048({ size: 8 });
    void mount(game, game.fromBoard(Array(8).fill([0, 0, 0, 0, 2, 2048, 16384, 268435456])));
  }`;
  for (const [options, texts] of [
    [{}, ['2', '2048', '16384', '268M']],
    [PHONE, ['2', '2048', '16K', '268M']],
  ]) {
    const page = await blankPage(options);
    await page.evaluate(code);
    expect((await page.locator('[data-value]').allTextContents()).slice(0, 4)).toEqual(texts);
    expect((await boardOf(page))[0].slice(-2)).toEqual([16384, 268435456]);
  }
});

test("a referee's view is drawn, with a slide first and its tile later", async () => {
  const page = await blankPage({ reducedMotion: 'reduce' });
  const said = await page.evaluate(`{
    const said = [];
    const game = create2048({ size: 2 });
    const view = { board: [[0, 2], [0, 0]], score: 0, won: false, over: false };
    const { board } = mount(game, view, { announce: (text) => said.push(text) });
    const slide = game.slide(view.board, 'down');
    board.show({ ...view, board: slide.board }, slide);
    board.show({ ...view, board: [[4, 0], [0, 2]] }, { spawn: { row: 0, column: 0, value: 4 } });
    said;
  }`);
  expect(said).toEqual(['Moved down. Score 0.', 'New 4 in row 1, column 1. Score 0.']);
  expect([(await drawnBoardOf(page)).flat(), await page.getByRole('status').count()]).toEqual([[4, 0, 0, 2], 0]);
});

test.each([
  ['mountBoard(null, game)', 'invalid-option: element must be'],
  ['mountBoard(element, game.start())', 'invalid-option: game must be'],
  ['mountBoard(element, game, { onmove() {} })', 'invalid-option: a name in options'],
  ['mountBoard(element, game, { onMove: 1 })', 'invalid-option: options.onMove'],
  ['mountBoard(element, create2048({ size: 129 }))', 'limit-exceeded: the number of cells'],
  ['board.show({ present: state })', 'invalid-state: state must be'],
  ['board.show(create2048({ size: 5 }).start())', 'invalid-state: board must be a list of 4 rows'],
  ["board.show({ ...state, board: Array(4).fill(['<b>', 0, 0, 0]) })", 'invalid-state: board[0][0]'],
  ["board.show(game.start(2), 'left')", 'invalid-state: step must be'],
  ['board.show(game.start(2), { spawn: { row: 0, column: 4, value: 2 } })', 'invalid-state: step must be'],
])('%s is refused, and the page stays as it was', async (code, message) => {
  const page = await blankPage();
  const [error, isSame] = await page.evaluate(`(() => {
    const { element, game, board, state } = mount(create2048());
    const before = document.body.innerHTML;
    try { ${code}; } catch (error) { return [error.code + ': ' + error.message, document.body.innerHTML === before]; }
  })()`);
  expect([error, isSame]).toEqual([expect.stringContaining(message), true]);
});
