import { createRequire } from 'node:module';
import fc from 'fast-check';
import { produce, setAutoFreeze } from 'immer';
import { saveHistory, withHistory } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { expect, test } from 'vitest';
import { dropOldest, emptyPile, isPile, itemAt, itemsOf, pop, push } from '../../../src/core/history/pile';
import { topRows } from '../../2048/variants';
import { expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';
import { runs, slowTest } from '../../runs';

const counter = { legalMoves: () => [0, 1, 2], play: (total, add) => total + add };
const game = create2048();
const undoable = withHistory(game);

test('a pile behaves as an array does', () => {
  const bursts = fc.array(fc.tuple(fc.constantFrom('push', 'pop', 'drop'), fc.oneof(fc.nat(40), fc.nat(1200))), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(bursts, (bursts) => {
      let pile = emptyPile();
      const array = [];
      let next = 0;
      for (const [action, count] of [['push', 1100], ...bursts]) {
        const [popped, expected] = [[], []];
        for (let done = 0; done < count && (action === 'push' || array.length > 0); done++) {
          if (action === 'push') pile = push(pile, array[array.push(next++) - 1]);
          else if (action === 'drop') pile = (array.shift(), dropOldest(pile));
          else {
            [popped[done], pile] = pop(pile);
            expected.push(array.pop());
          }
        }
        expect([popped, pile.size, itemsOf(pile)].join('|')).toBe([expected, array.length, array].join('|'));
        expect(array.map((_, index) => itemAt(pile, index)).join()).toBe(array.join());
        expect([isPile(pile), isPile({ ...pile, size: pile.size + 1 })]).toEqual([true, false]);
        expect(pile.levels.length === 0).toBe(array.length === 0);
      }
    }),
    runs(40),
  );
});

test('a history behaves as a list with a cursor does', () => {
  const actions = fc.array(fc.constantFrom(0, 1, 2, 'undo', 'undo', 'redo'), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 3, Infinity, undefined), actions, (limit, actions) => {
      const tracked = withHistory(counter, { limit });
      let history = tracked.start(0);
      let [states, at] = [[0], 0];
      for (const action of actions) {
        const [before, presentBefore] = [history, states[at]];
        history = typeof action === 'number' ? tracked.play(history, action) : tracked[action](history);
        if (action === 'undo') at = Math.max(0, at - 1);
        else if (action === 'redo') at = Math.min(states.length - 1, at + 1);
        else if (action > 0) {
          states = [...states.slice(0, at + 1), states[at] + action].slice(-1 - (limit ?? Infinity));
          at = states.length - 1;
        }
        const canRedo = at < states.length - 1;
        expect([
          history.present,
          tracked.canUndo(history),
          tracked.canRedo(history),
          tracked.nextMove(history),
          history === before,
        ]).toEqual([
          states[at],
          at > 0,
          canRedo,
          canRedo ? states[at + 1] - states[at] : null,
          states[at] === presentBefore,
        ]);
      }
      expectFrozenJson(history);
    }),
  );
});

test('undo restores the score and the generator, so the same move spawns the same tile', () => {
  const start = undoable.start(game.fromBoard(topRows([2, 2, 0, 0])));
  const played = undoable.play(start, 'left');
  expect([played.present.score, undoable.undo(played).present]).toEqual([4, start.present]);
  expect(undoable.play(undoable.undo(played), 'left')).toEqual(played);
  expect(undoable.undo(start)).toBe(start);
  expect(undoable.play(start, 'up')).toBe(start);
});

test('undo revives a lost game, and takes a win back', () => {
  let history = undoable.start(game.start());
  while (!game.isOver(history.present)) history = undoable.play(history, undoable.legalMoves(history)[0]);
  expect(undoable.whyIllegal(history, 'up')).toBe('the game is over');
  expect(game.isOver(undoable.undo(history).present)).toBe(false);

  const won = undoable.play(undoable.start(game.fromBoard(topRows([1024, 1024, 0, 0]))), 'left');
  const seen = undoable.amend(won, game.keepPlaying(won.present));
  expect([won.present.won, seen.present.keepPlaying]).toEqual([true, true]);
  expect(undoable.undo(seen).present).toMatchObject({ won: false, keepPlaying: false });
  expect(undoable.redo(undoable.undo(seen))).toEqual(seen);
});

test('an equal copy of the state counts as no change', () => {
  const passing = withHistory({ legalMoves: () => ['pass'], play: (state) => structuredClone(state) });
  const history = passing.start({ list: [1] });
  expect(passing.play(history, 'pass')).toBe(history);
  expect('step' in passing).toBe(false);
});

slowTest('a history of 100,000 moves is plain JSON that plays on', () => {
  const tracked = withHistory(counter);
  const history = new Array(100_000).fill(1).reduce(tracked.play, tracked.start(0));
  expect(Math.max(...history.past.levels.map((level) => level.length))).toBeLessThanOrEqual(32);
  for (const copy of [viaJson(history), structuredClone(history)]) {
    expect(new Array(2000).fill().reduce(tracked.undo, tracked.play(copy, 2)).present).toBe(98_001);
  }
});

test('states, moves and histories that come in are neither changed nor frozen', () => {
  const babylon = createBabylon();
  const piles = withHistory(babylon);
  const [state, move] = [viaJson(babylon.start()), { from: 0, onto: 1 }];
  const history = piles.undo(piles.play(piles.play(piles.start(state), move), { from: 1, onto: 2 }));
  const copy = viaJson(history);
  const results = [
    piles.play(copy, { from: 2, onto: 3 }),
    piles.undo(copy),
    piles.redo(copy),
    piles.amend(copy, state),
    piles.nextMove(copy),
  ];
  results.forEach(expectFrozenJson);
  expectFrozenJson(piles.start(Object.freeze({ ...state })));
  expectUnfrozen([state, move, copy]);
  expect(copy).toEqual(history);
  expectRefusal(() => piles.play(history, { from: 0, onto: 0 }), 'illegal-move');
});

