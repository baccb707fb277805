import fc from 'fast-check';
import { createTree, mcts, mctsAsync } from 'tilemerge/search';
import { describe, expect, test, vi } from 'vitest';
import { createPig } from '../../../docs/examples/games/pig';
import { randomPositions, solvePig } from '../../bench/pig';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { chanceGames, naiveWorths } from '../games-of-chance';

const withPayoffs = () => chanceGames().filter(({ game }) => game.outcomes || game.payoffs);
const optionsFor = ({ kind, evaluate }) => (kind === 'alone' ? { evaluate, playoutPlies: 1000 } : {});

test('what it proves is so, with a tree of any size that is kept from move to move', () => {
  const sizes = fc.constantFrom(1, 8, 1000);
  fc.assert(
    fc.property(
      withPayoffs(),
      sizes,
      fc.integer({ min: 1, max: 60 }),
      fc.nat(),
      (graph, maxEntries, playouts, seed) => {
        const { game } = graph;
        const tree = createTree({ maxEntries });
        for (let state = graph.start; game.legalMoves(state).length > 0;) {
          const { moves } = mcts(game, state, { playouts, seed, tree, ...optionsFor(graph) });
          const worths = naiveWorths(graph, state);
          expect(moves.map(({ move }) => move).sort()).toEqual(game.legalMoves(state));
          for (const { move, value } of moves.filter(({ proven }) => proven))
            expect(value).toBeCloseTo(worths[move][game.payoffs ? game.turn(state) : 0], 9);
          state = game.outcomes?.(state, 0)[0].state ?? game.play(state, 0);
        }
      },
    ),
    runs(300),
  );
});

test('with enough playouts it gives next to nothing away in a small game', () => {
  fc.assert(
    fc.property(withPayoffs(), fc.nat(), (graph, seed) => {
      const { game, start } = graph;
      fc.pre(game.legalMoves(start).length > 0);
      const gains = naiveWorths(graph, start).map((worth) => worth[game.turn?.(start) ?? 0]);
      const { bestMove } = mcts(game, start, { playouts: 3000, seed, ...optionsFor(graph) });
      // Payoffs run from -50 to 50.
      expect(Math.max(...gains) - gains[bestMove]).toBeLessThan(game.key ? 1 : 3);
    }),
    runs(150),
  );
});

describe('in Pig', () => {
  const pig = createPig(20);
  const positions = randomPositions(pig.start(), 20, 40);

  test('it gives away little, and less for knowing equal states', () => {
    const { lossBy } = solvePig(20);
    const givenAway = (game) =>
      positions.reduce((sum, state) => sum + lossBy(state, mcts(game, state, { maxNodes: 3000 }).bestMove), 0) / 40;
    const [keyed, bare] = [pig, { ...pig, key: undefined }].map(givenAway);
    expect(keyed).toBeLessThan(Math.min(0.004, bare));
  });

  test('its values come close to the exact odds', () => {
    const { chanceIn } = solvePig(20);
    const { moves } = mcts(pig, pig.start(), { playouts: 10_000 });
    expect((1 + moves[0].value) / 2).toBeCloseTo(chanceIn(pig.start()), 1);
  });

  test('its own seed decides, and not the generator in the state', async () => {
    const [state, options] = [positions[0], { playouts: 200, seed: 1 }];
    const result = mcts(pig, state, options);
    expect(await mctsAsync(pig, { ...state, random: pig.start(99).random }, options)).toEqual(result);
    expect(mcts(pig, state, { ...options, seed: 2 })).not.toEqual(result);
  });
});

const sure = (state) => [{ state, probability: 1 }];

test.each([undefined, 1])('a certain win comes first after one playout, with maxPayoff %s', (maxPayoff) => {
  const game = {
    legalMoves: (state) => (state === 'won' ? [] : ['wait', 'win', 'linger']),
    outcomes: (_, move) => (move === 'win' ? Array(6).fill({ state: 'won', probability: 1 / 6 }) : sure('on')),
    turn: () => 1,
    payoff: () => -1,
    maxPayoff,
  };
  for (const seed of [0, 1, 2, 3]) {
    const { moves, playouts } = mcts(game, 'on', { playouts: 1, seed });
    expect([moves[0], playouts]).toMatchObject([{ move: 'win', value: -1, proven: true }, maxPayoff ? 0 : 1]);
  }
});

test('with three players it soon sees the one reply in thirty that wins', () => {
  const game = {
    legalMoves: (path) =>
      path.length === 0 ? ['bad', 'fair'] : path.length < 8 && String(path) !== 'bad,7' ? [...Array(30).keys()] : [],
    play: (path, move) => [...path, move],
    turn: ({ length }) => length % 3,
    payoffs: (path) => (path.length < 8 ? [0, 1, 0] : path[0] === 'bad' || path[7] % 2 ? [1, 0, 0] : [0, 0, 1]),
  };
  for (const seed of [0, 1, 2, 3]) expect(mcts(game, [], { playouts: 30, seed }).bestMove).toBe('fair');
});

