import fc from 'fast-check';
import {
  create2048,
  edgeSpawn,
  fullSlide,
  mergeScore,
  oneStepSlide,
  presets,
  scriptedSpawn,
  threesMerge,
  threesScore,
  tripleSlide,
  weightedSpawn,
} from 'tilemerge/2048';
import { boards, checkScoreRule, checkSlideRule, checkSpawnPolicy } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { heavySlide, risingSpawn } from '../../2048/variants/catalog';
import { topRows } from '../../2048/variants';
import { expectRefusal } from '../../expectations';
import { expectBreach, failureOf } from '../support';

let calls = 0;

describe('checkSlideRule', () => {
  test.each([
    [fullSlide, {}],
    [oneStepSlide, { mergeRule: threesMerge, tiles: [1, 2, 3] }],
    [tripleSlide, { tiles: [3, 9] }],
    [heavySlide, { skip: ['closes-gaps'] }],
  ])('passes $name', (rule, options) => expect(() => checkSlideRule(rule, options)).not.toThrow());

  test.each([
    ['pure', (line, merge) => fullSlide.slide(line, calls++ % 2 ? merge : () => null), 'slide([2,2]) gave'],
    [
      'valid-answer',
      (line, merge) => ({ ...fullSlide.slide(line, merge), destinations: [...line.keys()] }),
      'on [0,2]',
    ],
    ['valid-answer', (line, merge) => fullSlide.slide(line.slice(0, 5), merge), 'on [0,0,0,0,0,0]'],
    [
      'keeps-sum',
      (line, merge) => fullSlide.slide(line, (a, b) => merge(a, b) && Math.min(a + b, 512)),
      '[512,512] becomes [512,0]',
    ],
    ['closes-gaps', heavySlide.slide, '[0,16] does not move'],
  ])('finds a rule that breaks %s', (law, slide, detail) =>
    expectBreach(() => checkSlideRule({ name: 'mine', slide }), law, detail),
  );

  test('tries only the lengths that are listed, and no tile past maxTile', () => {
    const lines = [];
    const slide = (line, merge) => (lines.push(line), fullSlide.slide(line, merge));
    checkSlideRule({ name: 'mine', slide }, { length: [8, 3], maxTile: 16, numRuns: 1 });
    expect(new Set(lines.map(({ length }) => length))).toEqual(new Set([3, 8]));
    expect(new Set(lines.flat())).toEqual(new Set([0, 2, 4, 8, 16]));
  });

  test('finds the tiles that long lines make, and shrinks only to a listed length', () =>
    expectBreach(() => checkSlideRule(heavySlide, { length: [5] }), 'closes-gaps', '[0,0,0,16,0] does not move'));
});

describe('checkScoreRule', () => {
  test.each([mergeScore, threesScore])('passes $name', (rule) =>
    expect(() => checkScoreRule(rule, { walls: [{ row: 0, column: 1 }] })).not.toThrow(),
  );

  const sum = (board) => board.flat().reduce((total, tile) => total + tile, 0);
  test.each([
    ['pure', { scoreMerge: () => calls++ }, {}, 'scoreMerge(2) gave'],
    ['valid-answer', { scoreMerge: (tile) => 100 - tile }, {}, 'scoreMerge(128) gave -28'],
    [
      'valid-answer',
      { scoreBoard: sum },
      { size: 2, walls: [{ row: 1, column: 1 }] },
      'scoreBoard([[0,0],[0,-1]]) gave -1',
    ],
    ['grows', { scoreMerge: (tile) => tile % 1024 }, {}, 'scoreMerge(512) gave 512, but scoreMerge(1024) gave 0'],
    ['symmetric', { scoreBoard: (board) => sum(board.slice(1)) }, { size: 2 }, 'scoreBoard([[2,0],[0,0]]) gave 0, but'],
  ])('finds a rule that breaks %s', (law, rule, options, detail) =>
    expectBreach(() => checkScoreRule({ name: 'mine', ...rule }, options), law, detail),
  );
});

