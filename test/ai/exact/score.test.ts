import fc from 'fast-check';
import { create2048, parseBoard, presets, withPowerUps } from 'tilemerge/2048';
import { createExactPlayer } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { cancel, mixes } from '../../2048/variants/mixes';
import { expectRefusal } from '../../expectations';
import { runs, slowTest } from '../../runs';

const forPoints = (game, options = {}) => createExactPlayer(game, { objective: 'score', ...options });

/** The points to come after a move, by the game's own outcomes. */
function definitionFor(game) {
  const known = new Map();
  const after = (state, move) =>
    game
      .outcomes(state, move)
      .reduce((sum, next) => sum + next.probability * (next.state.score - state.score + best(next.state)), 0);
  function best(state) {
    const key = JSON.stringify({ ...state, random: 0 });
    if (!known.has(key))
      known.set(key, state.over ? 0 : Math.max(...game.legalMoves(state).map((move) => after(state, move))));
    return known.get(key);
  }
  return { after, best };
}

function expectDefinition(game, state, player = forPoints(game)) {
  const { after, best } = definitionFor(game);
  const { bestMove, values } = player.analyze(state);
  for (const direction of game.directions) {
    const isLegal = game.whyIllegal(state, direction) === null;
    expect(values[direction]).toEqual(isLegal ? expect.closeTo(after(state, direction), 8) : null);
  }
  expect(bestMove && after(state, bestMove)).toEqual(state.over ? null : expect.closeTo(best(state), 8));
  return best(state);
}

test.each([
  [2, 2, 66.964149457101],
  [2, 3, 480.258271775958],
])('%i×%i has the known highest mean score', (rows, columns, known) => {
  expect(forPoints(create2048({ size: { rows, columns } })).startValue()).toBeCloseTo(known, 9);
});

slowTest('it agrees with the definition under any mix of options', () => {
  let scoring = 0;
  fc.assert(
    fc.property(mixes(), ({ game, start }) => void (scoring += Number(expectDefinition(game, start) > 0))),
    runs(80),
  );
  expect(scoring).toBeGreaterThan(20);
});

const corner = { name: 'corner', scoreBoard: (board) => 3 * board[0][0] + board[1][0] };

test.each([
  [
    'a score that tells mirror images apart, and can fall',
    () => create2048({ size: 2, scoreRule: corner }),
    '16 2 / 4 .',
  ],
  ['Threes', () => create2048({ ...presets.threes, size: 2, startTiles: 2 }), '3 1 / 6 .'],
  ['a power-up', () => withPowerUps(create2048({ size: 2 }), { remove: 1 }), '16 4 / 8 2'],
])('and to the end of the game with %s', (_, create, board) => {
  const game = create();
  expect(expectDefinition(game, game.fromBoard(parseBoard(board)))).not.toBe(0);
});

test('the points end with a win that stops the game, unless play goes on', () => {
  const game = create2048({ size: 2, target: 8, afterWin: 'stop' });
  const [player, start] = [forPoints(game), game.fromBoard(parseBoard('4 4 / . .'))];
  const goingOn = game.keepPlaying(game.play(start, 'left'));
  const points = [start, goingOn, start].map((state) => expectDefinition(game, state, player));
  expect(points[1]).toBeGreaterThan(2 * points[0]);
});

test('the value of the start includes what its tiles score', () => {
  const scoreRule = { name: 'a point for each tile', scoreBoard: (board) => 10 + board.flat().filter(Boolean).length };
  const game = create2048({ size: 2, scoreRule, startTiles: 1, maxMoves: 1 });
  expect(forPoints(game).startValue()).toBeCloseTo(12, 12);
});

test('where boards come back, it takes all the points and does not go round in circles', () => {
  const game = create2048({ size: 3, spawnsPerMove: 0 });
  const player = forPoints(game);
  let state = game.fromBoard(parseBoard('2 . 8 / . 4 . / . . 2'));
  expect(Math.max(...Object.values(player.analyze(state).values))).toBe(4 + 8 + 16);
  for (let moves = 0; moves < 8; moves++) state = game.play(state, player.bestMove(state));
  expect(state.score).toBe(4 + 8 + 16);
});

test('what it cannot solve is refused', () => {
  const classic = create2048();
  expectRefusal(() => forPoints(classic).bestMove(classic.start()), 'limit-exceeded', 'maxNodes');
  expectRefusal(() => forPoints(classic, { objective: 'points' }), 'invalid-option', '"win" or "score"');
  expectRefusal(() => forPoints(create2048({ scoreRule: corner, effectRule: cancel })), 'limit-exceeded', 'maxMoves');
});
