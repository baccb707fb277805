import fc from 'fast-check';
import { produce } from 'immer';
import { loadReplay, playReplay, saveReplay, withHistory } from 'tilemerge';
import { create2048, editState, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';

const game = create2048();
const undoable = withHistory(game);
const played = ['left', 'up', 'right'].reduce(undoable.play, undoable.start(game.start(1)));

test('jump, count and toReplay follow a plain list of states, under any limit', () => {
  const actions = fc.array(fc.oneof(fc.constantFrom(...game.directions), fc.integer({ min: -40, max: 40 })), {
    maxLength: 120,
    size: 'max',
  });
  fc.assert(
    fc.property(actions, fc.constantFrom(0, 3, Infinity), (actions, limit) => {
      const { start, play, jump, count, toReplay } = withHistory(game, { limit });
      let [history, states, at] = [start(game.start(1)), [game.start(1)], 0];
      for (const action of actions) {
        if (typeof action === 'number') {
          history = jump(history, action);
          at = Math.max(0, Math.min(states.length - 1, at + action));
        } else if (game.whyIllegal(states[at], action) === null) {
          history = play(history, action);
          states = [...states.slice(0, at + 1), game.play(states[at], action)].slice(-limit - 1);
          at = states.length - 1;
        }
        expect(history.present).toEqual(states[at]);
        expect(count(history)).toEqual({ past: at, future: states.length - 1 - at });
      }
      const replay = toReplay(history);
      expect([replay.start, replay.moves.length, playReplay(game, replay)]).toEqual([states[0], at, states[at]]);
    }),
  );
});

test('jump goes to either end for an infinity, and gives the same history if it goes nowhere', () => {
  const oldest = undoable.jump(played, -Infinity);
  expect([oldest.present, undoable.jump(oldest, Infinity)]).toEqual([game.start(1), played]);
  for (const moves of [0, 5]) expect(undoable.jump(played, moves)).toBe(played);
});

test.each([1.5, NaN, '2', undefined, null, 1n])('jump refuses %s', (moves) => {
  expectRefusal(() => undoable.jump(played, moves), 'invalid-option', 'moves must be a whole number');
});

test.each(['jump', 'count', 'toReplay'])('%s refuses what is no history', (name) => {
  expectRefusal(() => undoable[name](game.start(), 1), 'invalid-state', 'history');
});

test('toReplay gives frozen data, and neither freezes a stored history nor keeps a draft', () => {
  const stored = viaJson(played);
  expectFrozenJson(undoable.toReplay(stored));
  expectUnfrozen(stored);
  let replay;
  produce(stored, (draft) => void (replay = undoable.toReplay(draft)));
  expect(replay).toEqual({ start: game.start(1), moves: ['left', 'up', 'right'] });
});

test('a history that was amended has a replay only while its moves give its present', () => {
  const rich = editState(game, played.present, (draft) => void (draft.score = 999_999));
  const amended = undoable.amend(played, rich);
  for (const history of [amended, undoable.play(amended, 'down')])
    expectRefusal(() => undoable.toReplay(history), 'invalid-state', 'has no replay', 'amended');
  expect(undoable.toReplay(undoable.undo(amended)).moves).toEqual(['left', 'up']);
});

test.each([
  ['Date', (number) => new Date(number)],
  ['URL', (number) => new URL(`about:${number}`)],
  ['Map', (number) => new Map([[0, number]])],
  ['typed array', (number) => Uint8Array.of(number)],
])('an amendment that changes only a %s is noticed', (_, make) => {
  const { start, play, amend, toReplay } = withHistory({
    legalMoves: () => [1],
    play: (_, move) => ({ at: make(move) }),
  });
  const history = play(start({ at: make(0) }), 1);
  expect(toReplay(amend(history, { at: make(1) })).moves).toEqual([1]);
  expectRefusal(() => toReplay(amend(history, { at: make(2) })), 'invalid-state', 'has no replay');
});

test('a field that is undefined, and so lost in JSON, is no amendment', () => {
  const { start, play, toReplay } = withHistory({ legalMoves: () => [1], play: () => ({ winner: undefined }) });
  expect(toReplay(viaJson(play(start({}), 1))).moves).toEqual([1]);
});

test('a replay goes on after a win if the player did, and has power-ups', () => {
  const stopping = withPowerUps(create2048({ size: 2, target: 4, afterWin: 'stop' }), { remove: 1 });
  const { start, play, amend, toReplay } = withHistory(stopping);
  let history = play(
    start(
      stopping.fromBoard([
        [2, 2],
        [0, 0],
      ]),
    ),
    'left',
  );
  expect(toReplay(history)).not.toHaveProperty('keepPlaying');
  history = amend(history, stopping.keepPlaying(history.present));
  history = play(history, { type: 'remove', cell: { row: 0, column: 0 } });
  expect(loadReplay(stopping, saveReplay(stopping, toReplay(history))).state).toEqual(history.present);
});

test('the states of a replay need not be JSON', () => {
  const letters = withHistory({ legalMoves: () => ['a', 'b'], play: (seen, letter) => new Set([...seen, letter]) });
  const history = ['a', 'b'].reduce(letters.play, letters.start(new Set()));
  expect(letters.toReplay(history).moves).toEqual(['a', 'b']);
  expectRefusal(() => letters.toReplay(letters.amend(history, new Set('ac'))), 'invalid-state', 'amended');
});
