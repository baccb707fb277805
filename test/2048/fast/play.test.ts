import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { expect, test, vi } from 'vitest';
import { transpose } from '../../../src/2048/fast/packed-row';
import { createRowCache, packRow, slotOf, unpackRow } from '../../../src/2048/fast/row-cache';
import { play as plainPlay } from '../../../src/2048/rules/move';
import { createRuleset } from '../../../src/2048/rules/ruleset';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { catalog, collapseSlide, gameOf } from '../variants/catalog';
import { direction, DIRECTIONS, positions, topRows } from '../variants';

// Mutation testing shares modules between test files, and one that is already loaded would not see the spy.
vi.hoisted(() => vi.resetModules());
vi.mock('../../../src/2048/rules/move', { spy: true });

/** Plays each move on both paths, and says how many of them the fast path handed over. */
function compare(game, start, moves) {
  const rules = createRuleset(game.options);
  let state = start;
  let handedOver = 0;
  for (const move of moves) {
    const plain = plainPlay(rules, state, move);
    plainPlay.mockClear();
    const fast = game.play(state, move);
    handedOver += plainPlay.mock.calls.length;
    expect(JSON.stringify([fast, fast === state])).toBe(JSON.stringify([plain, plain === state]));
    state = fast;
  }
  return { state, handedOver };
}

function expectSameGame(game, start, moves) {
  const { state, handedOver } = compare(game, start, moves);
  expect(handedOver).toBe(0);
  return state;
}

const circling = (count) => Array.from({ length: count }, (_, index) => DIRECTIONS[(index * index + (index >> 2)) % 4]);

const threesWithWalls = catalog.find(({ name }) => name === 'threes with walls');

function counting(rule) {
  const counted = { calls: 0, name: rule.name, merge: (front, back) => (counted.calls++, rule.merge(front, back)) };
  return counted;
}

test('the fast path gives what the plain path gives, spawns included', () => {
  const moves = fc.array(direction, { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(positions(fc.constant({ rows: 4, columns: 4 })), moves, moves, ({ game, state }, first, second) => {
      expectSameGame(game, game.keepPlaying(expectSameGame(game, state, first)), second);
      expectSameGame(game, state, second);
    }),
    runs(200),
  );
});

test('so it does to the end of many games on one warm cache', () => {
  const small = { target: 64, spawnPolicy: weightedSpawn({ 2: 1, 8: 1, 32: 1, 64: 0.05 }) };
  const asymmetric = {
    mergeRule: { name: 'up', merge: (front, back) => (front + 1 === back ? 1 : null) },
    spawnPolicy: weightedSpawn({ 1: 1, 2: 1, 4: 1 }),
  };
  for (const options of [small, asymmetric]) {
    const game = create2048(options);
    const ends = Array.from({ length: 30 }, (_, seed) => expectSameGame(game, game.start(seed), circling(100)));
    expect(ends.filter(game.isOver).length).toBeGreaterThan(5);
  }
});

test('a rule that makes more kinds of tile than fit hands over, and loses nothing', () => {
  const mergeRule = { name: 'any', merge: (front, back) => front + back };
  const weights = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [index + 1, 1]));
  for (const spawnPolicy of [weightedSpawn(), weightedSpawn(weights)]) {
    const game = create2048({ mergeRule, spawnPolicy });
    const { state, handedOver } = compare(game, game.start(), circling(600));
    expect(state.score).toBeGreaterThan(1000);
    expect(handedOver).toBeGreaterThan(0);
    expect(handedOver).toBeLessThan(600);
  }
});

test('no two rows of a board are one array, so that a structured clone can be edited', () => {
  const game = create2048();
  const lines = [0, 1, 2, 3].map(() => [0, 0, 0, 64]);
  for (let seed = 0; seed < 20; seed++) {
    const start = game.fromBoard(lines, { seed });
    for (const state of [game.start(seed), game.play(start, 'left'), game.play(start, 'up')]) {
      expect(new Set(structuredClone(state).board).size).toBe(4);
    }
  }
});

test('large tiles never saturate', () => {
  const game = create2048();
  for (let tile = 2; tile < 2 ** 52; tile *= 2) {
    expect(game.play(game.fromBoard(topRows([tile, tile, 0, 0])), 'right').board[0][3]).toBe(2 * tile);
  }
});

test('a custom rule is asked nothing when the game is made, and not again for rows that it has answered', () => {
  const mergeRule = counting(presets.fibonacci.mergeRule);
  const game = create2048({ ...presets.fibonacci, mergeRule });
  expect(mergeRule.calls).toBe(0);
  const start = game.start(1);
  circling(40).reduce(game.play, start);
  const { calls } = mergeRule;
  circling(40).reduce(game.play, start);
  expect([calls > 0, mergeRule.calls]).toEqual([true, calls]);
});

test('a policy that overrides a built-in one is called, and may itself call play', () => {
  const builtIn = weightedSpawn();
  const other = create2048().start(9);
  let depth = 0;
  const spawn = (context, random) => {
    if (depth++ === 0) game.play(other, 'down');
    depth--;
    return { ...builtIn.spawn(context, random), value: 8 };
  };
  const game = create2048({ spawnPolicy: { ...builtIn, spawn } });
  expect(expectSameGame(game, game.start(), circling(20)).board.flat()).not.toContain(2);
});