test('drafts are accepted and never kept, and results are frozen with auto-freeze off', () => {
  const history = undoable.play(undoable.start(game.start(1)), 'left');
  for (const act of [(from) => undoable.play(from, 'right'), undoable.undo, (from) => undoable.start(from.present)]) {
    let kept;
    produce(history, (draft) => void (kept = act(draft)));
    expect(kept).toEqual(act(history));
  }
  setAutoFreeze(false);
  try {
    expectFrozenJson(undoable.undo(history));
    expectFrozenJson(createBabylon().play(createBabylon().start(), { from: 0, onto: 1 }));
  } finally {
    setAutoFreeze(true);
  }
});

test('wrong games, options and histories are refused', () => {
  expectRefusal(() => withHistory({ play() {} }), 'invalid-option', 'game.legalMoves');
  expectRefusal(() => withHistory(game, { limit: -1 }), 'invalid-option', 'limit must be');
  expectRefusal(() => withHistory(game, { depth: 1 }), 'invalid-option', '"depth"');
  expectRefusal(() => undoable.start(), 'invalid-state', 'state must be a state of the game');
  const good = undoable.start(game.start());
  const { present, ...headless } = good;
  const piles = [null, { size: 0 }, { size: 1, levels: [] }, { size: '1', levels: [[]] }, { size: 1, levels: [[], 1] }];
  for (const wrong of [
    null,
    present,
    headless,
    ...piles.flatMap((pile) => [
      { ...good, past: pile },
      { ...good, future: pile },
    ]),
  ]) {
    for (const act of [undoable.play, undoable.undo, undoable.canRedo, undoable.legalMoves]) {
      expectRefusal(() => act(wrong, 'up'), 'invalid-state', 'history must be a history from start(state)');
    }
  }
});

test('drafts of an older, minified immer are accepted too', () => {
  const boardgame = createRequire(createRequire(import.meta.url).resolve('boardgame.io'));
  const older = boardgame('immer/dist/immer.cjs.production.min.js');
  const history = undoable.play(undoable.start(game.start(1)), 'left');
  let kept;
  older.produce({ history }, (draft) => void (kept = undoable.undo(draft.history)));
  expect(kept).toEqual(undoable.undo(history));
});

test('a history that is frozen only on the outside is copied', () => {
  const history = undoable.play(undoable.start(game.start(1)), 'left');
  const shallow = Object.freeze(viaJson(history));
  [undoable.undo(shallow), undoable.play(shallow, 'right')].forEach(expectFrozenJson);
  expectUnfrozen(Object.values(shallow));
});

test('amending clears redo, unless it changes nothing', () => {
  const tracked = withHistory(counter);
  const history = tracked.undo(tracked.play(tracked.start(0), 1));
  expect(tracked.amend(history, 0)).toBe(history);
  expect(tracked.amend(history, 5)).toEqual(tracked.start(5));
});

test('a history with a damaged entry is refused', () => {
  for (const level of [[], [null]]) {
    const pile = { size: 1, levels: [level] };
    const start = undoable.start(game.start());
    for (const act of [undoable.undo, (history) => saveHistory(game, history)]) {
      expectRefusal(() => act({ ...start, past: pile }), 'invalid-state', 'history must be');
    }
    expectRefusal(() => undoable.nextMove({ ...start, future: pile }), 'invalid-state', 'history must be');
  }
});

test('a move through a draft shares the past instead of copying it', () => {
  const history = new Array(40).fill(1).reduce(withHistory(counter).play, withHistory(counter).start(0));
  const { history: next } = produce({ history }, (draft) => {
    draft.history = withHistory(counter).play(draft.history, 1);
  });
  expect(next.past.levels[1]).toBe(history.past.levels[1]);
  expect(next.past.levels.map((level) => level.length)).toEqual([9, 1]);
});

test('step gives the events of the move, with the history as their state', () => {
  const history = undoable.start(game.fromBoard(topRows([2, 2, 0, 0])));
  const events = undoable.step(history, 'left');
  expect(events).toEqual({ ...game.step(history.present, 'left'), state: undoable.play(history, 'left') });
  expect(Object.isFrozen(events)).toBe(true);
});

test('in a copy of a game, step refuses a forbidden move only if it would change something', () => {
  const forbidding = withHistory({ ...game, whyIllegal: () => 'not today' });
  const history = forbidding.start(game.fromBoard(topRows([2, 2, 0, 0])));
  expect(forbidding.step(history, 'up').state).toBe(history);
  expectRefusal(() => forbidding.step(history, 'left'), 'illegal-move', 'cannot play "left": not today');
  const wrapped = withHistory({ ...game, play: (state, move) => game.play(state, move) });
  expectRefusal(() => wrapped.step(history, 'left'), 'invalid-option', 'game.play was replaced');
});

test('a move does not read through the frozen states of a history, old or new', () => {
  let reads = 0;
  const deep = Object.freeze(Object.defineProperty({}, 'cell', { get: () => reads++, enumerable: true }));
  const tracked = withHistory({ legalMoves: () => [1], play: (_, count) => Object.freeze({ count, deep }) });
  const history = tracked.undo([1, 2, 3].reduce(tracked.play, tracked.start({ count: 0 })));
  expect([history.present.count, reads]).toEqual([2, 0]);
});
