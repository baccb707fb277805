import { describe, expect, test } from 'vitest';
import { boardOf, button, eventually, textOf } from '../harness';
import { BOARD, codeOf, expectPlayable, LOOP, mergeCode, openLab, settled, verdictsOf, write } from './harness';

async function expectNothingLost(page, code) {
  expect([await codeOf(page), await boardOf(page), await textOf(page, '#score')]).toEqual([code, BOARD, '100']);
}

describe('an endless loop', () => {
  test('on load is stopped, and the game goes on under the last code', async () => {
    const page = await openLab({ code: mergeCode() });
    await settled(page);
    await write(page, LOOP);
    await eventually(page, '#code-status').toContain('no answer for 5 seconds while it was loading');
    await expectNothingLost(page, LOOP);
    await expectPlayable(page);
  });

  test('that was kept, and that logs, is stopped by the real clock and does not lock the page', async () => {
    const code = 'for (;;) console.log("again");';
    const page = await openLab({ code, realClock: true });
    await expectNothingLost(page, code);
    await eventually(page, '#code-status').toContain('Look for an endless loop');
    await expectNothingLost(page, code);
  });

  test('in a move and in the laws is stopped, and other moves still work', async () => {
    const code = mergeCode(`if (front === 8 && back === 8) ${LOOP}`);
    const board = [
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    board[1] = [0, 8, 8, 0];
    const page = await openLab({ code, board });
    await eventually(page, '#laws-fault').toContain('no answer for 5 seconds while the laws');
    expect(await verdictsOf(page)).toContain('pure unchecked');
    await page.click('#move-left');
    await eventually(page, '#game-fault').toMatch(/no answer for 5 seconds in a move.*Your game is as it was/);
    expect([await codeOf(page), await boardOf(page)]).toEqual([code, board]);
    await page.click('#move-up');
    await expect.poll(async () => (await boardOf(page))[0].slice(1, 3)).toEqual([8, 8]);
    expect(await textOf(page, '#game-fault')).toBe('');
  });

  test('in training is stopped', async () => {
    const code = mergeCode(`if (front === 32) ${LOOP}`);
    const page = await openLab({ code });
    await settled(page);
    await page.click('#train');
    await eventually(page, '#learning-fault').toContain('no answer for 5 seconds in training');
    expect(await textOf(page, '#train')).toBe('Train');
    await expectNothingLost(page, code);
    await expectPlayable(page);
  });

  test('ends its worker at once on Stop, or on an edit', async () => {
    const page = await openLab({ code: LOOP, before: 'window.patient = true' });
    await page.waitForFunction('window.looping');
    await button(page, 'Stop').click();
    expect(await textOf(page, '#code-status')).toBe('You stopped the code while it was loading.');
    await expect.poll(() => page.workers().length).toBe(0);
    await page.evaluate('window.looping = false');
    await button(page, 'Run').click();
    await page.waitForFunction('window.looping');
    await write(page, mergeCode());
    await settled(page);
    await expect.poll(() => page.workers().length).toBe(1);
    await expectPlayable(page);
  });

  test('that took the tab down waits for Run the next time', async () => {
    const page = await openLab({ code: LOOP, before: 'window.patient = true' });
    await page.waitForFunction('window.looping');
    await page.reload();
    await page.waitForFunction('window.looping');
    // To a second tab, storage looks just as a crash would leave it.
    const next = await page.context().newPage();
    await next.goto(page.url());
    expect(await textOf(next, '#code-status')).toContain('waits until you press Run');
    expect(next.workers()).toEqual([]);
    await expectNothingLost(next, LOOP);
  });
});

test('code that does not load gets its reason and its line, and the game goes on', async () => {
  const page = await openLab({ code: mergeCode() });
  await settled(page);
  for (const [code, message] of [
    [mergeCode('const sum = front +* back;'), /^Line 5 SyntaxError: Unexpected token\./],
    [mergeCode('let twice; let twice;'), /^Line 5 SyntaxError: .*twice/],
    ['\nawait 1;', /^Line 2 SyntaxError: await/],
    ['\n\nmissing();', /^Line 3 ReferenceError: missing is not defined/],
    ['throw null', /^The code threw null/],
    ['throw 1n', /^The code threw something that is not an Error/],
    [mergeCode('', 'size: 1'), /^Line 9 TilemergeError: size must be/],
    [mergeCode('', 'size: 500'), /up to 144 cells, but this one is 500 × 500/],
    ["\nimport fs from 'node:fs'; fs.rm();", /^Line 2 The lab cannot import "node:fs"/],
    ["import { create } from 'tilemerge/2048';\ncreate();", /^Line 2 "tilemerge\/2048" has no export named "create"/],
    ['', /must export its game/],
    ['export const game = {};', /must export its game/],
    [
      "import { create2048 } from 'tilemerge/2048'; export const game = { ...create2048(), play() {} };",
      /"play" is replaced/,
    ],
  ]) {
    await write(page, code);
    await eventually(page, '#code-status').toMatch(message);
    await expectNothingLost(page, code);
  }
  await write(page, mergeCode('oops(;'));
  await button(page, 'Line 5').click();
  expect(await page.$eval('#code', (field) => field.value.slice(field.selectionStart, field.selectionEnd))).toBe(
    'oops(;',
  );
  expect(await textOf(page, '#lines .marked')).toContain('oops(;');
  await expectPlayable(page);
});

test('a throw or a wrong result in a move is explained, and the game is as it was', async () => {
  const page = await openLab({ code: mergeCode() });
  for (const [mistake, message] of [
    ['throw new RangeError("no eights");', /^Line 5 RangeError: no eights/],
    ['return;', /what mergeRule "mine" makes of 8 and 8 must be null or a positive whole number, but got undefined/],
    ['return mergeRule.merge(front, back);', /Maximum call stack/],
  ]) {
    const code = mergeCode(`if (front === 8) ${mistake}`);
    await write(page, code);
    await settled(page);
    await page.click('#move-left');
    await eventually(page, '#game-fault').toMatch(message);
    await expectNothingLost(page, code);
  }
  await write(page, mergeCode());
  await settled(page);
  await expectPlayable(page);
});

test('an error from a timer is shown', async () => {
  const page = await openLab({ code: `setTimeout(() => { throw new Error('late'); }, 300);${mergeCode()}` });
  await eventually(page, 'main').toContain('Uncaught Error: late');
});

test('the code runs in a worker, and whatever it says is shown as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const first = `if (front === 8) throw new Error('${markup} ' + typeof document);`;
  const page = await openLab({
    code: `postMessage({ id: 1, fault: null });${mergeCode(first).replace('mine', markup)}`,
    before: 'window.patient = true',
  });
  await settled(page);
  await page.click('#move-left');
  await page.click('#train');
  await write(page, `throw new Error('${markup} ' + typeof document);`);
  for (const place of ['#code-status', '#game-fault', '#laws figcaption', '#learning-fault']) {
    await eventually(page, place).toContain(`${markup} undefined`);
  }
  expect(await textOf(page, '#laws h3')).toContain(markup);
  expect(await page.locator('main img').count()).toBe(0);
});

test('a browser that starts no worker says so', async () => {
  const page = await openLab({ code: mergeCode(), before: 'window.Worker = undefined' });
  expect(await textOf(page, '#code-status')).toContain('could not start a worker');
  await expectNothingLost(page, mergeCode());
});
