import fc from 'fast-check';
import { createBabylon } from 'tilemerge/babylon';
import { createBot, createTable, whoWins } from 'tilemerge/search';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { connectFour, emptyPosition, evaluate, parsePosition } from '../../../docs/examples/games/connect-four';
import { emptyBoard, ticTacToe } from '../../../docs/examples/games/tic-tac-toe';
import { playMatch } from '../../bench/match';
import { expectRefusal } from '../../expectations';
import { runs, slowTest } from '../../runs';
import { graphGames, naive } from '../minimax/graphs';

const LEVELS = [1, 2, 3, 4, 5];
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

afterEach(() => vi.restoreAllMocks());

test('each level makes a legal move and takes a win in one, and level 5 plays a small game perfectly', () => {
  const guesses = fc.constantFrom(undefined, ({ id }) => id % 5);
  fc.assert(
    fc.property(graphGames(), fc.constantFrom(...LEVELS), guesses, fc.nat(), (graph, level, evaluate, seed) => {
      const { game, states } = graph;
      const state = states[seed % states.length];
      const move = createBot(game, { level, evaluate }).move(state, seed);
      if (game.legalMoves(state).length === 0) return void expect(move).toBeNull();
      const next = game.play(state, move);
      if (naive(game, state, 1).winner === game.turn(state)) expect(naive(game, next, 0).winner).toBe(game.turn(state));
      if (level === 5) expect(naive(game, next).winner).toBe(naive(game, state).winner);
    }),
    runs(500),
  );
});

test('a beginner takes a win in one among more moves than it has nodes', () => {
  const moves = Array.from({ length: 1000 }, (_, move) => move + 1);
  const game = {
    legalMoves: (state) => (state === 777 ? [] : moves),
    play: (state, move) => (state === 0 ? move : 1),
    turn: (state) => (state === 0 ? 0 : 1),
    payoff: () => 1,
  };
  for (const seed of SEEDS.slice(0, 10)) expect(createBot(game, { level: 1 }).move(0, seed)).toBe(777);
});

describe.each([{ evaluate }, { evaluate: undefined }])('on Connect Four, with %o', (options) => {
  const botOf = (level) => createBot(connectFour, { ...options, level });

  slowTest('the higher the level, the less often it overlooks a threat', () => {
    const threatened = parsePosition('14141');
    const [first, second, third, fourth] = [1, 2, 3, 4].map(
      (level) => SEEDS.filter((seed) => botOf(level).move(threatened, seed) !== 0).length,
    );
    expect([first > second, second > third, third > fourth, first < 80]).toEqual([true, true, true, true]);
    for (const seed of SEEDS.slice(0, 5)) expect(botOf(5).move(threatened, seed)).toBe(0);
  });

  slowTest('level 3 beats level 1', async () => {
    const { wins } = await playMatch(connectFour, emptyPosition, [botOf(3).move, botOf(1).move], 60);
    expect(wins).toBeGreaterThanOrEqual(48);
  });

  test('a move depends on the seed and never on the clock, and takes a bounded number of nodes', async () => {
    const moves = SEEDS.slice(0, 20).map((seed) => botOf(2).move(parsePosition('44'), seed));
    expect(new Set(moves).size).toBeGreaterThan(1);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 3));
    for (const seed of [0, 1, 2]) expect(await botOf(2).moveAsync(parsePosition('44'), seed)).toBe(moves[seed]);

    let plays = 0;
    const counted = { ...connectFour, play: (position, x) => (plays++, connectFour.play(position, x)) };
    createBot(counted, { ...options, level: 5 }).move(emptyPosition);
    expect(plays).toBeGreaterThan(60_000);
    expect(plays).toBeLessThan(76_000);
  });
});

slowTest.each([
  { misere: false, evaluate: undefined },
  { misere: false, evaluate: ({ stacks }) => stacks[0].height },
  { misere: true, evaluate: undefined },
])('level 5 keeps the win in every won position of standard Babylon: %o', ({ misere, evaluate }) => {
  const game = createBabylon({ misere });
  const bot = createBot(game, { level: 5, evaluate });
  const table = createTable();
  const positions = new Map([['start', game.start()]]);
  for (const [name, state] of positions) {
    const children = game.legalMoves(state).map((move) => game.play(state, move));
    for (const child of children)
      if (!positions.has(game.symmetricKey(child))) positions.set(game.symmetricKey(child), child);
    if (children.length === 0 || whoWins(game, state, { table }).winner !== state.turn) continue;
    expect(whoWins(game, game.play(state, bot.move(state, name)), { table }).winner, name).toBe(state.turn);
  }
  expect(positions.size).toBeGreaterThan(500);
});

