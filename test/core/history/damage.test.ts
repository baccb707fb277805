// What the refusal of a damaged history says, and which shapes count as damaged.
import { saveHistory, withHistory } from 'tilemerge';
import { expect, test } from 'vitest';
import { isPile, itemAt } from '../../../src/core/history/pile';
import { expectRefusal, viaJson } from '../../expectations';
import { counterWith } from '../saves/counter';

const counter = counterWith();
const undoable = withHistory(counter);
const items = (length) => Array(length).fill(0);

/** 65 moves: the newest on its own, and two chunks of older ones. */
const whole = Array(65).fill(1).reduce(undoable.play, undoable.start(0));
const undoAll = (history) => items(65).reduce(undoable.undo, history);
const save = (history) => saveHistory(counter, history);
const BAD_PART = 'a part of the history must be as the library left it';
const BAD_ENTRY = 'an entry of the history must be as the library left it';

test.each([
  [([, chunks]) => (chunks[1] = 'text'), undoAll, BAD_PART],
  [([, chunks]) => (chunks[1] = []), undoAll, BAD_PART],
  [([, chunks]) => chunks[1].push(chunks[1][0]), undoAll, BAD_PART],
  [([, chunks]) => (chunks[1] = []), (history) => withHistory(counter, { limit: 1 }).play(history, 1), BAD_PART],
  [([newest]) => (newest[0] = null), undoAll, BAD_ENTRY],
  [([newest]) => delete newest[0].state, undoAll, BAD_ENTRY],
  [([newest]) => delete newest[0].state, save, BAD_ENTRY],
  [([, chunks]) => chunks[1].pop(), save, 'the number of entries in the history must be its size, 65, but got 64'],
])('damage inside a history is named when it is reached (%#)', (edit, act, message) => {
  const history = viaJson(whole);
  edit(history.past.levels);
  expectRefusal(() => act(history), 'invalid-state', message);
});

test.each([
  [32, [items(32)], true],
  [3, [items(1), [items(2)]], true],
  [33, [items(33)], false],
  [34, [items(33), [items(1)]], false],
  [33, [[], [items(33)]], false],
  [2, ['a', [items(1)]], false],
  [0, [[]], false],
  [0, '', false],
])('a pile of %i has no level or chunk that is too long, or is no list (%#)', (size, levels, expected) =>
  expect(isPile({ size, levels })).toBe(expected),
);

test('an item in a damaged chunk is missing', () => {
  expect(itemAt({ size: 64, levels: [[], [items(32), 'text']] }, 63)).toBeUndefined();
});
