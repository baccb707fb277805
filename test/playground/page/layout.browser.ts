import { expect, test } from 'vitest';
import { button, eventually, follow, isInView, open, PHONE, press, stack, textOf } from '../harness';

const SCREENS = [
  [320, 568],
  [375, 667],
  [568, 320],
  [844, 390],
];
const LARGE_TILES = Array.from({ length: 8 }, () => '0 2 512 1024 16384 131072 1048576 268435456').join('/');

const openPhone = (width, height) => open({}, { ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });

/** The text of each element whose words reach outside the nearest `box` around it. */
function spilled(page, selector, box) {
  return page.$$eval(
    selector,
    (all, box) =>
      all.flatMap((found) => {
        if (!found.textContent) return [];
        const range = document.createRange();
        range.selectNodeContents(found);
        const outer = found.closest(box).getBoundingClientRect();
        const fits = ({ left, right }) => left >= outer.left - 0.5 && right <= outer.right + 0.5;
        return fits(range.getBoundingClientRect()) && fits(found.getBoundingClientRect()) ? [] : [found.textContent];
      }),
    box,
  );
}

/** The elements in the window whose middle a finger would miss, because something else lies over it. */
function coveredIn(page, selector) {
  return page.$$eval(selector, (all) =>
    all.flatMap((found) => {
      const { x, y, width, height } = found.getBoundingClientRect();
      const top = found.checkVisibility() && document.elementFromPoint(x + width / 2, y + height / 2);
      return top && !found.contains(top) && !top.contains(found) ? [found.outerHTML.slice(0, 60)] : [];
    }),
  );
}

test.each(SCREENS)(
  'at %i × %i, 2048 shows its whole board and its score, in numbers that can be read',
  async (width, height) => {
    const page = await openPhone(width, height);
    for (const fields of [
      { size: '2x8' },
      { size: '8x2', seed: 'W'.repeat(64) },
      { preset: 'threes', powerups: 'yes' },
      { size: 8 },
      { size: 'hexagon3' },
      { size: 'cube3' },
    ]) {
      await follow(page, fields);
      await button(page, 'New game').click();
      expect([await isInView(page, '#board'), await isInView(page, '#score')], JSON.stringify(fields)).toEqual([
        true,
        true,
      ]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await follow(page, { board: LARGE_TILES });
    const sizes = await page.$$eval('[data-value]', (faces) =>
      faces.map((face) => parseFloat(getComputedStyle(face).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(9);
    expect(await spilled(page, '[data-value]', '[data-value]')).toEqual([]);
    expect(await page.locator('[data-value="16384"]').first().textContent()).toMatch(/^(16384|16K)$/);
  },
);

test.each(SCREENS)(
  "at %i × %i, Babylon's labels fit their cards, and the reason for an illegal move is in view",
  async (width, height) => {
    const page = await openPhone(width, height);
    await follow(page, { game: 'babylon', position: 'GY W W Y Y G B B B WGY R RRRRRRRRRR' });
    await button(page, 'Label moves').click();
    await eventually(page, '#status-babylon').toContain('Winning moves');
    expect(await spilled(page, '.label, .height', '.stack')).toEqual([]);
    for (const index of [0, 1]) await stack(page, index).click();
    await eventually(page, '#status-babylon').toContain('Not there');
    expect(await isInView(page, '#status-babylon')).toBe(true);
    expect(await spilled(page, '.label', '.stack')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test("the hint's arrow covers no tile, whichever way it points", async () => {
  const page = await openPhone(320, 568);
  await follow(page, { board: Array(5).fill('2 2 2 2 2').join('/') });
  await button(page, 'Hint').click();
  await eventually(page, '#status-2048').toContain('Hint: move');
  const covered = await page.$eval('#hint-arrow', (arrow) =>
    ['up', 'down', 'left', 'right'].filter((direction) => {
      arrow.dataset.direction = direction;
      const mark = arrow.firstElementChild.getBoundingClientRect();
      return [...document.querySelectorAll('[data-value]')]
        .map((face) => face.getBoundingClientRect())
        .some(
          ({ left, right, top, bottom }) =>
            left < mark.right && right > mark.left && top < mark.bottom && bottom > mark.top,
        );
    }),
  );
  expect([covered, await isInView(page, '#hint-arrow span')]).toEqual([[], true]);
});

test.each(SCREENS)('at %i × %i, the board of a link is in view beside its notices', async (width, height) => {
  const page = await openPhone(width, height);
  await follow(page, { seed: 'a friend' });
  await button(page, 'Back to my game').waitFor();
  expect(await isInView(page, '#board')).toBe(true);
});

test.each(SCREENS)(
  'at %i × %i, Share moves nothing, and its link covers neither the board nor a button',
  async (width, height) => {
    const page = await openPhone(width, height);
    await button(page, 'Share').scrollIntoViewIfNeeded();
    const places = () => Promise.all(['#board', '#actions-2048'].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    await button(page, 'Share').tap();
    expect([await places(), await isInView(page, '[aria-label=Link]')]).toEqual([before, true]);
    expect(await coveredIn(page, '#actions-2048 button, [role=cell]')).toEqual([]);
  },
);

test.each([
  [667, 375],
  [844, 390],
])('at %i × %i, the board covers no control, however far the page is scrolled', async (width, height) => {
  const page = await openPhone(width, height);
  await press(page, 'asd');
  await button(page, 'New game').tap();
  for (const top of [200, 350, 500]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    expect(await coveredIn(page, '#game-2048 aside :is(select, input, button, summary)')).toEqual([]);
  }
});

test('on a small phone, the status covers no stack, and the error for a position comes into view', async () => {
  const page = await openPhone(320, 568);
  await follow(page, { game: 'babylon' });
  expect(await coveredIn(page, '.stack .height')).toEqual([]);
  await page.getByLabel('Or a position').fill('Y 3');
  await page.$eval('#position', (field) => field.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Enter');
  expect([await textOf(page, '#position-error'), await isInView(page, '#position-error')]).toEqual([
    expect.stringContaining('stack 2'),
    true,
  ]);
});

test.each([320, 360, 375, 1000])('at %i px, no choice in a form is cut short, even in a large font', async (width) => {
  const page = await openPhone(width, 667);
  await page.addStyleTag({ content: 'select { font-size: 1.15rem !important }' });
  for (const game of ['2048', 'babylon']) {
    await follow(page, { game });
    await page.click(`#form-${game} summary`);
    const cut = await page.$$eval(`#form-${game} select`, (selects) =>
      selects.flatMap((select) => {
        const given = select.offsetWidth;
        select.style.cssText = 'width: max-content; min-width: 0';
        const needed = select.offsetWidth;
        select.style.cssText = '';
        return needed > given ? [`${select.id} needs ${needed} px, and has ${given}`] : [];
      }),
    );
    expect(cut).toEqual([]);
  }
});
