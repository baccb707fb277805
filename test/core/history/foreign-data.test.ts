// Histories that were stored and edited, and values that are not plain JSON.
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { loadHistory, saveHistory, withHistory } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { describe, expect, test } from 'vitest';
import { attempt, edited, expectFrozenJson, expectRefusal, viaJson } from '../../expectations';

const babylon = createBabylon();
const game = create2048();
const codec = { encodeState: Number, decodeState: Number, decodeMove: Number, size: () => 1 };
const counter = {
  legalMoves: () => [1],
  play: (count, add) => count + add,
  description: { game: 'counter', rules: {} },
  codec,
};

function played(each, start, count, options = {}) {
  const undoable = withHistory(each, options);
  let history = undoable.start(start);
  for (let move = 0; move < count; move++) history = undoable.play(history, undoable.legalMoves(history)[0]);
  return history;
}

describe('the moves of a saved history', () => {
  test.each([0, 2])('are checked, in the past and in what can be redone: move %i', (index) => {
    const text = saveHistory(babylon, withHistory(babylon).undo(played(babylon, babylon.start(), 3)));
    const forged = edited(text, ({ moves }) => (moves[index] = { from: -1, onto: 99 }));
    expectRefusal(() => loadHistory(babylon, forged), 'invalid-save', `move ${index + 1}, {"from": -1, "onto": 99}`);
  });

  test('are checked in any game', () => {
    const corner = game.fromBoard([[2, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0])]);
    const forge = (each, start, move) => () =>
      loadHistory(
        each,
        edited(saveHistory(each, played(each, start, 1)), ({ moves }) => (moves[0] = move)),
      );
    expectRefusal(forge(game, corner, 'up'), 'invalid-save', 'up moves nothing');
    expectRefusal(forge(counter, 0, 7), 'invalid-save', '7 is not among the moves');
  });

  test('need not lead to an amended state, nor be listed if play took them', () => {
    const undoable = withHistory(counter);
    const history = undoable.play(undoable.amend(played(counter, 0, 1), 50), 7);
    expect(loadHistory(counter, saveHistory(counter, history))).toEqual(history);
    expectRefusal(() => saveHistory(counter, undoable.amend(history, 0)), 'invalid-state', 'move 2');
  });
});

describe('a history that was edited as JSON', () => {
  const undoable = withHistory(counter, { limit: 1100 });
  const whole = viaJson(
    Array(40)
      .fill()
      .reduce(undoable.undo, played(counter, 0, 1200, { limit: 1100 })),
  );

  test.each([
    (past) => past.size++,
    (past) => past.size--,
    (past) => (past.size = -1),
    (past) => past.levels.pop(),
    (past) => past.levels.unshift([]),
    (past) => (past.levels[0] = []),
    (past) => (past.levels[2] = [7]),
  ])('is refused at once when its size and its levels disagree: %#', (edit) => {
    const history = viaJson(whole);
    edit(history.past);
    for (const act of [
      undoable.undo,
      undoable.canUndo,
      (given) => undoable.play(given, 1),
      (given) => saveHistory(counter, given),
    ]) {
      expectRefusal(() => act(history), 'invalid-state', 'history');
    }
  });

  test('never gives a raw error, wherever it was edited', () => {
    const junk = fc.constantFrom(null, 7, 'x', {}, [], [[]], [null], [{}]);
    const path = fc.array(fc.constantFrom(0, 1, 2, -1), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom('past', 'future'), path, junk, (side, steps, value) => {
        const history = viaJson(whole);
        const place = (list, step) => (step + list.length) % list.length || 0;
        const parent = steps
          .slice(1)
          .reduce(
            (list, step) => (Array.isArray(list[place(list, step)]) ? list[place(list, step)] : list),
            history[side].levels,
          );
        parent[place(parent, steps[0])] = value;
        attempt(() => saveHistory(counter, history), 'invalid-state');
        for (const act of [undoable.undo, undoable.redo, (given) => undoable.play(given, 1)]) {
          attempt(() => Array(1100).fill().reduce(act, history), 'invalid-state');
        }
      }),
    );
  });
});

test.each([
  ['a Set', () => new Set([1]), (set) => set.add(9)],
  ['a Map', () => new Map([[1, { deep: [] }]]), (map) => map.set(9, map.get(1).deep.push(9))],
  ['a Set in an object', () => ({ set: new Set([1]) }), ({ set }) => set.add(9)],
])('%s as a state or a move is never frozen', (_, make, change) => {
  const given = [make(), make(), make(), make()];
  const undoable = withHistory({ legalMoves: () => [], play: () => given[1] });
  undoable.amend(undoable.redo(undoable.undo(undoable.play(undoable.start(given[0]), given[2]))), given[3]);
  for (const value of given) {
    expect(Object.isFrozen(value)).toBe(false);
    change(value);
  }
});

const require = createRequire(import.meta.url);
const immer9 = createRequire(require.resolve('boardgame.io'));

test.each([
  ['9', immer9('immer')],
  ['9, minified', immer9('immer/dist/immer.cjs.production.min.js')],
  ['10.0', require('immer-10.0')],
  ['10.0, minified', require('../../../node_modules/immer-10.0/dist/cjs/immer.cjs.production.js')],
  ['10.1', require('immer-10.1')],
  ['10.1, minified', require('../../../node_modules/immer-10.1/dist/cjs/immer.cjs.production.js')],
  ['11', require('immer')],
])('modified drafts of immer %s play as moves, states and histories', (_, { produce }) => {
  const undoable = withHistory(babylon);
  const history = undoable.start(babylon.start());
  const expected = undoable.play(history, { from: 0, onto: 1 });
  const kept = [];
  produce({ history, picked: { from: 0, onto: 5 }, state: { ...babylon.start(), turn: 1 } }, (draft) => {
    draft.picked.onto = 1;
    draft.state.turn = 0;
    kept.push(undoable.play(draft.history, draft.picked), undoable.play(undoable.start(draft.state), draft.picked));
    draft.history.present = viaJson(babylon.start());
    kept.push(undoable.play(draft.history, draft.picked));
  });
  expect(kept).toEqual([expected, expected, expected]);
  kept.forEach(expectFrozenJson);
});
