import { create2048, parseBoard, playWithDelta, presets, scriptedSpawn, undoDelta, withPowerUps } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal } from '../../expectations';

const expectMisfit = (game, state, delta, part = 'its move leads elsewhere') =>
  expectRefusal(() => undoDelta(game, state, delta), 'invalid-state', 'does not belong to this state', part);

describe('the delta of a slide', () => {
  test('does not fit a state with another spawn', () => {
    const game = create2048({ size: 2 });
    const { state, delta } = playWithDelta(game, game.fromBoard(parseBoard('. 8 / . .')), 'left');
    const board = state.board.map((cells) => cells.map((tile) => (tile && tile < 8 ? 16 : tile)));
    expectMisfit(game, { ...state, board }, delta);
  });

  test('does not fit a state with another memory', () => {
    const game = create2048(presets.threes);
    const { state, delta } = playWithDelta(game, game.start(1), 'left');
    expectMisfit(game, { ...state, memory: { ...state.memory, next: [6] } }, delta);
  });

  test('does not fit a game that had stopped before the move', () => {
    const [going, stopping] = ['continue', 'stop'].map((afterWin) => create2048({ size: 2, target: 8, afterWin }));
    const { state, delta } = playWithDelta(going, going.fromBoard(parseBoard('. 8 / . .')), 'left');
    expectMisfit(stopping, state, delta);
  });

  test('does not fit a game in which the move changes nothing', () => {
    const options = { size: 2, spawnPolicy: scriptedSpawn([{ row: 1, column: 1, value: 2 }]) };
    const game = create2048(options);
    const { state, delta } = playWithDelta(game, game.fromBoard(parseBoard('2 2 / . .')), 'left');
    expectMisfit(create2048({ ...options, mergeRule: { name: 'never', merge: () => null } }), state, delta);
  });

  test('does not fit a game of another size, or with another memory', () => {
    const spawnPolicy = scriptedSpawn([{ row: 3, column: 3, value: 2 }]);
    const [large, small, threes] = [{ spawnPolicy }, { size: 2 }, { spawnPolicy: presets.threes.spawnPolicy }].map(
      (options) => create2048(options),
    );
    const { state, delta } = playWithDelta(
      large,
      large.fromBoard(parseBoard('. 2 . . / . . . . / . . . . / . . . .')),
      'left',
    );
    expectMisfit(small, small.start(), delta, '');
    expectMisfit(threes, state, delta, 'the memory of spawnPolicy');
  });
});

describe('with power-ups', () => {
  const base = create2048({ size: 2, target: 8 });
  const game = withPowerUps(base, { remove: 1, swap: 1 });
  const before = game.fromBoard(parseBoard('2 4 / 8 .'));
  const cells = [
    { row: 0, column: 1 },
    { row: 1, column: 0 },
  ];
  const [remove, swap] = [
    { type: 'remove', cell: cells[0] },
    { type: 'swap', cells },
  ];

  test.each([remove, swap, 'right'])('%j is taken back, and so is a later choice to keep playing', (move) => {
    const { state, delta } = playWithDelta(game, before, move);
    expectFrozenJson(delta);
    expect(undoDelta(game, game.keepPlaying(state), delta)).toEqual(before);
  });

  test('a slide that moves nothing has no delta', () => {
    const { state, delta } = playWithDelta(game, before, 'left');
    expect(state).toBe(before);
    expect(delta).toBeNull();
  });

  test('a delta does not fit other counts, another board, or a board without its cells', () => {
    const { state, delta } = playWithDelta(game, before, remove);
    expectMisfit(game, { ...state, powerUps: before.powerUps }, delta);
    expectMisfit(game, { ...state, board: before.board }, delta);
    const large = withPowerUps(create2048({ size: 3 }), game.powerUps);
    for (const far of [
      { row: 0, column: 2 },
      { row: 2, column: 0 },
    ]) {
      const move = { type: 'swap', cells: [{ row: 0, column: 0 }, far] };
      expectMisfit(game, state, playWithDelta(large, large.fromBoard(parseBoard('2 . 4 / . . . / 4 . .')), move).delta);
    }
  });

  test('a game without them takes none back, and one with them takes nothing else for a delta', () => {
    const { state, delta } = playWithDelta(game, before, remove);
    for (const [by, wrong] of [
      [base, delta],
      [game, undefined],
      [game, [{}]],
      [game, { ...delta }],
    ])
      expectRefusal(() => undoDelta(by, state, wrong), 'invalid-state', 'delta must be what playWithDelta returned');
  });
});