test.each([
  ['a bigint', (round) => BigInt(round)],
  ['a map', (round) => new Map([['round', round]])],
  ['a set', (round) => new Set([round])],
])('with one seed, a beginner errs in some states and not in others, when they differ by %s', (_, wrap) => {
  const game = {
    legalMoves: ({ path }) => (path.length === 0 ? ['safe', 'trap'] : path.length === 1 ? ['reply'] : []),
    play: (state, move) => ({ ...state, path: [...state.path, move] }),
    turn: ({ path }) => path.length % 2,
    payoff: ({ path }) => (path[0] === 'safe' ? 1 : -1),
  };
  const bot = createBot(game, { level: 1 });
  const moves = SEEDS.map((round) => bot.move({ round: wrap(round), path: [] }, 'one seed'));
  expect(new Set(moves)).toEqual(new Set(['safe', 'trap']));
});

test('the default level is 3', () => {
  expect([createBot(ticTacToe).level, createBot(ticTacToe, { level: 5 }).level]).toEqual([3, 5]);
});

test('a lone move is made without a search', () => {
  const play = vi.fn(ticTacToe.play);
  expect(createBot({ ...ticTacToe, play }).move('XOXXOOOX.')).toBe(8);
  expect(play).not.toHaveBeenCalled();
});

test('a careless beginner takes the move that looks best most often, and never one that loses at once', () => {
  const game = {
    legalMoves: (path) => (path[0] === 'resign' ? [] : path.length === 0 ? [1, 'resign', 3, 2] : [0]),
    play: (path, move) => [...path, move],
    turn: (path) => path.length % 2,
    payoff: () => -1,
  };
  const bot = createBot(game, { level: 1, evaluate: ([first]) => first });
  const moves = SEEDS.map((seed) => bot.move([], seed));
  const count = (move) => moves.filter((each) => each === move).length;
  expect(new Set(moves)).toEqual(new Set([1, 2, 3]));
  expect(count(3)).toBeGreaterThan(Math.max(count(2), count(1)));
});

test('a state that JSON cannot write still gets a move', () => {
  const start = { ply: 0 };
  start.self = start;
  const game = { legalMoves: () => [0, 1], play: ({ ply }) => ({ ply: ply + 1 }), turn: ({ ply }) => ply % 2 };
  expect([0, 1]).toContain(createBot({ ...game, payoff: () => 0 }, { level: 1 }).move(start));
});

test('without an evaluation too, a bot takes the draw by repetition over a loss that it cannot prove', () => {
  const game = {
    legalMoves: (state) => (state === 'home' ? ['road', 'back'] : state.length < 40 ? ['a', 'b'] : []),
    play: (state, move) => (state === 'home' ? move : state + move),
    turn: (state) => (state === 'home' ? 0 : 1),
    payoff: () => -1,
    key: (state) => state,
  };
  const bot = createBot(game, { level: 4 });
  for (const seed of [1, 2]) expect(bot.move('home', seed, { repetition: 'draw', previous: ['back'] })).toBe('back');
});

test('a bot can be aborted', async () => {
  const bot = createBot(connectFour, { level: 5 });
  await expect(bot.moveAsync(emptyPosition, 0, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});

test.each([
  ...[0, 6, 2.5, '3', null].map((level) => [
    () => createBot(ticTacToe, { level }),
    'level must be a whole number from 1 to 5',
  ]),
  [() => createBot(ticTacToe, { evaluate: 1 }), 'evaluate must be a function'],
  [() => createBot(ticTacToe, { depth: 1 }), 'one of level, evaluate'],
  [() => createBot({}), 'game.legalMoves must be a function'],
  [() => createBot(ticTacToe).move(emptyBoard, {}), 'seed'],
  [() => createBot(ticTacToe, { evaluate: () => NaN }).move(emptyBoard), 'result of evaluate'],
])('a wrong option is refused (%#)', (call, message) => expectRefusal(call, 'invalid-option', message));

test('with too many moves for any deeper look, a bot goes by its look at each of them', () => {
  const moves = Array.from({ length: 500 }, (_, move) => move + 1);
  const game = {
    legalMoves: (state) => (state === 0 ? moves : state === 77 || state < 0 ? [-1] : []),
    play: (_, move) => move,
    turn: (state) => Number(state !== 0),
    payoff: () => -1,
  };
  for (const evaluate of [undefined, () => 0])
    expect(SEEDS.slice(0, 8).map((seed) => createBot(game, { level: 1, evaluate }).move(0, seed))).toEqual(
      Array(8).fill(77),
    );
});

test('a state with a key is known by that key alone, whatever else it holds', () => {
  const movesWith = (note) =>
    SEEDS.slice(0, 10).map((seed) => createBot(connectFour, { level: 1 }).move({ ...emptyPosition, note }, seed));
  expect(movesWith('one')).toEqual(movesWith('another'));
});

test('a bot gives a legal move even where it cannot look at them all', () => {
  const moves = Array.from({ length: 2000 }, (_, move) => move);
  const game = { legalMoves: () => moves, play: (ply) => ply + 1, turn: (ply) => ply % 2, payoff: () => 0 };
  const chosen = SEEDS.slice(0, 6).map((seed) => createBot(game, { level: 1, evaluate: () => 0 }).move(0, seed));
  expect(moves).toEqual(expect.arrayContaining(chosen));
  expect(new Set(chosen).size).toBe(6);
});
