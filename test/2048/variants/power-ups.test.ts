import {
  create2048,
  editState,
  moveTiles,
  parseBoard,
  playWithDelta,
  presets,
  trackTiles,
  undoDelta,
  withPowerUps,
} from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';

const base = create2048({ size: 2, target: 64 });
const game = withPowerUps(base, { remove: 2, swap: 1 });
const cell = (row, column) => ({ row, column });
const remove = (row, column) => ({ type: 'remove', cell: cell(row, column) });
const swap = (...places) => ({ type: 'swap', cells: [cell(places[0], places[1]), cell(places[2], places[3])] });
const stuck = game.fromBoard(parseBoard('2 4 / 4 2'));

test('a power-up changes the board and its count, and nothing else', () => {
  expect(game.play(stuck, remove(0, 0))).toEqual({
    ...stuck,
    board: parseBoard('. 4 / 4 2'),
    powerUps: { remove: 1, swap: 1 },
  });
  expect(game.play(stuck, swap(0, 1, 0, 0))).toEqual({
    ...stuck,
    board: parseBoard('4 2 / 4 2'),
    powerUps: { remove: 2, swap: 0 },
  });
});

test('the legal moves are the slides, a removal for each tile and a swap for each unequal pair', () => {
  const moves = game.legalMoves(game.fromBoard(parseBoard('2 2 / 4 .')));
  expect(moves).toEqual([
    'down',
    'left',
    'right',
    remove(0, 0),
    remove(0, 1),
    remove(1, 0),
    swap(0, 0, 1, 0),
    swap(0, 1, 1, 0),
  ]);
});

test.each([
  ['2 4 / 4 2', { remove: 1 }, false],
  ['2 4 / 4 2', { swap: 1 }, false],
  ['2 4 / 4 2', {}, true],
  ['2 4 / 8 16', { swap: 5 }, true],
  ['2 4 / 8 16', { remove: 1 }, false],
])('the stuck board %s with %j is over: %s', (text, counts, over) => {
  const powered = withPowerUps(base, counts);
  const state = powered.fromBoard(parseBoard(text));
  expect([state.over, powered.legalMoves(state).length === 0]).toEqual([over, over]);
});

test('a board that takes two swaps to free is over only with one, and the player finds them', () => {
  const triples = create2048({ ...presets.triples, size: 3 });
  const board = parseBoard('3 9 27 / 81 3 243 / 729 6561 3');
  const [one, two] = [1, 2].map((count) => withPowerUps(triples, { swap: count }));
  expect([one.fromBoard(board).over, two.fromBoard(board).over]).toEqual([true, false]);
  const byPlayer = (state) => two.play(state, createExpectimaxPlayer(two).bestMove(state));
  expect(two.legalMoves(byPlayer(byPlayer(two.fromBoard(board))))).toHaveLength(2);
});

test('the expectimax player slides while it can, and then spares its largest tile', () => {
  const player = createExpectimaxPlayer(withPowerUps(base, { remove: 2 }));
  const state = { ...game.fromBoard(parseBoard('32 4 / 8 2')), powerUps: { remove: 1, swap: 0 } };
  expect(game.play(state, player.bestMove(state)).board[0][0]).toBe(32);
  expect(player.bestMove({ ...state, board: parseBoard('32 4 / 2 2') })).toBeTypeOf('string');
});

test('the exact player uses a power-up that wins, even where it could slide', () => {
  const state = game.fromBoard(parseBoard('32 2 / . 32'));
  const powered = withPowerUps(game, { swap: 1 });
  const { bestMove, probability } = createExactPlayer(powered).analyze({
    ...state,
    board: parseBoard('32 2 / 2 32'),
    powerUps: powered.powerUps,
  });
  expect([bestMove.type, probability]).toEqual(['swap', 1]);
});

test('a win stays when its tile is removed, and a game that stopped at the win allows no power-up', () => {
  const won = game.play(game.fromBoard(parseBoard('64 4 / . .')), remove(0, 0));
  expect([won.won, game.load(game.save(won))]).toEqual([true, won]);
  const stopping = withPowerUps(create2048({ size: 2, target: 64, afterWin: 'stop' }), { remove: 1 });
  const stopped = stopping.fromBoard(parseBoard('64 4 / 4 2'));
  expect([stopped.over, stopping.whyIllegal(stopped, remove(0, 0)), stopping.keepPlaying(stopped).over]).toEqual([
    true,
    'the game is over',
    false,
  ]);
});

