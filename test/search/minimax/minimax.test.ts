import fc from 'fast-check';
import { analyze, createTable, perft, search, solve, whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { graphGames, naive, tableSizes } from './graphs';
import { runs } from '../../runs';

const RUNS = runs(400);

function checkSolve(game, state, table) {
  const expected = naive(game, state);
  const { winner, payoff, plies, line, bestMove } = solve(game, state, { table });
  expect({ winner, value: payoff, plies: winner === null ? 0 : plies }).toEqual(expected);
  expect(line).toHaveLength(plies);
  expect(bestMove).toBe(plies > 0 ? line[0] : null);
  const end = line.reduce((current, move, played) => {
    const next = game.play(current, move);
    expect(naive(game, next)).toEqual({ ...expected, plies: winner === null ? 0 : plies - played - 1 });
    return next;
  }, state);
  expect(game.legalMoves(end)).toEqual([]);
}

function checkWhoWins(game, state, table) {
  const { winner, bestMove } = whoWins(game, state, { table });
  expect(winner).toBe(naive(game, state).winner);
  if (game.legalMoves(state).length === 0) expect(bestMove).toBeNull();
  else expect(naive(game, game.play(state, bestMove)).winner).toBe(winner);
}

function checkAnalyze(game, state, table) {
  const { moves } = analyze(game, state, { table });
  expect(moves.map(({ move }) => move)).toEqual(game.legalMoves(state));
  for (const { move, winner, payoff, plies } of moves) {
    expect({ winner, value: payoff, plies: winner === null ? 0 : plies - 1 }).toEqual(
      naive(game, game.play(state, move)),
    );
    expect(perft(game, game.play(state, move), plies - 1, { table: createTable() })).toBeGreaterThan(0);
  }
}

/** One function with changing insides, as when weights are being tuned. */
let salt = 0;
const symmetricGuess = ({ id }) => [-1e300, -2.5, -1, 0, 0.5, 1, 7, Infinity][(id * 5 + salt) % 8];
const lopsidedGuess = ({ id, twin }) => symmetricGuess({ id: twin ? id + 3 : id });

function checkSearch(game, state, table, pick) {
  salt = pick;
  const depth = 1 + (pick % 7);
  const options = [{ evaluate: lopsidedGuess }, { evaluate: symmetricGuess, symmetry: true }, {}][pick % 3];
  const result = search(game, state, { depth, table, ...options });
  const expected = naive(game, state, depth, options.evaluate);
  expect(result.value).toBe(expected.value);
  expect(result.outcome?.winner ?? null).toBe(expected.winner);
  if (expected.winner !== null) {
    expect(result.outcome).toEqual({ winner: expected.winner, payoff: expected.value, plies: expected.plies });
  }
  if (result.exact) expect(naive(game, state)).toEqual(expected);
  else expect(result.depth).toBe(depth);
  expect(result.bestMove).toBe(result.line.length > 0 ? result.line[0] : null);
  result.line.reduce((current, move, played) => {
    const next = game.play(current, move);
    expect(naive(game, next, depth - played - 1, options.evaluate).value).toBe(result.value);
    return next;
  }, state);
  if (result.outcome === null) expect(result.line.length).toBeLessThanOrEqual(depth);
}

function checkPerft(game, state, table, pick) {
  const count = (from, depth) =>
    depth === 0 ? 1 : game.legalMoves(from).reduce((sum, move) => sum + count(game.play(from, move), depth - 1), 0);
  expect(perft(game, state, pick % 6, { table })).toBe(count(state, pick % 6));
}

const checks = {
  solve: checkSolve,
  whoWins: checkWhoWins,
  analyze: checkAnalyze,
  search: checkSearch,
  perft: checkPerft,
};

test.each(Object.keys(checks))('%s agrees with a naive minimax, whatever the size of the table', (name) => {
  fc.assert(
    fc.property(graphGames(), fc.option(tableSizes()), fc.nat(1000), ({ game, states }, maxEntries, pick) => {
      checks[name](game, states[0], maxEntries === null ? undefined : createTable({ maxEntries }), pick);
    }),
    RUNS,
  );
});

test('one table serves any mix of games, roots, entry points and evaluations', () => {
  const calls = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...Object.values(checks)), fc.nat(8), fc.nat(1000)), {
    minLength: 12,
  });
  fc.assert(
    fc.property(fc.tuple(graphGames(), graphGames()), tableSizes(), calls, (games, maxEntries, steps) => {
      const table = createTable({ maxEntries });
      for (const [which, check, root, pick] of steps) {
        const { game, states } = games[which];
        check(game, states[root % states.length], table, pick);
        expect(table.size).toBeLessThanOrEqual(maxEntries);
      }
    }),
    RUNS,
  );
});

test('a search that is deep enough is exact', () => {
  fc.assert(
    fc.property(graphGames(), ({ game, states }) => {
      const { exact, outcome } = search(game, states[0], { depth: states.length, evaluate: lopsidedGuess });
      const { winner, value } = naive(game, states[0]);
      expect({ exact, outcome }).toMatchObject({ exact: true, outcome: { winner, payoff: value } });
    }),
    RUNS,
  );
});

test('a search that runs out of nodes gives the result of the last depth that it finished', () => {
  fc.assert(
    fc.property(graphGames(), fc.integer({ min: 1, max: 80 }), ({ game, states: [state] }, maxNodes) => {
      const { value, depth, nodes, bestMove } = search(game, state, { maxNodes, evaluate: lopsidedGuess });
      expect(nodes).toBeLessThanOrEqual(maxNodes);
      expect(value).toBe(naive(game, state, depth, lopsidedGuess).value);
      if (game.legalMoves(state).length > 0) expect(game.legalMoves(state)).toContain(bestMove);
    }),
    RUNS,
  );
});
