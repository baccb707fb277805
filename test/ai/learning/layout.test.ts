import fc from 'fast-check';
import { create2048, cappedMerge, edgeSpawn, presets, weightedSpawn } from 'tilemerge/2048';
import { trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { checkLayout, chooseLayout, Entry, NETWORK_BYTES, weightCount } from '../../../src/ai/learning/layout';
import { tilesToLearn } from '../../../src/ai/learning/learnable';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { runs } from '../../runs';

function layoutOf(options, size = 'large') {
  const rules = createPlainRules(create2048(options).options);
  return chooseLayout(rules, tilesToLearn(rules), NETWORK_BYTES[size]);
}

test('the classic game gets the four 6-tuples of the papers, in eight symmetries', () => {
  const { tiles, tables } = layoutOf({});
  expect([tiles.length, tiles.at(-1)]).toEqual([15, 32768]);
  expect(tables.map((table) => [table.length, table[0].map((cell) => cell.toString(16)).join('')])).toEqual(
    ['012345', '456789', '012456', '45689a'].map((cells) => [8, cells]),
  );
});

test('a small network on 3×3 has room for five 6-tuples', () => {
  const { tiles, tables } = layoutOf({ size: 3 }, 'small');
  expect([tiles.at(-1), tables.map(([tuple]) => tuple.length)]).toEqual([512, [6, 6, 6, 6, 6]]);
});

test('the levels are the tiles of the rules', () => {
  expect(layoutOf(presets.fibonacci).tiles.slice(0, 6)).toEqual([1, 2, 3, 5, 8, 13]);
  expect(layoutOf(presets.threes).tiles.slice(0, 6)).toEqual([1, 2, 3, 6, 12, 24]);
  expect(layoutOf(presets.capped).tiles.at(-1)).toBe(4096);
});

test.each([
  ['count up by one', (tile) => tile + 1, 15],
  ['grow tenfold', (tile) => tile * 10, 1e14],
])('tiles that %s get the levels of classic ones', (name, next, largest) => {
  const mergeRule = { name, merge: (front, back) => (front === back ? next(front) : null) };
  const { tiles, tables } = layoutOf({
    mergeRule,
    spawnPolicy: weightedSpawn({ 1: 9, [next(1)]: 1 }),
    target: largest,
  });
  expect([tiles.length, tiles.at(-1), tables]).toEqual([15, largest, layoutOf({}).tables]);
});

test('tuples share a table only under symmetries that the game has', () => {
  const sharing = (options) => layoutOf(options).tables[0].length;
  expect(
    [
      { size: { rows: 3, columns: 4 } },
      { walls: [{ row: 1, column: 1 }] },
      { walls: [{ row: 0, column: 1 }] },
      { spawnPolicy: edgeSpawn() },
    ].map(sharing),
  ).toEqual([4, 2, 1, 1]);
});

test('on any board a layout fits its size, sees every open cell and no wall, and can be loaded', () => {
  const side = fc.integer({ min: 2, max: 6 });
  const walls = fc.array(fc.record({ row: fc.nat(5), column: fc.nat(5) }), { maxLength: 4 });
  fc.assert(
    fc.property(side, side, walls, fc.constantFrom('classic', 'fibonacci'), (rows, columns, cells, preset) => {
      const inside = cells.filter(({ row, column }) => row > 0 && row < rows && column < columns);
      const options = { ...presets[preset], size: { rows, columns }, walls: inside, startTiles: 1 };
      const open = create2048(options)
        .start()
        .board.flat()
        .flatMap((tile, cell) => (tile < 0 ? [] : [cell]));
      for (const size of ['small', 'large']) {
        const layout = layoutOf(options, size);
        expect(4 * Entry.Fields * weightCount(layout)).toBeLessThanOrEqual(NETWORK_BYTES[size]);
        expect(new Set(layout.tables.flat(2))).toEqual(new Set(open));
        expect(checkLayout(layout, rows * columns)).toEqual(layout);
      }
    }),
    runs(25),
  );
});

test('a network takes no more than its size', () => {
  expect(trainNetwork(create2048(), { moves: 0 }).entries.byteLength).toBe(48 * 2 ** 20 + 12 * 128 * 60);
});

test('boards are downgraded only where each large tile merges with its equal alone', () => {
  const variants = [{}, presets.threes, { size: 5 }, { size: 3 }, presets.fibonacci, { mergeRule: cappedMerge(8192) }];
  expect(variants.map((options) => layoutOf(options).downgrades)).toEqual([true, true, true, false, false, false]);
});
