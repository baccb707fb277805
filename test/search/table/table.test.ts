// The table's storage, which a search of a small game never fills.
import { describe, expect, test } from 'vitest';
import { BEYOND_REACH, createScore, finalScoreOf } from '../../../src/search/score';
import { TableEntries } from '../../../src/search/table/entries';
import { hashKey, TableShard } from '../../../src/search/table/shard';
import { Bound, TableView } from '../../../src/search/table/view';

const keySpace = { game: {}, keyName: 'key' };
const range = (length) => Array.from({ length }, (_, index) => index);
const store = (view, key, value, work = 1) => view.store(key, 0, 1, createScore(value, 0, 1), Bound.Exact, 0, work);
const valueAt = (view, key) => view.lookUp(key, 0, 1)?.value;

describe.each([
  ['numbers', (index) => index * 1.5],
  ['strings', (index) => `state ${index}`],
])('with %s as keys', (_, keyOf) => {
  test('a large table splits as it grows, and keeps nearly every entry', () => {
    const entries = new TableEntries(2 ** 22);
    const view = new TableView(entries, keySpace);
    const indexes = range(20_000);
    for (const index of indexes) store(view, keyOf(index), index);
    const shards = new Set();
    const found = indexes.filter((index) => {
      const value = valueAt(view, keyOf(index));
      shards.add(entries.shard);
      return value === index;
    });
    expect([shards.size, entries.size]).toEqual([4, found.length]);
    expect(found.length).toBeGreaterThan(19_500);
  });

  test('the parts of a split share its bound', () => {
    const parts = new TableShard(400, Infinity).split(4);
    for (const part of parts) for (const key of range(2000).map(keyOf)) part.add(key, hashKey(key), 1, 1);
    expect(parts.map(({ size }) => size)).toEqual([100, 100, 100, 100]);
  });

  test('a full table forgets what an earlier call wrote, and then what saves least work', () => {
    const entries = new TableEntries(3);
    store(new TableView(entries, keySpace), keyOf(0), 0, 2 ** 20);
    const view = new TableView(entries, keySpace);
    const kept = () => range(5).filter((index) => valueAt(view, keyOf(index)) === index);
    [100, 2, 50].forEach((work, place) => store(view, keyOf(place + 1), place + 1, work));
    expect(kept()).toEqual([1, 2, 3]);
    store(view, keyOf(4), 4);
    expect(kept()).toEqual([1, 3, 4]);
  });
});

test('a win is stored by its distance from the state, and holds at any greater depth', () => {
  const view = new TableView(new TableEntries(10), keySpace);
  view.store('won', 2, 9, finalScoreOf(0.5, 5), Bound.AtLeast, 7, 1);
  expect([view.lookUp('won', 10, 3), view.bound, view.move]).toEqual([finalScoreOf(0.5, 13), Bound.AtLeast, 7]);
  expect([view.lookUp('won', 10, 2), view.move]).toEqual([undefined, 7]);
  expect([view.lookUp('other', 10, 3), view.move]).toEqual([undefined, -1]);
});

test('an estimate holds only at its own depth, and in its own call', () => {
  const entries = new TableEntries(10);
  const view = new TableView(entries, keySpace);
  view.store('open', 0, 4, createScore(3, 0, BEYOND_REACH), Bound.Exact, 0, 1);
  expect([3, 4, 5].map((depth) => view.lookUp('open', 0, depth)?.value)).toEqual([undefined, 3, undefined]);
  expect(new TableView(entries, keySpace).lookUp('open', 0, 4)).toBeUndefined();
});

test('a move whose index does not fit is stored as none', () => {
  const view = new TableView(new TableEntries(10), keySpace);
  const moves = [32_767, 32_768, 65_537].map((move) => {
    view.store(move, 0, 1, createScore(0, 0, 1), Bound.Exact, move, 1);
    view.lookUp(move, 0, 1);
    return view.move;
  });
  expect(moves).toEqual([32_767, -1, -1]);
});

test('the room of a string key that is forgotten is free again', () => {
  const shard = new TableShard(4, 5 * 60);
  const sizes = range(20).map((index) => {
    const key = `key ${index}`.padEnd(10);
    shard.add(key, hashKey(key), 1, 1);
    return shard.size;
  });
  expect(sizes).toEqual([1, 2, 3, ...Array(17).fill(4)]);
});
