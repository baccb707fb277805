import fc from 'fast-check';
import { create2048, parseBoard, presets, weightedSpawn } from 'tilemerge/2048';
import { createExpectimaxPlayer, reviewGame, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { Entry } from '../../../src/ai/learning/layout';
import { entriesOf } from '../../../src/ai/learning/network';
import { playThrough } from '../../2048/variants/catalog';
import { runs } from '../../runs';

const losesForCertain = (game, state, move) => game.outcomes(state, move).every((next) => next.state.over);

/** A network whose weights add up to less than 0 on every board. */
function gloomyNetwork(game) {
  const network = trainNetwork(game, { moves: 0 });
  const entries = entriesOf(network);
  for (let place = Entry.Weight; place < entries.length; place += Entry.Fields) entries[place] = -100;
  return network;
}

test.each([
  ['of five million moves', (game) => trainNetwork(game, { moves: 5_000_000 })],
  ['whose sums are all below 0', gloomyNetwork],
])('with a network %s, the player and the review prefer a safe move to a certain loss', (_, networkFor) => {
  const game = create2048();
  const network = networkFor(game);
  const start = game.fromBoard(parseBoard('16 4 2048 2 / 8 512 1024 32 / 32 128 256 8 / 4 32 4 4'));
  expect(['left', 'right'].map((move) => losesForCertain(game, start, move))).toEqual([true, false]);
  for (const budget of [{}, { depth: 2 }, { depth: 3 }]) {
    const { bestMove, values } = createExpectimaxPlayer(game, { network, ...budget }).analyze(start);
    const [review] = reviewGame(game, { start, moves: ['left'] }, { network, ...budget }).moves;
    expect([bestMove, values.left, review.best]).toEqual(['right', 8, 'right']);
    // After right, the two 8s merge whatever spawns.
    expect(values.right).toBeGreaterThanOrEqual(8 + 16);
  }
});

test('of two moves that score nothing, the one that loses for certain is worth less', () => {
  const scoreRule = { name: 'nothing for a 4', scoreMerge: (tile) => tile - 4 };
  const game = create2048({ size: { rows: 2, columns: 3 }, scoreRule });
  // After down, any tile ends the game. After right, a 2 does not.
  const start = game.fromBoard(parseBoard('8 16 32 / 2 128 .'));
  const { bestMove, values } = createExpectimaxPlayer(game, { network: gloomyNetwork(game), depth: 2 }).analyze(start);
  expect([bestMove, values.down]).toEqual(['right', 0]);
});

test('a certain loss is worth exactly 0, however the chances of the spawns are rounded', () => {
  const game = create2048({ size: { rows: 2, columns: 3 }, spawnPolicy: weightedSpawn({ 2: 6, 4: 3, 8: 1 }) });
  const player = createExpectimaxPlayer(game, { network: gloomyNetwork(game), depth: 2 });
  const start = game.fromBoard(parseBoard('64 16 32 / 256 128 .'));
  for (let score = 0; score < 400; score += 4) expect(player.analyze({ ...start, score }).values.down).toBe(0);
});

test.each([
  ['classic', {}],
  ['3×3', { size: 3 }],
  ['threes', presets.threes],
  ['fibonacci', { ...presets.fibonacci, size: 3 }],
  [
    'a score of the whole board',
    { size: 3, scoreRule: { name: 'top', scoreBoard: (board) => Math.max(...board.flat()) } },
  ],
])('in %s, a move is worth at least the points of its slide', (_, options) => {
  const game = create2048(options);
  const networks = [gloomyNetwork(game), trainNetwork(game, { moves: 20_000 })];
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...networks), fc.integer({ min: 1, max: 3 }), (seed, network, depth) => {
      const player = createExpectimaxPlayer(game, { network, depth });
      for (const state of playThrough(game, game.start(seed), 300).states.slice(-6)) {
        const { values } = player.analyze(state);
        for (const move of game.legalMoves(state))
          expect(values[move]).toBeGreaterThanOrEqual(game.slide(state.board, move).gained);
      }
    }),
    runs(20),
  );
});

test('on 3×3, the player ends no game by a certain loss that it could have avoided', () => {
  const game = create2048({ size: 3 });
  const player = createExpectimaxPlayer(game, { network: trainNetwork(game, { moves: 300_000 }), depth: 2 });
  const givenUp = [];
  for (let seed = 0; seed < 50; seed++) {
    for (let state = game.start(seed); !state.over;) {
      const [before, move] = [state, player.bestMove(state)];
      const loses = (tried) => losesForCertain(game, before, tried);
      state = game.play(before, move);
      if (state.over && loses(move) && !game.legalMoves(before).every(loses)) givenUp.push(before.board);
    }
  }
  expect(givenUp).toEqual([]);
});
