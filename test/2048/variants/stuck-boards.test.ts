import { loadReplay, saveReplay } from 'tilemerge';
import { asDuel, create2048, parseBoard, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectRefusal, viaJson } from '../../expectations';

/** No two tiles are equal, so no number of swaps frees it. */
const allUnequal = (rows, columns) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => 1 + row * columns + column));

function gameFor(board, counts, options = {}) {
  return withPowerUps(create2048({ ...options, size: { rows: board.length, columns: board[0].length } }), counts);
}

test.each([
  [8, 10, true],
  [9, 9, false],
])('a stuck board of %i×%i has few enough swaps to know that it is over: %s', (rows, columns, over) => {
  const board = allUnequal(rows, columns);
  expect(gameFor(board, { swap: 1 }).fromBoard(board).over).toBe(over);
});

test('boards that come up again do not use up the search', () => {
  const board = allUnequal(2, 2);
  expect(gameFor(board, { swap: 20 }).fromBoard(board).over).toBe(true);
});

test('a removal frees nothing if it leaves no tile that can move', () => {
  const board = parseBoard('2 # / # 4');
  const walls = [
    { row: 0, column: 1 },
    { row: 1, column: 0 },
  ];
  const game = gameFor(board, { remove: 3, swap: 3 }, { walls });
  expect([game.fromBoard(board).over, game.legalMoves(game.fromBoard(board))]).toEqual([true, []]);
});

test.each([
  ['a board that is not stuck', parseBoard('2 4 8 / 16 32 .'), { swap: 1 }, {}, 1],
  ['a board that the first removal frees', parseBoard('2 4 8 / 16 32 2'), { remove: 1, swap: 1 }, {}, 1],
  ['a board that the second swap frees', parseBoard('2 4 8 / 16 32 2'), { swap: 1 }, {}, 2],
  ['a board that is tried to the limit', allUnequal(32, 32), { swap: 1 }, { target: 4096 }, 257],
])('in a replay, a move from %s counts the boards that were tried', (_, board, counts, options, tried) => {
  const game = gameFor(board, counts, options);
  const start = game.fromBoard(board);
  const moves = [
    {
      type: 'swap',
      cells: [
        { row: 0, column: 0 },
        { row: 0, column: 2 },
      ],
    },
  ];
  const work = tried * board.flat().length;
  const expectWork = (played, from) => {
    const text = saveReplay(played, { start: from, moves });
    expect(loadReplay(played, text, { maxWork: work }).moves).toEqual(moves);
    expectRefusal(() => loadReplay(played, text, { maxWork: work - 1 }), 'limit-exceeded', `but is ${work} or more`);
  };
  expectWork(game, start);
  if (tried < 10) expectWork(asDuel(game), asDuel(game).start(viaJson(start)));
});
