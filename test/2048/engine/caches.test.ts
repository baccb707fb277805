import { expect, test } from 'vitest';
import { keyOf, LineCache, writeKey } from '../../../src/2048/engine/line-cache';
import { TileCodes } from '../../../src/2048/engine/tile-codes';

const keys = (count) => Array.from({ length: count }, (_, index) => Math.imul(index + 1, 0x2545f491) >>> 1);
const entryOf = (cache, key) => [...cache.entries.subarray(cache.slotOf(key), cache.slotOf(key) + 3)];
const has = (cache, key) => cache.entries[cache.slotOf(key)] === key;

function meet(cache, all) {
  for (const key of all) if (!has(cache, key)) cache.add(key, ~key, key >> 1);
}

test('a key holds up to six codes below 32, and tells lines of different lengths apart', () => {
  const cells = Int32Array.of(0, 31, 7, 0, 1, 31, 0, 32);
  const written = new Int32Array(8).fill(9);
  writeKey(written, [5, 4, 3, 2, 1, 0], keyOf(cells, [0, 1, 2, 3, 4, 5]));
  expect([...written]).toEqual([31, 1, 0, 7, 31, 0, 9, 9]);
  expect([keyOf(cells, [0, 1, 2, 3, 4, 5, 6]), keyOf(cells, [7, 0]), keyOf(cells, [0, 7])]).toEqual([-1, -1, -1]);
  expect(keyOf(cells, [0, 3])).not.toBe(keyOf(cells, [0, 3, 6]));
});

test('a line cache gives a key its own values or none, and grows until it has most that recur', () => {
  const [cache, all] = [new LineCache(Int32Array, 3), keys(1000)];
  for (let round = 0; round < 100; round++) meet(cache, all);
  const found = all.filter((key) => has(cache, key));
  expect(found.map((key) => entryOf(cache, key))).toEqual(found.map((key) => [key, ~key, key >> 1]));
  expect(found.length).toBeGreaterThan(900);
  expect(cache.entries.length).toBeLessThanOrEqual(3 * 2 ** 14);
});

test('it begins with 64 slots, never has more than 2¹⁷, and leaves out a line without a key', () => {
  const cache = new LineCache(Int32Array, 3);
  cache.add(-1, 5, 5);
  expect(cache.entries.some(Boolean)).toBe(false);
  meet(cache, keys(128));
  expect(cache.entries.length).toBe(3 * 64);
  cache.add(1, 0, 0);
  expect(cache.entries.length).toBe(3 * 128);
  meet(cache, keys(600_000));
  expect(cache.entries.length).toBe(3 * 2 ** 17);
});

test('tiles get their codes in the order in which they are met, however many and large they are', () => {
  const tiles = [4096, 4097, 2 ** 52, -1, ...Array.from({ length: 300 }, (_, index) => index + 1)];
  const codes = new TileCodes(tiles.slice(0, 2));
  expect(codes.largest).toBe(4097);
  for (let round = 0; round < 2; round++)
    expect(tiles.map((tile) => codes.codeOf(tile))).toEqual(tiles.map((_, index) => index + 1));
  expect([codes.tiles, codes.codeOf(0), codes.largest]).toEqual([[0, ...tiles], 0, 2 ** 52]);
});
