import fc from 'fast-check';
import { bagSpawn, cappedMerge, create2048, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { expectimax } from 'tilemerge/search';
import { expect, test, vi } from 'vitest';
import { reachableTiles, tileLevels } from '../../../src/ai/boards/tile-levels';
import { createEvaluator, packedRowsFor } from '../../../src/ai/expectimax/choose-path';
import { BagLookahead } from '../../../src/ai/expectimax/packed/bag-lookahead';
import { PackedLookahead } from '../../../src/ai/expectimax/packed/lookahead';
import { PackedTable } from '../../../src/ai/expectimax/packed/table';
import { PlainLookahead } from '../../../src/ai/expectimax/plain-lookahead';
import { createSearchedRules } from '../../../src/ai/searched-game';
import { Budget } from '../../../src/search/budget';
import { runSync } from '../../../src/search/task';
import { catalog, heavySlide } from '../../2048/variants/catalog';
import { boards, onPlainPath, variants } from '../games';

const searches = {
  packed: vi.spyOn(PackedLookahead.prototype, 'costs'),
  bag: vi.spyOn(BagLookahead.prototype, 'costs'),
  plain: vi.spyOn(PlainLookahead.prototype, 'costs'),
};

/** An analysis, with the paths that made it. */
function analyze(game, budget, state) {
  Object.values(searches).forEach((spy) => spy.mockClear());
  const analysis = createExpectimaxPlayer(game, budget).analyze(state);
  const paths = Object.keys(searches).filter((path) => searches[path].mock.calls.length > 0);
  return { ...analysis, paths: paths.join(' then ') };
}

function expectSameValues(actual, expected) {
  for (const [direction, value] of Object.entries(expected)) {
    if (value === null) expect(actual[direction]).toBeNull();
    else expect(actual[direction]).toBeCloseTo(value, 5);
  }
}

/** The paths that searched boards of these tiles, after each answer was compared with that of the plain path. */
function comparePaths(options, tiles) {
  const game = create2048(options);
  const plainGame = onPlainPath(game);
  const budgets = fc.constantFrom(
    { depth: 1 },
    { depth: 2 },
    { depth: 3 },
    { depth: 3, minProbability: 0 },
    { depth: 3, minProbability: 0.2 },
  );
  const paths = new Set();
  fc.assert(
    fc.property(boards(game, tiles), budgets, (board, budget) => {
      const state = game.fromBoard(board);
      fc.pre(!state.over);
      const [fast, plain] = [game, plainGame].map((each) => analyze(each, budget, state));
      expectSameValues(fast.values, plain.values);
      expect(plain.paths).toBe('plain');
      paths.add(fast.paths);
    }),
    { numRuns: 40 },
  );
  return [...paths];
}

// No line of three moves reaches a tile without a code from these.
test.each([
  ['classic', [2, 4, 8, 16, 32]],
  ['tiles near the packed limit', [2, 4, 1024, 2048, 4096]],
  ['fibonacci', [1, 2, 3, 5, 8, 233]],
  ['capped', [2, 4, 8, 16]],
  ['asymmetric', [2, 4, 8, 16, 32]],
  ['three spawns', [2, 4, 8, 16, 32]],
  ['stop at the win', [2, 4]],
])('the packed search gives the values of the plain one: %s', (name, tiles) => {
  expect(comparePaths(variants[name].options, tiles)).toEqual(['packed']);
});

const walls = [
  { row: 1, column: 1 },
  { row: 0, column: 3 },
];

test.each([
  ['walls', { walls }, [2, 4, 8, 16], 'packed'],
  ['triples', presets.triples, [3, 9, 27], 'packed'],
  ['threes', presets.threes, [1, 2, 3, 6, 48, 384], 'bag'],
  ['threes with walls', { ...presets.threes, walls }, [1, 2, 3, 6, 96], 'bag'],
  ['a bag that spawns anywhere', { spawnPolicy: bagSpawn({ tiles: { 2: 2, 4: 1 } }) }, [2, 4, 8, 16], 'bag'],
  [
    'a bag behind heavy tiles',
    { slideRule: heavySlide, spawnPolicy: bagSpawn({ tiles: { 2: 1 }, entry: 'behind' }) },
    [2, 4, 8, 16],
    'bag',
  ],
])('so it does in the variant: %s', (_, options, tiles, path) => expect(comparePaths(options, tiles)).toEqual([path]));

test('so it does with the largest tile that has a code', () => {
  expect(comparePaths({ mergeRule: cappedMerge(32768) }, [2, 4, 8192, 16384, 32768])).toEqual(['packed']);
});

test.each(['tiles near the packed limit', 'stop at the win'])('a search that hands over gives them too: %s', (name) => {
  const paths = comparePaths(variants[name].options, variants[name].tiles);
  expect(paths).toContain('packed then plain');
  expect(paths).not.toContain('plain');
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
    analyze(each, { depth: 5, minProbability: 0 }, state),
  );
  expectSameValues(packed.values, plain.values);
  expect([packed.paths, plain.paths]).toEqual(['packed', 'plain']);
  expect(packed.nodes).toBeLessThan(plain.nodes / 2);
});

