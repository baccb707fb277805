import { produce } from 'immer';
import { withHistory } from 'tilemerge';
import { create2048, presets } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { checkGame } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { createPig } from '../../../docs/examples/games/pig';
import { expectBreach, failureOf, nim, ticTacToe } from '../support';

const classic = create2048();
const fibonacci = create2048({ ...presets.fibonacci, size: { rows: 2, columns: 3 } });
const babylon = createBabylon();
const pile = (left) => ({ left, turn: 0 });
const EMPTY = '.........';
const mirrored = (cells) => [2, 1, 0, 5, 4, 3, 8, 7, 6].map((cell) => cells[cell]).join('');
const failure = (game, start, options) => failureOf(() => checkGame(game, start, options));
const movesIn = (message) => JSON.parse(/after the moves? (\[.*?\]),/.exec(message)[1]);

describe('passes', () => {
  class Counter {
    constructor(count) {
      this.count = count;
    }
    plus(step) {
      return new Counter(this.count + step);
    }
  }
  const STEPS = [{ by: 1 }, { by: 2 }];
  const tops = ({ stacks, turn }) => stacks.map(({ height, topColor }) => height + topColor).sort() + turn;

  test.each([
    ['2048', classic, classic.start(1)],
    ['Fibonacci with a history', withHistory(fibonacci), withHistory(fibonacci).start(fibonacci.start())],
    ['Babylon', babylon, babylon.start()],
    ['Babylon with a key of heights and top colours', { ...babylon, key: tops }, babylon.parse('Y Y W W G G B')],
    ['a key with transpositions', nim, pile(21)],
    ['true bounds', { ...nim, maxPayoff: 1, minPlies: ({ left }) => Math.ceil(left / 3) }, pile(21)],
    ['a game that is over', nim, pile(0)],
    ['a key that joins mirror images', { ...ticTacToe, key: (cells) => [cells, mirrored(cells)].sort()[0] }, EMPTY],
    [
      'a key that joins only some mirror images',
      { ...ticTacToe, key: (cells) => (ticTacToe.turn(cells) ? [cells, mirrored(cells)].sort()[0] : cells) },
      EMPTY,
    ],
    ['a game without end', { legalMoves: () => [1, -1], play: (total, step) => total + step }, 0],
    ['a cycle whose key hides a counter', { ...nim, legalMoves: () => [1, 2], key: ({ turn }) => turn }, pile(0)],
    ['null as a state and a move', { legalMoves: () => [null], play: (state) => (state ? null : true) }, null],
    ['bigints', { legalMoves: (bits) => (bits < 99n ? [0n, 1n] : []), play: (bits, bit) => 2n * bits + bit }, 1n],
    [
      'a Set',
      { legalMoves: (set) => [1, 2, 3].filter((n) => !set.has(n)), play: (set, n) => new Set(set).add(n) },
      new Set(),
    ],
    [
      'instances',
      { legalMoves: ({ count }) => (count < 9 ? [1, 2] : []), play: (at, n) => at.plus(n) },
      new Counter(0),
    ],
    ['moves known by identity', { legalMoves: () => STEPS, play: (n, step) => n + STEPS[STEPS.indexOf(step)].by }, 0],
    [
      'methods that use this',
      {
        steps: [1],
        legalMoves() {
          return this.steps;
        },
        play: (n) => n,
      },
      0,
    ],
  ])('%s', (_, game, start) => {
    expect(() => checkGame(game, start)).not.toThrow();
  });
});

test('neither changes nor freezes the start', () => {
  const start = { shared: { list: [1] }, left: 3 };
  const legalMoves = ({ left }) => (left > 0 ? [1] : []);
  checkGame({ legalMoves, play: produce((draft) => void draft.left--) }, start);
  failure({ legalMoves, play: (state) => (state.shared.list.push(2), state) }, start);
  expect(start).toEqual({ shared: { list: [1] }, left: 3 });
  expect([start, start.shared, start.shared.list].some(Object.isFrozen)).toBe(false);
});