test('swapped tiles keep their ids, and a removed one is gone', () => {
  const after = (move) =>
    moveTiles(trackTiles(stuck.board), game.step(stuck, move)).tiles.map(
      ({ id, row, column }) => `${id}:${row}${column}`,
    );
  expect([after(swap(0, 0, 0, 1)), after(remove(0, 1))]).toEqual([
    ['0:01', '1:00', '2:10', '3:11'],
    ['0:00', '2:10', '3:11'],
  ]);
});

test('an edit keeps the power-ups, and a delta out of order is refused', () => {
  expect(editState(game, stuck, (draft) => (draft.board[0][0] = 8))).toMatchObject({
    over: false,
    powerUps: game.powerUps,
  });
  const first = playWithDelta(game, stuck, remove(0, 0));
  const second = playWithDelta(game, first.state, remove(1, 1));
  const large = withPowerUps(create2048({ size: 3 }), game.powerUps);
  const offBoard = playWithDelta(large, large.fromBoard(parseBoard('. . . / . . . / . 2 4')), remove(2, 2));
  for (const [state, delta] of [
    [second.state, first.delta],
    [{ ...first.state, spawnCount: first.state.spawnCount + 1 }, first.delta],
    [first.state, offBoard.delta],
  ]) {
    expectRefusal(() => undoDelta(game, state, delta), 'invalid-state', 'Undo the latest move first');
  }
});

test.each([
  [remove(5, 0), 'there is no tile in row 5, column 0'],
  [swap(0, 0, 1, 1), 'the two tiles are equal'],
  [{ type: 'swap', cells: [cell(0, 0)] }, 'a move must be'],
  [remove(0.5, 0), 'a move must be'],
  [swap(0, 0, 0, '1'), 'a move must be'],
  [{ type: 'remove' }, 'a move must be'],
  [{ ...swap(0, 0, 0, 1), type: 'turn' }, 'a move must be'],
  ['north', 'a move must be'],
  [null, 'a move must be'],
])('the move %j is refused', (move, reason) => {
  expect(game.whyIllegal(stuck, move)).toContain(reason);
  expectRefusal(() => game.play(stuck, move), 'illegal-move', reason);
});

test('wrong counts, games and states are refused', () => {
  expectRefusal(
    () => game.play({ ...stuck, powerUps: { remove: 0, swap: 1 } }, remove(0, 0)),
    'illegal-move',
    'no remove is left',
  );
  expectRefusal(() => game.play(base.start(), 'left'), 'invalid-state', 'state.powerUps.remove');
  expectRefusal(
    () => game.load(game.save(stuck).replace('"remove":2,"swap":1}}}', '"remove":9,"swap":1}}}')),
    'invalid-save',
    'from 0 to 2',
  );
  expectRefusal(() => withPowerUps(base, { undo: 1 }), 'invalid-option', 'one of remove, swap');
  expectRefusal(() => withPowerUps(base, { swap: -1 }), 'invalid-option', 'swap');
  expectRefusal(
    () => withPowerUps({ ...base, play: (state) => state }, {}),
    'invalid-option',
    'game.play was replaced',
  );
  expectRefusal(() => base.load(game.save(stuck)), 'invalid-save', 'powerUps');
});

test('a large board plays its power-ups, and refuses to list them', () => {
  const large = withPowerUps(create2048({ size: 200 }), { swap: 1 });
  const state = large.fromBoard(
    Array.from({ length: 200 }, (_, row) => Array.from({ length: 200 }, (_, column) => 2 + 2 * ((row + column) % 2))),
  );
  expect(large.play(state, swap(0, 0, 0, 1)).over).toBe(false);
  expectRefusal(() => large.legalMoves(state), 'limit-exceeded', 'the number of legal moves');
});

test('the swaps of a large board with one odd tile are listed without trying every pair', () => {
  const large = withPowerUps(create2048({ size: 256 }), { swap: 1 });
  const board = Array.from({ length: 256 }, () => Array(256).fill(2));
  board[100][7] = 4;
  expect(large.legalMoves(large.fromBoard(board))).toHaveLength(4 + 256 * 256 - 1);
});

test('the moves listed are the swaps that whyIllegal allows, in reading order', () => {
  const powered = withPowerUps(create2048({ size: 3 }), { swap: 1 });
  const state = powered.fromBoard(parseBoard('2 2 4 / 4 . 2 / 2 2 8'));
  const cells = [...Array(9).keys()].map((index) => ({ row: Math.floor(index / 3), column: index % 3 }));
  const swaps = cells.flatMap((one, index) =>
    cells.slice(index + 1).map((other) => ({ type: 'swap', cells: [one, other] })),
  );
  expect(powered.legalMoves(state).filter((move) => move.type)).toEqual(
    swaps.filter((swap) => powered.whyIllegal(state, swap) === null),
  );
});