const small = catalog.filter(
  ({ options, powerUps }) => (!options.size && !powerUps && !options.target) || options.target > 100,
);

test.each([
  ...['classic', 'asymmetric', 'edge spawns', 'spawns by turns', '2×5'].map((name) => [name, variants[name]]),
  ...small.map((variant) => [variant.name, variant]),
])("the search is expectimax on the game's own outcomes: %s", (_, { options }) => {
  const game = create2048(options);
  const oneMove = createExpectimaxPlayer(game, { depth: 1 });
  const player = createExpectimaxPlayer(game, { depth: 3, minProbability: 0 });
  const evaluate = (state) =>
    Math.max(...Object.values(oneMove.analyze(state).values).filter((value) => value !== null));
  // So early in a game, no line is lost.
  for (const seed of [1, 2]) {
    const state = ['left', 'up'].reduce(game.play, game.start(seed));
    const { values } = expectimax(game, state, { depth: 2, evaluate });
    expectSameValues(player.analyze(state).values, Object.fromEntries(values.map(({ move, value }) => [move, value])));
  }
});

test('a level is the place of a tile among those that the rules make', () => {
  const levelIn = (preset, seeds) => tileLevels(reachableTiles(createSearchedRules(create2048(preset).options), seeds));
  expect([2, 3, 4, 2048, 2 ** 52].map(levelIn(presets.classic, [2, 4]))).toEqual([1, 1, 2, 11, 52]);
  expect([1, 2, 3, 5, 2584].map(levelIn(presets.fibonacci, [1, 2]))).toEqual([1, 2, 3, 4, 17]);
});

test('where the packed search pauses changes nothing', () => {
  const game = create2048();
  const finish = (budget, work) => runSync({ optionNames: [], start: () => budget.finish(work, '') }, {});
  const root = { cells: [], spawnCount: 0, score: 0, stopAt: Infinity };
  const rows = finish(
    new Budget({}, false),
    packedRowsFor(createSearchedRules(game.options), createEvaluator(game.options), root),
  );
  fc.assert(
    fc.property(boards(game, variants.classic.tiles), (board) => {
      const [eager, steady] = [true, false].map((pauses) => {
        const budget = Object.assign(new Budget({}, pauses), { longestStride: 1 });
        const lookahead = new PackedLookahead(rows, new PackedTable(), budget, board.flat());
        const costs = finish(budget, lookahead.costs({ depth: 6, minProbability: 0.005, margin: 150 }));
        return { costs, nodes: budget.nodes };
      });
      expect(eager).toEqual(steady);
    }),
    { numRuns: 30 },
  );
});
