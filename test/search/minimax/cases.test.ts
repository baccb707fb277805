import fc from 'fast-check';
import { analyze, createTable, perft, search, solve, solveAsync, whoWins } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { connectFour, emptyPosition, parsePosition } from '../../../docs/examples/games/connect-four';
import { tunedConnectFour } from '../../../docs/examples/games/connect-four-tuned';
import { createOthello } from '../../../docs/examples/games/othello';
import { emptyBoard, ticTacToe } from '../../../docs/examples/games/tic-tac-toe';
import { fixedGraphGames, naive } from './graphs';

/** A game from a map of states. A move names the next state; a number is a payoff; player 1's states end in "!". */
function gameOf(graph: Record<string, string[] | number>, extras = {}) {
  return {
    legalMoves: (state) => (typeof graph[state] === 'number' ? [] : (graph[state] as string[])),
    play: (_, move) => move,
    turn: (state) => (state.endsWith('!') ? 1 : 0),
    payoff: (state) => graph[state] as number,
    key: (state) => state,
    ...extras,
  };
}

describe.each([{}, { maxPayoff: 1 }])('with the members %o', (extras) => {
  test.each([undefined, createTable(), createTable({ maxEntries: 16 })])(
    'tic-tac-toe against itself is a draw from any opening, with or without a kept table (%#)',
    (table) => {
      const game = { ...ticTacToe, ...extras };
      for (const choose of [solve, whoWins, (...[rules, board]) => search(rules, board, { depth: 9, table })]) {
        for (const opening of game.legalMoves(emptyBoard)) {
          let board = game.play(emptyBoard, opening);
          while (game.legalMoves(board).length > 0) board = game.play(board, choose(game, board, { table }).bestMove);
          expect(game.payoff(board)).toBe(0);
        }
      }
    },
  );

  test('the winner hurries and the loser holds out, also by distances from the table', () => {
    const game = gameOf(
      {
        early: ['winning'],
        winning: ['slow!', 'won'],
        'slow!': ['last'],
        last: ['won'],
        won: 1,
        'losing!': ['last', 'long', 'won'],
        long: ['slow!'],
      },
      extras,
    );
    const table = createTable();
    for (let round = 0; round < 2; round++) {
      expect(solve(game, 'early', { table }).plies).toBe(2);
      expect(solve(game, 'winning', { table })).toMatchObject({ bestMove: 'won', plies: 1 });
      expect(solve(game, 'losing!', { table })).toMatchObject({ bestMove: 'long', plies: 4, winner: 0 });
      expect(search(game, 'winning', { table, depth: 6 }).bestMove).toBe('won');
      expect(search(game, 'losing!', { table, depth: 6 }).bestMove).toBe('long');
    }
  });
});

test('a bound from one window is not taken for a value in another', () => {
  // Under "first!", which has a 3 in hand, "shared" is cut off at 5. Under "second!" its true value, 9, counts.
  const game = gameOf({
    root: ['first!', 'second!'],
    'first!': ['three', 'shared'],
    'second!': ['eight', 'shared'],
    shared: ['five', 'later!'],
    'later!': ['nine'],
    ...{ three: 3, five: 5, eight: 8, nine: 9 },
  });
  const table = createTable();
  expect(solve(game, 'first!', { table }).payoff).toBe(3);
  expect(solve(game, 'root', { table })).toMatchObject({ payoff: 8, line: ['second!', 'eight'] });
});

test('a larger payoff beats a quicker one, however slightly larger', () => {
  const game = gameOf({ root: ['now', 'wait'], wait: ['later'], now: 1, later: 1 + Number.EPSILON });
  expect(solve(game, 'root').line).toEqual(['wait', 'later']);
  expect(search(game, 'root', { depth: 1 })).toMatchObject({ outcome: { winner: 0, payoff: 1 }, exact: false });
});

test('a proven win outranks any evaluation, and a proven loss is below any', () => {
  const game = gameOf({ good: ['open', 'won'], bad: ['lost', 'open'], open: ['lost'], won: 1e-9, lost: -1e-9 });
  expect(search(game, 'good', { depth: 1, evaluate: () => Infinity }).bestMove).toBe('won');
  expect(search(game, 'bad', { depth: 1, evaluate: () => -Infinity })).toMatchObject({
    bestMove: 'open',
    outcome: null,
  });
});

test('a finished game has a result and no move', () => {
  const board = 'XXXOO....';
  expect(solve(ticTacToe, board)).toEqual({ winner: 0, payoff: 1, plies: 0, bestMove: null, line: [], nodes: 1 });
  expect(whoWins(ticTacToe, board)).toEqual({ winner: 0, bestMove: null, nodes: 1 });
  expect(analyze(ticTacToe, board).moves).toEqual([]);
  expect(search(ticTacToe, board)).toMatchObject({ bestMove: null, value: 1, depth: 0, exact: true });
  expect([0, 1].map((depth) => perft(ticTacToe, board, depth))).toEqual([1, 0]);
});

