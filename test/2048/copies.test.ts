import {
  asDuel,
  cappedMerge,
  classicMerge,
  create2048,
  edgeSpawn,
  editState,
  fibonacciMerge,
  fullSlide,
  mergeScore,
  playWithDelta,
  presets,
  scriptedSpawn,
  undoDelta,
  weightedSpawn,
  withPowerUps,
} from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../expectations';
import { topRows } from './variants';

const game = create2048();
const state = game.fromBoard(topRows([0, 2, 0, 0]));

describe.each([
  ['a delta', 'undo with withHistory', (given) => playWithDelta(given, state, 'left').state],
  ['editState', 'make the new state yourself', (given) => editState(given, state, (draft) => void draft.score++)],
  ['asDuel', 'copy its result', (given) => asDuel(given).description],
  ['withPowerUps', 'copy its result', (given) => withPowerUps(given, { swap: 1 }).description],
])('%s', (user, otherWay, use) => {
  test('takes a copy of a game that only adds to it', () => expect(use({ ...game, title: 'mine' })).toEqual(use(game)));

  test('refuses a copy that plays otherwise, and says what to do', () => {
    expectRefusal(
      () => use({ ...game, play: (same) => same }),
      'invalid-option',
      `game.play was replaced, but ${user} would go by the options`,
      `pass the original game, give your rules to create2048 as strategies, or ${otherWay}`,
    );
  });

  test.each([
    [null, 'game must be an object with step, slide'],
    [{ ...game, options: 4 }, 'game must be a game from create2048 or withPowerUps'],
    [{ ...game, capabilities: undefined }, 'game must be a game from create2048 or withPowerUps'],
    [{ ...game, slide: undefined }, 'game.slide must be a function'],
  ])('refuses what is no game: %#', (given, part) => expectRefusal(() => use(given), 'invalid-option', part));
});

test('any copy of a game takes a delta back', () => {
  const played = playWithDelta(game, state, 'left');
  for (const changes of [{ play: (same) => same }, { capabilities: undefined }, { options: { ...game.options } }])
    expect(undoDelta({ ...game, ...changes }, played.state, played.delta)).toEqual(state);
});

test('a copy with other options goes by those, and leaves its original alone', () => {
  const small = create2048({ size: 2 });
  expect(undoDelta(game, state, null)).toBe(state);
  expect(undoDelta({ ...game, options: small.options }, small.start(), null)).toEqual(small.start());
  expect(undoDelta(game, state, null)).toBe(state);
});

test.each([asDuel, withPowerUps])('a game is renamed after it is extended, and not before: %#', (extend) => {
  expectRefusal(
    () => extend({ ...game, description: { game: 'mine', rules: {} } }, {}),
    'invalid-option',
    `game.description must be the original one: rename the result of ${extend.name}`,
  );
});

describe('a copy of a built-in strategy', () => {
  test.each([
    ['mergeRule', classicMerge, 'merge'],
    ['mergeRule', fibonacciMerge, 'merge'],
    ['mergeRule', cappedMerge(8), 'merge'],
    ['slideRule', fullSlide, 'slide'],
    ['scoreRule', mergeScore, 'scoreMerge'],
    ['scoreRule', presets.threes.scoreRule, 'scoreBoard'],
    ['spawnPolicy', weightedSpawn(), 'spawn'],
    ['spawnPolicy', edgeSpawn(), 'spawn'],
    ['spawnPolicy', scriptedSpawn([]), 'spawn'],
    ['spawnPolicy', presets.threes.spawnPolicy, 'startMemory'],
  ])('is described as built in until a function is replaced: %s %#', (field, strategy, member) => {
    const described = (changes) => create2048({ [field]: { ...strategy, ...changes } }).description.rules[field];
    expect(described({})?.builtIn).toBeUndefined();
    expect(described({ [member]: () => null })).toMatchObject({ name: strategy.name, builtIn: false });
  });

  test('does not list the outcomes of a spawn that it has replaced', () => {
    const copied = create2048({ spawnPolicy: { ...weightedSpawn(), spawn: () => ({ row: 3, column: 3, value: 8 }) } });
    expect(copied.step(state, 'left').state.board[3][3]).toBe(8);
    expectRefusal(() => copied.outcomes(state, 'left'), 'invalid-option', 'listed by its outcomes function');
    expectRefusal(() => asDuel(copied), 'invalid-option', 'spawnPolicy.spawn was replaced', 'replace outcomes too');
  });
});
