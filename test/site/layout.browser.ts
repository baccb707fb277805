import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESKTOP, open, PAGES, PHONE, visit } from './harness';

const htmlOf = (path) => readFileSync(`docs/site/${path}`, 'utf8');
const pagesWithTables = PAGES.filter((path) => htmlOf(path).includes('<table'));

/**
 * Puts the text of each page into the open one, which is much quicker than loading hundreds of pages, and lists those
 * in which something is too wide.
 */
function tooWide(page, paths, selector) {
  const contents = paths.map((path) => [path, /"col-content">([^]*)<div class="col-sidebar">/.exec(htmlOf(path))[1]]);
  return page.evaluate(
    ([contents, selector]) =>
      contents.flatMap(([path, html]) => {
        document.querySelector('.col-content').innerHTML = html;
        const boxes = [...document.querySelectorAll(selector)];
        return boxes.some((box) => box.scrollWidth > box.clientWidth) ? [path] : [];
      }),
    [contents, selector],
  );
}

test('on a phone no page is wider than the screen', async () => {
  const page = await open('modules.html', PHONE);
  const others = PAGES.filter((path) => !pagesWithTables.includes(path));
  expect(others.length).toBeGreaterThan(100);
  expect(await tooWide(page, others, 'html, .col-content')).toEqual([]);
});

test('on a phone every cell of every table is on screen', async () => {
  const page = await open('index.html', PHONE);
  expect(pagesWithTables.length).toBeGreaterThan(10);
  for (const path of pagesWithTables) {
    await visit(page, path);
    const rightEdge = () =>
      page.$$eval('td', (cells) =>
        Math.max(document.documentElement.scrollWidth, ...cells.map((cell) => cell.getBoundingClientRect().right)),
      );
    await expect.poll(rightEdge, { message: path }).toBeLessThanOrEqual(PHONE.viewport.width);
  }
});

test('a table that does not fit names the column of each cell, and is a table again when it fits', async () => {
  const page = await open('documents/Search.html', PHONE);
  const cell = page.locator('#limits + table td').last();
  const label = () => cell.evaluate((element) => getComputedStyle(element, '::before').content);
  await expect.poll(label).toContain('mcts');
  await page.setViewportSize(DESKTOP.viewport);
  await expect.poll(label).toBe('none');
});

test.each([1024, 1280, 1920])('at %i px no code needs sideways scrolling', async (width) => {
  const page = await open('modules.html', { viewport: { width, height: 800 } });
  expect(await tooWide(page, PAGES, 'pre, pre > code, .tsd-signature')).toEqual([]);
});

test.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])('on a %s the Copy button covers no code, and copies it', async (_, device) => {
  const page = await open('index.html', { ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  const block = page.locator('pre').first();
  const [button, code] = [await block.locator('button').boundingBox(), await block.locator('code').boundingBox()];
  expect(button.y + button.height).toBeLessThanOrEqual(code.y + 0.5);

  await block.locator('button').click();
  const [, example] = /```ts\n([^]*?)\n```/.exec(readFileSync('README.md', 'utf8'));
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(example);
});
