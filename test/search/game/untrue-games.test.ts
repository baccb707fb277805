// A search refuses a game that it sees break its contract, and does not answer for it.
import fc from 'fast-check';
import { createBabylon } from 'tilemerge/babylon';
import { analyze, createBot, expectimax, mcts, perft, rankMoves, search, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test, vi } from 'vitest';
import { attempt, expectRefusal } from '../../expectations';

const exact = { solve, whoWins, analyze };
const proving = {
  ...exact,
  search: (game, state) => search(game, state, { depth: 20 }),
  rankMoves: (game, state) => rankMoves(game, state, { depth: 20 }),
};
const searches = {
  ...proving,
  mcts: (game, state) => mcts(game, state, { playouts: 200 }),
  createBot: (game, state) => createBot(game, { level: 3 }).move(state),
};

/** Whoever takes the last match wins. */
const nim = {
  legalMoves: ({ heaps }) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, less) => ({ heap, take: less + 1 }))),
  play: ({ heaps, turn }, { heap, take }) => ({
    heaps: heaps.map((size, index) => (index === heap ? size - take : size)),
    turn: 1 - turn,
  }),
  turn: ({ turn }) => turn,
  payoff: ({ turn }) => (turn === 0 ? -1 : 1),
};
const heapsOf = (...heaps) => ({ heaps, turn: 0 });

describe.each([
  ['returns it', (state, move) => Object.assign(state, nim.play(state, move))],
  ['returns a copy of it', (state, move) => ({ ...Object.assign(state, nim.play(state, move)) })],
  [
    'changes a list inside a copy',
    (state, { heap, take }) => {
      state.heaps[heap] -= take;
      return { ...state, turn: 1 - state.turn };
    },
  ],
  [
    'changes a shared list only when a heap runs out',
    (state, move) => {
      const next = { ...nim.play(state, move), emptied: state.emptied };
      if (next.heaps[move.heap] === 0) next.emptied.add(move.heap);
      return next;
    },
  ],
])('a play that changes its argument and %s', (_, play) => {
  const all = { ...searches, perft: (game, state) => perft(game, state, 3) };
  test.each(Object.entries(all))('is refused by %s', (_, run) => {
    const state = { ...heapsOf(2, 3, 4), emptied: new Set() };
    expectRefusal(() => run({ ...nim, play }, state), 'invalid-option', 'game.play changed the state');
  });
});

