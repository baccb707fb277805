import { readFileSync } from 'node:fs';
import { expect, inject } from 'vitest';
import { button, eventually, open, textOf } from '../harness';

export const labAddress = (place = 'served') => new URL('lab/index.html', inject(place)).href;

/** An endless loop that tells `controlWatchdog` when it has begun. */
export const LOOP = `{ postMessage('looping'); for (;;); }`;

/**
 * Takes the clock away from the lab's watchdog, so that a slow machine stops nothing and a test need not wait. Time runs
 * out only for a worker that is in `LOOP`, and not while `window.patient` is set.
 */
function controlWatchdog() {
  const watchdogs = new Map();
  let lastId = 0;
  // A watchdog belongs to the worker whose port the page has just used.
  let latest;
  const use = (worker) => (latest = worker);
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      use(this);
      this.onmessage = () => (this.looping = window.looping = true);
    }
  };
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const worker = latest;
      const post = this.port1.postMessage.bind(this.port1);
      this.port1.addEventListener('message', () => use(worker));
      this.port1.postMessage = (message) => {
        use(worker);
        post(message);
      };
    }
  };
  setInterval(() => {
    for (const [id, { worker, tick }] of watchdogs) {
      for (let left = 100; left > 0 && worker.looping && !window.patient && watchdogs.has(id); left--) tick();
    }
  }, 20);
  window.setInterval = (tick) => {
    watchdogs.set(++lastId, { worker: latest, tick });
    return lastId;
  };
  window.clearInterval = (id) => watchdogs.delete(id);
}

/** A module whose merge rule runs `first` on line 5, and is otherwise the classic one. */
export const mergeCode = (first = '', options = '') => `import { create2048 } from 'tilemerge/2048';
const mergeRule = {
  name: 'mine',
  merge(front: number, back: number) {
    ${first}
    return front === back ? front + back : null;
  },
};
export const game = create2048({ mergeRule, ${options} });
`;

export const gameCode = (options = '') => `export const game = create2048({ ${options} });`;

export const BOARD = [
  [8, 8, 0, 0],
  [0, 0, 0, 0],
  [0, 2, 0, 0],
  [0, 0, 0, 0],
];

/** All but the board of a game, as release 0.2.0 stored it. */
const STORED_GAME = {
  score: 100,
  won: false,
  over: false,
  keepPlaying: false,
  spawnCount: 0,
  random: { a: 1, b: 2, c: 3, d: 5 },
};

/** Opens the lab. With `code`, it finds that code in storage from an earlier visit, and a game on `board`. */
export function openLab({
  code,
  board = BOARD,
  before = '',
  realClock = false,
  base = labAddress(),
  fields = {},
  ...options
} = {}) {
  const name = 'Equal tiles, my version 1';
  const games = JSON.stringify([{ board, ...STORED_GAME }]);
  const stored = code === undefined ? {} : { chosen: name, [`code.${name}`]: code, [`games.${name}`]: games };
  const scripts = [
    `for (const [key, text] of Object.entries(${JSON.stringify(stored)})) localStorage['tilemerge.lab.' + key] ??= text`,
    realClock ? '' : `(${controlWatchdog})()`,
    before,
  ];
  // A new tab is blank at first, and has no storage.
  const script = `if (location.href !== 'about:blank') { ${scripts.join(';\n')} }`;
  return open(fields, { base, before: script, reducedMotion: 'reduce', ...options });
}

export async function write(page, code) {
  await page.fill('#code', code);
  await page.keyboard.press('Control+Enter');
}

/** Waits until the code has loaded, the board is set up and the laws are checked. */
export async function settled(page) {
  await eventually(page, '#code-status').toBe('The code is running.');
  await expect.poll(() => page.getAttribute('#stop', 'aria-disabled')).toBe('true');
}

export const codeOf = (page) => page.inputValue('#code');
export const scoreOf = async (page) => Number((await textOf(page, '#score')).replaceAll(',', ''));

/** Merges the two 8s of `BOARD`. */
export async function expectPlayable(page) {
  await page.click('#move-left');
  await eventually(page, '#score').toBe('116');
}

/** Presses a button, and gives the bytes of the file that it sends. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

export function verdictsOf(page) {
  return page.$$eval('#laws li', (items) => items.map((item) => `${item.dataset.law} ${item.className}`));
}

/** A law's counterexample as it is drawn, such as `['1 2 → 3 .']`. */
export function drawingsOf(page, law) {
  return page.$$eval(`[data-law="${law}"] .drawing`, (drawings) =>
    drawings.map((drawing) =>
      [...drawing.children]
        .map((cells) => [...cells.children].map((cell) => cell.textContent || '.').join(' '))
        .join(' → '),
    ),
  );
}
