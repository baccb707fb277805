import { create2048, formatBoard } from 'tilemerge/2048';
import { reviewGame, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import {
  boardOf,
  button,
  drawnBoardOf,
  eventually,
  flick,
  follow,
  isInView,
  open,
  PHONE,
  press,
  textOf,
} from '../harness';

const KEYS = { left: 'a', down: 's', right: 'd', up: 'w' };

test("a review gives the library's verdicts, and opens the worst moves by keyboard and by touch", async () => {
  const game = create2048({ size: { rows: 2, columns: 3 } });
  const states = [game.start(8)];
  const moves = [];
  for (let turn = 0; !states.at(-1).over; turn++) {
    const move = Object.keys(KEYS)[turn % 4];
    if (game.whyIllegal(states.at(-1), move)) continue;
    moves.push(move);
    states.push(game.play(states.at(-1), move));
  }
  const page = await open({ size: '2x3', seed: 8 }, { ...PHONE, reducedMotion: 'reduce' });
  await press(
    page,
    moves.map((move) => KEYS[move]),
  );
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await eventually(page, '#review-status').toContain('Pick a move');

  const network = trainNetwork(game, { moves: Number((await textOf(page, '#review-training')).replaceAll(',', '')) });
  const verdicts = reviewGame(game, { start: states[0], moves }, { network }).moves;
  const faulted = [...verdicts.keys()].filter((index) => verdicts[index].verdict !== 'fine');
  const worst = faulted.toSorted((a, b) => verdicts[b].loss - verdicts[a].loss).slice(0, 5);
  const sentence = (index, { played, loss, best, verdict } = verdicts[index]) =>
    `Move ${index + 1} (${played}), a ${verdict}, lost ${Math.ceil(loss)} points. Best: ${best}.`;
  expect(await page.locator('#review-worst button').allTextContents()).toEqual(worst.map((index) => sentence(index)));
  const heights = (await page.getAttribute('#chart-bars', 'd'))
    .split('M')
    .slice(1)
    .map((bar) => -bar.split('v')[1]);
  expect(heights).toEqual(
    verdicts.map(({ loss }, index) => expect.closeTo(faulted.includes(index) ? loss / verdicts[worst[0]].loss : 0)),
  );

  for (const key of ['Home', 'ArrowRight']) await page.keyboard.press(key);
  expect(await boardOf(page)).toEqual(states[1].board);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await drawnBoardOf(page)).toEqual(states[worst[0]].board);
  expect(await page.getAttribute('#hint-arrow', 'data-direction')).toBe(verdicts[worst[0]].best);
  await flick(page, '#board', -90, 0);
  await page.locator('#board').press('s');
  expect(await boardOf(page)).toEqual(states[worst[0]].board);
  expect(await textOf(page, '#status-2048')).toContain('Play from here');
  await page.keyboard.press('Escape');
  expect([await boardOf(page), await textOf(page, '#ending-text')]).toEqual([states.at(-1).board, 'No moves left.']);

  const { width } = await page.locator('#chart-plot').boundingBox();
  await page.locator('#chart-plot').tap({ position: { x: ((worst[0] + 0.5) / moves.length) * width, y: 40 } });
  expect([await textOf(page, '#status-2048'), await isInView(page, '#board')]).toEqual([sentence(worst[0]), true]);

  await button(page, 'Play from here').click();
  await press(page, KEYS[verdicts[worst[0]].best]);
  expect(await boardOf(page)).toEqual(game.play(states[worst[0]], verdicts[worst[0]].best).board);
  expect(await textOf(page, '#earlier-2048')).toContain(`${moves.length} moves`);
});

test('a review says so if no move was a mistake', async () => {
  const page = await open({ board: '1024 1024 / . .' }, { reducedMotion: 'reduce' });
  await press(page, 'a');
  await button(page, 'Review').click();
  await eventually(page, '#review-status').toBe('No mistakes or blunders.');
  expect(await page.locator('#review-worst button').count()).toBe(0);
});

test('a review shows its progress, and stops on request', async () => {
  const board = Array.from({ length: 6 }, (_, row) => `${row ? '0 0' : '1024 1024'} 0 0 0 0`).join('/');
  const page = await open({ board }, { reducedMotion: 'reduce' });
  await press(page, 'a');
  await button(page, 'Review').click();
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  await page.keyboard.press('Enter');
  expect(await page.locator('#review').isVisible()).toBe(false);
  // A worker that was still training would go on reporting its progress.
  const reports = await page.workers()[0].evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
    await pause();
    const { postMessage } = self;
    let count = 0;
    self.postMessage = () => count++;
    await pause();
    self.postMessage = postMessage;
    return count;
  });
  expect(reports).toBe(0);
});

test('on every size that is offered, a won game has a review that starts, or a reason in place of the button', async () => {
  const page = await open({}, { reducedMotion: 'reduce' });
  const unreviewed = [];
  for (const size of await page.$$eval('#size option', (options) => options.map(({ value }) => value))) {
    await follow(page, { size });
    const board = (await boardOf(page)).map((tiles) => tiles.map((tile) => Math.min(tile, 0)));
    board[0].splice(0, 2, 1024, 1024);
    await follow(page, { size, board: formatBoard(board) });
    await press(page, 'a');
    if (await page.getByText('too large for a review').isVisible()) {
      unreviewed.push([size, await button(page, 'Review').count()]);
      continue;
    }
    await button(page, 'Review').click();
    await eventually(page, '#review-status').toMatch(/^Training|^Judging|^No mistakes|failed/);
    expect(await textOf(page, '#review-status'), size).not.toContain('failed');
  }
  expect(unreviewed).toEqual([['8x8', 0]]);
});

test('a stuck board with power-ups left has a review', async () => {
  const page = await open({ board: '8 16 / . 32', powerups: 'yes' }, { reducedMotion: 'reduce' });
  expect(await button(page, 'Review').count()).toBe(0);
  await press(page, 'a');
  expect(await textOf(page, '#status-2048')).toContain('Use a power-up');
  await button(page, 'Review').click();
  await page.locator('#chart').waitFor();
});

test('a review follows Threes, power-ups and play after a win', async () => {
  const page = await open(
    { board: '3072 3072 / 1 .', preset: 'threes', powerups: 'yes', seed: 1 },
    { reducedMotion: 'reduce' },
  );
  await press(page, 'a');
  await button(page, 'Keep playing').click();
  for (const key of ['x', 'Enter']) await page.keyboard.press(key);
  await press(page, 'p');
  await eventually(page, '#status-2048').toBe('No moves left.');
  await button(page, 'Review').click();
  await page.locator('#chart').waitFor();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  expect(await textOf(page, '#status-2048')).toBe(
    'Move 2: remove the tile in row 1, column 1. A power-up is not judged.',
  );
});
