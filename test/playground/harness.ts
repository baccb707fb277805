import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from './chromium';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** What `breakWorkers` throws on purpose. */
const BROKEN = 'broken';

let browser;
const errors = [];

beforeAll(async () => {
  // Chromium drops a key that arrives in the last frame of the scroll before it.
  browser = await launchChromium('--disable-smooth-scrolling');
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

export const address = (fields, base = inject('served')) => `${base}#${new URLSearchParams(fields)}`;

/** A page in a browser profile of its own. `before` runs ahead of the page's scripts. */
export async function newPage({ before, ...options } = {}) {
  const context = await browser.newContext(options);
  context.on('weberror', (event) => event.error().message !== BROKEN && errors.push(event.error()));
  if (before) await context.addInitScript(before);
  return context.newPage();
}

export async function open(fields, { base, ...options } = {}) {
  const page = await newPage(options);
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

/** A quick swipe of a finger, from the middle of an element. */
export async function flick(page, selector, right, down) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  // The times are given, so that a busy machine does not slow the finger down.
  for (const [index, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
    const point = { x: x + width / 2 + (right * index) / 3, y: y + height / 2 + (down * index) / 3 };
    const touchPoints = type === 'touchEnd' ? [] : [point];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + index * 0.012 });
  }
}

/** Rows of values from cells that know their places. A place without a cell is a wall. */
function toBoard(cells) {
  const count = (axis) => 1 + Math.max(-1, ...cells.map((cell) => cell[axis]));
  const board = Array.from({ length: count('row') }, () => Array(count('column')).fill(-1));
  for (const { row, column, value } of cells) board[row][column] = value;
  return board;
}

/** The 2048 board that a screen reader gets. */
export async function boardOf(page) {
  const cells = await page.$$eval('[role=cell]', (cells) =>
    cells.map(({ dataset, ariaLabel }) => ({ ...dataset, value: ariaLabel === 'wall' ? -1 : Number(ariaLabel) || 0 })),
  );
  return toBoard(cells.map(({ row, column, value }) => ({ row: Number(row), column: Number(column), value })));
}

/** The 2048 board that the eye gets: for each cell, the tile that is seen over its middle. */
export async function drawnBoardOf(page) {
  const cells = await page.evaluate(async () => {
    const running = document.getAnimations().filter(({ playState }) => playState !== 'paused');
    await Promise.allSettled(running.map(({ finished }) => finished));
    const tiles = [...document.querySelectorAll('[data-value]')].filter((tile) => getComputedStyle(tile).opacity > 0.5);
    return [...document.querySelectorAll('[role=cell]')].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const tile = tiles.find((tile) => {
        const box = tile.getBoundingClientRect();
        return (
          box.width > width / 2 &&
          Math.hypot(box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - height / 2) < 3
        );
      });
      const value = cell.ariaLabel === 'wall' ? -1 : Number(tile?.textContent ?? 0);
      return { row: Number(cell.dataset.row), column: Number(cell.dataset.column), value };
    });
  });
  return toBoard(cells);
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
