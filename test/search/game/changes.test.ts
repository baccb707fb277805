// Which changes to a state a search sees, and how much it reads to see them.
import { analyze, expectimax, mcts, perft, rankMoves, search, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { declare } from '../../../src/core/contracts/capabilities';
import { ChangeWatch } from '../../../src/search/game/change-watch';
import { Fingerprint } from '../../../src/search/game/fingerprint';
import { expectRefusal } from '../../expectations';

const walk = {
  legalMoves: ({ at }) => (at < 3 ? [1, 2] : []),
  play: ({ at }, step) => ({ at: at + step }),
  turn: () => 0,
  payoff: () => 1,
};
const zeros = (length) => Array(length).fill(0);

describe('a fingerprint', () => {
  test('tells apart values that differ in any one part', () => {
    const values = [
      ...[0, 1, 1 + Number.EPSILON, true, false, null, undefined, 1n, 2n, 'ab', 'ba', 'ab\0', Symbol('a')],
      ...[[], [0], [0, 0], [1, 0], [0, 1], [[0], 0], [[0, 0]], [undefined], ['a', 'b'], ['ab', '']],
      ...[{ a: 0 }, { b: 0 }, { a: 1 }, { a: { b: 1 } }, { a: { b: 2 } }, Uint8Array.of(7), Uint8Array.of(8)],
      ...[new Set([5]), new Set([6]), new Map([[1, 2]]), new Map([[1, 3]]), new Map([[2, 2]])],
      ...[zeros(100_000), zeros(100_001), [...zeros(100_000), 1]],
    ];
    const hashes = values.map((value) => new Fingerprint({ value }).hash);
    expect(new Set(hashes).size).toBe(values.length);
  });

  test('is the same for equal data, whatever functions it holds', () => {
    const hashOf = (method) => new Fingerprint({ cells: [new Set(['a']), 1.5], method }).hash;
    expect(hashOf(() => 1)).toBe(hashOf(() => 2));
  });

  test.each([
    ['a number', 1.5, 1],
    ['a boolean', true, 1],
    ['a text, with each letter', 'four', 5],
    ['an object', { a: 1, b: [1, 2] }, 5],
    ['the longest list that is read whole', zeros(2 ** 16), 1 + 2 ** 16],
    ['every second item of a longer one', zeros(2 ** 16 + 2), 2 + 2 ** 15],
    ['a typed array like a list', new Uint8Array(2 ** 18), 1 + 2 ** 16],
    ['an even share of each row', zeros(255).fill(zeros(512)), 1 + 255 * 257],
    ['no row where they leave no room', zeros(2 ** 16).fill([0]), 1 + 2 ** 16],
  ])('reads %s', (_, value, cost) => expect(new Fingerprint(value).cost).toBe(cost));

  test('ends on a cycle', () => {
    const ring = {};
    Object.assign(ring, { left: ring, right: ring });
    expect(new Fingerprint(ring).cost).toBeLessThan(2 ** 16);
  });
});

describe('a watch', () => {
  function callsUntilDue(watch, most = 20_000) {
    for (let calls = 0; calls < most; calls++) if (watch.isDue()) return calls;
    return Infinity;
  }
  function after(state) {
    const watch = new ChangeWatch(walk, 'play');
    watch.watch(state, () => {});
    return watch;
  }

  test('looks at the first call, and then skips 16 calls for each value that it read', () => {
    expect([new ChangeWatch(walk, 'play'), after(0), after([0, 0])].map((watch) => callsUntilDue(watch))).toEqual([
      0, 16, 48,
    ]);
  });

  test('looks out of turn only at states of up to 1,000 values, and never at a built-in game', () => {
    const watches = [after(zeros(999)), after(zeros(1000)), new ChangeWatch(declare({ ...walk }), 'play')];
    expect(watches.map((watch) => (watch.watchNext(), callsUntilDue(watch)))).toEqual([0, 16_016, Infinity]);
  });
});

describe('a first state that another function changes', () => {
  const MESSAGE = 'changed the state that the search began with, or another of your functions did';
  const compact = () => ({ game: walk, encode: ({ at }) => ({ at }), decodeMove: (_, move) => move });
  const finders = { solve, whoWins, analyze, search, rankMoves, mcts };

  test.each(Object.entries(finders))('is refused by %s, with or without a compact form', (_, find) => {
    for (const members of [{}, { compact }]) {
      const start = { at: 0, wins: 0 };
      const game = { ...walk, ...members, payoff: () => (start.wins++, 1) };
      expectRefusal(() => find(game, start), 'invalid-option', `game.play ${MESSAGE}`, 'copy whatever a move changes');
    }
  });

  test('is refused by perft and expectimax', () => {
    const start = { at: 0, looks: 0 };
    const legalMoves = (state) => (start.looks++, walk.legalMoves(state));
    expectRefusal(() => perft({ ...walk, legalMoves }, start, 2), 'invalid-option', `game.play ${MESSAGE}`);
    const outcomes = (state, step) => [{ state: walk.play(state, step), probability: 1 }];
    const run = () => expectimax({ legalMoves, outcomes }, start, { depth: 2, evaluate: () => 0 });
    expectRefusal(run, 'invalid-option', `game.outcomes ${MESSAGE}`);
  });
});

test('a change that only a later move makes is seen when the answer is played through', () => {
  const play = (state, step) => (state.at === 2 && (state.count = (state.count ?? 0) + 1), walk.play(state, step));
  const game = { ...walk, legalMoves: ({ at }) => (at < 3 ? [1] : []), play };
  expectRefusal(() => solve(game, { at: 0 }), 'invalid-option', 'game.play changed the state that it was given');
});

describe('a move that gives back its state', () => {
  class Board {}
  const passing = (pass) => ({
    legalMoves: () => ['copy', 'pass'],
    play: (state, move) => (move === 'pass' ? pass(state) : structuredClone(state)),
  });

  test.each([7, { at: 0 }, Object.freeze(new Board())])('is a pass in %o', (state) =>
    expect(
      perft(
        passing((same) => same),
        state,
        3,
      ),
    ).toBe(8),
  );

  test('is watched even out of turn', () => {
    const game = passing((state) => Object.assign(state, { at: state.at + 1 }));
    expectRefusal(() => perft(game, { at: 0 }, 2), 'invalid-option', 'changed the state that it was given');
  });
});

test('outcomes are watched as they are listed, but few of them', () => {
  let [reads, calls] = [0, 0];
  const stateAt = (at) => Object.defineProperty({ at }, 'mark', { get: () => (reads++, 0), enumerable: true });
  const outcomes = ({ at }) => (calls++, [{ state: stateAt(at + 1), probability: 1 }]);
  expectimax({ legalMoves: () => [0, 1], outcomes }, stateAt(0), { depth: 8, evaluate: () => 0 });
  expect(reads).toBeGreaterThan(2);
  expect(reads).toBeLessThan(calls / 10);
});
