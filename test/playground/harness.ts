import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from './chromium';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** What `breakWorkers` throws on purpose. */
const BROKEN = 'broken';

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

export const address = (fields, base = inject('served')) => `${base}#${new URLSearchParams(fields)}`;

/** Opens a link in a browser profile of its own. `before` runs in the page ahead of the playground. */
export async function open(fields, { before, base, ...options } = {}) {
  const context = await browser.newContext(options);
  context.on('weberror', (event) => event.error().message !== BROKEN && errors.push(event.error()));
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address(fields, base));
  return page;
}

/** Follows a link in an open page, and waits until the playground has taken it in. */
export async function follow(page, fields) {
  await page.goto(address(fields));
  await page.waitForURL(/#game=(2048|babylon)$/);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const textOf = (page, selector) => page.locator(selector).textContent();
export const eventually = (page, selector) => expect.poll(() => textOf(page, selector));

/** Presses many keys in one go, which is much quicker than a call for each. */
export function press(page, keys) {
  return page.evaluate(
    (keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
    [...keys],
  );
}

/** Presses Share, and gives the part of the link after the #. */
export async function share(page) {
  await button(page, 'Share').click();
  return new URL(await page.locator('[aria-label=Link]:visible').inputValue()).hash.slice(1);
}

/** Whether all of an element is in the window. */
export function isInView(page, selector) {
  return page.$eval(selector, (found) => {
    const { top, left, bottom, right } = found.getBoundingClientRect();
    return top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1 && bottom > top;
  });
}

export const stack = (page, index) => page.locator('.stack').nth(index);

export async function putStack(page, { from, onto }) {
  await stack(page, from).click();
  await stack(page, onto).click();
}

/** The 2048 board that a screen reader gets. */
export function boardOf(page) {
  return page.$$eval('#board-table tr', (rows) =>
    rows.map((row) => [...row.cells].map((cell) => (cell.textContent === 'wall' ? -1 : Number(cell.textContent) || 0))),
  );
}

/** The 2048 board that the eye gets: for each cell, the tile that is drawn on top of it. */
export function drawnBoardOf(page) {
  return page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const values = [...document.querySelectorAll('#cells div')].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const tile = document.elementsFromPoint(x + width / 2, y + height / 2).find((found) => found.matches('.tile'));
      return cell.matches('.wall') ? -1 : Number(tile?.textContent ?? 0);
    });
    const columns = document.querySelector('#board-table tr').cells.length;
    return Array.from({ length: values.length / columns }, () => values.splice(0, columns));
  });
}

/** The Babylon position as it is drawn, in the game's notation. */
export async function positionOf(page) {
  return (await page.locator('.pile').allTextContents()).join(' ');
}

/** For `before`: holds the worker's answers back until the page calls `release()`. */
export function holdAnswers() {
  window.held = [];
  window.release = () => window.held.splice(0).forEach((deliver) => deliver());
  window.Worker = class extends Worker {
    set onmessage(handler) {
      this.addEventListener('message', (event) => window.held.push(() => handler(event)));
    }
  };
}

/** For `before`: every worker fails as it starts, until the page sets `isMended`. */
export function breakWorkers() {
  window.Worker = class extends Worker {
    constructor(url) {
      super(window.isMended ? url : URL.createObjectURL(new Blob(['throw new Error("broken")'])));
      this.addEventListener('error', (event) => event.preventDefault());
    }
  };
}
