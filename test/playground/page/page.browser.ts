import { create2048 } from 'tilemerge/2048';
import { expect, inject, test } from 'vitest';
import { address, boardOf, button, eventually, follow, holdAnswers, open, positionOf, press, textOf } from '../harness';

const game = create2048();
const KEY = 'tilemerge.playground.2048';
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a shared link opens the same position in another browser', async () => {
  const page = await open({ board: '1 . 13 / 144 2 .', preset: 'fibonacci', score: 1234, seed: 'a&b #c' });
  await button(page, 'Share').click();
  const link = new URL(await page.getByLabel('Link').inputValue());
  const other = await open(link.hash.slice(1));
  expect(await boardOf(other)).toEqual([
    [1, 0, 13],
    [144, 2, 0],
  ]);
  expect(await other.locator('#score, #current-seed').allTextContents()).toEqual(['1,234', 'a&b #c']);

  await follow(page, { game: 'babylon', position: 'Y GW BBY', solver: 'none' });
  await button(page, 'Share').click();
  const babylon = new URL(await page.locator('#game-babylon').getByLabel('Link').inputValue());
  expect(await positionOf(await open(babylon.hash.slice(1)))).toBe('Y GW BBY');
});

test('a link leaves the saved game alone until the player says otherwise', async () => {
  const page = await open({ seed: 7 });
  const saved = (await stored(page))[KEY];
  await follow(page, { board: '2 2 / . .' });
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  expect([await textOf(page, '#score'), (await stored(page))[KEY]]).toEqual(['4', saved]);
  await button(page, 'Back to my game').click();
  await page.reload();
  expect(await boardOf(page)).toEqual(game.start(7).board);

  await follow(page, { seed: 8 });
  await button(page, 'Replace my game').click();
  await page.reload();
  expect([await boardOf(page), await textOf(page, '#notices-2048')]).toEqual([game.start(8).board, '']);
});

test('a bad link says what is wrong, and changes nothing', async () => {
  const page = await open({ game: 'babylon' });
  await follow(page, { seed: 7 });
  const saved = await stored(page);
  for (const [fields, message] of [
    ['game=chess&board=2+2/2+2', 'game must be one of 2048, babylon, but got "chess"'],
    ['board=2+x/2+2', 'row 1, column 2'],
    ['bord=2+2/2+2', 'but got "bord"'],
    ['seed=1&seed=2', 'seed is given more than once'],
    ['size=900', '2 to 8 cells a side'],
    ['size=3&board=2+2/2+2', '3'],
    ['preset=constructor', 'preset must be one of'],
    ['board=2+2/2+2&score=-1', 'score must be digits'],
    ['walls=maze', 'walls must be one of'],
    ['size=2&walls=corners', 'at least 3 cells a side'],
    ['board=2+2/2+2&state=eyJrZWVw', 'cut short or damaged'],
    ['board=2+2/2+2&state=e30', 'keepPlaying'],
    ['game=babylon&level=6', 'level must be one of'],
    ['game=babylon&position=Y+4', 'stack 2 must be'],
    ['size=hexagon9', 'from hexagon2 to hexagon4'],
    ['size=cube3&walls=corners', 'more than four corners'],
    ['replay=1FwNOQERaD13D2mbi5y1', 'cut short or mistyped'],
    ['replay=1FwNOQERaD13D2mbi5y1i', 'other rules'],
    ['replay=1FwNOQERaD13D2mbi5y1i&score=9', 'a replay has its own score'],
    ['score=8', 'a score needs a board'],
    [`seed=${'x'.repeat(65)}`, 'at most 64'],
    [`game=babylon&position=${'Y'.repeat(25)}`, 'room for 24 tiles'],
    ['game=babylon&solver=me', 'solver must be one of'],
  ]) {
    await follow(page, fields);
    expect(await page.locator('.notice:visible').textContent()).toContain(message);
    expect(await stored(page)).toEqual(saved);
  }
});

