import {
  analyze,
  analyzeAsync,
  createTable,
  perft,
  search,
  searchAsync,
  solve,
  solveAsync,
  whoWins,
  whoWinsAsync,
} from 'tilemerge/search';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { connectFour, emptyPosition } from '../../../docs/examples/games/connect-four';
import { emptyBoard, ticTacToe } from '../../../docs/examples/games/tic-tac-toe';
import { hashKey, TableShard } from '../../../src/search/table/shard';

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const solvers = [solve, whoWins, analyze];
const key = (state) => state;
const members = [{}, { key }, { key, maxPayoff: 1 }];

/** Each player walks on or resigns, and player 0 wins at the end. */
const corridor = (length, extras) => ({
  legalMoves: (state) => (state >= 0 && state < length ? ['resign', 'walk'] : []),
  play: (state, move) => (move === 'walk' ? state + 1 : -1 - (state % 2)),
  turn: (state) => state % 2,
  payoff: (state) => (state === -1 ? -1 : 1),
  ...extras,
});
const ring = (extras) => ({
  legalMoves: () => [1, 2],
  play: (state, step) => (state + step) % 5,
  turn: (state) => state % 2,
  payoff: () => 0,
  ...extras,
});

/** Each reading of the clock takes this long, so that nothing here depends on the machine. */
function tickingClock(stepMs) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
}
afterEach(() => vi.restoreAllMocks());

describe.each(members)('long and endless games, with the members %o', (extras) => {
  test('10,000 plies are solved', () => {
    expect(solve(corridor(10_000, extras), 0)).toMatchObject({ winner: 0, plies: 10_000 });
    expect(perft(corridor(10_000, extras), 0, 10_000)).toBe(2);
  });

  test.each(solvers)('a longer game, or a cycle, is past the limit (%#)', (solver) => {
    expect(() => solver(corridor(Infinity, extras), 0)).toThrow(refusal('limit-exceeded', /within 10000 plies/));
    expect(() => solver(ring(extras), 0)).toThrow(refusal('limit-exceeded', 'key' in extras ? /cycle/ : /for ever/));
  });

  test('search plays a game with cycles', () => {
    expect(search(ring(extras), 0, { depth: 8, evaluate: key })).toMatchObject({ depth: 8, exact: false });
  });
});

test.each(solvers)('maxNodes is a limit that is kept to the node, and leaves the table sound (%#)', (solver) => {
  const whole = solver(ticTacToe, emptyBoard);
  expect(solver(ticTacToe, emptyBoard, { maxNodes: whole.nodes })).toEqual(whole);
  const table = createTable();
  expect(() => solver(ticTacToe, emptyBoard, { table, maxNodes: whole.nodes - 1 })).toThrow(
    refusal('limit-exceeded', /more than maxNodes/),
  );
  expect(solve(ticTacToe, emptyBoard, { table }).winner).toBeNull();
});

test('perft stops at maxNodes, and at a count that is not exact', () => {
  expect(() => perft(ticTacToe, emptyBoard, 9, { maxNodes: 100 })).toThrow(refusal('limit-exceeded', /maxNodes/));
  expect(perft(ring({ key }), 0, 52, { table: createTable() })).toBe(2 ** 52);
  expect(() => perft(ring({ key }), 0, 53, { table: createTable() })).toThrow(refusal('limit-exceeded', /2\^53/));
});

test.each([{ timeMs: 0 }, { timeMs: 300 }, {}])('out of time, search still gives a legal move: %o', (options) => {
  tickingClock(20);
  const { bestMove, depth, line } = search(connectFour, emptyPosition, options);
  expect(connectFour.legalMoves(emptyPosition)).toContain(bestMove);
  expect(line[0]).toBe(bestMove);
  expect(depth).toBeLessThan(4);
});

test('out of nodes before its first round, search gives one move and the value of the state itself', () => {
  const options = { maxNodes: 1, evaluate: () => 7 };
  const expected = { bestMove: 3, value: 7, outcome: null, depth: 0, line: [3], exact: false, nodes: 1 };
  expect(search(connectFour, emptyPosition, options)).toEqual(expected);
  expect(search(connectFour, emptyPosition, { maxNodes: 1 }).value).toBe(0);
  const drawn = [1, 2, 3, 4, 5].map((seed) => search(connectFour, emptyPosition, { ...options, seed }).bestMove);
  expect(new Set(drawn).size).toBeGreaterThan(1);
});

test('a slow evaluation does not carry search far past its time', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  search(connectFour, emptyPosition, { timeMs: 500, evaluate: () => (now += 10) });
  expect(now).toBeLessThanOrEqual(530);
});

test.each([
  [{ payoff: () => NaN }, /game.payoff must be a number, but got NaN/],
  [{ payoff: () => '1' }, /game.payoff must be a number/],
  [{ maxPayoff: 0.5 }, /from -0.5 to 0.5, as game.maxPayoff says/],
  [{ maxPayoff: 0 }, /game.maxPayoff must be a number above 0/],
  [{ maxPayoff: '1' }, /game.maxPayoff must be a number above 0/],
  [{ minPlies: () => 0.5 }, /game.minPlies must be a whole number/],
  ...['key', 'minPlies', 'movePriority', 'compact'].map((name) => [{ [name]: 1 }, `game.${name} must be a function`]),
  [{ compact: () => ({ encode: key, decodeMove: key, game: {} }) }, /game.compact\(state\).game.legalMoves must be/],
  [{ compact: () => ({ encode: key }) }, /game.compact\(state\).decodeMove must be a function/],
  [{ turn: () => 2 }, /game.turn must be 0 or 1, but got 2/],
  [{ turn: undefined }, /game.turn must be a function/],
  [{ legalMoves: () => undefined }, /game.legalMoves must be an array/],
  [{ key: () => ({}) }, /game.key must be a string or a number/],
  [{ key: () => NaN }, /game.key must be a string or a number/],
  [{ symmetricKey: 'key' }, /game.symmetricKey must be a function/],
  [{ minPlies: () => -1 }, /game.minPlies must be a whole number/],
  [{ movePriority: () => undefined }, /game.movePriority must be a number/],
  [{ compact: () => ({}) }, /game.compact\(state\).encode must be a function/],
])('a game that breaks its contract is refused: %o', (change, message) => {
  for (const solver of [...solvers, search]) {
    expect(() => solver({ ...ticTacToe, ...change }, emptyBoard)).toThrow(refusal('invalid-option', message));
  }
});