test('Othello on 4×4, with its passes, is won by the second player by 8 discs', () => {
  const game = createOthello(4);
  const { payoff, line } = solve(game, game.start);
  expect(payoff).toBe(-8);
  expect(game.payoff(line.reduce(game.play, game.start))).toBe(-8);
  expect(solve(game, { board: 'XO..............', turn: 1 }).line).toEqual(['pass', 2]);
});

test('maxPayoff finds a quick win in a game that is far too large to search', () => {
  expect(solve(connectFour, parsePosition('4455'), { maxNodes: 5000 })).toMatchObject({ winner: 0, plies: 3 });
});

test('a true maxPayoff saves nodes, but for the few games in which the table misses what it cut off', () => {
  const shares = fixedGraphGames(400)
    .filter(({ game }) => game.maxPayoff !== undefined)
    .map(
      ({ game, states: [start] }) => solve(game, start).nodes / solve({ ...game, maxPayoff: undefined }, start).nodes,
    );
  expect(shares.filter((share) => share > 1).length / shares.length).toBeLessThan(0.03);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(0.9);
});

test('a large search turns to quick wins at the same node in the async form', async () => {
  for (const [moves, winner, plies] of [
    ['4455', 0, 3],
    ['44553', 0, 2],
  ]) {
    const solution = solve(connectFour, parsePosition(moves));
    expect(solution).toMatchObject({ winner, plies });
    expect(await solveAsync(connectFour, parsePosition(moves))).toEqual(solution);
  }
});

test('the optional members of the tuned Connect Four save nodes, and change no result', () => {
  const nodes = { plain: 0, tuned: 0 };
  const isQuiet = (position) => !position.won && connectFour.legalMoves(position).length > 0;
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 26, maxLength: 40 }), (picks) => {
      const position = picks.reduce((current, pick) => {
        const quiet = connectFour
          .legalMoves(current)
          .map((x) => connectFour.play(current, x))
          .filter(isQuiet);
        return quiet[pick % quiet.length] ?? current;
      }, emptyPosition);
      const [plain, tuned] = [connectFour, tunedConnectFour].map((game) => analyze(game, position));
      expect(tuned.moves).toEqual(plain.moves);
      nodes.plain += plain.nodes;
      nodes.tuned += tuned.nodes;
    }),
  );
  expect(nodes.tuned).toBeLessThan(nodes.plain / 2);
});

test('a game may be a class that uses this, with states that are falsy', () => {
  class Countdown {
    steps = [1, 2];
    legalMoves(state) {
      return this.steps.filter((step) => step <= state >> 1);
    }
    play = (state, step) => (state - 2 * step) ^ 1;
    turn = (state) => state & 1;
    payoff(state) {
      return this.turn(state) ? 1 : -1;
    }
  }
  expect(solve(new Countdown(), 12)).toMatchObject({ winner: 1, plies: 4 });
});

test('a state with more moves than a scan takes is solved', () => {
  const moves = Array.from({ length: 40_000 }, (_, index) => index + 1);
  const game = {
    legalMoves: (state) => (state === 0 ? moves : []),
    play: (_, move) => move,
    turn: () => 0,
    payoff: (state) => -Math.abs(state - 39_000),
    key: (state) => state,
    movePriority: (_, move) => move % 7,
  };
  expect(solve(game, 0)).toMatchObject({ winner: null, line: [39_000] });
});

test('movePriority and a kept table save work, and change no value', () => {
  const evaluate = ({ columns }) => columns[3] % 5;
  const run = (game, table?) => search(game, emptyPosition, { depth: 5, evaluate, table });
  const centerFirst = { ...connectFour, movePriority: (_, x) => -Math.abs(x - 3) };
  const centerLast = { ...connectFour, movePriority: (_, x) => Math.abs(x - 3) };
  expect(run(centerFirst).nodes).toBeLessThan(run(centerLast).nodes);
  expect(run(centerLast).value).toBe(naive(connectFour, emptyPosition, 5, evaluate).value);
  const table = createTable();
  expect(run(centerLast, table).nodes).toBeGreaterThan(run(centerLast, table).nodes);
});

test('a table keeps what it knows as it grows, and outlives any number of calls', () => {
  const table = createTable();
  const first = solve(ticTacToe, emptyBoard, { table });
  expect(table.size).toBeGreaterThan(500);
  expect(solve(ticTacToe, emptyBoard, { table }).nodes).toBeLessThan(first.nodes / 10);

  const game = gameOf({ root: ['a'], a: ['b'], b: ['c'], c: ['d'], d: 0 });
  const values = Array.from({ length: 33_000 }, (_, call) =>
    search(game, 'root', { depth: 2, table, evaluate: () => call }),
  );
  expect(values.every(({ value }, call) => value === call)).toBe(true);
});