test('a state that hides its changes in a class is refused', () => {
  class Pile {
    #left = 5;
    moves = () => [1, 2].filter((take) => take <= this.#left);
    take = (count) => ((this.#left -= count), this);
  }
  const game = { ...nim, legalMoves: (pile) => pile.moves(), play: (pile, count) => pile.take(count), turn: () => 0 };
  expectRefusal(() => solve(game, new Pile()), 'invalid-option', 'the very instance');
});

test.each([
  ['a list', () => ['X', '', ''], (cells) => cells.unshift(cells.pop())],
  ['an object', () => ({ a: 'X' }), (cells) => (delete cells.a, (cells.b = 'X'))],
])('a piece that moves within %s that states share is seen', (_, create, shift) => {
  const play = (state, move) => (shift(state.cells), { ...state, ...nim.play(state, move) });
  expectRefusal(
    () => whoWins({ ...nim, play }, { ...heapsOf(3), cells: create() }),
    'invalid-option',
    'changed the state',
  );
});

test('a large part that states share is read only a few times', () => {
  const words = new Set(Array.from({ length: 5000 }, (_, index) => `word ${index}`));
  let reads = 0;
  words[Symbol.iterator] = () => (reads++, words.values());
  analyze({ ...nim, play: (state, move) => ({ ...nim.play(state, move), words }) }, { ...heapsOf(2, 3), words });
  expect(reads).toBe(3);
});

test('outcomes that change their argument are refused', () => {
  const outcomes = (state) => [{ state: { ...state, rolls: (state.rolls.push(1), state.rolls) }, probability: 1 }];
  const run = () =>
    expectimax({ legalMoves: () => ['roll'], outcomes }, { rolls: [] }, { depth: 2, evaluate: () => 0 });
  expectRefusal(run, 'invalid-option', 'game.outcomes changed the state');
});

test("watching a sound game reads few of its states, and leaves the caller's unfrozen", () => {
  const look = vi.fn(() => 0);
  const watched = (state) => Object.defineProperty(state, 'mark', { get: look, enumerable: true });
  const start = watched(heapsOf(3, 4, 4));
  const { nodes, winner } = solve({ ...nim, play: (state, move) => watched(nim.play(state, move)) }, start);
  expect([winner, Object.isFrozen(start)]).toEqual([0, false]);
  expect(look.mock.calls.length).toBeGreaterThan(0);
  expect(look.mock.calls.length).toBeLessThan(nodes / 20);
});

describe.each([
  ['outcomes', { outcomes: (state, move) => [{ state: nim.play(state, move), probability: 1 }] }],
  ['payoffs', { payoffs: () => [1, 0, 0] }],
])('a game with %s', (member, members) => {
  test.each(Object.entries(proving))('is refused by %s before it calls play', (_, run) => {
    const play = vi.fn(nim.play);
    const attempt = () => run({ ...nim, ...members, play }, heapsOf(1, 2));
    expectRefusal(attempt, 'invalid-option', `has ${member}`, 'use expectimax, mcts or createBot');
    expect(play).not.toHaveBeenCalled();
  });
});

describe('a false promise', () => {
  const compact = () => ({ game: nim, encode: (state) => state, decodeMove: (_, move) => move });
  const misere = { ...nim, compact, payoff: (state) => 0 - nim.payoff(state) };
  const buried = createBabylon({
    mergeRule: {
      name: 'bottom-colors',
      canMerge: (upper, lower) => upper.tiles[0] === lower.topColor,
      ignoresBuriedTiles: true,
      treatsColorsAlike: true,
    },
  });
  const heaps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 3 }).map((all) => heapsOf(...all));
  const stacks = fc
    .array(fc.stringMatching(/^[YWG]{1,2}$/), { minLength: 3, maxLength: 6 })
    .map((all) => buried.parse(all.join(' ')));

  test.each(Object.entries({ ...proving, mcts: (game, state) => mcts(game, state, { playouts: 5000 }) }))(
    'in an inherited compact form is refused by %s',
    (_, run) => {
      expectRefusal(() => run(misere, heapsOf(1, 2, 3)), 'invalid-option', 'game.compact is not true', 'checkGame');
    },
  );

  test.each([
    ['a key without the turn', { ...nim, key: ({ heaps }) => heaps.join() }, heaps],
    ['a key of one heap', { ...nim, key: ({ heaps, turn }) => `${heaps[0]} ${turn}` }, heaps],
    ['a flag of a Babylon rule', buried, stacks],
  ])('in %s never gives a line that ends otherwise', (_, game, states) => {
    let refusals = 0;
    fc.assert(
      fc.property(states, (start) => {
        const solution = attempt(() => solve(game, start), 'invalid-option', 'limit-exceeded');
        if (!solution) return void refusals++;
        const end = solution.line.reduce((state, move) => {
          expect(game.legalMoves(state)).toContainEqual(move);
          return game.play(state, move);
        }, start);
        expect([game.legalMoves(end), game.payoff(end)]).toEqual([[], solution.payoff]);
      }),
    );
    expect(refusals).toBeGreaterThan(0);
  });

  test('in maxPayoff is refused', () => {
    const game = { ...nim, maxPayoff: 1, payoff: (state) => 3 * nim.payoff(state) };
    expectRefusal(() => solve(game, heapsOf(1, 2)), 'invalid-option', 'maxPayoff');
  });
});
