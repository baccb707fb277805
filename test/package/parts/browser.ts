import assert from 'node:assert/strict';
import { create2048 } from '../../../src/2048';
import { visitInFirefox } from '../support/firefox';
import { assertSameAsNode, installedProject } from '../support/projects';
import { newFolder, ROOT, run, userEnv } from '../support/run';
import { devTool, programOf } from '../support/tools';

export async function vite(passed) {
  const program = await programOf('vite', 'vite');
  const project = await installedProject();
  const app = newFolder('app');
  await run(project, program, 'build', '--outDir', app);
  const browser = await visitInFirefox(app, async (page) => {
    await page.waitForSelector('output:not(:empty)');
    await assertSameAsNode(await page.$eval('output', (output) => output.textContent));
  });
  passed(`an app built by ${(await run(project, program, '--version')).split(' ')[0]}, in ${browser}`);
}

const KEYS = { left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', up: 'ArrowUp' } as const;

async function shownGame(page) {
  const board = await page.$$eval('[role=row]', (rows) =>
    rows.map((row) => [...row.children].map((cell) => Number(cell.ariaLabel) || 0)),
  );
  const score = await page.$eval('#score', (element) => Number(element.textContent.replaceAll(',', '')));
  return { board, score };
}

/** Plays one game of 2048 to its end with the arrow keys, and checks every move against the rules. */
async function playToTheEnd(page) {
  const game = create2048();
  await page.waitForSelector('[role=cell]');
  for (let before = await shownGame(page); ;) {
    const legal = game.legalMoves(game.fromBoard(before.board));
    const direction = Object.keys(KEYS).find((each) => legal.includes(each));
    if (!direction) return before.score;

    const text = await page.$eval('[role=table]', (table) =>
      [...table.querySelectorAll('[role=cell]')].map((cell) => cell.ariaLabel),
    );
    await page.keyboard.press(KEYS[direction]);
    await page.waitForFunction(
      (old) => String([...document.querySelectorAll('[role=cell]')].map((cell) => cell.ariaLabel)) !== old,
      {},
      String(text),
    );
    const after = await shownGame(page);
    const slid = game.slide(before.board, direction);
    const newTiles = after.board.flatMap((row, y) =>
      row.flatMap((tile, x) => (tile === slid.board[y][x] ? [] : [`${slid.board[y][x]} to ${tile}`])),
    );
    assert.match(newTiles.join(), /^0 to [24]$/, `${direction} led from ${before.board} to ${after.board}`);
    assert.equal(after.score, before.score + slid.gained);
    before = after;
  }
}

export async function firefox(passed) {
  const folder = newFolder('playground');
  await run({ cwd: ROOT, env: userEnv }, devTool('tsx'), 'docs/playground/build.ts', folder);
  let score = 0;
  const browser = await visitInFirefox(folder, async (page) => {
    score = await playToTheEnd(page);
  });
  assert.ok(score > 0);
  passed(`a whole game of the playground in ${browser}, for ${score} points`);
}
