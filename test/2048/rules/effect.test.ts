import { create2048, moveTiles, parseBoard, rebuild2048, threesScore, trackTiles } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, simulate } from 'tilemerge/ai';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from '../../expectations';

const gameWith = (apply, options = {}) => create2048({ size: 2, effectRule: { name: 'mine', apply }, ...options });
const board = parseBoard('2 2 / 4 8');

test('it is told the board after the slide, the direction and the merges', () => {
  const apply = vi.fn((slid) => slid);
  const game = gameWith(apply);
  const { merges, changes } = game.step(game.fromBoard(board), 'right');
  expect(apply.mock.calls).toEqual([[parseBoard('. 4 / 4 8'), { direction: 'right', merges }]]);
  expect([merges.length, changes]).toEqual([1, []]);
});

test('a direction that moves nothing has no effect, and is not legal', () => {
  const game = gameWith(() => parseBoard('. . / . 2'));
  const state = game.fromBoard(board);
  expect(game.play(state, 'up')).toBe(state);
  expect(game.slide(board, 'up')).toMatchObject({ board, moved: false, changes: [] });
  expect(game.legalMoves(state)).toEqual(['left', 'right']);
});

test('its changes come in reading order, and a changed tile keeps its id', () => {
  const game = gameWith(() => parseBoard('. 16 / 2 8'), { spawnsPerMove: 0 });
  const step = game.step(game.fromBoard(board), 'left');
  expect(step.changes).toEqual([
    { row: 0, column: 0, from: 4, to: 0 },
    { row: 0, column: 1, from: 0, to: 16 },
    { row: 1, column: 0, from: 4, to: 2 },
  ]);
  expect([step.state.board, step.gained]).toEqual([parseBoard('. 16 / 2 8'), 4]);
  expect(game.slide(board, 'left')).toMatchObject({ board: step.state.board, changes: step.changes });
  expect(moveTiles(trackTiles(board), step).tiles).toEqual([
    { id: 2, origin: 'board', row: 1, column: 0, value: 2 },
    { id: 3, origin: 'board', row: 1, column: 1, value: 8 },
    { id: 5, origin: 'spawn', row: 0, column: 1, value: 16 },
  ]);
});

test.each([
  [[{ row: 0, column: 0, from: 4, to: 0 }], 'row 0, column 0'],
  [[{ row: 0, column: 0, from: 2, to: -1 }], 'events.changes'],
  ['none', 'events.changes'],
])('moveTiles refuses changes that do not fit: %#', (changes, part) =>
  expectRefusal(() => moveTiles(trackTiles(board), { changes }), 'invalid-state', part),
);

test('it may change the board that it is given', () => {
  const game = gameWith((slid) => ((slid[1][1] = 0), slid));
  expect(game.step(game.fromBoard(board), 'left').changes).toEqual([{ row: 1, column: 1, from: 8, to: 0 }]);
});

test('no tile spawns on a board that it has filled', () => {
  const game = gameWith(() => parseBoard('2 4 / 4 2'));
  const start = game.fromBoard(board);
  const { state, spawn, spawns } = game.step(start, 'left');
  expect([state.over, state.random, spawn, spawns]).toEqual([true, start.random, null, []]);
  expect(game.outcomes(start, 'left')).toEqual([{ state, probability: 1 }]);
});

test('the target counts after it, and a win outlasts its tile, also in a save', () => {
  const game = gameWith((slid, { direction }) => parseBoard(direction === 'left' ? '. 16 / . .' : '2 . / . .'), {
    target: 16,
    spawnsPerMove: 0,
  });
  expect(game.play(game.fromBoard(parseBoard('8 8 / . .')), 'right').won).toBe(false);
  const later = ['left', 'down'].reduce(game.play, game.fromBoard(board));
  expect([later.won, Math.max(...later.board.flat()) < 16]).toEqual([true, true]);
  expect([JSON.parse(game.save(later)).state.wonEarlier, game.load(game.save(later))]).toEqual([true, later]);
});

test('a score of the board follows it', () => {
  const game = gameWith(() => parseBoard('6 . / . .'), { scoreRule: threesScore, spawnsPerMove: 0 });
  expect(game.play(game.fromBoard(board), 'left').score).toBe(9);
});

test.each([
  [() => undefined, 'board must be'],
  [(slid) => slid.slice(1), 'board must be'],
  [(slid) => slid.map((cells) => cells.map((tile) => tile / 8)), 'but got 0.5'],
  [(slid) => slid.map((cells) => cells.map(() => -1)), 'but got -1'],
])('a wrong answer is named wherever the rule is asked: %#', (apply, part) => {
  const game = gameWith(apply, { target: 16 });
  const state = game.fromBoard(board);
  for (const action of [
    () => game.play(state, 'left'),
    () => game.slide(board, 'left'),
    () => game.outcomes(state, 'left'),
    () => createExpectimaxPlayer(game).bestMove(state),
    () => createExactPlayer(game).bestMove(state),
  ])
    expectRefusal(action, 'invalid-option', 'the answer of effectRule "mine"', part);
  expectRefusal(() => simulate(game), 'invalid-option', 'the answer of effectRule "mine"');
});

test('it may not take a wall away', () => {
  const game = gameWith(() => parseBoard('. . / . .'), { walls: [{ row: 1, column: 1 }] });
  expectRefusal(() => game.slide(parseBoard('2 2 / . #'), 'left'), 'invalid-option', 'board[1][1] must be a wall');
});

test('it is a strategy like the others', () => {
  const game = gameWith((slid) => slid);
  expect(game.description.rules.effectRule).toEqual({ name: 'mine' });
  expectRefusal(() => gameWith(undefined), 'invalid-option', 'effectRule', 'apply');
  expectRefusal(() => rebuild2048(game.description), 'invalid-option', 'effectRule', 'mine');
});
