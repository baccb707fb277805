import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as testing from 'tilemerge/testing';
import { expect, test } from 'vitest';
import { textOf } from '../harness';
import { codeOf, drawingsOf, gameCode, mergeCode, openLab, settled, verdictsOf, write } from './harness';

const brokenOf = async (page) => (await verdictsOf(page)).filter((verdict) => !verdict.endsWith(' holds'));

/** Each broken law, after the kind of strategy that breaks it. */
async function blameFor(page, code) {
  await write(page, code);
  await settled(page);
  expect(await textOf(page, '#laws-fault')).toBe('');
  return page.$$eval('#laws .broken', (items) =>
    items.map((item) => `${item.parentElement.previousSibling.textContent.split(' ')[0]} ${item.dataset.law}`),
  );
}

test('each example is a file that runs in a project, where the test that the lab gives has the same verdict', async () => {
  const page = await openLab();
  for (const [name, file, laws, broken, drawings] of [
    ['Hexagon', 'hexagon', 8],
    ['Ring', 'ring', 8],
    ['Race', 'race', 7],
    ['Bombs', 'bombs', 7],
    ['Boulders', 'boulders', 4, 'closes-gaps', ['. . . 64 → . . . 64']],
    ['Chains', 'chains', 4],
    ['Lopsided', 'lopsided', 4, 'symmetric', ['1 2 → 3 .', '2 1 → 2 1']],
    ['Fibonacci', 'fibonacci', 4],
    ['Equal tiles', 'equal-tiles', 4],
  ]) {
    await page.selectOption('#draft', name);
    await settled(page);
    for (const place of ['#laws-summary', '#laws-news']) {
      expect(await textOf(page, place)).toBe(broken ? '1 law is broken.' : `All ${laws} laws hold.`);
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
    [
      slideCode('return fullSlide.slide(line, (a, b) => (a === b ? a : null));'),
      { 'keeps-sum': ['. . 2 2 → 2 . . .'] },
    ],
    [
      slideCode('return { tiles: line.toReversed(), destinations: [...line.keys()] };'),
      { 'valid-answer': ['. . . 2 → 2 . . .'] },
    ],
  ]) {
    await write(page, code);
    await settled(page);
    const broken = (await verdictsOf(page)).filter((verdict) => verdict.endsWith(' broken'));
    expect(broken).toEqual(Object.keys(expected).map((law) => `${law} broken`));
    for (const [law, drawings] of Object.entries(expected)) expect(await drawingsOf(page, law)).toEqual(drawings);
  }
});

test('a slide rule is tried on the lines of this board, and on no others', async () => {
  const page = await openLab();
  const rightFor = (lengths) => `slideRule: { name: 'mine', slide: (line, merge) =>
    fullSlide.slide([${lengths}].includes(line.length) ? line : [], merge) }`;
  const dropsEighth =
    "slideRule: { name: 'mine', slide: (line, merge) => fullSlide.slide(line.map((tile, place) => (place < 7 ? tile : 0)), merge) }";
  for (const [options, blame] of [
    [rightFor([4]), []],
    [`geometry: hexagon(3), ${rightFor([3, 4, 5])}`, []],
    [`walls: [{ row: 0, column: 1 }], ${rightFor([3, 4])}`, ['Slide valid-answer']],
    [`size: 8, ${dropsEighth}`, ['Slide valid-answer']],
  ])
    expect(await blameFor(page, gameCode(options)), options).toEqual(blame);
});

test('every strategy is checked, and none is blamed for another', async () => {
  const page = await openLab();
  const thirds = "scoreRule: { name: 'mine', scoreMerge: (tile) => tile / 3 }";
  const idle = "effectRule: { name: 'mine', apply: (board) => board }";
  for (const [options, blame] of [
    [
      `${thirds}, ${idle}, goal: { name: 'mine', reached: ({ score }) => score === 500 }`,
      ['Score valid-answer', 'Goal grows'],
    ],
    [`...presets.triples, ${thirds}`, []],
    ["scoreRule: { name: 'mine', scoreMerge: (tile) => tile / 4 }", []],
    ["effectRule: { name: 'mine', apply: (board) => board.slice(1) }", ['Effect valid-answer']],
    [
      'size: 2, spawnPolicy: { ...weightedSpawn(), spawn: weightedSpawn({ 8: 1 }).spawn }',
      ['Spawn spawns-what-it-lists'],
    ],
    ['geometry: { ...cube(2), lines: { left: cube(2).lines.left } }', ['Geometry reversible', 'Geometry connected']],
    [
      "randomSource: { name: 'mine', start: () => 0, next: () => ({ value: (Math.random() * 2 ** 32) >>> 0, position: 0 }) }",
      ['Random pure'],
    ],
  ])
    expect(await blameFor(page, gameCode(options)), options).toEqual(blame);
});

test('the laws try the tiles that a game can reach, and no larger ones', async () => {
  const page = await openLab();
  const isPrime =
    'function isPrime(n) { for (let d = 2; d * d <= n; d++) if (n % d === 0) return false; return true; }';
  const primes = mergeCode(
    'if (isPrime(front + back)) return front + back;',
    'spawnPolicy: weightedSpawn({ 1: 1, 2: 1 })',
  );
  const failsAt = (tile, options) => mergeCode(`if (front >= ${tile}) return 0.5;`, options);
  for (const [code, blame] of [
    [primes + isPrime, []],
    [failsAt(2 ** 17), ['Merge valid-answer']],
    [failsAt(2 ** 18, 'slideRule: oneStepSlide'), []],
    [failsAt(64, 'size: 2'), []],
  ])
    expect(await blameFor(page, code), code).toEqual(blame);
});
