// The limits on what is saved and loaded, in a game of the user's own.
import { loadHistory, loadReplay, playReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { counterWith } from './counter';

const counter = counterWith();
const undoable = withHistory(counter);
const history = [1, 1].reduce(undoable.play, undoable.start(0));
const MIB = 1024 * 1024;

/** Frozen states that hold themselves, once and twice. */
const [ring, knot] = [{}, {}];
Object.freeze(Object.assign(ring, { ring }));
Object.freeze(Object.assign(knot, { left: knot, right: knot }));

describe.each([
  ['more than 12 million lists and objects', { rows: Array(3000).fill(Array(4000).fill([])), title: 'text' }],
  ['a state with no end', knot],
])('a history whose short text stands for %s', (_, huge) => {
  const game = counterWith({
    encodeState: (state) => (state === huge ? 2 : state),
    decodeState: (data) => (data === 2 ? huge : data),
  });
  const refusal = ['limit-exceeded', 'lists, objects and members in a history', 'but got 12000001'];

  test('is not saved', () => expectRefusal(() => saveHistory(game, { ...history, present: huge }), ...refusal));
  test('is not loaded', () => expectRefusal(() => loadHistory(game, saveHistory(counter, history)), ...refusal));
});

test('a frozen state may hold a cycle, if its codec brings it back', () => {
  const game = counterWith({ encodeState: () => 'ring', decodeState: () => ring });
  const text = saveHistory(game, { ...undoable.start(0), present: ring });
  expect(loadHistory(game, text).present).toBe(ring);
});

test('a history is given up at the state that takes its text past 64 MiB', () => {
  const encoded = [];
  // A list of one text is written as 4 characters more than the text.
  const padding = ['x'.repeat(32 * MIB)];
  const game = counterWith({
    encodeState: (total) => (encoded.push(total), padding),
    decodeState: () => encoded.at(-1),
  });
  const message = `the length of a save must be at most 64 MiB, but got ${64 * MIB + 8}`;
  expectRefusal(() => saveHistory(game, history), 'limit-exceeded', message);
  expect(encoded).toEqual([0, 1]);
});

test('a replay whose text would pass 64 MiB is not written', () => {
  const game = { ...counter, description: { game: 'x'.repeat(64 * MIB), rules: {} } };
  expectRefusal(() => saveReplay(game, { start: 0, moves: [] }), 'limit-exceeded', 'the length of a save');
});

test.each([
  ['one for a move, without a codec', { codec: undefined }, 3],
  ['the size of each state', counterWith({ size: (total) => total }), 1 + 3 + 5],
  ['what the codec says that each state took', counterWith({ workAt: (total) => 10 * total }), 90],
])('the work of a replay is %s', (_, members, work) => {
  const play = (maxWork) => playReplay({ ...counter, ...members }, { start: 1, moves: [2, 2, 2] }, { maxWork });
  expect(play(work)).toBe(7);
  expectRefusal(() => play(work - 1), 'limit-exceeded', "a replay's size × moves", `but is ${work} or more`);
});

test('saving and loading a replay keep to maxWork too', () => {
  const replay = { start: 1, moves: [2, 2, 2] };
  const growing = counterWith({ size: (total) => total });
  expectRefusal(() => saveReplay(growing, replay, { maxWork: 8 }), 'limit-exceeded', 'maxWork');
  expectRefusal(() => loadReplay(growing, saveReplay(growing, replay), { maxWork: 8 }), 'limit-exceeded', 'maxWork');
});
