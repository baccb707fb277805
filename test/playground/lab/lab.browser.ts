import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as testing from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { boardOf, button, drawnBoardOf, eventually, PHONE, press, textOf } from '../harness';
import {
  BOARD,
  codeOf,
  drawingsOf,
  labAddress,
  mergeCode,
  openLab,
  scoreOf,
  settled,
  verdictsOf,
  write,
} from './harness';

const brokenOf = async (page) => (await verdictsOf(page)).filter((verdict) => !verdict.endsWith(' holds'));
const pointsOf = async (page) => (await page.getAttribute('#curve', 'points')).split(' ').filter(Boolean);

describe('playing', () => {
  test('the lab and the playground link to each other', async () => {
    const page = await openLab();
    await page.getByRole('link', { name: 'Playground' }).click();
    await page.getByRole('link', { name: 'rule lab' }).first().click();
    await page.waitForURL(labAddress());
    await settled(page);
    expect((await boardOf(page)).flat().filter(Boolean)).toHaveLength(2);
  });

  test('an edit runs by itself, and the same game goes on under the new rule', async () => {
    const page = await openLab({ code: mergeCode() });
    await settled(page);
    await page.fill('#code', mergeCode('if (front === back) return 3 * front;'));
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    await page.click('#board');
    await page.keyboard.press('ArrowLeft');
    await eventually(page, '#score').toBe('124');
    expect((await drawnBoardOf(page))[0][0]).toBe(24);
  });

  test('quick keys are all played, and Undo takes back moves and New game', async () => {
    const page = await openLab({ code: mergeCode() });
    await settled(page);
    await press(page, 'asuu');
    await settled(page);
    expect(await textOf(page, '#announcer')).toBe('Undone.');
    expect(await boardOf(page)).toEqual(BOARD);
    await button(page, 'New game').click();
    await eventually(page, '#score').toBe('0');
    await button(page, 'Undo').click();
    await expect.poll(() => boardOf(page)).toEqual(BOARD);
  });

  test('trying another size or spawn policy loses no game', async () => {
    const page = await openLab({ code: mergeCode() });
    await write(page, mergeCode('', 'size: 3'));
    await expect.poll(async () => (await boardOf(page)).length).toBe(3);
    await write(page, mergeCode('', '...presets.threes').replace('{ create2048 }', '{ create2048, presets }'));
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    expect(await textOf(page, '#game-fault')).toBe('');
  });

  test('tiles that are close together get colours of their own', async () => {
    const board = [
      [1, 2, 3, 5],
      [8, 13, 21, 34],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    const page = await openLab({ code: mergeCode(), board });
    await settled(page);
    const shades = await page.$$eval('.tile', (tiles) => tiles.map((tile) => tile.dataset.shade));
    expect(new Set(shades).size).toBe(8);
  });

  test('typing plays no move, Enter keeps the indent, and Tab leaves the editor both ways', async () => {
    const page = await openLab({ code: `${mergeCode()}  //` });
    await settled(page);
    await page.focus('#code');
    for (const key of ['Control+End', ...'wasdu', 'ArrowLeft', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await codeOf(page)).toBe(`${mergeCode()}  //wasdu\n  `);
    await settled(page);
    expect(await boardOf(page)).toEqual(BOARD);
    for (const [key, id] of [
      ['Tab', 'run'],
      ['Shift+Tab', 'delete'],
    ]) {
      await page.press('#code', key);
      expect(await page.evaluate(() => document.activeElement.id)).toBe(id);
    }
  });

  test('from disk, on a phone, a swipe plays and nothing is wider than the screen', async () => {
    const code = mergeCode(`if (front === 4 && back === 2) throw new Error('${'long'.repeat(50)}');`);
    const page = await openLab({ code, base: labAddress('onDisk'), ...PHONE });
    await settled(page);
    await page.click('#own-test summary');
    await page.locator('#board').scrollIntoViewIfNeeded();
    const { x, y } = await page.locator('#board').boundingBox();
    await page.mouse.move(x + 200, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 100);
    await eventually(page, '#score').toBe('116');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    // The line numbers stay beside their lines only if the editor wraps as its unseen copy does.
    expect(await page.$eval('#code', (field) => field.scrollHeight - field.clientHeight)).toBe(0);
  });
});

describe('the laws', () => {
  test('each example is a file that runs in a project, where the test that the lab gives has the same verdict', async () => {
    const page = await openLab();
    for (const [name, file, broken, drawings] of [
      ['Boulders', 'boulders', 'closes-gaps', ['. 64 → . 64']],
      ['Chains', 'chains'],
      ['Lopsided', 'lopsided', 'symmetric', ['1 2 → 3 .', '2 1 → 2 1']],
      ['Fibonacci', 'fibonacci'],
      ['Equal tiles', 'equal-tiles'],
    ]) {
      await page.selectOption('#draft', name);
      await settled(page);
      for (const place of ['#laws-summary', '#laws-news']) {
        expect(await textOf(page, place)).toBe(broken ? '1 law is broken.' : 'All 4 laws hold.');
      }
      expect(await brokenOf(page)).toEqual(broken ? [`${broken} broken`] : []);
      if (broken) expect(await drawingsOf(page, broken)).toEqual(drawings);

      const path = `docs/playground/lab/examples/${file}.ts`;
      expect(await codeOf(page)).toBe(readFileSync(path, 'utf8'));
      const modules = {
        'tilemerge/testing': testing,
        './rule.js': await import(/* @vite-ignore */ `../../../${path}`),
      };
      const { code } = transformSync(await textOf(page, '#test'), { loader: 'ts', format: 'cjs' });
      const runTest = () => new Function('require', code)((specifier) => modules[specifier]);
      if (broken) expect(runTest).toThrow(`breaks the law "${broken}"`);
      else expect(runTest).not.toThrow();
    }
  });

  test('every broken law gets its smallest counterexample, as tiles where the rule gives any', async () => {
    const slideCode = (body) => `import { create2048, fullSlide } from 'tilemerge/2048';
      export const game = create2048({ slideRule: { name: 'mine', slide(line, merge) { ${body} } } });`;
    const page = await openLab();
    for (const [code, expected] of [
      [
        mergeCode('if (front === 4 && back === 2) return 8;'),
        { 'keeps-sum': ['4 2 → 8 .'], symmetric: ['2 4 → 2 4', '4 2 → 8 .'] },
      ],
      [mergeCode('if (front === 4) return 0.5;'), { 'valid-answer': ['4 2 → ?'] }],
      [`let calls = 0;${mergeCode('if (calls++ % 3) return null;')}`, { pure: ['2 2 → ?'] }],
      [slideCode('return fullSlide.slide(line, (a, b) => (a === b ? a : null));'), { 'keeps-sum': ['2 2 → 2 .'] }],
      [
        slideCode('return { tiles: line.toReversed(), destinations: [...line.keys()] };'),
        { 'valid-answer': ['. 2 → 2 .'] },
      ],
    ]) {
      await write(page, code);
      await settled(page);
      const broken = (await verdictsOf(page)).filter((verdict) => verdict.endsWith(' broken'));
      expect(broken).toEqual(Object.keys(expected).map((law) => `${law} broken`));
      for (const [law, drawings] of Object.entries(expected)) expect(await drawingsOf(page, law)).toEqual(drawings);
    }
  });
});

describe('the player', () => {
  test('its curve grows, it trains on after a pause, and it plays a game of its own', async () => {
    const page = await openLab({ code: mergeCode() });
    const trainedMoves = async () =>
      Number(/After ([\d,]+)/.exec(await textOf(page, '#learning-status'))?.[1].replaceAll(',', '') ?? 0);
    await settled(page);
    expect(await page.getAttribute('#watch', 'aria-disabled')).toBe('true');
    await page.click('#train');
    await expect.poll(trainedMoves).toBeGreaterThan(150_000);
    await page.click('#watch');
    await eventually(page, '#game-title').toBe('The player’s game');
    const heights = (await pointsOf(page)).map((point) => 100 - Number(point.split(',')[1]));
    expect(heights.at(-1)).toBeGreaterThan(1.2 * heights[0]);
    await expect.poll(() => scoreOf(page)).toBeGreaterThan(8);
    await button(page, 'Back to my game').click();
    expect([await boardOf(page), await scoreOf(page)]).toEqual([BOARD, 100]);

    const moves = await trainedMoves();
    await button(page, 'Train more').click();
    await button(page, 'Pause').click();
    await eventually(page, '#train').toBe('Train more');
    expect(await trainedMoves()).toBeGreaterThan(moves);

    await write(page, mergeCode('', 'size: 3'));
    await eventually(page, '#train').toBe('Train');
    expect(await pointsOf(page)).toEqual([]);
  });

  test('a rule that it cannot learn is refused with the reason', async () => {
    const page = await openLab({ code: mergeCode('return null;') });
    await settled(page);
    await page.click('#train');
    await eventually(page, '#learning-fault').toContain('random play scores no points');
    expect(await textOf(page, '#train')).toBe('Train');
  });
});