test('a tree keeps nothing of a game for one player that was judged otherwise', () => {
  const game = { legalMoves: (at) => (at < 2 ? ['on'] : []), outcomes: (at) => sure(at + 1), key: String };
  const tree = createTree();
  expect([1, -1].map((worth) => mcts(game, 0, { playouts: 9, tree, evaluate: () => worth }).moves[0].value)).toEqual([
    1, -1,
  ]);
});

test('with chance, the size of a payoff counts', () => {
  const game = {
    legalMoves: (state) => (state === 0 ? ['safe', 'bold'] : []),
    outcomes: (_, move) => (move === 'safe' ? sure(1) : [10, -1].map((state) => ({ state, probability: 0.5 }))),
    turn: () => 0,
    payoff: (state) => state,
  };
  expect(mcts(game, 0).moves).toMatchObject([{ move: 'bold', value: 4.5 }, { value: 1 }]);
});

test('equal states share their proofs, so a game with few of them is soon solved', () => {
  const nim = {
    legalMoves: (state) => [1, 2, 3].filter((take) => take <= state >> 1),
    play: (state, take) => (state - 2 * take) ^ 1,
    turn: (state) => state & 1,
    payoff: (state) => (state & 1 ? 1 : -1),
  };
  const bestOf = (game) => mcts(game, 2 * 42, { playouts: 2000 }).moves[0];
  expect([bestOf({ ...nim, key: String }), bestOf(nim)]).toMatchObject([{ move: 2, proven: true }, { proven: false }]);
});

describe('evaluate', () => {
  const endless = { legalMoves: () => [1, 2], play: (path, move) => [...path, move], turn: () => 0, payoff: () => 0 };

  test.each([
    [undefined, 2],
    [0, 2],
    [5, 7],
  ])('with playoutPlies %s, it judges the first playout after %i plies', (playoutPlies, plies) => {
    const evaluate = vi.fn(() => 0.25);
    expect(mcts(endless, [], { playouts: 1, evaluate, playoutPlies }).moves[0].value).toBe(0.25);
    expect(evaluate.mock.calls.map(([path]) => path.length)).toEqual([plies]);
  });

  test('it steers the search, and between two players counts for no more than a win', () => {
    const { moves } = mcts(endless, [], { playouts: 50, evaluate: ([first]) => (first === 2 ? 1e9 : -Infinity) });
    expect(moves).toMatchObject([{ move: 2, value: 1 }, { value: -1 }]);
  });

  test('it gets the real states of a game that has a compact form or mirror images', () => {
    const compact = () => expect.unreachable('an evaluation needs real states');
    const game = { ...endless, compact, symmetricKey: ({ length }) => length };
    expect(mcts(game, [], { playouts: 50, evaluate: ([first]) => first - 1.5 }).moves).toMatchObject([
      { move: 2 },
      { value: -0.5 },
    ]);
  });

  test.each([
    [{ playoutPlies: -1 }, 'playoutPlies must be a whole number from 0'],
    [{ evaluate: 5 }, 'evaluate must be a function'],
    [{ evaluate: () => NaN }, 'the result of evaluate'],
    [{ previous: [] }, "'draw' to go with previous"],
    [{ repetition: 'draw' }, 'needs a game.key'],
  ])('%o is refused', (options, part) =>
    expectRefusal(() => mcts(endless, [], { playouts: 3, ...options }), 'invalid-option', part),
  );
});

describe('repetition', () => {
  const doors = { hall: ['porch', 'road'], porch: ['hall', 'road'], road: ['lane'], lane: ['town'], town: [] };
  const walk = (payoff) => ({
    legalMoves: (place) => doors[place],
    play: (_, door) => door,
    turn: (place) => (place === 'hall' ? 0 : 1),
    payoff: () => payoff,
    key: (place) => place,
  });
  const valuesOf = (game, options) =>
    mcts(game, 'hall', { playouts: 200, repetition: 'draw', ...options }).moves.map(({ move, value }) => [move, value]);

  test('the player who is ahead avoids an earlier state, and the one who is behind goes there', () => {
    expect(valuesOf(walk(1), { previous: ['porch'] })[0]).toEqual(['road', 1]);
    expect(valuesOf(walk(-1), { previous: ['porch'] })[0]).toEqual(['porch', 0]);
  });

  test('a state that comes up twice in one line is a draw too, with dice or without', () => {
    const game = {
      ...walk(1),
      legalMoves: (place) => ({ ...doors, hall: ['porch'], porch: ['yard'], yard: ['porch', 'road'] })[place],
    };
    for (const each of [game, { ...game, outcomes: (_, door) => sure(door) }])
      expect(mcts(each, 'hall', { playouts: 200, repetition: 'draw' }).moves).toMatchObject([
        { value: 0, proven: true },
      ]);
  });

  test('what a tree has learnt under it is not kept for a search without it, nor the other way round', () => {
    const [game, tree] = [walk(-1), createTree()];
    for (const previous of [['porch'], undefined, ['porch']]) {
      const { moves } = mcts(game, 'hall', { playouts: 200, tree, previous, repetition: previous && 'draw' });
      expect(moves[0].value).toBe(previous ? 0 : -1);
    }
  });
});