test.each([
  [() => solve(null, emptyBoard), /game must be an object/],
  [() => solve(ticTacToe, emptyBoard, { depth: 3 }), /one of table, maxNodes/],
  [() => solve(ticTacToe, emptyBoard, { table: new Map() }), /a table from createTable/],
  [() => whoWins(ticTacToe, emptyBoard, { maxNodes: 0 }), /maxNodes must be a whole number/],
  [() => search(ticTacToe, emptyBoard, { depth: 1.5 }), /depth must be a whole number/],
  [() => search(ticTacToe, emptyBoard, { timeMs: NaN }), /timeMs must be a number from 0/],
  [() => search(ticTacToe, emptyBoard, { evaluate: 1 }), /evaluate must be a function/],
  [() => search(ticTacToe, emptyBoard, { evaluate: () => NaN }), /result of evaluate must be a number/],
  [() => search(ticTacToe, emptyBoard, { symmetry: 1 }), /symmetry must be true or false/],
  [() => perft(ticTacToe, emptyBoard, -1), /depth must be a whole number/],
  [() => createTable({ maxEntries: 0 }), /maxEntries must be a whole number/],
])('a wrong option is refused (%#)', (call, message) => {
  expect(call).toThrow(refusal('invalid-option', message));
});

test('keys with the same hash are told apart, and long string keys do not pile up', () => {
  const shard = new TableShard(64, 1000);
  const keys = ['a', 'b', 7, 8];
  const places = keys.map((name) => shard.add(name, 7, 1, 1));
  expect(new Set(places).size).toBe(4);
  expect(keys.map((name) => shard.find(name, 7, 1))).toEqual(places);
  expect([shard.find('c', 7, 1), shard.find('a', 7, 2)]).toEqual([-1, -1]);
  for (const name of [...'uvwxyz'].map((letter) => letter.repeat(200))) shard.add(name, hashKey(name), 1, 1);
  expect(shard.size).toBeLessThanOrEqual(2);
});

describe.each([
  ['solve', solveAsync, solve, {}],
  ['whoWins', whoWinsAsync, whoWins, {}],
  ['analyze', analyzeAsync, analyze, {}],
  ['search', searchAsync, search, { depth: 42 }],
])('the async form of %s', (_, asyncForm, plainForm, options) => {
  test('gives the same result, and lets timers run between its reports', async () => {
    tickingClock(0.9);
    const reports: number[] = [];
    let timerRan = false;
    setTimeout(() => (timerRan = true));
    const board = 'X........';
    const game = { ...ticTacToe, key: undefined };
    const result = await asyncForm(game, board, { ...options, onProgress: ({ nodes }) => reports.push(nodes) });
    expect(result).toEqual(plainForm(game, board, options));
    expect(timerRan).toBe(true);
    expect(reports.length).toBeGreaterThan(0);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  });

  test('rejects with the reason of an abort, and for a wrong option', async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort('enough');
    await expect(
      asyncForm(connectFour, emptyPosition, { ...options, signal: controller.signal, onProgress }),
    ).rejects.toBe('enough');
    for (const [wrong, message] of [
      [{ signl: 1 }, /signl/],
      [{ signal: null }, /signal must be an AbortSignal/],
      [{ signal: controller }, /signal must be an AbortSignal/],
      [{ onProgress: true }, /onProgress must be a function/],
    ]) {
      await expect(asyncForm(ticTacToe, emptyBoard, wrong)).rejects.toEqual(refusal('invalid-option', message));
    }
  });
});

test('searches of different games can share a table at the same time', async () => {
  tickingClock(0.9);
  const table = createTable({ maxEntries: 2000 });
  const reversed = { ...ticTacToe, payoff: (board) => -ticTacToe.payoff(board) };
  const games = [ticTacToe, reversed];
  const results = await Promise.all(games.map((game) => solveAsync(game, 'XO.......', { table })));
  expect(results.map(({ payoff }) => payoff)).toEqual(games.map((game) => solve(game, 'XO.......').payoff));
});

test('a game is past the limit of its length even if a kept table knows most of it', () => {
  const [game, table] = [corridor(10_001, { key }), createTable()];
  expect([solve(game, 2, { table }).plies, solve(game, 1, { table }).plies]).toEqual([9999, 10_000]);
  expect(() => whoWins(game, 0, { table })).toThrow(refusal('limit-exceeded', /within 10000 plies/));
});

test('perft gives the largest count that is exact', () => {
  // Each ply doubles the count and adds one.
  const game = { legalMoves: (state) => (state === 'a' ? ['a', 'a', 'b'] : ['b']), play: (_, next) => next, key };
  expect(perft(game, 'a', 52, { table: createTable() })).toBe(Number.MAX_SAFE_INTEGER);
});