describe('finds a play that changes its input', () => {
  const play = (state, take) => Object.assign(state, nim.play(state, take));

  test('and shows the state before and after', () => {
    expect(failure({ ...nim, play }, pile(9), { seed: 'a' })).toBe(
      [
        'The game breaks the law "keeps-input": no function changes the state or the move that it is given.',
        'Counterexample: at the start, play(state, 1) changed the state to {"left":8,"turn":1}',
        'State: {"left":9,"turn":0}',
        'Run it again with checkGame(game, start, { seed: "a", numRuns: 100 }).',
      ].join('\n'),
    );
  });

  test.each([
    ['that is frozen', play, Object.freeze(pile(9))],
    ['only if it is not frozen', (s, take) => (Reflect.set(s, 'seen', 1), nim.play(s, take)), Object.freeze(pile(9))],
    ['in a typed array', (s) => (s.cells[0]++, { ...s }), { ...pile(9), cells: new Uint8Array(2) }],
    ['in a frozen Map', (s) => (s.map.set(1, 1), s), Object.freeze({ ...pile(9), map: Object.freeze(new Map()) })],
  ])('%s', (_, play, start) => {
    expect(failure({ ...nim, play }, start)).toMatch(/"keeps-input".*\nCounterexample: at the start/);
  });

  test('or its move', () => {
    const game = { legalMoves: () => [{ by: 1 }], play: (total, move) => total + move.by++ };
    expect(failure(game, 0)).toContain('play(state, {"by":1}) changed the move to {"by":2}');
  });

  test('unless that law is skipped', () => {
    expect(() => checkGame({ ...nim, play }, pile(9), { skip: ['keeps-input'] })).not.toThrow();
  });
});

test('finds an impure play and an impure legalMoves', () => {
  let calls = 0;
  const counting = { ...nim, play: (state, take) => ({ ...nim.play(state, take), id: calls++ }) };
  expect(failure(counting, pile(9))).toMatch(/"pure".*\nCounterexample: at the start, play\(state, 1\) gave/);
  expect(failure({ ...nim, legalMoves: () => [calls++] }, pile(9))).toContain('at the start, legalMoves(state) gave');
});

describe('finds a listed move that throws', () => {
  const throwing = (game, when) => ({
    ...game,
    play(state, move) {
      if (when(state, move)) throw new RangeError('planted');
      return game.play(state, move);
    },
  });

  test('with the fewest moves, and keeps the error as the cause', () => {
    const game = throwing(nim, ({ left }, take) => left === 11 && take === 2);
    expect(failure(game, pile(20))).toContain('after the moves [3,3,3], play(state, 2) threw RangeError: planted');
    expect(() => checkGame(game, pile(20))).toThrow(expect.objectContaining({ cause: new RangeError('planted') }));
  });

  test('beyond the opening, and drops the moves that play no part', () => {
    const log = { legalMoves: () => [0, 1, 2, 3, 4, 5], play: (moves, move) => [...moves, move] };
    const game = throwing(log, (moves) => moves.filter((move) => move === 4).length === 8);
    expect(movesIn(failure(game, []))).toEqual([4, 4, 4, 4, 4, 4, 4, 4]);
  });

  test('late in 2048 and in Babylon, with moves that lead there', () => {
    const has32 = ({ board }) => board.flat().includes(32);
    const moves = movesIn(failure(throwing(classic, has32), classic.start()));
    expect(has32(moves.reduce(classic.play, classic.start()))).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(20); // The tiles alone take about 15 moves to spawn.
    const tall = throwing(babylon, ({ stacks }) => stacks.some(({ height }) => height >= 4));
    expect(movesIn(failure(tall, babylon.start())).length).toBeLessThanOrEqual(4);
  });
});

describe('finds a key that is shared by', () => {
  const scored = {
    legalMoves: ({ left }) => (left > 0 ? [0, 1] : []),
    play: ({ left, score }, points) => ({ left: left - 1, score: score + points }),
    turn: ({ left }) => left % 2,
    payoff: ({ score }) => score,
  };

  test('states with different turns', () => {
    expect(failure({ ...nim, key: ({ left }) => left }, pile(9))).toContain(
      'the states after the move [2] and after the moves [1,1] share the key 7, ' +
        'but in the first player 1 is to move, and in the second player 0 is to move',
    );
  });

  test.each([
    ['states with different trees', { ...nim, key: ({ left, turn }) => `${left >> 1}/${turn}` }, pile(21)],
    ['states that differ only in their payoffs', { ...scored, key: ({ left }) => left }, { left: 30, score: 0 }],
    ['boards with the same cells taken', { ...ticTacToe, key: (cells) => cells.replaceAll('O', 'X') }, EMPTY],
    [
      'stacks of the same heights',
      { ...babylon, key: (s) => `${s.stacks.map((x) => x.height).sort()}` },
      babylon.start(),
    ],
  ])('%s', (_, game, start) => {
    expect(failure(game, start)).toContain('"sound-key"');
    expect(() => checkGame(game, start, { skip: ['sound-key'], numRuns: 5 })).not.toThrow();
  });
});