test('walls together with a policy that is not uniform take the plain path for every move', () => {
  const game = gameOf(threesWithWalls);
  const { handedOver } = compare(game, game.start(), circling(12));
  expect(handedOver).toBe(12);
});

test.each(catalog.filter((variant) => !variant.options.size && !variant.powerUps && variant !== threesWithWalls))(
  'so it does in the variant $name',
  (variant) => {
    // Longer games of lossy merges make more kinds of tile than the fast path has codes for.
    const moves = fc.array(direction, {
      maxLength: variant.options.slideRule === collapseSlide ? 30 : 120,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.nat(), moves, (seed, played) => {
        const game = gameOf(variant);
        expectSameGame(game, game.start(seed), played);
      }),
      runs(20),
    );
  },
);

test('a game that has been played for long shares its rows, and still gives equal rows arrays of their own', () => {
  const game = create2048();
  for (let seed = 0; seed < 20; seed++) expectSameGame(game, game.start(seed), circling(150));
  const [first, second] = [1, 2].map(() => game.play(game.fromBoard(Array(4).fill([0, 0, 0, 64])), 'left').board);
  expect([first.every((row, index) => row === second[index]), new Set(first).size]).toEqual([true, 4]);
});

test('a cache is full after 30 kinds of tile, or at half of its slots, and the next one is larger up to a bound', () => {
  const rules = createRuleset(create2048({ mergeRule: { name: 'never', merge: () => null } }).options);
  const withAllCodes = (rowsBefore) => {
    const cache = createRowCache(rules, rowsBefore);
    for (let tile = 1; tile <= 30; tile++)
      expect(unpackRow(cache, packRow(cache, [tile, 0, 0, 1]))).toEqual([tile, 0, 0, 1]);
    return cache;
  };
  const capacity = (rowsBefore) => {
    const crowded = withAllCodes(rowsBefore);
    const slots = [];
    while (!crowded.isFull) slots.push(slotOf(crowded, slots.length));
    expect(slots.every((slot, row) => slotOf(crowded, row) === slot)).toBe(true);
    return slots.length;
  };
  expect([0, 257, 513, 65_537].map(capacity)).toEqual([257, 513, 1025, 65_537]);
  const cache = withAllCodes(0);
  expect([cache.isFull, packRow(cache, [31, 0, 0, 0]) < 0, cache.isFull]).toEqual([false, true, true]);
});

test('a rule that fails on a pair spoils only the move that merges it', () => {
  const game = create2048({ mergeRule: { name: 'picky', merge: (front) => (front === 64 ? NaN : null) } });
  const start = game.fromBoard(topRows([64, 32, 0, 0]));
  const { state } = compare(game, start, ['right', 'down']);
  expectRefusal(() => game.play(state, 'left'), 'invalid-option', 'mergeRule "picky"');
});

test.each([4, 3])('spawnCount is refused past 2^53 - 1, each time, on a side of %i', (size) => {
  const game = create2048({ size });
  const last = game.play(
    { ...game.start(1), spawnCount: Number.MAX_SAFE_INTEGER - 1 },
    game.legalMoves(game.start(1))[0],
  );
  expect(last.spawnCount).toBe(Number.MAX_SAFE_INTEGER);
  for (const call of [game.play, game.play, game.step, game.outcomes]) {
    expectRefusal(() => call(last, game.legalMoves(last)[0]), 'limit-exceeded', 'spawnCount');
  }
});

test('transposing packed rows gives the packed columns', () => {
  const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
  const pack = (codes) => codes.reduceRight((row, code) => (row << 5) | code, 0);
  fc.assert(
    fc.property(four(four(fc.nat(31))), (grid) => {
      const rows = Int32Array.from(grid, pack);
      transpose(rows);
      expect([...rows]).toEqual(grid.map((_, column) => pack(grid.map((row) => row[column]))));
    }),
  );
});

test('a move that fails after its draws leaves the generator where it was', () => {
  const game = create2048();
  const rich = game.fromBoard(topRows([0, 0, 64, 64]), { score: Number.MAX_SAFE_INTEGER });
  const latest = game.play(rich, 'down');
  expect(() => game.play(latest, 'left')).toThrow('the score');
  expectSameGame(game, latest, ['up']);
});

test('a board edited by hand wins on its next move, as on the plain path', () => {
  const game = create2048();
  expect(expectSameGame(game, { ...game.start(), board: topRows([0, 2048, 0, 0]) }, ['left']).won).toBe(true);
});

test('a merge into a tile that has no code left hands over', () => {
  const game = create2048();
  for (let tile = 1001; tile <= 1029; tile++) game.play(game.fromBoard(topRows([tile, 0, 0, 0])), 'left');
  const { state, handedOver } = compare(game, game.fromBoard(topRows([0, 0, 2, 2])), ['left']);
  expect([state.board[0][0], handedOver]).toEqual([4, 1]);
});

test('a game with one side of four takes no 4×4 board', () => {
  for (const size of [
    { rows: 4, columns: 5 },
    { rows: 5, columns: 4 },
  ]) {
    expect(() => create2048({ size }).play(create2048().start(), 'left')).toThrow('must be a list of 5');
  }
});
