import { asDuel, bagSpawn, create2048, parseBoard, weightedSpawn } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { edited, expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';

const at = (row, column, value) => ({ row, column, value });

function slidLeft(spawnPolicy, text = '. 8 / . .') {
  const game = create2048({ size: 2, target: 16, spawnPolicy });
  const duel = asDuel(game);
  const start = duel.start(game.fromBoard(parseBoard(text)));
  return { duel, start, slid: duel.play(start, 'left') };
}

describe('without a memory', () => {
  const { duel, start, slid } = slidLeft(weightedSpawn());

  test('each tile that is listed lands where it says', () => {
    const tiles = duel.legalMoves(slid);
    expect(tiles).toStrictEqual(
      [
        [0, 1],
        [1, 0],
        [1, 1],
      ].flatMap((cell) => [at(...cell, 2), at(...cell, 4)]),
    );
    for (const { row, column, value } of tiles) {
      expect(duel.whyIllegal(slid, at(row, column, value))).toBeNull();
      expect(duel.play(slid, at(row, column, value)).board[row][column]).toBe(value);
    }
  });

  test.each([
    at(0, 0, 2),
    at(2, 1, 2),
    at(1, 2, 2),
    at(1, 1, 8),
    at(1, 1, '2'),
    { ...at(1, 1, 2), memory: 1 },
    'left',
    null,
  ])('%j cannot be placed', (move) => {
    expect(duel.whyIllegal(slid, move)).toContain('is not among the tiles that player 1 may place');
    expectRefusal(() => duel.play(slid, move), 'illegal-move', 'cannot play', 'not among the tiles');
  });

  test('the tiles are those of the very slide and board, whatever was asked before', () => {
    const other = slidLeft(weightedSpawn(), '. . / . 8').slid;
    const taken = [slid, duel.play(start, 'down'), slid, other].map(
      (state) => duel.whyIllegal(state, at(0, 0, 2)) !== null,
    );
    expect(taken).toEqual([true, false, true, false]);
  });

  test('a state that its owner changes is read again, and is never frozen', () => {
    const [mine, position] = [viaJson(slid), viaJson(start.position)];
    expect(duel.legalMoves(mine)).toHaveLength(6);
    mine.position.board[1][0] = 2;
    expect(duel.legalMoves(mine)).toHaveLength(4);
    [duel.play(mine, at(1, 1, 2)), duel.start(position), duel.play(viaJson(start), 'left')].forEach(expectFrozenJson);
    [mine, position].forEach(expectUnfrozen);
  });

  test('a stored move is a tile or a direction', () => {
    expect([{ ...at(-0, -0, 2), note: 1 }, ' Up'].map(duel.codec.decodeMove)).toStrictEqual([at(0, 0, 2), 'up']);
    for (const move of [at(0.5, 0, 2), at(0, null, 2), at(0, 0)])
      expectRefusal(() => duel.codec.decodeMove(move), 'illegal-move', 'a move must be');
  });

  test('nothing is played once the slide has won', () => {
    const { start, slid: won } = slidLeft(weightedSpawn(), '8 8 / . .');
    expect([start.over, won.over, duel.whyIllegal(won, at(1, 1, 2)), duel.maxPayoff]).toEqual([
      false,
      true,
      'the game is over',
      1,
    ]);
    expectRefusal(() => duel.play(won, at(1, 1, 2)), 'illegal-move', 'the game is over');
  });

  test.each([
    [(state) => (state.direction = 'up'), 'state.direction must be a slide that moves'],
    [(state) => (state.position.board[0][1] = 16), 'state.direction must be a slide that moves'],
    [(state) => (state.direction = 'north'), 'a move must be'],
  ])('a save with a slide that cannot have been made is refused: %#', (edit, part) => {
    expectRefusal(() => duel.load(edited(duel.save(slid), (save) => edit(save.state))), 'invalid-save', part);
  });

  test('so is such a state', () => {
    expectRefusal(() => duel.legalMoves({ ...slid, direction: 'up' }), 'invalid-state', 'a slide that moves');
    expectRefusal(() => duel.turn(null), 'invalid-state', 'state must be a state of the duel');
  });
});

test('a tile that a policy lists twice is one move', () => {
  const tile = at(1, 1, 2);
  const { duel, slid } = slidLeft({
    name: 'twice',
    spawn: () => tile,
    outcomes: () => Array(2).fill({ ...tile, probability: 0.5 }),
  });
  expect(duel.legalMoves(slid)).toEqual([tile]);
});

test('a policy that lists no tiles makes no duel', () => {
  expectRefusal(
    () => slidLeft({ name: 'secret', spawn: () => null }),
    'invalid-option',
    'outcomes in spawnPolicy "secret" must be a function that lists what the opponent may place',
  );
});

test('a move names the memory only if there is a choice of it', () => {
  const forced = slidLeft(bagSpawn({ tiles: { 2: 1 }, entry: 'behind' }));
  expect(forced.duel.play(forced.slid, at(0, 1, 2)).memory).toEqual({ bag: { 2: 1 }, next: [2] });

  const { duel, start, slid } = slidLeft(bagSpawn({ tiles: { 2: 2, 4: 2 }, entry: 'behind' }));
  const moves = duel.legalMoves(slid);
  expect(slid.memory).toEqual(start.position.memory);
  expect(moves.map((move) => duel.play(slid, move).memory.next)).toEqual([[2], [4]]);
  expect(duel.whyIllegal(slid, { ...moves[0], memory: undefined })).toContain('not among the tiles');
});