test.each([
  ['valid-answer', 'at the start, legalMoves(state) gave null', { legalMoves: () => null }],
  ['valid-answer', 'after the move [1], turn(state) gave 2', { turn: ({ turn }) => 2 * turn }],
  ['valid-answer', 'after the move [3], payoff(state) gave undefined', { payoff: () => {} }],
  ['valid-answer', 'at the start, key(state) gave [3]', { key: ({ left }) => [left] }],
  ['valid-answer', 'at the start, minPlies(state) gave 1.5', { minPlies: ({ left }) => left / 2 }],
  [
    'sound-key',
    'the states after the move [2] and after the moves [1,1] share the symmetricKey 1',
    { symmetricKey: ({ left }) => left },
  ],
  ['sound-bounds', 'after the move [3], payoff(state) gave 1, but maxPayoff is 0.5', { maxPayoff: 0.5 }],
  [
    'sound-bounds',
    'after the move [3], the game is over, but minPlies(state) gave 3',
    { minPlies: ({ left }) => left },
  ],
  ['plays-legal-moves', 'at the start, play(state, 1) gave undefined', { play: () => {} }],
  ['explains-illegal-moves', 'at the start, whyIllegal(state, 1) gave "no"', { whyIllegal: () => 'no' }],
  ['explains-illegal-moves', 'after the move [1], whyIllegal(state, 3) gave null', { whyIllegal: () => null }],
  [
    'survives-json',
    'after the move [1], play(state, 1) gave',
    { play: (state, take) => ({ ...nim.play(state, take), seen: new Set(state.seen).add(take) }) },
  ],
])('finds a breach of %s: %s', (law, counterexample, bug) => {
  const message = failure({ ...nim, ...bug }, pile(3));
  expect(message).toContain(`"${law}"`);
  expect(message).toContain(`Counterexample: ${counterexample}`);
});

test('plays the same games for one seed, and others for another', () => {
  const played = (seed) => {
    const moves = [];
    checkGame({ legalMoves: () => [1, 2], play: (n, move) => (moves.push(move), n) }, 0, { seed, numRuns: 1 });
    return moves.join('');
  };
  expect(played(undefined)).toBe(played(0));
  expect(played(1)).not.toBe(played(0));
});

test('checkGame takes an infinite payoff, as search does, but not NaN', () => {
  expect(() => checkGame({ ...nim, payoff: (state) => nim.payoff(state) * Infinity }, pile(5))).not.toThrow();
  expect(failureOf(() => checkGame({ ...nim, payoff: () => NaN }, pile(5)))).toContain('"valid-answer"');
});

test('checkGame lets the key of a game with chance leave out the generator', () => {
  const land = ({ rounds }, heads, position) => ({ rounds: heads ? rounds - 1 : 0, position });
  const tosses = {
    legalMoves: ({ rounds }) => (rounds > 0 ? [1, 2] : []),
    play: (state, coins) => land(state, (state.position + coins) % 5 < 3, 7 * state.position + coins * coins),
    key: ({ rounds }) => rounds,
  };
  const outcomes = (state) =>
    [true, false].map((heads) => ({ state: land(state, heads, 0), probability: heads ? 0.6 : 0.4 }));
  const start = { rounds: 5, position: 0 };
  expect(failureOf(() => checkGame(tosses, start))).toContain('"sound-key"');
  expect(() => checkGame({ ...tosses, outcomes }, start)).not.toThrow();
});

describe('a game for three', () => {
  const forThree = {
    legalMoves: nim.legalMoves,
    play: ({ left, turn }, take) => ({ left: left - take, turn: (turn + 1) % 3 }),
    turn: nim.turn,
    payoffs: ({ turn }) => [0, 1, 2].map((player) => Number(player === turn)),
    key: nim.key,
  };

  test('passes', () => expect(() => checkGame(forThree, pile(9))).not.toThrow());

  test.each([
    ['valid-answer', 'payoffs(state) gave 1', { payoffs: () => 1 }],
    ['valid-answer', 'payoffs(state) gave [1,Number.NaN,0]', { payoffs: () => [1, NaN, 0] }],
    ['valid-answer', 'player', { payoffs: () => [1, 0] }],
    ['valid-answer', 'another game ended with', { payoffs: ({ turn }) => Array(3 + turn).fill(0) }],
    ['valid-answer', 'turn(state) gave -1', { turn: ({ turn }) => -turn }],
    ['pure', 'payoffs(state) gave', { payoffs: () => [Math.random(), 0, 0] }],
    ['sound-key', 'over with payoffs', { key: (state) => state.left && nim.key(state) }],
    [
      'sound-outcomes',
      'not among the outcomes',
      { outcomes: (state) => [{ state: forThree.play(state, 1), probability: 1 }] },
    ],
  ])('breaks %s: %s', (law, detail, members) =>
    expectBreach(() => checkGame({ ...forThree, ...members }, pile(9)), law, detail),
  );
});

test('Pig keeps the laws, and a loaded die does not', () => {
  const pig = createPig(20);
  checkGame(pig, pig.start(1));
  const play = (state, move) => (move === 'roll' ? { ...state, atStake: state.atStake + 7 } : pig.play(state, move));
  expectBreach(() => checkGame({ ...pig, play }, pig.start(1)), 'sound-outcomes', 'not among the outcomes');
});