test('the cells of a swap are put in reading order', () => {
  for (const [given, read] of [
    [swap(0, 1, 0, 0), swap(0, 0, 0, 1)],
    [swap(1, 0, 0, 1), swap(0, 1, 1, 0)],
    [swap(0, 1, 1, 0), swap(0, 1, 1, 0)],
    [swap(1, -0, -0, 1), swap(0, 1, 1, 0)],
  ]) {
    expect(game.codec.decodeMove(given)).toEqual(read);
  }
});

test.each([-1, 0.5, '1', null, 2])('a state with %j swaps left is refused', (left) => {
  const state = { ...stuck, powerUps: { remove: 0, swap: left } };
  expectRefusal(
    () => game.legalMoves(state),
    'invalid-state',
    'state.powerUps.swap must be a whole number from 0 to 1',
  );
});

test('a step says what a power-up did', () => {
  const none = { spawn: null, spawns: [], gained: 0, moved: true, merges: [], changes: [] };
  const after = (move) => ({ ...none, state: game.play(stuck, move) });
  expect(game.step(stuck, remove(0, 1))).toEqual({
    ...after(remove(0, 1)),
    slides: [],
    removed: { ...cell(0, 1), value: 4 },
  });
  expect(game.step(stuck, swap(0, 1, 0, 0))).toEqual({
    ...after(swap(0, 0, 0, 1)),
    slides: [
      { from: cell(0, 0), to: cell(0, 1), value: 2 },
      { from: cell(0, 1), to: cell(0, 0), value: 4 },
    ],
  });
  expect(game.outcomes(stuck, remove(0, 1))).toEqual([{ state: game.play(stuck, remove(0, 1)), probability: 1 }]);
});

test('a slide that moves nothing, or keepPlaying before the win, gives the very state', () => {
  const state = game.fromBoard(parseBoard('2 4 / . .'));
  for (const next of [game.play(state, 'up'), game.step(state, 'up').state, game.keepPlaying(state)])
    expect(next).toBe(state);
  expect(game.whyIllegal(state, 'up')).toBe('up moves nothing');
});

test.each([
  [{}, []],
  [{ remove: 1 }, ['remove', 'remove']],
  [{ swap: 1 }, ['swap']],
  [{ remove: 1, swap: 1 }, ['remove', 'remove', 'swap']],
])('with %j, the power-ups listed are %j', (counts, types) => {
  const powered = withPowerUps(game, counts);
  expect(powered.powerUps).toEqual({ remove: 0, swap: 0, ...counts });
  expect(powered.legalMoves(powered.fromBoard(parseBoard('2 4 / . .'))).map((move) => move.type ?? move)).toEqual([
    'down',
    ...types,
  ]);
});

test('new counts take the place of the old ones, also if they are higher', () => {
  const more = withPowerUps(game, { remove: 5 });
  const fresh = withPowerUps(base, { remove: 5 });
  expect(more.save(more.play(more.start(1), 'down'))).toBe(fresh.save(fresh.play(fresh.start(1), 'down')));
});

test('a count goes up to 1,000, and a state has all of its counts', () => {
  for (const name of ['remove', 'swap'])
    expectRefusal(
      () => withPowerUps(base, { [name]: 1001 }),
      'limit-exceeded',
      `${name} must be a whole number from 0 to 1000`,
    );
  expectRefusal(() => withPowerUps(base, 3), 'invalid-option', 'the power-ups must be an object');
  for (const act of [game.whyIllegal, game.step, game.outcomes, game.keepPlaying, game.save])
    expectRefusal(() => act({ ...stuck, powerUps: null }, 'left'), 'invalid-state', 'state.powerUps.remove');
  expect(game.play({ ...stuck, powerUps: { remove: 1, swap: -0 } }, remove(0, 0)).powerUps).toEqual({
    remove: 0,
    swap: 0,
  });
});

test('a wrong move is quoted, with the moves that there are', () => {
  const shapes = 'a move must be up, down, left, right, { type: "remove", cell } or { type: "swap", cells }';
  expect(game.whyIllegal(stuck, 7)).toBe(`${shapes}, but got 7`);
  for (const cells of ['ab', [cell(0, 0), null], [cell(0, 0), cell(0, 1), cell(1, 0)]])
    expectRefusal(() => game.codec.decodeMove({ type: 'swap', cells }), 'illegal-move', shapes);
  expectRefusal(
    () => game.play(stuck, swap(0, 0, 0, 2)),
    'illegal-move',
    'cannot play {"type": "swap"',
    'row 0, column 2',
  );
});