describe('checkSpawnPolicy', () => {
  const threes = { rules: presets.threes, boards: [topRows([384, 3, 0, 0])] };
  const bag = presets.threes.spawnPolicy;
  const classic = weightedSpawn();

  test.each([
    [classic, {}],
    [edgeSpawn(), { rules: { walls: [{ row: 1, column: 1 }] } }],
    [bag, threes],
    [risingSpawn, {}],
    [scriptedSpawn([0, 1].map((column) => ({ row: 0, column, value: 2 }))), {}],
  ])('passes $name', (policy, options) =>
    expect(() => checkSpawnPolicy(policy, { ...options, numRuns: 30 })).not.toThrow(),
  );

  const firstCell = (context) => ({ ...classic.outcomes(context)[0], probability: undefined });
  const noBonus = (context) => ({
    ...context,
    board: context.board.map((row) => row.map((tile) => Math.min(tile, 3))),
  });
  test.each([
    [
      'pure',
      { spawn: (context, random) => ({ ...classic.spawn(context, random), value: 2 + 2 * (calls++ % 2) }) },
      {},
      'spawn gave',
    ],
    ['valid-answer', { spawn: () => ({ row: 0, column: 0, value: 2 }) }, {}, 'not occupied'],
    ['valid-answer', { outcomes: (context) => classic.outcomes(context).slice(1) }, {}, 'the total probability'],
    ['spawns-what-it-lists', { outcomes: weightedSpawn({ 4: 1 }).outcomes }, {}, '"value":2'],
    ['keeps-its-odds', { spawn: weightedSpawn({ 2: 0.85, 4: 0.15 }).spawn }, {}, 'a 2 is listed with probability 0.9'],
    [
      'keeps-its-odds',
      { spawn: (context, random) => ({ ...firstCell(context), value: classic.spawn(context, random).value }) },
      {},
      'a tile in row 0, column 0',
    ],
    [
      'keeps-its-odds',
      { ...bag, spawn: (context, random) => bag.spawn(noBonus(context), random) },
      threes,
      'the memory',
    ],
    ['pure', { startMemory: () => calls++ }, {}, 'in startMemory('],
    ['pure', { upcoming: () => [2, 4, 8 + calls++] }, {}, 'upcoming gave'],
    ['valid-answer', { startMemory: () => new Map() }, {}, 'must be plain JSON'],
    ['valid-answer', { upcoming: () => [0, 2, 4] }, {}, 'the upcoming tiles'],
    ['valid-answer', { spawn: (...given) => ({ ...classic.spawn(...given), memory: 1 }) }, {}, 'has no startMemory'],
    ['shows-the-next-tile', { upcoming: () => [2] }, {}, 'upcoming gave [2], but a 4 spawned'],
  ])('finds a policy that breaks %s (%#)', (law, members, options, detail) => {
    expectBreach(() => checkSpawnPolicy({ ...classic, ...members, name: 'mine' }, options), law, detail);
  });

  test('lets start tiles differ from what upcoming shows', () => {
    const spawn = (context, random) => ({ ...classic.spawn(context, random), value: context.direction ? 4 : 2 });
    expect(() => checkSpawnPolicy({ name: 'mine', spawn, upcoming: () => [4] }, { numRuns: 5 })).not.toThrow();
  });

  test('names the rules in the call that runs it again, and leaves their code out', () => {
    const message = failureOf(() => checkSpawnPolicy({ ...bag, upcoming: () => [1] }, { ...threes, numRuns: 2 }));
    expect(message).toContain('checkSpawnPolicy(policy, { rules, boards: [[[384,');
  });

  test('finds a policy that is falsely declared uniform', () => {
    const { spawn, outcomes } = edgeSpawn();
    const policy = {
      name: 'mine',
      spawn,
      outcomes,
      capabilities: { madeFor: { spawn, outcomes }, uniform: { 2: 0.9, 4: 0.1 } },
    };
    expectBreach(
      () => checkSpawnPolicy(policy, { rules: { size: 5 } }),
      'sound-capabilities',
      'those of weightedSpawn',
    );
  });
});

test.each([
  [() => checkSlideRule({ name: 'x' }), 'rule.slide'],
  [() => checkSlideRule(fullSlide, { length: 1 }), 'length'],
  [() => checkSlideRule(fullSlide, { length: [] }), 'length'],
  [() => checkSlideRule(fullSlide, { length: [4, 1] }), 'length[1]'],
  [() => checkSlideRule(fullSlide, { maxTile: 0 }), 'maxTile'],
  [() => checkScoreRule({ name: 'x' }), 'scoreMerge or scoreBoard'],
  [() => checkSpawnPolicy(weightedSpawn(), { rules: { sice: 4 } }), 'sice'],
  [() => checkSpawnPolicy(weightedSpawn(), { boards: 3 }), 'boards'],
  [() => checkSpawnPolicy(weightedSpawn(), { rules: { startTiles: 0 } }), 'whose start spawns nothing'],
  [() => boards({ walls: [{ row: 9, column: 0 }] }), 'walls[0]'],
])('a wrong call is refused: %#', (call, part) => expectRefusal(call, 'invalid-option', part));

test('boards have the walls that they are asked for, and fit their game', () => {
  const options = { size: 3, walls: [{ row: 1, column: 1 }] };
  fc.assert(
    fc.property(boards(options), (board) => void expect(create2048(options).fromBoard(board).board).toEqual(board)),
  );
});
