import { create2048, weightedSpawn } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectRefusal, expectUnfrozen } from '../expectations';
import { counter, topRows } from './variants';

test.each([
  [null, 'options must be an object, but got null'],
  [{ sise: 4 }, 'a name in options must be one of size, geometry, target'],
  [{ size: 4.5 }, 'size must be a whole number from 2 to 1024, but got 4.5'],
  [{ size: 1 }, 'but got 1'],
  [{ size: '4' }, 'but got "4"'],
  [{ size: { rows: 3 } }, 'size.columns'],
  [{ size: { rows: null, columns: 3 } }, 'size.rows'],
  [{ size: { rows: 3, cols: 3 } }, 'a name in size must be one of rows, columns, but got "cols"'],
  [{ target: 0 }, 'target must be'],
  [{ afterWin: 'halt' }, 'afterWin must be "continue" or "stop", but got "halt"'],
  [{ startTiles: 17 }, 'startTiles must be a whole number from 0 to 16'],
  [{ startTiles: -1 }, 'startTiles'],
  [{ startTiles: 1.5 }, 'startTiles'],
  [{ mergeRule: () => 1 }, 'mergeRule must be an object with merge, but got a function'],
  [{ mergeRule: { name: 'x' } }, 'mergeRule.merge must be a function'],
  [{ mergeRule: { merge() {} } }, 'mergeRule.name must be a non-empty string'],
  [{ mergeRule: { name: '', merge() {} } }, 'mergeRule.name'],
  [{ mergeRule: { name: 'x', merge() {}, parameters: { cap: NaN } } }, 'mergeRule.parameters must be plain JSON'],
  [{ spawnPolicy: { name: 'x' } }, 'spawnPolicy.spawn'],
  [{ spawnPolicy: { ...weightedSpawn(), outcomes: [] } }, 'spawnPolicy.outcomes'],
  [{ randomSource: Math.random }, 'randomSource must be an object with start, next'],
  [{ randomSource: { ...counter, isPosition: true } }, 'randomSource.isPosition'],
])('the options %j are refused', (options, part) => expectRefusal(() => create2048(options), 'invalid-option', part));

test('sizes and tiles past their limits are refused as such', () => {
  expectRefusal(() => create2048({ size: 1025 }), 'limit-exceeded', '1024');
  const game = create2048();
  expectRefusal(() => game.fromBoard(new Array(1e6)), 'limit-exceeded', 'the length of board');
  expectRefusal(() => game.fromBoard(new Array(1024)), 'invalid-state');
  expectRefusal(() => game.fromBoard(topRows([2 ** 53, 0, 0, 0])), 'limit-exceeded', 'board[0][0]');
});

test('options are not frozen, and undefined means the default', () => {
  const options = {
    size: { rows: 2, columns: 3 },
    mergeRule: { name: 'x', parameters: { a: [1] }, merge: () => null },
  };
  expect(create2048(options).description.rules.mergeRule).toEqual({ name: 'x', parameters: { a: [1] } });
  expectUnfrozen(options);
  expect(create2048({ size: undefined }).description).toEqual(create2048().description);
});

describe.each([4, 3])('on %i×%i', (size) => {
  const game = create2048({ size });
  const state = game.start(1);
  const withCell = (value) => state.board.map((row, index) => (index === 1 ? [value, ...row.slice(1)] : row));

  test.each([undefined, null, 'LEFT', 'north', 0, {}])('%j is not a move, even when the game is over', (move) => {
    for (const from of [state, { ...state, over: true }]) {
      for (const act of [game.play, game.step, game.outcomes]) {
        expectRefusal(() => act(from, move), 'illegal-move', 'a move must be up, down, left or right');
      }
    }
    expectRefusal(() => game.slide(state.board, move), 'illegal-move');
  });

  test.each([
    [state.board.slice(1), `board must be a list of ${size} rows`],
    [[...state.board, state.board[0]], `board must be a list of ${size} rows`],
    [[null, ...state.board.slice(1)], `board[0] must be a list of ${size} cells`],
    [[[...state.board[0], 0], ...state.board.slice(1)], 'board[0] must be'],
    ...[-2, 1.5, NaN, '2', null, undefined].map((value) => [withCell(value), 'board[1][0] must be a whole number']),
  ])('a wrong board is refused: %#', (board, part) => {
    expectRefusal(() => game.fromBoard(board), 'invalid-state', part);
    expectRefusal(() => game.slide(board, 'up'), 'invalid-state', part);
    for (const act of [game.play, game.step, game.legalMoves, game.save]) {
      expectRefusal(() => act({ ...state, board }, 'up'), 'invalid-state', part);
    }
  });

  test.each([
    [undefined, 'state must be a 2048 state'],
    [{}, 'state must be a 2048 state'],
    [{ ...state, score: -1 }, 'state.score'],
    [{ ...state, won: 0 }, 'state.won must be true or false'],
    [{ ...state, over: undefined }, 'state.over'],
    [{ ...state, keepPlaying: 'no' }, 'state.keepPlaying'],
    [{ ...state, spawnCount: 0.5 }, 'state.spawnCount'],
  ])('a wrong state is refused: %#', (wrong, part) => {
    for (const act of [game.play, game.step, game.legalMoves, game.isOver, game.hasWon, game.keepPlaying, game.save]) {
      expectRefusal(() => act(wrong, 'up'), 'invalid-state', part);
    }
  });

  test('a state without its generator is refused', () => {
    for (const random of [undefined, 7, { a: 0, b: 0, c: 0, d: 0 }]) {
      const [move] = game.legalMoves(state);
      expectRefusal(
        () => game.play({ ...state, random }, move),
        'invalid-state',
        'random must be a position of randomSource "xoroshiro128+"',
      );
    }
  });

  test('wrong seeds and scores are refused', () => {
    for (const seed of [NaN, Infinity, null, {}, 1n]) {
      expectRefusal(() => game.start(seed), 'invalid-option', 'seed must be a finite number or a string');
    }
    expectRefusal(() => game.fromBoard(state.board, { score: -4 }), 'invalid-option', 'score');
    expectRefusal(() => game.fromBoard(state.board, { sead: 1 }), 'invalid-option', 'score, seed');
  });
});
