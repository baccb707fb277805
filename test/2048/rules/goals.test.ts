import { create2048, editState, parseBoard, rebuild2048, scoreGoal, weightedSpawn, withPowerUps } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';

const board = parseBoard('4 4 / . 2');
const countOf = (cells) => cells.flat().filter(Boolean).length;

describe('goal', () => {
  test('takes the place of the target', () => {
    const wonAt = (points) => {
      const game = create2048({ size: 2, target: 4, goal: scoreGoal(points) });
      return [game.fromBoard(board), game.play(game.fromBoard(board), 'left')].map(game.hasWon);
    };
    expect([wonAt(8), wonAt(9)]).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  test('can hold at the start, and after an edit', () => {
    const game = create2048({ size: 2, goal: scoreGoal(8), afterWin: 'stop' });
    expect(game.fromBoard(board, { score: 8 })).toMatchObject({ won: true, over: true });
    expect(editState(game, game.fromBoard(board), (draft) => void (draft.score = 8)).won).toBe(true);
  });

  test('is asked when all the tiles of a move have spawned', () => {
    const wonWith = (tiles) => {
      const goal = { name: 'count', reached: (state) => countOf(state.board) === tiles };
      const game = create2048({ size: 3, goal, spawnsPerMove: 2 });
      const start = game.fromBoard(parseBoard('4 4 8 / 4 4 8 / 4 4 .'));
      const states = [game.play(start, 'left'), game.step(start, 'left').state, game.outcomes(start, 'left')[0].state];
      return states.map(game.hasWon).join();
    };
    expect([5, 6, 7].map(wonWith)).toEqual(['false,false,false', 'false,false,false', 'true,true,true']);
  });

  test('stays won, also in a save', () => {
    const goal = { name: 'corner', reached: (state) => state.board[0][0] === 8 };
    const game = create2048({ size: 2, goal, spawnsPerMove: 0 });
    const later = ['left', 'right'].reduce(game.play, game.fromBoard(board));
    expect([later.won, goal.reached(later)]).toEqual([true, false]);
    expect(game.load(game.save(later))).toEqual(later);
  });

  test('is described without the target, and rebuilt', () => {
    const { description } = create2048({ target: 64, goal: scoreGoal(500) });
    expect([description.rules.goal, 'target' in description.rules]).toEqual([
      { name: 'tilemerge/score', parameters: { points: 500 } },
      false,
    ]);
    expect(rebuild2048(description).description).toEqual(description);
  });

  test('is refused if it is wrong, or answers wrongly', () => {
    expectRefusal(() => scoreGoal(0), 'invalid-option', 'the points of scoreGoal');
    expectRefusal(() => create2048({ goal: 500 }), 'invalid-option', 'goal');
    const vague = create2048({ goal: { name: 'vague', reached: ({ score }) => score } });
    expectRefusal(() => vague.start(), 'invalid-option', 'the answer of goal "vague" must be true or false, but got 0');
  });
});

describe('maxMoves', () => {
  const game = create2048({ size: 3, maxMoves: 2, spawnPolicy: weightedSpawn({ 2: 1 }) });
  const start = game.fromBoard(parseBoard('8 . . / . . . / . . .'));
  const end = ['right', 'down'].reduce(game.play, start);

  test('counts the moves that move, and ends the game', () => {
    expect([start, game.play(start, 'up'), game.play(start, 'right'), end].map((state) => state.movesLeft)).toEqual([
      2, 2, 1, 0,
    ]);
    expect([end.over, end.won, game.legalMoves(end)]).toEqual([true, false, []]);
    expect(game.play(end, 'up')).toBe(end);
    expect(game.load(game.save(end))).toEqual(end);
  });

  test('adds nothing to a game without it', () => {
    expect(Object.keys(create2048().start())).not.toContain('movesLeft');
    expect(Object.keys(create2048().description.rules)).not.toContain('maxMoves');
  });

  test('lets the last move win, after which there is no playing on', () => {
    const short = create2048({ size: 2, maxMoves: 1, target: 8, afterWin: 'stop' });
    expect(short.keepPlaying(short.play(short.fromBoard(board), 'left'))).toMatchObject({ won: true, over: true });
  });

  test('counts a power-up', () => {
    const powered = withPowerUps(create2048({ size: 2, maxMoves: 1 }), { remove: 2 });
    const state = powered.play(powered.fromBoard(board), { type: 'remove', cell: { row: 0, column: 0 } });
    expect([state.movesLeft, state.over, powered.legalMoves(state)]).toEqual([0, true, []]);
  });

  test.each([0, -1, 1.5, '3', null])('%j is refused', (maxMoves) =>
    expectRefusal(() => create2048({ maxMoves }), 'invalid-option', 'maxMoves'),
  );

  test.each([undefined, -1, 3, 0.5, '1'])('a state or a save with %j moves left is refused', (movesLeft) => {
    for (const call of [game.play, game.step])
      expectRefusal(() => call({ ...start, movesLeft }, 'right'), 'invalid-state', 'movesLeft', 'from 1 to 2');
    const text = edited(game.save(start), ({ state }) => (state.movesLeft = movesLeft));
    expectRefusal(() => game.load(text), 'invalid-save', 'movesLeft', 'from 0 to 2');
  });
});