test('text from a link stays text', async () => {
  const markup = '<i/id=made>';
  const page = await open({ seed: markup });
  expect(await textOf(page, '#current-seed')).toBe(markup);
  for (const fields of [{ game: markup }, { preset: markup }, { [markup]: 1 }, { game: 'babylon', position: markup }]) {
    await follow(page, fields);
    expect(await page.locator('.notice:visible').textContent()).toContain(markup);
    expect(await page.locator('#made').count()).toBe(0);
  }
});

test.each([
  '{"cut off',
  'null',
  '{"preset":"classic","seed":"1","size":"4x4","history":"{}"}',
  '{"seed":"1","moves":"l?"}',
])('the unreadable save %s is put aside, not lost', async (text) => {
  const page = await open({});
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
  expect(await textOf(page, '#notices-2048')).toContain('Your saved game cannot be read');
  expect(await page.evaluate(async () => (await fetch(document.querySelector('a[download]').href)).text())).toBe(text);
  await page.reload();
  expect(await textOf(page, '#notices-2048')).toBe('');
  expect(Object.values(await stored(page))).toContain(text);
});

test('an unreadable save that cannot be put aside is not written over', async () => {
  const before = () => {
    if (location.protocol === 'about:') return;
    localStorage.setItem('tilemerge.playground.2048', 'damaged');
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (this.getItem(key) === null) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  };
  const page = await open({ seed: 7 }, { before });
  await page.keyboard.press('ArrowLeft');
  expect(await textOf(page, '#notices-2048')).toContain('this game will not be saved');
  expect(await stored(page)).toEqual({ [KEY]: 'damaged' });
});

test('with storage blocked the game plays, and says that it is not saved', async () => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const page = await open({ seed: 7 }, { before });
  await page.keyboard.press('ArrowLeft');
  expect(await boardOf(page)).toEqual(game.play(game.start(7), 'left').board);
  expect(await textOf(page, '#notices-2048')).toContain('storage is blocked or full');
});

test('without workers a hint fails with a message', async () => {
  const page = await open({}, { before: () => delete window.Worker });
  await button(page, 'Autoplay').click();
  expect(await textOf(page, '#notices-2048')).toContain('The search failed');
  expect(await button(page, 'Autoplay').getAttribute('aria-pressed')).toBe('false');
});

test('a second tab follows the first, and so cannot undo its moves', async () => {
  const page = await open({ seed: 7 });
  const second = await page.context().newPage();
  await second.goto(address({}));
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => boardOf(second)).toEqual(game.play(game.start(7), 'left').board);
});

test('a hidden tab stops its autoplay when another tab plays, and catches up when it is seen', async () => {
  const page = await open({ seed: 7 }, { before: holdAnswers });
  const second = await page.context().newPage();
  await second.goto(address({}));
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
  await press(page, 'p');
  await press(second, 'a');
  await expect.poll(() => page.getAttribute('#autoplay', 'aria-pressed')).toBe('false');
  await press(second, 'sd');
  await page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => boardOf(page)).toEqual(await boardOf(second));
});

test("the docs' dark setting holds in the playground, whatever the system's is", async () => {
  const page = await open({}, { colorScheme: 'light' });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  const docs = await page.context().newPage();
  await docs.goto(address({}));
  await docs.evaluate(() => localStorage.setItem('tsd-theme', 'dark'));
  await expect.poll(paper).not.toBe(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.evaluate(() => localStorage.setItem('tsd-theme', 'light'));
  await page.reload();
  expect(await paper()).toBe(light);
});

test('opened from disk, it still searches', async () => {
  const page = await open({ board: '2 4 / . .' }, { base: inject('onDisk') });
  await button(page, 'Hint').click();
  await eventually(page, '#status-2048').toBe('Hint: move down.');
});

test.each(['2048', 'babylon'])('Tab reaches every control of %s', async (name) => {
  const page = await open({ game: name });
  const controls = await page.locator(':is(a, button, input, select, summary):visible').count();
  const reached = await page.evaluateHandle(() => {
    const seen = new Set();
    addEventListener(
      'focusin',
      ({ target }) => target.matches('a, button, input, select, summary') && seen.add(target),
    );
    return seen;
  });
  for (let press = 0; press <= controls; press++) await page.keyboard.press('Tab');
  expect(await reached.evaluate((seen) => seen.size)).toBe(controls);
});
