import fc from 'fast-check';
import { expectimax, expectimaxAsync } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { runs } from '../../runs';

const code = (code, message) => expect.objectContaining({ code, message: expect.stringContaining(message) });

/** Keep the face of a die, or roll again while rolls are left. */
const dice = {
  legalMoves: ({ rolls }) => (rolls > 0 ? ['keep', 'roll'] : []),
  outcomes: ({ face, rolls }, move) =>
    move === 'keep'
      ? [{ state: { face, rolls: 0 }, probability: 1 }]
      : [1, 2, 3, 4, 5, 6].map((next) => ({ state: { face: next, rolls: rolls - 1 }, probability: 1 / 6 })),
};
const keyedDice = { ...dice, key: ({ face, rolls }) => rolls * 6 + face };
const evaluate = ({ face }) => face;
const endless = { legalMoves: () => ['on'], outcomes: (state) => [{ state, probability: 1 }] };

test('finds the known values of rolling a die up to three times', () => {
  const result = expectimax(dice, { face: 4, rolls: 3 }, { evaluate, depth: Infinity });
  expect(result).toMatchObject({ bestMove: 'roll', exact: true, value: expect.closeTo(14 / 3, 12) });
  expect(result.values).toEqual([
    { move: 'keep', value: 4 },
    { move: 'roll', value: result.value },
  ]);
  expect(expectimax(dice, { face: 5, rolls: 3 }, { evaluate, maxNodes: 10_000 })).toMatchObject({
    bestMove: 'keep',
    depth: 3,
    exact: true,
  });
});

test('at the end of a game there is no move, and the value is that of the state', () => {
  const expected = { bestMove: null, value: 2, values: [], depth: 0, exact: true, nodes: 0 };
  expect(expectimax(dice, { face: 2, rolls: 0 }, { evaluate })).toEqual(expected);
});

test('agrees with the definition on random games, cyclic ones too', () => {
  const node = fc.nat(5);
  const games = fc.array(
    fc.record({ worth: fc.integer({ min: -9, max: 9 }), moves: fc.array(fc.tuple(node, node), { maxLength: 2 }) }),
    { minLength: 6, maxLength: 6 },
  );
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 5 }), fc.boolean(), (graph, depth, keyed) => {
      const value = (at, left) =>
        left === 0 || graph[at].moves.length === 0
          ? graph[at].worth
          : Math.max(...graph[at].moves.map(([a, b]) => value(a, left - 1) / 4 + (value(b, left - 1) * 3) / 4));
      const game = {
        legalMoves: (at) => graph[at].moves,
        outcomes: (_, [a, b]) => [
          { state: a, probability: 1 / 4 },
          { state: b, probability: 3 / 4 },
        ],
        key: keyed ? (at) => at : undefined,
      };
      for (const budget of [{ depth }, { depth, maxNodes: 1e6 }]) {
        const result = expectimax(game, 0, { ...budget, evaluate: (at) => graph[at].worth });
        expect(result.value).toBe(value(0, depth));
        if (result.exact) expect(result.value).toBe(value(0, 7));
      }
    }),
    runs(500),
  );
});

test('a key saves nodes and changes no value', () => {
  const [plain, keyed] = [dice, keyedDice].map((game) =>
    expectimax(game, { face: 1, rolls: 5 }, { evaluate, depth: 5 }),
  );
  expect(keyed.values).toEqual(plain.values);
  expect(keyed.nodes).toBe(7 + 4 * 6 * 7);
});

test('of equally good moves, the first is the best', () => {
  const game = { ...endless, legalMoves: () => ['first', 'second'] };
  expect(expectimax(game, 0, { evaluate: () => 1, depth: 1 }).bestMove).toBe('first');
});

test('an outcome that cannot happen is never looked at, and probabilities may be off by rounding', () => {
  const outcomes = () => [
    { state: NaN, probability: 0 },
    { state: 1, probability: 1 + 1e-10 },
  ];
  expect(expectimax({ ...endless, outcomes }, 0, { evaluate: (state) => state, depth: 1 }).value).toBeCloseTo(1);
});

test('a value from a rare line, where more was cut off, is not used for a likely one', () => {
  const half = (state) => ({ state, probability: 0.5 });
  const next = {
    start: { rare: [half('fork'), half('end')], likely: [{ state: 'fork', probability: 1 }] },
    fork: { on: [half('door'), half('end')] },
    door: { on: [{ state: 'prize', probability: 1 }] },
  };
  const game = {
    legalMoves: (state) => Object.keys(next[state] ?? {}),
    outcomes: (state, move) => next[state][move],
    key: (state) => state,
  };
  const options = { evaluate: (state) => (state === 'prize' ? 8 : 0), depth: 5, minProbability: 0.5 };
  expect(expectimax(game, 'start', options).values.map(({ value }) => value)).toEqual([0, 4]);
});

