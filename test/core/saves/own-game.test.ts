// What is written for a game of the user's own, and what a refusal tells its author.
import { describeSave, loadHistory, loadReplay, saveHistory, saveReplay, TilemergeError, withHistory } from 'tilemerge';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';
import { counterWith } from './counter';

const counter = counterWith();
const undoable = withHistory(counter);
const history = undoable.undo([1, 2].reduce(undoable.play, undoable.start(0)));
const replay = { start: 0, moves: [1, 2] };
const saveStart = (game, start) => saveReplay(game, { start, moves: [] });
function refuseData() {
  throw new TilemergeError('invalid-option', 'not mine');
}

test('a save holds its envelope and its content, and nothing else', () => {
  const envelope = { format: 'tilemerge', version: 1, game: 'counter', rules: {} };
  const texts = [saveHistory(counter, history), saveReplay(counter, { ...replay, keepPlaying: false })];
  expect(texts.map((text) => JSON.parse(text))).toEqual([
    { ...envelope, kind: 'history', present: 1, moves: [1, 2], states: [0, 1, 3] },
    { ...envelope, kind: 'replay', ...replay },
  ]);
});

describe('a state that would load otherwise', () => {
  const REMAKE = "make the state with the game's own functions, or store a history of a game whose codec keeps it";

  test.each([
    [{ a: 1 }, {}, 'state.a is 1, but would load as undefined: leave it out, or store a history'],
    [{ a: 1 }, { a: 2 }, `state.a is 1, but would load as 2: ${REMAKE}`],
    [{ a: 'x' }, { a: 'y' }, 'state.a is "x", but would load as "y"'],
    [{ a: new Set() }, { a: null }, 'state.a is a Set, but would load as null'],
    [{ a: new Set() }, { a: 1 }, 'state.a is a Set, but would load as 1'],
    [{ a: new Set() }, { a: {} }, 'state.a is a Set, but would load as {}'],
    [[1], [1, 2], 'state.length is 1, but would load as 2'],
    [{ '\n': 1 }, {}, 'state.\\u{a} is 1'],
  ])('is refused with the part that differs: %o as %o', (given, loaded, message) => {
    const game = counterWith({ decodeState: () => loaded });
    expectRefusal(() => saveStart(game, given), 'invalid-state', message);
  });

  test('is no loss if it only gains a field, or if its codec brings back a NaN or a cycle', () => {
    class Room {
      door = this;
    }
    const game = counterWith({ encodeState: () => 0, decodeState: () => ({ a: NaN, room: new Room(), gained: 1 }) });
    expect(loadReplay(game, saveStart(game, { a: NaN, room: new Room() })).state.gained).toBe(1);
  });

  test('is refused with the reason of its codec', () => {
    const game = counterWith({ decodeState: refuseData });
    expectRefusal(() => saveStart(game, 0), 'invalid-state', 'the state would not load: not mine');
  });
});

describe('a move', () => {
  const saveMove = (move, decodeMove = (data) => data) =>
    saveReplay(counterWith({ decodeMove }, { legalMoves: () => [move] }), { start: 0, moves: [move] });

  test.each([
    [Infinity, undefined, 'the move Infinity would load as null: the next state is Infinity, but would load as 0'],
    [1.5, Math.floor, 'the move 1.5 would load as 1: the next state is 1.5, but would load as 1'],
    ['A', (word) => word.toLowerCase(), 'the move "A" would load as "a"'],
    [Infinity, (data) => data ?? refuseData(), 'the move would not load: not mine'],
  ])('that would not load as it is, such as %o, is refused', (move, decodeMove, message) =>
    expectRefusal(() => saveMove(move, decodeMove), 'invalid-state', message),
  );

  test('is written in the form that its codec gives it, if that plays the same', () => {
    expect(JSON.parse(saveMove(true, Number)).moves).toEqual([1]);
  });

  test.each([
    ['a word', 'a', 1],
    ['a number', 1, 1],
    ['a list', [1], 2],
  ])('that is %s is played once, and read back only if JSON could change it', (_, move, decodings) => {
    const calls = { decodeMove: 0, play: 0 };
    const decodeMove = (data) => (calls.decodeMove++, data);
    const game = counterWith({ decodeMove }, { legalMoves: () => [move], play: () => ++calls.play });
    saveReplay(game, { start: 0, moves: [move] });
    expect(calls).toEqual({ decodeMove: decodings, play: 1 });
  });

  test.each([
    ['changes nothing', counter, 0],
    ['makes play throw', counterWith({}, { play: refuseData }), 7],
  ])('that is not listed and %s has no place in a history', (_, game, move) => {
    const text = edited(saveHistory(counter, history), (save) =>
      Object.assign(save, { states: [0, move], moves: [move] }),
    );
    expectRefusal(() => loadHistory(game, text), 'invalid-save', `move 1, ${move}, is illegal`);
  });
});

test('a field of a history that a save would drop is named', () => {
  const message = 'a field of a history must be one that withHistory made, but got "title"';
  expectRefusal(() => saveHistory(counter, { ...history, title: 'mine' }), 'invalid-state', message);
});

test('a history loads with its present at either end', () => {
  for (const each of [undoable.undo(history), undoable.redo(history)])
    expect(loadHistory(counter, saveHistory(counter, each))).toEqual(each);
});

test('a save of another game and another kind is refused for its game', () => {
  const other = counterWith({}, { description: { game: 'other', rules: {} } });
  const message = 'the save is of the game "counter", not of "other"';
  expectRefusal(() => loadHistory(other, saveReplay(counter, replay)), 'invalid-save', message);
});

test('a save that was turned into text too often says so, and any other value is not shown', () => {
  const message = 'the save must be an object with "format": "tilemerge"';
  const refusal = (message) => expect.objectContaining({ code: 'invalid-save', message });
  expect(() => describeSave('{"secret":1}')).toThrow(refusal(message));
  expect(() => describeSave(`'"text"'`)).toThrow(refusal(`${message}, but got a string: parse it first`));
});

test('rules that are nested too deeply are not described', () => {
  const text = saveReplay(counter, replay).replace('{}', `{"deep":${'['.repeat(600)}${']'.repeat(600)}}`);
  expectRefusal(() => describeSave(text), 'invalid-save', "the save's rules must be plain JSON");
});

test.each(['encodeState', 'decodeState', 'decodeMove', 'size'])('a codec needs %s', (name) =>
  expectRefusal(() => saveReplay(counterWith({ [name]: 1 }), replay), 'invalid-option', `game.codec.${name} must be`),
);
