// `rankMoves`, and the choice among equal moves.
import fc from 'fast-check';
import { createBabylon } from 'tilemerge/babylon';
import { analyze, createTable, rankMoves, rankMovesAsync, search, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { connectFour, emptyPosition, evaluate, parsePosition } from '../../../docs/examples/games/connect-four';
import { emptyBoard, ticTacToe } from '../../../docs/examples/games/tic-tac-toe';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { graphGames, naive, tableSizes } from './graphs';

const guess = ({ id, twin }) => [-2.5, -1, 0, 0, 1, 7][(id * 5 + Number(twin)) % 6];
const questions = () =>
  fc.record({
    depth: fc.integer({ min: 1, max: 7 }),
    evaluate: fc.constantFrom(guess, undefined),
    table: tableSizes().map((maxEntries) => createTable({ maxEntries })),
  });

describe('rankMoves', () => {
  test('gives each move the value of a naive minimax, best first', () => {
    const seeds = fc.option(fc.nat(), { nil: undefined });
    fc.assert(
      fc.property(graphGames(), questions(), seeds, ({ game, states: [state] }, options, seed) => {
        const { moves } = rankMoves(game, state, { ...options, seed });
        expect(moves).toHaveLength(game.legalMoves(state).length);
        expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(game.legalMoves(state)));
        const ranks = moves.map(({ move, value, outcome }) => {
          const expected = naive(game, game.play(state, move), options.depth - 1, options.evaluate);
          expect([value, outcome?.winner ?? null]).toEqual([expected.value, expected.winner]);
          if (expected.winner !== null) expect(outcome.plies).toBe(expected.plies + 1);
          const side = [1, -1][expected.winner] ?? 0;
          return [side, value, -side * expected.plies].map((wish) => (game.turn(state) === 0 ? wish : -wish));
        });
        const bestFirst = (a, b) => b[0] - a[0] || Number(b[1] > a[1]) - Number(b[1] < a[1]) || b[2] - a[2];
        expect(ranks).toEqual(ranks.toSorted(bestFirst));
      }),
      runs(400),
    );
  });

  test('out of nodes, gives every move its value at one depth', () => {
    fc.assert(
      fc.property(graphGames(), fc.integer({ min: 1, max: 60 }), ({ game, states: [state] }, maxNodes) => {
        const { moves, depth, nodes } = rankMoves(game, state, { maxNodes, evaluate: guess });
        expect([moves.length, nodes <= maxNodes]).toEqual([game.legalMoves(state).length, true]);
        for (const { move, value } of moves) {
          expect(value).toBe(depth === 0 ? guess(state) : naive(game, game.play(state, move), depth - 1, guess).value);
        }
      }),
      runs(300),
    );
  });

  test('agrees with analyze once it is exact, and searches equal moves once', async () => {
    const game = createBabylon();
    const ranking = await rankMovesAsync(game, game.start(), { depth: 12 });
    expect(ranking.exact).toBe(true);
    expect(ranking.nodes).toBeLessThan(20_000);
    const results = ranking.moves.map(({ move, outcome }) => ({ move, ...outcome }));
    expect(new Set(results)).toEqual(new Set(analyze(game, game.start()).moves));
  });

  test('a finished game has no moves', () => {
    expect(rankMoves(ticTacToe, 'XXXOO....')).toMatchObject({ moves: [], exact: true });
  });
});

describe('a seed', () => {
  test('changes no value, and gives a line that achieves it', () => {
    fc.assert(
      fc.property(graphGames(), questions(), fc.nat(), ({ game, states: [state] }, options, seed) => {
        const { value, line, outcome, exact } = search(game, state, { ...options, seed });
        const expected = naive(game, state, options.depth, options.evaluate);
        expect([value, outcome?.winner ?? null]).toEqual([expected.value, expected.winner]);
        if (expected.winner !== null) expect(line).toHaveLength(expected.plies);
        if (exact) expect(naive(game, state).value).toBe(value);
        line.reduce((current, move, played) => {
          const next = game.play(current, move);
          expect(naive(game, next, options.depth - played - 1, options.evaluate).value).toBe(value);
          return next;
        }, state);
      }),
      runs(400),
    );
  });

  const babylon = createBabylon();
  const firstRanked = (...question) => ({ bestMove: rankMoves(...question).moves[0].move });

  test.each([
    // Against the centre only the four corners hold the draw.
    [search, ticTacToe, '....X....', 4],
    [firstRanked, ticTacToe, '....X....', 4],
    // Four moves win at once. The compact form lists fewer.
    [search, babylon, babylon.parse('Y Y W'), 4],
  ])('chooses evenly among the best moves (%#)', (find, game, state, best) => {
    const table = createTable();
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 200; seed++) {
      const name = JSON.stringify(find(game, state, { depth: 6, seed, table }).bestMove);
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    expect(counts.size).toBe(best);
    // Four standard deviations.
    for (const count of counts.values()) expect(Math.abs(count - 50)).toBeLessThan(25);
  });

  test('gives the same move whatever the table holds', () => {
    const table = createTable();
    for (let seed = 0; seed < 20; seed++) {
      const { bestMove } = search(connectFour, emptyPosition, { depth: 4, seed });
      expect(search(connectFour, emptyPosition, { depth: 4, seed, table }).bestMove).toBe(bestMove);
    }
  });

  test('that is none is refused', () => {
    expectRefusal(() => search(ticTacToe, emptyBoard, { seed: {} }), 'invalid-option', 'seed');
  });
});

test('without a seed, the choices are those of release 0.1.0', () => {
  const babylon = createBabylon();
  const ending = parsePosition('4453332556116677122');
  expect([
    search(ticTacToe, emptyBoard, { depth: 9 }).line,
    search(connectFour, emptyPosition, { depth: 7, evaluate }).line,
    solve({ ...connectFour, maxPayoff: undefined }, ending).line,
    whoWins(babylon, babylon.start()).bestMove,
  ]).toEqual([[0, 4, 1, 2, 6, 3, 5, 7, 8], [3, 3, 2, 4, 1, 0, 3], [0, 3, 3, 4], { from: 0, onto: 1 }]);
});
