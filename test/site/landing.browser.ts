import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESKTOP, open, PAGES, PHONE, SERVED, visit } from './harness';

/** Not every browser keeps the text in place when something above it grows, so the site must not count on it. */
async function openWithoutAnchoring(device) {
  const page = await open('modules.html', device);
  await page.route('**/custom.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()} * { overflow-anchor: none }` });
  });
  return page;
}

/** Waits until the page is at rest, and expects the heading at the top, or in sight if the page ends first. */
async function expectAt(page, id) {
  const { top, atEnd } = await page.evaluate(async (id) => {
    const place = () => document.getElementById(id).getBoundingClientRect().top;
    for (let still = 0; still < 10;) {
      const before = place();
      await new Promise(requestAnimationFrame);
      still = place() === before ? still + 1 : 0;
    }
    return { top: place(), atEnd: scrollY + innerHeight >= document.documentElement.scrollHeight - 1 };
  }, id);
  expect.soft(top, page.url()).toBeGreaterThan(30);
  expect.soft(top, page.url()).toBeLessThan(atEnd ? page.viewportSize().height : 100);
}

test('on a phone a link lands on its section, whatever tables are above it', async () => {
  const page = await openWithoutAnchoring(PHONE);
  const targets = PAGES.flatMap((path) => {
    const [, id] = /^.*<\/table>.*?<h[23] id="([^"]*)"/s.exec(readFileSync(`docs/site/${path}`, 'utf8')) ?? [];
    return id ? [[path, id]] : [];
  });
  expect(targets.length).toBeGreaterThan(10);
  for (const [path, id] of targets) {
    await visit(page, `${path}#${id}`);
    await expectAt(page, id);
  }
});

test.each([
  ['another page', 'index.html'],
  ['the same page', 'documents/Search.html'],
])('on a phone a search result on %s lands on its section', async (_, path) => {
  const page = await openWithoutAnchoring(PHONE);
  await visit(page, path);
  await page.locator('#tsd-search-trigger').tap();
  await page.locator('#tsd-search-input').fill('run search in a web worker');
  await page.locator('#tsd-search-results a').first().tap();
  await page.waitForURL(`${SERVED}documents/Search.html#keeping-a-page-responsive`);
  await page.locator('#tsd-search-input').waitFor({ state: 'hidden' });
  await page.locator('.col-content').waitFor();
  await expectAt(page, 'keeping-a-page-responsive');
});

test.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])('on a %s a link lands on a section whose name is not ASCII', async (_, device) => {
  await expectAt(await open('documents/Babylon.html#misère', device), 'misère');
});

test('a link lands on its section when a picture above it comes late', async () => {
  const page = await openWithoutAnchoring(PHONE);
  await page.route('**/*.png', (route) => setTimeout(() => route.continue(), 3000));
  await visit(page, 'index.html#entry-points');
  await expectAt(page, 'entry-points');
});

test('a link to no section opens the top of the page', async () => {
  const page = await open('documents/Babylon.html#%E0%A4%A', PHONE);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
