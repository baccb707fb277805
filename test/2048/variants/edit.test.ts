import { produce } from 'immer';
import { create2048, editState, presets, trackTiles } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';

const game = create2048({ size: 2, target: 8, afterWin: 'stop' });
const lost = game.fromBoard(
  [
    [2, 4],
    [4, 2],
  ],
  { seed: 7, score: 12 },
);
const put = (state, value) => editState(game, state, (draft) => (draft.board[0][0] = value));

test('an edit keeps the generator and the memory, and works won and over out again', () => {
  expect(put(lost, 0)).toEqual({
    ...lost,
    board: [
      [0, 4],
      [4, 2],
    ],
    over: false,
  });
  expect(put(lost, 8)).toMatchObject({ won: true, over: true });
  expect(put(put(lost, 8), 0)).toMatchObject({ won: false, over: false });
  const threes = create2048(presets.threes);
  const start = threes.start(1);
  expect(editState(threes, start, ({ board }) => board.forEach((row) => row.fill(3)))).toMatchObject({
    memory: start.memory,
    random: start.random,
    score: 48,
  });
});

test('the win dialog does not come back, even once the winning tile is gone and the game was saved', () => {
  const goneOn = game.keepPlaying(put(lost, 8));
  for (const state of [put(goneOn, 16), put(goneOn, 0)]) {
    expect(state).toMatchObject({ won: true, keepPlaying: true });
    expect(game.load(game.save(state))).toEqual(state);
  }
});

test('a recipe may set the score, return a new draft, or change nothing', () => {
  expect(editState(game, lost, (draft) => void (draft.score += 8)).score).toBe(20);
  expect(editState(game, lost, ({ board }) => ({ board, score: 0 })).score).toBe(0);
  expect(editState(game, lost, (draft) => Object.assign(draft, { score: 3 })).score).toBe(3);
  expect(put(lost, 2)).toBe(lost);
});

test('what comes in is neither changed nor frozen, rows are shared, and other tiles keep their ids', () => {
  const given = viaJson(lost);
  expectFrozenJson(put(given, 0));
  expectUnfrozen(given);
  expect([given, put(lost, 0).board[1] === lost.board[1]]).toEqual([lost, true]);
  expect(produce({ lost }, (draft) => void (draft.lost = put(draft.lost, 0))).lost).toEqual(put(lost, 0));
  expect(trackTiles(put(lost, 0).board, trackTiles(lost.board)).tiles.map(({ id }) => id)).toEqual([1, 2, 3]);
});

test('what a recipe puts in the draft, or returns, is not frozen', () => {
  const [row, board, parts] = [[8, 8], viaJson(lost.board), { board: viaJson(lost.board), score: 1 }];
  expectFrozenJson(editState(game, lost, (draft) => (draft.board[0] = row)));
  expectFrozenJson(editState(game, lost, (draft) => (draft.board = board)));
  expectFrozenJson(editState(game, lost, () => parts));
  [row, board, parts].forEach(expectUnfrozen);
});

test.each([
  [(draft) => ({ ...draft, score: ++draft.score }), 'invalid-option', 'a recipe that changes its draft'],
  [(draft) => (draft.board[0][0] = -1), 'invalid-state', 'board[0][0]'],
  [(draft) => draft.board.pop(), 'invalid-state', 'a list of 2 rows'],
  [(draft) => (draft.score = 0.5), 'invalid-state', 'score'],
  [(draft) => (draft.won = true), 'invalid-option', 'a name in the draft'],
  [async () => {}, 'invalid-option', 'recipe'],
  [undefined, 'invalid-option', 'recipe must be a function'],
])('a wrong recipe is refused: %#', (recipe, code, part) =>
  expectRefusal(() => editState(game, lost, recipe), code, part),
);

test('an edit keeps a win that did not rest on the board, and the fields that a program has added', () => {
  expect(put({ ...lost, won: true, player: 'ann' }, 0)).toMatchObject({ won: true, over: true, player: 'ann' });
});

test.each([
  [async () => {}, 'the result of recipe must be ready at once'],
  [(draft) => ({ ...draft, score: ++draft.score }), 'the result of a recipe that changes its draft must be nothing'],
])('a recipe is told what to return: %#', (recipe, part) => {
  expectRefusal(() => editState(game, lost, recipe), 'invalid-option', part);
});
