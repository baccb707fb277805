import {
  cappedMerge,
  create2048,
  edgeSpawn,
  fullSlide,
  classicMerge,
  mergeScore,
  oneStepSlide,
  parseBoard,
  scriptedSpawn,
  threesMerge,
  threesScore,
  tripleSlide,
  weightedSpawn,
  bagSpawn,
} from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectUnfrozen } from '../../expectations';

test.each([
  [
    threesMerge,
    [
      [1, 2, 3],
      [2, 1, 3],
      [3, 3, 6],
      [1, 1, null],
      [2, 2, null],
      [3, 6, null],
      [6, 3, null],
    ],
  ],
  [
    cappedMerge(8),
    [
      [2, 2, 4],
      [4, 4, 8],
      [8, 8, null],
      [2, 4, null],
    ],
  ],
])('a merge rule answers for a pair of tiles: %#', ({ merge }, pairs) => {
  expect(pairs.map(([front, back]) => [front, back, merge(front, back)])).toEqual(pairs);
});

test.each([
  [fullSlide, [0, 2, 0, 2, 4], [4, 4, 0, 0, 0], [0, 0, 2, 0, 1]],
  [oneStepSlide, [4, 2, 2, 0, 8], [4, 4, 0, 8, 0], [0, 1, 1, 2, 3]],
  [oneStepSlide, [0, 0, 2], [0, 2, 0], [0, 1, 1]],
  [oneStepSlide, [2, 4, 0], [2, 4, 0], [0, 1, 2]],
  [tripleSlide, [3, 0, 3, 3, 9], [9, 9, 0, 0, 0], [0, 1, 0, 0, 1]],
  [tripleSlide, [3, 9, 3, 3, 0], [3, 9, 3, 3, 0], [0, 1, 2, 3, 4]],
])('a slide rule says where each tile goes: %#', ({ slide }, line, tiles, destinations) => {
  expect(slide(Object.freeze(line), classicMerge.merge)).toEqual({ tiles, destinations });
});

test('a merge scores its tile, and in Threes each tile scores three times the one before', () => {
  expect([mergeScore.name, mergeScore.scoreMerge(8), fullSlide.name]).toEqual([
    'tilemerge/merges',
    8,
    'tilemerge/full',
  ]);
  expect([-1, 0, 1, 2, 3, 5, 6, 12].map((tile) => threesScore.scoreBoard([[tile]]))).toEqual([0, 0, 0, 0, 3, 3, 9, 27]);
});

const cellsOf = (outcomes) => outcomes.map(({ row, column }) => `${row}${column}`).join(' ');

test.each([
  ['left', '. . # / . . . / # # #', '01 12'],
  ['right', '# . . / . . . / # # .', '01 10 22'],
  ['up', '. . . / . . # / . # #', '02 11 20'],
  ['down', '# # . / # . . / . . .', '02 11 20'],
  ['left', '. . 2 / . . . / . . 2', '12'],
  ['up', '. 2 / 2 . / 2 2', '00 11'],
])('after %s on %s, the edge policy spawns in %s', (direction, text, cells) => {
  expect(cellsOf(edgeSpawn({ 2: 1 }).outcomes({ board: parseBoard(text), direction, spawnCount: 0 }))).toBe(cells);
});

test('the ends of the lines that moved come in reading order', () => {
  const walls = [{ row: 2, column: 1 }];
  const game = create2048({ size: 3, walls, spawnPolicy: bagSpawn({ tiles: { 1: 1 }, entry: 'behind' }) });
  const outcomes = game.outcomes(game.fromBoard(parseBoard('. . . / 2 4 8 / . # .')), 'up');
  expect(outcomes.map(({ state }) => state.board.flat().indexOf(1))).toEqual([4, 6, 8]);
});

test('weights are shares of their sum, in ascending order, and a weight of 0 never spawns', () => {
  const weights = { [2 ** 41]: 1, [2 ** 40]: 3, [2 ** 42]: 4, 2: 0 };
  const policy = weightedSpawn(weights);
  const outcomes = policy.outcomes({ board: parseBoard('2 . / 2 2'), direction: 'left', spawnCount: 0 });
  expect(outcomes.map(({ value, probability }) => [Math.log2(value), probability])).toEqual([
    [40, 0.375],
    [41, 0.125],
    [42, 0.5],
  ]);
  expectUnfrozen(weights);
});

test('the largest draw gives the last tile, whatever rounding has done to the weights', () => {
  const tenths = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [index + 1, 1]));
  const random = { integer: () => 0, fraction: () => 1 - 2 ** -53 };
  expect(weightedSpawn(tenths).spawn({ board: parseBoard('. . / . .') }, random).value).toBe(10);
});

test('a script reaches the last cell of the largest board, and keeps only its tiles', () => {
  const tile = { row: 1023, column: 1023, value: 1 };
  const { parameters } = scriptedSpawn([{ ...tile, note: 'mine' }]);
  expect(parameters).toEqual({ script: [tile] });
  expectFrozenJson(parameters);
});
