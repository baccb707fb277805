import { expect, test } from 'vitest';
import { button, flick, PHONE } from '../playground/harness';
import { blankPage } from './page';

const movesOf = (page) => page.evaluate('last.moves.splice(0)');
const labelsOf = (page) => page.$$eval('button', (all) => all.map((button) => button.dataset.direction));

/** Two straight directions with names of their own, and one that goes round a corner. */
const OWN = `{
  name: 'own',
  size: { rows: 2, columns: 2 },
  lines: {
    west: [[{ row: 0, column: 0 }, { row: 0, column: 1 }]],
    south: [[{ row: 1, column: 0 }, { row: 0, column: 0 }]],
    '<i>round': [[{ row: 0, column: 1 }, { row: 0, column: 0 }, { row: 1, column: 0 }]],
  },
}`;
const DIAGONALS = ['up-left', 'up-right', 'down-left', 'down-right'];

test.each([
  ['undefined', 'ArrowUp s A ArrowRight q Control+a', ['up', 'down', 'left', 'right'], []],
  ['hexagon(3)', 'ArrowUp q e z c ArrowLeft', [...DIAGONALS, 'left'], DIAGONALS],
  ['diagonalGrid(4)', '7 9 1 3 w', [...DIAGONALS, 'up'], DIAGONALS],
  ['cube(2)', 'ArrowLeft ArrowRight', ['left', 'right'], ['front', 'back']],
  [OWN, 'ArrowLeft ArrowUp ArrowDown', ['west', 'south'], ['<i>round']],
])('geometry %# takes its own keys, and has buttons for the rest', async (geometry, keys, moves, buttons) => {
  const page = await blankPage();
  await page.evaluate(`mount(create2048({ geometry: ${geometry} })).element.focus()`);
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  expect([await movesOf(page), await labelsOf(page)]).toEqual([moves, buttons]);
  for (const direction of buttons) await button(page, `Move ${direction}`).click();
  expect([await movesOf(page), await page.locator('i').count()]).toEqual([buttons, 0]);
});

test('a swipe goes to the nearest direction of the game, and one that is near none is dropped', async () => {
  const page = await blankPage(PHONE);
  await page.evaluate('void mount(create2048({ geometry: hexagon(3) }))');
  for (let sixth = 0; sixth < 6; sixth++)
    await flick(page, '[role=table]', 70 * Math.cos((sixth * Math.PI) / 3), 70 * Math.sin((sixth * Math.PI) / 3));
  expect(await movesOf(page)).toEqual(['right', 'down-right', 'down-left', 'left', 'up-left', 'up-right']);

  await page.evaluate(`last.board.destroy(), void mount(create2048({ geometry: ${OWN} }))`);
  await page.locator('[role=table]').tap();
  for (const x of [70, -70]) await flick(page, '[role=table]', x, -9);
  expect(await movesOf(page)).toEqual(['west']);
});

test('a key goes only to the board that has the focus and is in sight, and a mouse swipes only one', async () => {
  const page = await blankPage({ viewport: { width: 300, height: 700 } });
  await page.evaluate(`{
    window.boards = [mount(create2048()), mount(create2048())];
    last.element.append(document.createElement('input'));
    document.body.style.height = '5000px';
  }`);
  await page.keyboard.press('ArrowLeft');
  for (const keys of ['Tab a', 'Tab d', 'Tab w']) for (const key of keys.split(' ')) await page.keyboard.press(key);
  expect(await page.inputValue('input')).toBe('w');
  await page.mouse.move(150, 250);
  await page.mouse.down();
  await page.mouse.move(150, 400, { steps: 5 });
  await page.mouse.up();
  await page.evaluate('scrollTo(0, 2000)');
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction('scrollY > 2000');
  expect(await page.evaluate('boards.map(({ moves }) => moves)')).toEqual([['left', 'down'], ['right']]);
});

test('a board that replaces another takes keys in any alphabet, and a click that the page keeps to itself is no swipe', async () => {
  const page = await blankPage();
  await page.evaluate(`{
    const { element, game, board, moves } = mount(create2048());
    mountBoard(element, game, { onMove: (move) => moves.push('new ' + move) });
    board.destroy();
    document.body.addEventListener('pointerup', (event) => event.stopPropagation());
  }`);
  await page.mouse.click(100, 100);
  await page.mouse.move(300, 100);
  await page.evaluate(`document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'ф', code: 'KeyA' }))`);
  expect([await movesOf(page), await page.getByRole('table').count()]).toEqual([['new left'], 1]);
});

test('without onMove a board has no buttons, takes no focus and lets a finger scroll', async () => {
  const page = await blankPage(PHONE);
  await page.evaluate(`{
    mount(create2048({ geometry: hexagon(3) }), undefined, { onMove: undefined });
    document.body.style.height = '5000px';
  }`);
  await flick(page, '[role=table]', 0, -90);
  await page.waitForFunction('scrollY > 0');
  expect(await page.locator('button, [tabindex]').count()).toBe(0);
});

test('destroy leaves no element, attribute, listener or animation, and what the page had stays', async () => {
  const page = await blankPage();
  const devtools = await page.context().newCDPSession(page);
  async function traces() {
    let listeners = 0;
    for (const expression of ['window', 'document', 'host']) {
      const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
      listeners += (await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
    }
    return [listeners, await page.evaluate('[document.documentElement.outerHTML, document.getAnimations().length]')];
  }
  await page.evaluate(`document.body.innerHTML = '<div id="host" aria-label="Mine"><p>Kept</p></div>'`);
  const before = await traces();
  await page.evaluate(`{
    const game = create2048({ geometry: hexagon(3) });
    window.step = game.step(game.start(1), 'left');
    window.board = mountBoard(host, game, { onMove() {} });
  }`);
  expect((await traces())[0]).toBeGreaterThan(before[0]);
  await page.evaluate('board.show(step.state, step), board.destroy(), board.destroy(), board.show(step.state)');
  expect(await traces()).toEqual(before);
});
