import { create2048, edgeSpawn, presets } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectRefusal, expectUnfrozen } from '../expectations';

const CLASSIC = {
  size: { rows: 4, columns: 4 },
  target: 2048,
  afterWin: 'continue',
  startTiles: 2,
  mergeRule: { name: 'classic' },
  spawnPolicy: { name: 'weighted', parameters: { weights: { 2: 0.9, 4: 0.1 } } },
  randomSource: { name: 'xoroshiro128+' },
};
const weighted = (weights) => ({ name: 'weighted', parameters: { weights } });

test.each([
  ['classic', {}],
  ['capped', { mergeRule: { name: 'capped', parameters: { cap: 4096 } } }],
  ['fibonacci', { target: 2584, mergeRule: { name: 'fibonacci' }, spawnPolicy: weighted({ 1: 0.9, 2: 0.1 }) }],
  ['triples', { target: 2187, slideRule: { name: 'tilemerge/triple' }, spawnPolicy: weighted({ 3: 0.9, 9: 0.1 }) }],
  [
    'threes',
    {
      target: 6144,
      startTiles: 9,
      mergeRule: { name: 'tilemerge/threes' },
      slideRule: { name: 'tilemerge/one-step' },
      scoreRule: { name: 'tilemerge/threes' },
      spawnPolicy: {
        name: 'tilemerge/bag',
        parameters: {
          tiles: { 1: 4, 2: 4, 3: 4 },
          entry: 'behind',
          bonus: { oneIn: 21, smallest: 6, divisor: 8, shown: 3 },
        },
      },
    },
  ],
])('the preset %s has the description that its saves hold', (name, rules) => {
  expect(create2048(presets[name]).description).toStrictEqual({ game: '2048', rules: { ...CLASSIC, ...rules } });
});

test('a game shows its options with the defaults filled in, and they cannot be changed', () => {
  const { options } = create2048();
  expect(options).toMatchObject(CLASSIC);
  expect(Object.keys(options).sort()).toEqual(Object.keys(CLASSIC).sort());
  expect([options, options.size, presets, ...Object.values(presets)].every(Object.isFrozen)).toBe(true);
  expect(presets.classic).toMatchObject({ target: 2048, mergeRule: { name: 'classic' } });
});

test('walls are copied, in reading order', () => {
  const walls = [
    { row: 1, column: 0, note: 'mine' },
    { row: 0, column: 1 },
  ];
  expect(create2048({ walls }).options.walls).toEqual([
    { row: 0, column: 1 },
    { row: 1, column: 0 },
  ]);
  expectUnfrozen(walls);
});

test.each([
  [{ size: { rows: 1, columns: 2 } }, 'size.rows must be a whole number from 2'],
  [{ walls: [{ row: 0, column: 0.5 }] }, 'walls[0] must be { row, column } of a cell on the board, counting from 0'],
  [{ scoreRule: { name: 'x' } }, 'scoreRule must be a rule with scoreMerge or scoreBoard'],
  [{ scoreRule: { name: 'x', scoreMerge: 1 } }, 'scoreRule.scoreMerge must be a function'],
  [{ scoreRule: { name: 'x', scoreBoard: 1 } }, 'scoreRule.scoreBoard must be a function'],
  [{ spawnPolicy: { ...edgeSpawn(), isMemory: true } }, 'spawnPolicy.isMemory must be a function'],
  [{ spawnPolicy: { ...edgeSpawn(), startMemory: 0 } }, 'spawnPolicy.startMemory must be a function'],
])('a wrong option is named: %#', (options, part) => expectRefusal(() => create2048(options), 'invalid-option', part));
