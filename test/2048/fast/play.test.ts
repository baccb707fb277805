import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { countBits, findBit } from '../../../src/2048/fast/packed-row';
import { play as plainPlay } from '../../../src/2048/rules/move';
import { NO_FIT, RowTable } from '../../../src/2048/fast/row-cache';
import { direction, DIRECTIONS, positions, topRows } from '../variants';
import { runs } from '../../runs';

function expectSameGame(game, start, moves) {
  let state = start;
  for (const move of moves) {
    const plain = plainPlay(game.options, state, move);
    const fast = game.play(state, move);
    expect(JSON.stringify([fast, fast === state])).toBe(JSON.stringify([plain, plain === state]));
    state = fast;
  }
  return state;
}

const circling = (count) => Array.from({ length: count }, (_, index) => DIRECTIONS[(index * index + (index >> 2)) % 4]);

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

test('so it does to the end of many games on one warm table', () => {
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
    expect(expectSameGame(game, game.start(), circling(600)).score).toBeGreaterThan(1000);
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

test('a table is full after 31 kinds of tile, or 65,536 rows', () => {
  const table = new RowTable(presets.classic.mergeRule);
  for (let tile = 1; tile <= 31; tile++) expect(table.packTile(tile)).toBe(tile);
  for (let row = 1; row < 65536; row++) table.unpackRow(row, 0);
  expect(table.full).toBe(false);
  table.unpackRow(65536, 0);
  expect(table.full).toBe(true);
  table.full = false;
  expect([table.packTile(0.5), table.full, table.packTile(32), table.full]).toEqual([NO_FIT, false, NO_FIT, true]);
});

test('the bit tricks count and find set bits', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 0xffff }), (bits) => {
      const places = [...Array(16).keys()].filter((place) => bits & (1 << place));
      expect(countBits(bits)).toBe(places.length);
      expect(places.map((_, rank) => findBit(bits, rank))).toEqual(places);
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
  for (let tile = 1001; tile <= 1030; tile++) game.play(game.fromBoard(topRows([tile, 0, 0, 0])), 'left');
  expect(expectSameGame(game, game.fromBoard(topRows([0, 0, 2, 2])), ['left']).board[0][0]).toBe(4);
});

test('a game with one side of four takes no 4×4 board', () => {
  for (const size of [
    { rows: 4, columns: 5 },
    { rows: 5, columns: 4 },
  ]) {
    expect(() => create2048({ size }).play(create2048().start(), 'left')).toThrow('must be a list of 5');
  }
});
