import { create2048, parseBoard, presets, withPowerUps } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

const powered = withPowerUps(create2048(), { remove: 1, swap: 1 });
const stuck = powered.fromBoard(parseBoard('2 4 8 16 / 4 8 16 32 / 8 16 32 64 / 16 32 64 128'));

test.each([
  ['the classic game', create2048(), 3000],
  ['Threes', create2048(presets.threes), 3000],
  ['5×5', create2048({ size: 5 }), 500],
  ['a stuck board with power-ups', powered, 10],
])('in %s, no call of a slow evaluate begins after the deadline', (_, game, quickCalls) => {
  let now = 0;
  vi.stubGlobal('performance', { now: () => now });
  const begun = [];
  function evaluate(board) {
    now += begun.push(now) > quickCalls ? 3 : 1e-6;
    return board[0][0];
  }
  const state = game === powered ? stuck : game.start(1);
  expect(game.legalMoves(state)).toContainEqual(
    createExpectimaxPlayer(game, { timeMs: 100, evaluate }).bestMove(state),
  );
  expect(now).toBeGreaterThanOrEqual(100);
  expect(begun.at(-1)).toBeLessThan(100);
});

test.each([1, 10, 50, 200])('a power-up that frees the board is chosen within %i nodes', (maxNodes) => {
  const { bestMove, nodes } = createExpectimaxPlayer(powered, { maxNodes }).analyze(stuck);
  expect(nodes).toBeLessThanOrEqual(maxNodes);
  expect(powered.legalMoves(powered.play(stuck, bestMove))).toContainEqual(expect.any(String));
});
