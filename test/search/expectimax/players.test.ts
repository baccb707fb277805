import fc from 'fast-check';
import { createBot, expectimax, mcts } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { createPig } from '../../../docs/examples/games/pig';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { chanceGames, naiveWorths } from '../games-of-chance';

test('it agrees with the definition for any number of players, with and without dice and cycles', () => {
  fc.assert(
    fc.property(chanceGames({ isCyclic: fc.boolean() }), fc.integer({ min: 1, max: 4 }), (graph, depth) => {
      const { game, start, evaluate } = graph;
      fc.pre(game.legalMoves(start).length > 0);
      const mover = game.turn?.(start) ?? 0;
      const worths = naiveWorths(graph, start, depth);
      const shown = worths.map((worth) => worth[game.payoffs ? mover : 0]);
      for (const budget of [{ depth }, { depth, maxNodes: 1e6 }]) {
        const { values, value, bestMove } = expectimax(game, start, { ...budget, evaluate });
        expect(values).toEqual(shown.map((gain, move) => ({ move, value: expect.closeTo(gain, 9) })));
        expect(worths[bestMove][mover]).toBeCloseTo(Math.max(...worths.map((worth) => worth[mover])), 9);
        expect(value).toBe(values[bestMove].value);
      }
    }),
    runs(600),
  );
});

test('a search to the end needs no evaluation', () => {
  fc.assert(
    fc.property(chanceGames({ kind: fc.constantFrom('opposed', 'three') }), (graph) => {
      const { game, start } = graph;
      const { values, exact } = expectimax(game, start, { depth: Infinity });
      const player = game.payoffs ? game.turn(start) : 0;
      const expected = naiveWorths(graph, start).map((worth) => expect.closeTo(worth[player], 9));
      expect([values.map(({ value }) => value), exact]).toEqual([expected, true]);
    }),
    runs(200),
  );
});

test('it finds the published odds of Pig to 10, and searches each state once at each depth', () => {
  const pig = createPig(10);
  const { value, nodes } = expectimax(pig, pig.start(), { depth: 60 });
  expect([(1 + value) / 2, nodes < 300_000]).toEqual([expect.closeTo(0.7094243226, 9), true]);
});

/** Player 1 chooses a list of payoffs. */
const choice = (...lists) => ({
  legalMoves: (place) => (place < 0 ? [...lists.keys()] : []),
  play: (_, place) => place,
  turn: () => 1,
  payoffs: (place) => lists[place],
});

test('where the search stops, a state is worth 0 without an evaluation', () => {
  const game = { ...choice([5, -1, 0]), legalMoves: (place) => (place === 0 ? [] : [0, 1]) };
  expect(expectimax(game, -1, { depth: 1 })).toMatchObject({ bestMove: 1, value: 0, exact: false });
});

test('a finished game has the payoff of the player whose turn it would be', () => {
  expect([() => 1, () => -1].map((turn) => expectimax({ ...choice([5, 7, 9]), turn }, 0).value)).toEqual([7, 5]);
  expect(expectimax({ ...choice(), payoffs: undefined, payoff: () => -3 }, 0).value).toBe(-3);
});

test('payoffs may be the same list, filled anew', () => {
  const list = [0, 0];
  const game = { ...choice(0, 1), payoffs: (place) => list.fill(1 - place) };
  expect(mcts(game, -1, { playouts: 5 }).moves.map(({ value }) => value)).toEqual([1, 0]);
});

describe.each([
  ['expectimax', (game, options) => expectimax(game, -1, { depth: 1, ...options })],
  ['mcts', (game, options) => mcts(game, -1, { playouts: 5, ...options })],
  ['createBot', (game, options) => createBot(game, { level: 5, ...options }).move(-1)],
])('%s refuses', (_, run) => {
  const sound = choice([1, 0], [0, 1]);
  const endless = { ...sound, legalMoves: () => [0, 1] };

  test.each([
    [choice(1, 2), {}, 'game.payoffs must be a list with a finite number for each player, but got'],
    [choice([1], [1]), {}, 'game.payoffs must be a list with a finite number for each player'],
    [choice([1, 0], [1, 0, 0]), {}, 'for each of the'],
    [choice([1, NaN], [1, NaN]), {}, 'a finite number'],
    [choice([1, '0'], [1, '0']), {}, 'a finite number'],
    [endless, { evaluate: () => 1 }, 'the result of evaluate must be a list'],
    [
      { ...endless, payoffs: undefined, payoff: () => 0, outcomes: () => [{ state: 0, probability: 1 }] },
      { evaluate: () => [1, 0] },
      'a finite number',
    ],
    [{ ...sound, turn: () => -1 }, {}, 'game.turn must be a whole number from 0'],
    [{ ...sound, turn: () => 0.5 }, {}, 'game.turn must be a whole number from 0'],
    [{ ...sound, turn: undefined }, {}, 'game.turn must be a function'],
    [{ ...sound, play: undefined }, {}, 'game.play must be a function'],
    [{ ...sound, payoffs: undefined }, {}, 'game.payoff must be a function'],
    [{ ...sound, turn: undefined, payoffs: undefined }, {}, 'such a game is for solvePuzzle'],
    [{ legalMoves: sound.legalMoves, outcomes: () => [] }, {}, 'options.evaluate must be a function'],
    [{ ...sound, outcomes: () => [] }, {}, 'the total probability'],
    [{ ...sound, outcomes: 5 }, {}, 'game.outcomes must be a function'],
  ])('a wrong game: %#', (game, options, part) => expectRefusal(() => run(game, options), 'invalid-option', part));
});

test('a turn that has no payoff is refused', () => {
  const game = { ...choice([1, 0]), legalMoves: (place) => (place === 0 ? [] : [0, 1]), turn: (place) => place + 1 };
  expectRefusal(() => expectimax(game, -1, { depth: 2 }), 'invalid-option', 'from 0 to 1, but got 2');
});