test.each([
  ['near', 'far'],
  ['far', 'near'],
])('a state that is met at two depths has the value of each, %s first', (...moves) => {
  const next = { near: 'hub', far: 'road', road: 'hub', hub: 'door', door: 'prize' };
  const game = {
    legalMoves: (state) => (state === 'start' ? moves : state === 'prize' ? [] : [state]),
    outcomes: (_, move) => [{ state: next[move], probability: 1 }],
    key: (state) => state,
  };
  const { values, exact } = expectimax(game, 'start', { evaluate: (state) => Number(state === 'prize'), depth: 3 });
  expect([Object.fromEntries(values.map(({ move, value }) => [move, value])), exact]).toEqual([
    { near: 1, far: 0 },
    false,
  ]);
});

describe('budgets', () => {
  const state = { face: 4, rolls: 9 };

  test('a node budget gives the deepest search that fits', () => {
    const result = expectimax(dice, state, { evaluate, maxNodes: 100 });
    expect(result).toEqual({ ...expectimax(dice, state, { evaluate, depth: 2 }), nodes: 100 });
    expect(result.exact).toBe(false);
  });

  test.each([{ maxNodes: 1 }, { timeMs: 0 }])('%o still looks one move ahead', (budget) => {
    expect(expectimax(dice, state, { evaluate, ...budget })).toMatchObject({ bestMove: 'keep', depth: 1, nodes: 7 });
  });

  test('lines below minProbability are evaluated', () => {
    const { values, exact } = expectimax(dice, state, { evaluate, depth: Infinity, minProbability: 0.1 });
    expect([values[1].value, exact]).toEqual([expect.closeTo(4.25, 12), false]);
  });

  test.each([
    [0, 3],
    [1, 1],
  ])('a minProbability of %i is allowed', (minProbability, depth) => {
    expect(expectimax(dice, state, { evaluate, depth: 3, maxNodes: 1000, minProbability }).depth).toBe(depth);
  });

  test('a cyclic game gets an error without a limit, and an answer with one', () => {
    const options = { evaluate: () => 1 };
    expect(() => expectimax(endless, 0, { ...options, depth: Infinity })).toThrow(code('limit-exceeded', '1000 moves'));
    expect(expectimax(endless, 0, { ...options, depth: 1000 }).value).toBe(1);
    expect(expectimax(endless, 0, { ...options, maxNodes: 55 }).depth).toBe(10);
  });
});

test('the async form gives the same result, reports progress and can be aborted', async () => {
  const state = { face: 4, rolls: 30 };
  const options = { evaluate, maxNodes: 5000 };
  expect(await expectimaxAsync(dice, state, options)).toEqual(expectimax(dice, state, options));
  const controller = new AbortController();
  const onProgress = ({ best }) => best?.bestMove === 'roll' && controller.abort('enough');
  const running = expectimaxAsync(dice, state, { evaluate, timeMs: Infinity, signal: controller.signal, onProgress });
  await expect(running).rejects.toBe('enough');
  await expect(expectimaxAsync(dice, state, {})).rejects.toEqual(code('invalid-option', 'evaluate'));
});

test.each([
  [{}, { evaluate: () => NaN }, 'the result of evaluate must be a finite number'],
  [{}, { signal: {} }, '"signal"'],
  [{}, { depth: 0.5 }, 'depth'],
  [{ outcomes: undefined }, {}, 'game.outcomes'],
  [{ outcomes: () => [] }, {}, 'total probability'],
  [{ outcomes: () => [{ probability: 1 }] }, {}, 'an item'],
  [{ legalMoves: () => null }, {}, 'game.legalMoves'],
  [{ key: () => ({}) }, {}, 'game.key must be a string or a number'],
  [{ key: 'face' }, {}, 'game.key must be a function'],
  [{ outcomes: () => ({}) }, {}, 'game.outcomes must be a list of { state, probability }'],
  [{ outcomes: () => [null] }, {}, 'with a probability from 0 to 1'],
  [{ outcomes: (state) => [{ state, probability: '1' }] }, {}, 'an item'],
  [{ outcomes: (state) => [-1, 2].map((probability) => ({ state, probability })) }, {}, 'an item'],
  [{ outcomes: (state) => [{ state, probability: 1.001 }] }, {}, 'must be 1, but got 1.001'],
  ...[-0.1, 1.1, '0.5'].map((minProbability) => [
    {},
    { minProbability },
    'minProbability must be a number from 0 to 1',
  ]),
  [{}, { maxNodes: 0 }, 'maxNodes must be'],
  [{}, { timeMs: '5' }, 'timeMs must be'],
])('refuses a game with %o and options with %o', (members, options, message) => {
  expect(() => expectimax({ ...dice, ...members }, { face: 1, rolls: 2 }, { evaluate, depth: 2, ...options })).toThrow(
    code('invalid-option', message),
  );
});
