import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from '../playground/chromium';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SERVED = inject('served');
export const ON_DISK = pathToFileURL('docs/site/').href;

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => file.replaceAll('\\', '/'));

/** Every page that typedoc wrote. */
export const PAGES = filesIn('docs/site').filter((file) => file.endsWith('.html') && !file.startsWith('playground/'));
export const EXAMPLE_FILES = filesIn('docs/examples').filter((file) => /\.tsx?$/.test(file));

let browser;
const errors = [];

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

export async function visit(page, path, base = SERVED) {
  await page.goto(base + path);
  await page.locator('.col-content').waitFor();
}

export async function open(path, { base, ...options } = DESKTOP) {
  const context = await browser.newContext(options);
  context.on('weberror', (event) => errors.push(event.error()));
  const page = await context.newPage();
  await visit(page, path, base);
  return page;
}

/** Clicks a link in the page's text, and waits for the page that it leads to. */
export async function follow(page, name) {
  const link = page.locator('.col-content').getByRole('link', { name, exact: true }).first();
  const target = await link.evaluate(({ href }) => href);
  await link.click();
  await page.waitForURL(target);
  await page.locator('.col-content').waitFor();
  return target.replace(SERVED, '');
}
