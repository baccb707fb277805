// Nothing is written that would not load as it was.
import { loadHistory, loadReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import { create2048, presets } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { babylon, copies, duel, powered, small } from '../contracts/copied-games';

describe.each([
  ['2048', small, small.start(1)],
  ['Threes', create2048(presets.threes), create2048(presets.threes).start(1)],
  ['power-ups', powered, powered.start(1)],
  ['the duel', duel, duel.start(create2048({ size: 2, target: 16 }).start(1))],
  ['Babylon', babylon, babylon.start()],
])('in %s', (_, game, start) => {
  const writers = [
    (state) => game.save(state),
    (state) => saveHistory(game, withHistory(game).start(state)),
    (state) => saveReplay(game, { start: state, moves: [] }),
  ];

  test('a field that would be dropped is named', () => {
    for (const write of writers) expectRefusal(() => write({ ...start, combo: 3 }), 'invalid-state', 'combo is 3');
  });

  test('a field that is undefined is no loss', () => {
    for (const write of writers) expect(write({ ...start, combo: undefined })).toBe(write(start));
  });
});

test('a field that was added to a history is named', () => {
  const history = { ...withHistory(small).start(small.start()), undosLeft: 2 };
  expectRefusal(() => saveHistory(small, history), 'invalid-state', 'undosLeft');
});

test('a field inside a state is named by its path', () => {
  const [first, ...rest] = babylon.start().stacks;
  const state = { ...babylon.start(), stacks: [{ ...first, pinned: true }, ...rest] };
  expectRefusal(() => babylon.save(state), 'invalid-state', 'state.stacks.0.pinned');
});

test('a copy whose play adds a field has replays, and histories once its codec keeps the field', () => {
  const { counting } = copies;
  const start = small.start(1);
  const moves = small.legalMoves(start).slice(0, 1);
  const history = moves.reduce(withHistory(counting).play, withHistory(counting).start(start));
  expect(loadReplay(counting, saveReplay(counting, { start, moves })).state).toEqual(history.present);
  expectRefusal(() => saveHistory(counting, history), 'invalid-state', 'state.moves is 1', 'codec');

  const codec = {
    ...small.codec,
    encodeState: (state) => ({ ...small.codec.encodeState(state), moves: state.moves }),
    decodeState: (data) => ({ ...small.codec.decodeState(data), moves: data.moves }),
  };
  expect(loadHistory({ ...counting, codec }, saveHistory({ ...counting, codec }, history))).toEqual(history);
});

describe("a user's game", () => {
  const adding = (codec) => ({
    description: { game: 'adding', rules: {} },
    legalMoves: () => [{ add: 1, times: 2 }],
    play: (state, { add, times = 1 }) => ({ ...state, total: state.total + add * times }),
    codec: {
      encodeState: (state) => state,
      decodeState: (data) => data,
      decodeMove: (data) => data,
      size: () => 1,
      ...codec,
    },
  });
  const write = (game, start) => saveReplay(game, { start, moves: game.legalMoves() });

  test.each([[NaN], [Infinity], [new Set([1])], [new Date(0)], [[undefined, () => 1]]])(
    'cannot store %o, which JSON changes',
    (extra) => expectRefusal(() => write(adding(), { total: 0, extra }), 'invalid-state', 'state.extra'),
  );

  test('stores what its codec brings back', () => {
    const game = adding({
      encodeState: ({ total, seen }) => ({ total, seen: [...seen] }),
      decodeState: ({ total, seen }) => ({ total, seen: new Set(seen) }),
    });
    expect(loadReplay(game, write(game, { total: 0, seen: new Set([1]) })).state).toEqual({
      total: 2,
      seen: new Set([1]),
    });
  });

  test('cannot store a set that its codec empties', () => {
    const game = adding({ decodeState: ({ total }) => ({ total, seen: new Set() }) });
    expectRefusal(() => write(game, { total: 0, seen: new Set([1, 2]) }), 'invalid-state', 'state.seen.size is 2');
  });

  test('cannot store a move that would play otherwise', () => {
    const game = adding({ decodeMove: ({ add }) => ({ add }) });
    expectRefusal(() => write(game, { total: 0 }), 'invalid-state', 'would load as');
  });
});
