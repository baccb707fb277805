import fc from 'fast-check';
import { classicMerge, create2048, fibonacciMerge } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { expectimax } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { climbLadder, levelsOn } from '../../../src/ai/boards/tile-levels';
import { packedLookahead } from '../../../src/ai/expectimax/choose-path';
import { PackedCache } from '../../../src/ai/expectimax/packed/table';
import { ChanceMeter } from '../../../src/search/expectimax/limits';
import { runTask } from '../../../src/search/task';
import { boards, variants } from '../games';

/** A copy of a policy is not known to be uniform, so its game takes the plain path. */
function onPlainPath(game) {
  const { spawnPolicy } = game.options;
  return create2048({ ...game.options, spawnPolicy: { ...spawnPolicy } });
}

function expectSameValues(actual, expected) {
  for (const [direction, value] of Object.entries(expected)) {
    if (value === null) expect(actual[direction]).toBeNull();
    else expect(actual[direction]).toBeCloseTo(value, 5);
  }
}

const packable = [
  'classic',
  'tiles near the packed limit',
  'fibonacci',
  'capped',
  'asymmetric',
  'three spawns',
  'stop at the win',
];

test.each(packable)('the packed search gives the values of the plain one: %s', (name) => {
  const { options, tiles } = variants[name];
  const game = create2048(options);
  const budgets = fc.constantFrom(
    { depth: 1 },
    { depth: 2 },
    { depth: 3 },
    { depth: 3, minProbability: 0 },
    { depth: 3, minProbability: 0.2 },
  );
  fc.assert(
    fc.property(boards(game, tiles), budgets, (board, budget) => {
      const state = game.fromBoard(board);
      const [packed, plain] = [game, onPlainPath(game)].map((each) =>
        createExpectimaxPlayer(each, budget).analyze(state),
      );
      expectSameValues(packed.values, plain.values);
    }),
    { numRuns: 40 },
  );
});

test('deeper than the property tests go, the table changes no value and saves nodes', () => {
  const game = create2048();
  const state = game.fromBoard([
    [256, 128, 64, 32],
    [2, 4, 8, 16],
    [8, 16, 4, 2],
    [2, 4, 0, 0],
  ]);
  const [packed, plain] = [game, onPlainPath(game)].map((each) =>
    createExpectimaxPlayer(each, { depth: 5, minProbability: 0 }).analyze(state),
  );
  expectSameValues(packed.values, plain.values);
  expect(packed.nodes).toBeLessThan(plain.nodes / 2);
});

test.each(['classic', 'asymmetric', 'edge spawns', 'spawns by turns', '2×5'])(
  "the search is expectimax on the game's own outcomes: %s",
  (name) => {
    const { options } = variants[name];
    const game = create2048(options);
    const glance = createExpectimaxPlayer(game, { depth: 1 });
    const player = createExpectimaxPlayer(game, { depth: 3, minProbability: 0 });
    const evaluate = (state) =>
      Math.max(...Object.values(glance.analyze(state).values).filter((value) => value !== null));
    // So early in a game, no line is lost.
    for (const seed of [1, 2]) {
      const state = ['left', 'up'].reduce(game.play, game.start(seed));
      const { values } = expectimax(game, state, { depth: 2, evaluate });
      expectSameValues(
        player.analyze(state).values,
        Object.fromEntries(values.map(({ move, value }) => [move, value])),
      );
    }
  },
);

test('a level is the place of a tile among those that the rules make', () => {
  expect([2, 3, 4, 2048, 2 ** 52].map(levelsOn(climbLadder(classicMerge, [2, 4])))).toEqual([1, 1, 2, 11, 52]);
  expect([1, 2, 3, 5, 2584].map(levelsOn(climbLadder(fibonacciMerge, [1, 2])))).toEqual([1, 2, 3, 4, 17]);
});

test('where the packed search pauses changes nothing', () => {
  const cache = new PackedCache();
  const game = create2048();
  fc.assert(
    fc.property(boards(game, variants.classic.tiles), (board) => {
      const [eager, steady] = [1, Infinity].map((nodesPerPause) => {
        const meter = Object.assign(new ChanceMeter({}), { nodesPerPause });
        const root = { cells: board.flat(), spawnCount: 0, stopAt: Infinity };
        const lookahead = runTask(packedLookahead(game.options, root, meter, () => cache));
        const costs = runTask(meter.run(lookahead.costs({ depth: 6, minProbability: 0.005, margin: 150 }), null));
        return { costs, nodes: meter.nodes };
      });
      expect(eager).toEqual(steady);
    }),
    { numRuns: 30 },
  );
});
