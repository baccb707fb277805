// Follows docs/build-a-game.md from an empty folder, with the package's tarball, and plays its pages in Chromium.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay, encodeReplay } from '../../../src/core';
import { create2048 } from '../../../src/2048';
import { filesOf } from '../../docs/extract';
import { launchChromium } from '../../playground/chromium';
import { newRegistryProject } from '../support/projects';
import { newFolder, ROOT, run, type Place } from '../support/run';

const text = readFileSync(join(ROOT, 'docs/build-a-game.md'), 'utf8');
const game = create2048();
const KEYS = { left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', up: 'ArrowUp' };
const TODAY = '2030-01-31';

async function follow(place: Place, command: string, values = {}) {
  assert.ok(text.split('\n').includes(command), `the guide does not give the command: ${command}`);
  const [program, ...args] = command.split(' ').map((word) => values[word] ?? word);
  await run(place, program, ...args);
}

/** It runs what `npx vite` runs, but directly, so that the server can be stopped. */
async function serve({ cwd, env }: Place) {
  const server = spawn('node_modules/.bin/vite', ['--host', '127.0.0.1'], {
    cwd,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  const address = await new Promise<string>((resolve, reject) => {
    let printed = '';
    server.on('exit', () => reject(new Error(`Vite stopped:\n${printed}`)));
    server.stdout.on('data', (part) => {
      const found = /http:\S+\//.exec((printed += part));
      if (found) resolve(found[0]);
    });
  });
  return { address, stop: () => server.kill() };
}

async function boardOf(page) {
  await page.waitForSelector('[data-value]');
  const tiles = await page.$$eval('[role=cell]', (cells) => cells.map(({ ariaLabel }) => Number(ariaLabel) || 0));
  assert.equal(tiles.length, 16);
  return [0, 4, 8, 12].map((first) => tiles.slice(first, first + 4));
}

/** Plays until some tiles have merged, and checks each move against the rules. */
async function playUntilScore(page) {
  const moves = [];
  for (let score = 0; score < 20;) {
    const before = await boardOf(page);
    const direction = Object.keys(KEYS).find((each) => game.slide(before, each).moved);
    const slide = game.slide(before, direction);
    await page.keyboard.press(KEYS[direction]);
    moves.push(direction);
    score += slide.gained;
    await page.getByRole('status').getByText(`Score ${score}.`).waitFor();
    const after = (await boardOf(page)).flat();
    assert.equal(slide.board.flat().filter((tile, cell) => tile !== after[cell]).length, 1);
    assert.equal(await page.textContent('h1'), `Score ${score}`);
  }
  return moves;
}

async function playFullGame(page, address: string) {
  const shows = async (state) => assert.deepEqual(await boardOf(page), state.board);
  const noteFor = async (code: string) => {
    await page.goto('about:blank');
    await page.goto(`${address}#${code}`);
    return page.textContent('#note');
  };
  await page.clock.setFixedTime(`${TODAY}T12:00Z`);
  await page.goto(address);
  await page.click('#daily');
  const moves = await playUntilScore(page);
  const end = moves.reduce(game.play, game.start(TODAY));
  const code = (await page.getAttribute('#share', 'href')).slice(1);
  assert.deepEqual(decodeReplay(game, code), { seed: TODAY, moves, state: end });

  await page.reload();
  await shows(end);
  await page.click('#undo');
  await shows(moves.slice(0, -1).reduce(game.play, game.start(TODAY)));
  const other = await page.context().newPage();
  await other.goto(address);
  await page.keyboard.press(KEYS[moves.at(-1)]);
  await other.locator('h1').getByText(`Score ${end.score}`).waitFor();
  await other.close();
  await page.click('#new');
  await page.reload();
  assert.deepEqual(await page.locator('h1, #best').allTextContents(), ['Score 0', `Best ${end.score}`]);

  assert.equal(await noteFor(code), `This link scored ${end.score} in today's puzzle.`);
  assert.match(await noteFor(encodeReplay(game, { seed: 'easier', moves: [] })), /not today's/);
  assert.match(await noteFor(code.slice(0, -1)), /cut short or mistyped/);
  await page.evaluate(() => localStorage.setItem('game', 'damaged'));
  assert.match(await noteFor(''), /last game cannot be opened/);
  assert.ok(await page.evaluate(() => Object.values(localStorage).includes('damaged')));
}

export async function guide(passed) {
  const packing = await newRegistryProject('guide-pack');
  const TARBALL = join(packing.cwd, await run(packing, 'npm', 'pack', '--silent', 'tilemerge'));
  const place = { cwd: newFolder('game'), env: packing.env };
  for (const command of ['npm init -y', 'npm install vite TARBALL', 'npm install react react-dom'])
    await follow(place, command, { TARBALL });
  const files = await filesOf(text);
  for (const [name, code] of files) writeFileSync(join(place.cwd, name), code);
  const firstLines = `${files.get('index.html').trim()}\n${files.get('main.ts').trim()}`.split('\n');
  assert.ok(firstLines.length <= 20, `the first version has ${firstLines.length} lines`);

  const { address, stop } = await serve(place);
  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext()).newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message)).setDefaultTimeout(120_000);
    for (const name of ['', 'react.html']) {
      await page.goto(address + name);
      await playUntilScore(page);
    }
    await playFullGame(page, `${address}full.html`);
    assert.deepEqual(errors, []);
  } finally {
    stop();
    await browser.close();
  }
  passed(`"Build a game" from the tarball, in Chromium ${browser.version()}`);
}
