import {
  asDuel,
  create2048,
  moveTiles,
  parseBoard,
  playWithDelta,
  scriptedSpawn,
  trackTiles,
  undoDelta,
  weightedSpawn,
} from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';

const gameWith = (spawnsPerMove, options = {}) =>
  create2048({ size: 2, spawnPolicy: weightedSpawn({ 2: 1 }), spawnsPerMove, ...options });
const board = parseBoard('. 8 / . .');
const two = (row, column) => ({ row, column, value: 2 });

test.each([
  [0, 0],
  [2, 2],
  [{ 2: 5 }, 2],
  [256, 3],
])('%j gives %i tiles on a board with room for three', (count, placed) => {
  const game = gameWith(count);
  const start = game.fromBoard(board);
  const { state, spawn, spawns } = game.step(start, 'left');
  expect([spawns.length, state.spawnCount, spawn]).toEqual([placed, placed, spawns[0] ?? null]);
  expect(state.board.flat().filter((tile) => tile === 2)).toHaveLength(placed);
  expect(game.play(start, 'left')).toEqual(state);
});

test('a number is drawn as often as its weight says', () => {
  const game = gameWith({ 0: 1, 2: 3 });
  const counts = Array.from(
    { length: 2000 },
    (_, seed) => game.play(game.fromBoard(board, { seed }), 'left').spawnCount,
  );
  expect(new Set(counts)).toEqual(new Set([0, 2]));
  expect(counts.filter(Boolean).length / 2000).toBeCloseTo(0.75, 1);
});

test('outcomes list each board once, and add up the numbers that fill it', () => {
  const game = gameWith({ 0: 1, 2: 3, 3: 2, 4: 2 });
  const listed = game.outcomes(game.fromBoard(board), 'left');
  const eighths = listed.map(
    ({ state, probability }) => `${state.board.flat().join('')}: ${(8 * probability).toFixed(9)}`,
  );
  expect(eighths).toEqual(['8000: 1', '8220: 1', '8202: 1', '8022: 1', '8222: 4'].map((text) => `${text}.000000000`));
});

test('too many outcomes are refused', () => {
  const game = create2048({ size: 32, spawnsPerMove: 3 });
  const state = game.start();
  expectRefusal(() => game.outcomes(state, game.legalMoves(state)[0]), 'limit-exceeded', '× spawns');
});

test('each tile is asked for with those before it on the board', () => {
  const game = gameWith(2, { spawnPolicy: scriptedSpawn([two(1, 1), { row: 1, column: 0, value: 4 }]) });
  expect(game.play(game.fromBoard(board), 'left').board).toEqual(parseBoard('8 . / 4 2'));
});

test('one number has one description, and 1 has none', () => {
  const described = (count) => gameWith(count).description.rules.spawnsPerMove;
  expect([1, { 1: 4 }, { 1: 1, 2: 0 }, 0, { 2: 1 }, { 1: 3, 2: 2 }].map(described)).toEqual([
    ...[undefined, undefined, undefined],
    ...[0, 2, { 1: 3, 2: 2 }],
  ]);
});

test.each([-1, 1.5, '2', null, {}, { 1: 0 }, { 1: -1 }, { many: 1 }, { '-1': 1 }])('%j is refused', (count) =>
  expectRefusal(() => gameWith(count), 'invalid-option', 'spawnsPerMove'),
);

test.each([257, { 257: 1 }])('%j is past the limit', (count) =>
  expectRefusal(() => gameWith(count), 'limit-exceeded', 'spawnsPerMove', '256'),
);

test.each([0, 1, 3])('a referee reveals %i tiles, which moveTiles adds to the slide', (count) => {
  const game = gameWith(count, { size: 3 });
  const referee = createReferee(game);
  const match = referee.addSeed(referee.start({ players: ['ann'], secret: 'ab'.repeat(32) }), 'ann', 'seed').match;
  const before = game.fromView(referee.view(match));
  const move = game.legalMoves(before)[0];
  const { answer, match: after } = referee.submit(match, 'ann', { number: 1, move });
  const { revealed } = answer;
  expect(revealed && 1 + (revealed.others?.length ?? 0)).toBe(count || null);
  expect('others' in Object(revealed)).toBe(count > 1);
  const { tiles } = moveTiles(moveTiles(trackTiles(before.board), game.slide(before.board, move)), { spawn: revealed });
  const cellsOf = (list) => list.map(({ row, column, value }) => [row, column, value]).sort();
  expect(cellsOf(tiles)).toEqual(cellsOf(trackTiles(referee.view(after).state.board).tiles));
});

test('moveTiles takes spawns alone, and none when spawn is null', () => {
  const spawns = [two(0, 0), two(1, 0)];
  const counts = [{ spawns }, { spawns, spawn: null }].map(
    (events) => moveTiles(trackTiles(board), events).tiles.length,
  );
  expect(counts).toEqual([3, 1]);
  expectRefusal(() => moveTiles(trackTiles(board), { spawns: [two(0, 1)] }), 'invalid-state', 'row 0, column 1');
  expectRefusal(() => moveTiles(trackTiles(board), { spawns: [{ row: 0, column: 0 }] }), 'invalid-state', 'spawns');
});

test.each([[[]], [[[4]]], [[[-1]]], [[[1, 'a']]], [[1]], [[[1], [0, 2]]]])('a delta with %j is refused', (added) => {
  const game = gameWith(2);
  const { state, delta } = playWithDelta(game, game.fromBoard(board), 'left');
  expect(() => undoDelta(game, state, [delta[0], added, ...delta.slice(2)])).toThrow('delta');
});

describe('in a duel', () => {
  const none = { row: 0, column: 0, value: 0 };
  const game = gameWith({ 1: 1, 3: 1 });
  const duel = asDuel(game);
  const slid = duel.play(duel.start(game.fromBoard(board)), 'left');
  const first = duel.play(slid, two(1, 1));

  test('tiles are placed one by one, and the placing may end only at a number that can spawn', () => {
    const second = duel.play(first, two(1, 0));
    expect([slid, first, second].map(duel.legalMoves)).toEqual([
      [two(0, 1), two(1, 0), two(1, 1)],
      [two(0, 1), two(1, 0), none],
      [two(0, 1)],
    ]);
    expect(second).toMatchObject({ turn: 1, placed: [two(1, 1), two(1, 0)], board: parseBoard('8 . / 2 2') });
    expect(duel.play(first, none)).toMatchObject({ turn: 0, board: parseBoard('8 . / . 2') });
    expect(duel.play(second, two(0, 1))).toMatchObject({ turn: 0, position: { spawnCount: 3 } });
    expectRefusal(() => duel.play(second, none), 'illegal-move', 'not among the tiles');
  });

  test.for([5, [two(0, 0)], [two(1, 1), two(1, 1)], Array(4).fill(two(1, 1))])(
    'a save may not have placed %j',
    (placed) => {
      const text = edited(duel.save(first), ({ state }) => (state.placed = placed));
      expectRefusal(() => duel.load(text), 'invalid-save', 'state.placed');
    },
  );

  test('without spawns, player 0 keeps the turn', () => {
    const alone = gameWith(0);
    expect(asDuel(alone).play(asDuel(alone).start(alone.fromBoard(board)), 'left').turn).toBe(0);
  });
});
