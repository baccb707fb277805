// What a search remembers has bounds, and grows towards them in steps.
import { createTable, mcts } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { Twins } from '../../../src/search/game/twins';
import { Repetitions } from '../../../src/search/minimax/engine/repetitions';
import { createScore } from '../../../src/search/score';
import { TableEntries } from '../../../src/search/table/entries';
import { Entry, hashKey, TableShard } from '../../../src/search/table/shard';
import { Bound, TableView } from '../../../src/search/table/view';
import { expectRefusal } from '../../expectations';

const range = (length) => Array.from({ length }, (_, index) => index);
const add = (shard, key) => shard.add(key, hashKey(key), 1, 1);
const slotsOf = (shard) => shard.entries.byteLength / Entry.Bytes;

test('a table takes only its own option, up to 2^30 entries', () => {
  expect([createTable().maxEntries, createTable({ maxEntries: 2 ** 30 }).size]).toEqual([2 ** 23, 0]);
  expectRefusal(() => createTable({ maxEntries: 2 ** 30 + 1 }), 'limit-exceeded', 'maxEntries');
  expectRefusal(() => createTable({ size: 1 }), 'invalid-option', 'one of maxEntries');
});

test('a shard grows when it is more than half full: fourfold while it is small, then twofold, up to its bound', () => {
  const shard = new TableShard(300_000, Infinity);
  const growths = [];
  for (let key = 0; slotsOf(shard) < 300_000 && key < 200_000; key++) {
    const [size, slots] = [shard.size, slotsOf(shard)];
    add(shard, key);
    if (slotsOf(shard) !== slots) growths.push([size - slots / 2, slotsOf(shard)]);
  }
  expect(growths).toEqual([512, 2048, 8192, 32_768, 131_072, 262_144, 300_000].map((slots) => [1, slots]));
});

test('a full shard keeps its memory', () => {
  const shard = new TableShard(8, Infinity);
  const { entries } = shard;
  for (const key of range(50)) add(shard, key);
  expect([shard.entries === entries, shard.size]).toEqual([true, 8]);
});

test('string keys are all forgotten when the next would not fit', () => {
  // A key of 10 letters takes 60 bytes.
  const sizesIn = (shard) => range(5).map((index) => (add(shard, `key ${index}`.padEnd(10)), shard.size));
  expect(sizesIn(new TableShard(100, 180))).toEqual([1, 2, 3, 1, 2]);
  expect(sizesIn(new TableShard(400, 240).split(2)[0])).toEqual([1, 2, 1, 2, 1]);
});

test('the parts of a split take the room of the whole between them', () => {
  expect(new TableShard(4000, Infinity).split(4).map(slotsOf)).toEqual([32, 32, 32, 32]);
});

test.each([
  [2 ** 20, 1],
  [2 ** 20 + 1, 2],
  [2 ** 30, 256],
])('a table of %i entries is one shard up to 16,384 of them, and then %i', (maxEntries, count) => {
  const entries = new TableEntries(maxEntries);
  const shardCount = () => new Set(range(3000).map((key) => (entries.find(key, 1), entries.shard))).size;
  for (let key = 0; entries.size < 2 ** 14 && key < 20_000; key++) entries.findOrAdd(key, 1, 1);
  expect(shardCount()).toBe(1);
  entries.findOrAdd(-1, 1, 1);
  expect(shardCount()).toBe(count);
});

test('a table has numbers for 32,767 calls', () => {
  const entries = new TableEntries(1);
  const keySpace = { game: {}, keyName: 'key' };
  let stamp = 0;
  while (entries.canOpen && stamp < 40_000) ({ stamp } = entries.open(keySpace));
  expect(stamp).toBe(32_767);
});

test('moves are matched with those of the first 16,384 keys', () => {
  const twins = new Twins({ key: (state) => state });
  for (const state of range(2 ** 14 + 1)) twins.firstOf(state, 'first');
  expect([2 ** 14 - 1, 2 ** 14].map((state) => twins.firstOf(state, 'second'))).toEqual(['first', 'second']);
});

test('mcts lists only the distinct moves of a compact form, where a state has more than 2,048', () => {
  const gameOf = (width) => ({
    legalMoves: (ply) => (ply === 0 ? range(width) : []),
    play: () => 1,
    turn: () => 0,
    payoff: () => 0,
  });
  const compact = () => ({ game: gameOf(2), encode: (ply) => ply, decodeMove: (_, move) => 10 * move });
  const listed = (game) => mcts(game, 0, { playouts: 1 }).moves.map(({ move }) => move);
  expect(listed({ ...gameOf(2049), compact }).sort()).toEqual([0, 10]);
  expect([listed({ ...gameOf(2048), compact }).length, listed(gameOf(2049)).length]).toEqual([2048, 2049]);
});

test('once 128 MiB of met states are forgotten, no score that rests on them is used under a repetition rule', () => {
  const view = new TableView(new TableEntries(10), { game: {}, keyName: 'key' });
  const repetitions = new Repetitions(new Set(), view);
  const store = (key) => repetitions.store(key, 1, 1, createScore(5, 0, 2), Bound.Exact, 0, 1);
  const known = (...keys) => keys.map((key) => repetitions.lookUp(key, 1, 1)?.value);
  const visit = (key, ...below) => {
    repetitions.enter(key, 1);
    for (const each of below) repetitions.meet(each, 2);
    store(key);
  };
  // A state takes 128 bytes and two for a letter, so these three fill the room exactly.
  visit(1);
  visit(2, 'x'.repeat(2 ** 26 - 192));
  expect(known(1, 2)).toEqual([5, 5]);
  visit(2, 3);
  visit(4, 5);
  expect(known(1, 2, 4)).toEqual([undefined, undefined, 5]);
});
