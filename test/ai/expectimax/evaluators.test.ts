import { create2048, presets, weightedSpawn, withPowerUps } from 'tilemerge/2048';
import { createExpectimaxPlayer, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { catalog, collapseSlide, playThrough } from '../../2048/variants/catalog';
import { expectRefusal } from '../../expectations';

const classic = create2048();
const gaps = (board) => board.flat().filter((tile) => tile === 0).length;
const variants = [
  { name: 'classic', options: { size: 3 } },
  ...catalog.filter(({ powerUps, options }) => !powerUps && options.slideRule !== collapseSlide),
];

test.each(variants)(
  'in $name, a deeper value is the mean over the outcomes of the best shallower one',
  ({ options }) => {
    const game = create2048(options);
    const network = trainNetwork(game, { moves: 2000 });
    for (const [judge, countsPoints] of [
      [{ network }, true],
      [{ evaluate: gaps }, false],
    ]) {
      const players = [1, 2, 3].map((depth) => createExpectimaxPlayer(game, { ...judge, depth, minProbability: 0 }));
      const { states } = playThrough(game, game.start(2), countsPoints ? 150 : 3);
      for (const state of [states[1], states.at(-2)]) {
        const [move] = game.legalMoves(state);
        for (const depth of [1, 2]) {
          const expected = game.outcomes(state, move).reduce((sum, { state: next, probability }) => {
            const { bestMove, values } = players[depth - 1].analyze(next);
            return sum + probability * ((countsPoints ? next.score - state.score : 0) + (values[bestMove] ?? 0));
          }, 0);
          expect(players[depth].analyze(state).values[move]).toBeCloseTo(expected, 6);
        }
      }
    }
  },
);

test('at depth 1, a value is what evaluate says of the slide', () => {
  const state = classic.fromBoard([
    [2, 2, 4, 4],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  const { values } = createExpectimaxPlayer(classic, { evaluate: gaps, depth: 1 }).analyze(state);
  expect(values).toEqual({ up: null, down: 12, left: 14, right: 14 });
});

test('whatever evaluate says, a loss is avoided and a win that stops the game is taken', () => {
  const game = create2048({ size: 2, target: 64, afterWin: 'stop' });
  const narrow = create2048({ size: { rows: 2, columns: 3 } });
  // After down, any tile ends the game. After right, a 2 does not.
  const cornered = narrow.fromBoard([
    [8, 16, 32],
    [2, 128, 0],
  ]);
  for (const evaluate of [(board) => -1e6 * gaps(board), (board) => 1e-6 * board[0][0], () => 0]) {
    expect(
      createExpectimaxPlayer(game, { evaluate }).bestMove(
        game.fromBoard([
          [32, 32],
          [2, 0],
        ]),
      ),
    ).toBe('left');
    expect(createExpectimaxPlayer(narrow, { evaluate, depth: 2 }).bestMove(cornered)).toBe('right');
  }
});

test.each([-1e9, -Number.MAX_VALUE])('a loss is worse than a value of %d that only a deeper search meets', (low) => {
  const game = create2048({ size: { rows: 2, columns: 3 } });
  const cornered = game.fromBoard([
    [8, 16, 32],
    [2, 128, 0],
  ]);
  const afterOneSlide = game.legalMoves(cornered).map((move) => String(game.slide(cornered.board, move).board));
  const evaluate = (board) => (afterOneSlide.includes(String(board)) ? 0 : low);
  const { bestMove, values } = createExpectimaxPlayer(game, { evaluate, depth: 2 }).analyze(cornered);
  expect([bestMove, Number.isFinite(values.down)]).toEqual(['right', true]);
});

test('it keeps to maxNodes, by default 20,000, and its async form gives the same', async () => {
  const game = create2048(presets.threes);
  const network = trainNetwork(game, { moves: 2000 });
  for (const maxNodes of [300, 5000, undefined]) {
    const player = createExpectimaxPlayer(game, { network, maxNodes });
    const analysis = player.analyze(game.start());
    expect(analysis.nodes).toBeLessThanOrEqual(maxNodes ?? 20_000);
    expect([analysis.depth > 1, await player.analyzeAsync(game.start())]).toEqual([true, analysis]);
  }
});

test('it frees a stuck board with a power-up', () => {
  const game = withPowerUps(create2048({ size: 2 }), { remove: 1 });
  const stuck = game.fromBoard([
    [2, 4],
    [4, 2],
  ]);
  expect(createExpectimaxPlayer(game, { network: trainNetwork(game, { moves: 500 }) }).bestMove(stuck).type).toBe(
    'remove',
  );
});

test('a wrong network or evaluate is named', () => {
  const network = trainNetwork(create2048({ size: 2 }), { moves: 0 });
  expectRefusal(() => createExpectimaxPlayer(classic, { network }), 'invalid-option', 'other rules');
  expectRefusal(() => createExpectimaxPlayer(classic, { network, evaluate: gaps }), 'invalid-option', 'left out');
  expectRefusal(
    () => createExpectimaxPlayer(classic, { evaluate: 5 }),
    'invalid-option',
    'evaluate must be a function',
  );
  const player = createExpectimaxPlayer(classic, { evaluate: () => NaN });
  expectRefusal(() => player.bestMove(classic.start()), 'invalid-option', 'the result of evaluate');
});

test('under evaluate, a spawn that stops the game counts as a win by the slide before it', () => {
  const game = create2048({ size: 2, target: 16, afterWin: 'stop', spawnPolicy: weightedSpawn({ 16: 1 }) });
  const valuesOf = (row) =>
    createExpectimaxPlayer(game, { depth: 2, evaluate: () => 1 }).analyze(game.fromBoard([row, [0, 0]])).values;
  expect(valuesOf([2, 4]).down).toBe(1000);
});
