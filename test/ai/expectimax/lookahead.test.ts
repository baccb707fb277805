import fc from 'fast-check';
import { bagSpawn, cappedMerge, create2048, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { expectimax } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { reachableTiles, tileLevels } from '../../../src/ai/boards/tile-levels';
import { TranspositionTable } from '../../../src/ai/expectimax/bitboard/table';
import { TileCosts } from '../../../src/ai/expectimax/evaluators/built-in';
import { Budget } from '../../../src/search/budget';
import { runSync } from '../../../src/search/task';
import { positionOf } from '../../2048/engine/variants';
import { transposed } from '../../2048/variants';
import { catalog, heavySlide } from '../../2048/variants/catalog';
import { boards, onPlainPath, variants } from '../games';

const finish = (budget, work) => runSync({ optionNames: [], start: () => budget.finish(work, '') }, {});

/** Gives a function that searches a state with the bitboard's lookahead alone. */
function onBitboard(game) {
  const { target, afterWin } = game.options;
  const costs = new TileCosts(createPlainRules(game.options));
  return (state, horizon, budget = new Budget({}, false)) => {
    const setup = finish(new Budget({}, false), costs.setupFor(state.board, afterWin === 'stop' ? target : Infinity));
    const lookahead = setup.lookaheadAt(positionOf(setup.engine, state), new TranspositionTable(), budget);
    return finish(budget, lookahead.values({ minProbability: 0, prunes: true, ...horizon }));
  };
}

function expectSameValues(actual, expected) {
  for (const [direction, value] of Object.entries(expected)) {
    if (value === null) expect(actual[direction]).toBeNull();
    else expect(actual[direction]).toBeCloseTo(value, 5);
  }
}

/** Compares the two lookaheads on boards of these tiles, and says whether the bitboard's searched them or handed over. */
function comparePaths(options, tiles) {
  const game = create2048(options);
  const [plainGame, search] = [onPlainPath(game), onBitboard(game)];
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
      const [fast, plain] = [game, plainGame].map((each) => createExpectimaxPlayer(each, budget).analyze(state));
      expectSameValues(fast.values, plain.values);
      paths.add(search(state, { depth: budget.depth }) === 'unfit' ? 'handed over' : 'searched');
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
])('the lookahead of the bitboard gives the values of the general one: %s', (name, tiles) => {
  expect(comparePaths(variants[name].options, tiles)).toEqual(['searched']);
});

const walls = [
  { row: 1, column: 1 },
  { row: 0, column: 3 },
];

test.each([
  ['walls', { walls }, [2, 4, 8, 16]],
  ['triples', presets.triples, [3, 9, 27]],
  ['threes', presets.threes, [1, 2, 3, 6, 48, 384]],
  ['threes with walls', { ...presets.threes, walls }, [1, 2, 3, 6, 96]],
  ['a bag that spawns anywhere', { spawnPolicy: bagSpawn({ tiles: { 2: 2, 4: 1 } }) }, [2, 4, 8, 16]],
  [
    'a bag behind heavy tiles',
    { slideRule: heavySlide, spawnPolicy: bagSpawn({ tiles: { 2: 1 }, entry: 'behind' }) },
    [2, 4, 8, 16],
  ],
])('so it does in the variant: %s', (_, options, tiles) => expect(comparePaths(options, tiles)).toEqual(['searched']));

test('so it does with the largest tile that has a code', () => {
  expect(comparePaths({ mergeRule: cappedMerge(32768) }, [2, 4, 8192, 16384, 32768])).toEqual(['searched']);
});

test.each(['tiles near the packed limit', 'stop at the win'])('a search that hands over gives them too: %s', (name) => {
  expect(comparePaths(variants[name].options, variants[name].tiles)).toContain('handed over');
});

test('so does one whose bag has a tile that is too large to pack', () => {
  const spawnPolicy = bagSpawn({ tiles: { 2: 1, 65536: 1 } });
  expect(comparePaths({ spawnPolicy }, [2, 4])).toContain('handed over');
});

test("the player takes the bitboard for a bag, and with it that lookahead's default budget", () => {
  const game = create2048(presets.threes);
  const state = game.fromBoard([
    [384, 192, 96, 48],
    [3, 6, 12, 24],
    [1, 0, 2, 0],
    [0, 0, 0, 0],
  ]);
  const [fast, plain] = [game, onPlainPath(game)].map((each) => createExpectimaxPlayer(each).analyze(state).nodes);
  expect([fast > 25_000, plain <= 25_000]).toEqual([true, true]);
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

const small = catalog.filter(
  ({ options, powerUps }) =>
    ((!options.size && !powerUps && !options.target) || options.target > 100) && !options.geometry && !options.goal,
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
  const levelIn = (preset, seeds) => tileLevels(reachableTiles(createPlainRules(create2048(preset).options), seeds));
  expect([2, 3, 4, 2048, 2 ** 52].map(levelIn(presets.classic, [2, 4]))).toEqual([1, 1, 2, 11, 52]);
  expect([1, 2, 3, 5, 2584].map(levelIn(presets.fibonacci, [1, 2]))).toEqual([1, 2, 3, 4, 17]);
});

test.each([
  ['classic', [2, 4, 8, 16, 32]],
  ['threes', [1, 2, 3, 6, 48]],
])("in %s, where the bitboard's lookahead pauses changes nothing", (preset, tiles) => {
  const game = create2048(presets[preset]);
  const search = onBitboard(game);
  fc.assert(
    fc.property(boards(game, tiles), (board) => {
      const [eager, steady] = [true, false].map((pauses) => {
        const budget = Object.assign(new Budget({}, pauses), { longestStride: 1 });
        return {
          values: search(game.fromBoard(board), { depth: 6, minProbability: 0.005 }, budget),
          nodes: budget.nodes,
        };
      });
      expect(eager).toEqual(steady);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [{ size: 5 }, [2, 4, 8, 64]],
  [{ size: { rows: 3, columns: 6 }, walls }, [2, 4, 8, 64]],
  [{ size: 6, mergeRule: { name: 'any', merge: (a, b) => (a + b < 500 ? a + b : null) } }, [2, 4, 40, 90]],
])('a board is worth the same, whatever was judged before and however it is turned %#', (options, tiles) => {
  const game = create2048(options);
  const turned = create2048({
    ...options,
    size: { rows: game.options.size.columns, columns: game.options.size.rows },
    walls: options.walls?.map(({ row, column }) => ({ row: column, column: row })),
  });
  fc.assert(
    fc.property(boards(game, tiles), (board) => {
      const analysisIn = (each, rows) =>
        createExpectimaxPlayer(each, { depth: 2 }).analyze(each.fromBoard(rows)).values;
      const { up, down, left, right } = analysisIn(turned, transposed(board));
      expectSameValues(analysisIn(game, board), { up: left, down: right, left: up, right: down });
    }),
    { numRuns: 15 },
  );
});
