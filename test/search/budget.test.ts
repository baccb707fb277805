// Every search keeps to its budget. The clock is always a fake one, so nothing here depends on the machine.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { produce } from 'immer';
import { create2048 } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { createBabylon } from 'tilemerge/babylon';
import {
  analyze,
  analyzeAsync,
  createBot,
  createTree,
  expectimax,
  expectimaxAsync,
  mcts,
  mctsAsync,
  perft,
  rankMoves,
  rankMovesAsync,
  search,
  searchAsync,
  solve,
  solveAsync,
  whoWinsAsync,
} from 'tilemerge/search';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { connectFour, emptyPosition } from '../../docs/examples/games/connect-four';
import { emptyBoard, ticTacToe } from '../../docs/examples/games/tic-tac-toe';
import { expectRefusal } from '../expectations';
import { slowTest } from '../runs';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A clock that moves only when it is told to. */
function manualClock() {
  const clock = { now: 0 };
  vi.stubGlobal('performance', { now: () => clock.now });
  return clock;
}

/** Three moves in every state, for ever. The state is the ply. */
function endless(onStep = () => {}) {
  return { legalMoves: () => [0, 1, 2], play: (ply) => (onStep(), ply + 1), turn: (ply) => ply % 2, payoff: () => 0 };
}

/** Lets a search for games of chance take such a game. */
const withChance =
  (find) =>
  ({ legalMoves, play }, ...rest) =>
    find({ legalMoves, outcomes: (ply) => [{ state: play(ply), probability: 1 }] }, ...rest);

const evaluate = () => 0;
const SEARCHES = [
  { name: 'search', plain: search, async: searchAsync, options: { evaluate } },
  { name: 'search with a seed', plain: search, async: searchAsync, options: { seed: 1 } },
  { name: 'rankMoves', plain: rankMoves, async: rankMovesAsync, options: { evaluate } },
  { name: 'mcts', plain: mcts, async: mctsAsync, options: {} },
  { name: 'expectimax', plain: withChance(expectimax), async: withChance(expectimaxAsync), options: { evaluate } },
];

describe.each(SEARCHES)('$name', ({ plain, async, options }) => {
  test('begins no call after its deadline, when the game suddenly turns slow', () => {
    const clock = manualClock();
    let calls = 0;
    const game = endless(() => {
      expect(clock.now).toBeLessThan(100);
      clock.now += ++calls > 5000 ? 3 : 1e-6;
    });
    plain(game, 0, { ...options, timeMs: 100 });
    expect(clock.now).toBeGreaterThanOrEqual(100);
  });

  test('counts 1,000 nodes as a millisecond where the clock stands still', () => {
    manualClock();
    const { nodes } = plain(endless(), 0, { ...options, timeMs: 40 });
    expect(nodes).toBeGreaterThanOrEqual(40_000);
    expect(nodes).toBeLessThanOrEqual(41_000);
  });

  test('reports, and can be aborted, where the clock and the timers stand still', async () => {
    vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout', 'setImmediate', 'Date'] });
    const controller = new AbortController();
    let reports = 0;
    const onProgress = () => ++reports === 3 && controller.abort('enough');
    const { signal } = controller;
    await expect(async(endless(), 0, { ...options, timeMs: Infinity, signal, onProgress })).rejects.toBe('enough');
  });

  test('keeps to maxNodes', () => {
    let calls = 0;
    const game = endless(() => calls++);
    expect(plain(game, 0, { ...options, maxNodes: 777 }).nodes).toBe(777);
    // Minimax also plays its best line through after each round.
    expect(calls).toBeLessThan(777 * 1.1);
  });

  test('takes a second by default', () => {
    const clock = manualClock();
    plain(
      endless(() => (clock.now += 0.5)),
      0,
      options,
    );
    expect(clock.now).toBeGreaterThanOrEqual(1000);
    expect(clock.now).toBeLessThan(1020);
  });

  test.each([0.05, 2])('does not spend its second on a lone move, where a step takes %f ms', (stepMs) => {
    const clock = manualClock();
    const game = { ...endless(() => (clock.now += stepMs)), legalMoves: (ply) => (ply === 0 ? ['only'] : [0, 1, 2]) };
    const result = plain(game, 0, options);
    expect(result.bestMove ?? result.moves[0].move).toBe('only');
    // A ranking is asked for the move's value, which goes on changing.
    if (plain === rankMoves) return expect(clock.now).toBeGreaterThanOrEqual(1000);
    expect(result.nodes).toBeLessThanOrEqual(100);
    expect(clock.now).toBeLessThan(20);
  });
});

test.each([
  ['search with a seed', (maxNodes) => search(ticTacToe, emptyBoard, { maxNodes, seed: 1 })],
  ['rankMoves', (maxNodes) => rankMoves(ticTacToe, emptyBoard, { maxNodes })],
  ['mcts', (maxNodes) => mcts(ticTacToe, emptyBoard, { maxNodes })],
  [
    'mcts with a kept tree',
    (maxNodes) => {
      const tree = createTree();
      mcts(ticTacToe, emptyBoard, { playouts: 60, tree });
      return mcts(ticTacToe, '........X', { maxNodes, tree });
    },
  ],
])('%s stops at maxNodes, whichever step it falls in', (_, find) => {
  const limits = Array.from({ length: 50 }, (_, index) => index + 1);
  expect(limits.map((maxNodes) => find(maxNodes).nodes)).toEqual(limits);
});

test.each([
  ['analyze', (game, options) => analyze(game, 0, options)],
  ['solve', (game, options) => solve(game, 0, options)],
  ['perft', (game, options) => perft(game, 0, 2, options)],
])('%s plays no move past maxNodes, among many that end the game', (_, solver) => {
  let plays = 0;
  const game = { ...endless(() => plays++), legalMoves: (ply) => (ply === 0 ? Array(100).fill(0) : []) };
  expectRefusal(() => solver(game, { maxNodes: 10 }), 'limit-exceeded', 'maxNodes, which is 10; raise it, or use');
  expect(plays).toBe(9);
});

test.each([
  ['solve', (game) => solve(game, 0)],
  ['perft', (game) => perft(game, 0, 9)],
])('%s refuses a line whose lists of moves would fill the memory', (_, solver) => {
  const moves = Array(2 ** 22);
  let plays = 0;
  const game = { ...endless(() => plays++), legalMoves: () => moves };
  expectRefusal(() => solver(game), 'limit-exceeded', 'at most 8388608 legal moves in all');
  expect(plays).toBe(3);
});

test.each([{ evaluate }, {}])('a bot counts long lists of moves as work, with %o', (options) => {
  const playsAmong = (width) => {
    const moves = Array(width).fill(0);
    let plays = 0;
    const game = { ...endless(() => plays++), legalMoves: (ply) => (ply === 0 ? [0, 1] : moves) };
    expect([0, 1]).toContain(createBot(game, { ...options, level: 5 }).move(0));
    return plays;
  };
  expect(playsAmong(3200)).toBeLessThan(playsAmong(31) / 20);
});

test('an evaluation that turns slow at ply 5 is not called after the deadline', () => {
  const clock = manualClock();
  const begun: number[] = [];
  function slowFromPly5({ stones }) {
    begun.push(clock.now);
    clock.now += stones >= 5 ? 3 : 1e-6;
    return 0;
  }
  expect(search(connectFour, emptyPosition, { timeMs: 100, evaluate: slowFromPly5 }).depth).toBe(4);
  expect(begun.at(-1)).toBeLessThan(100);
});

test.each([search, mcts])('1,000 tiles of Babylon are searched without playing their million moves (%#)', (find) => {
  const game = createBabylon({ tiles: { Y: 250, W: 250, G: 250, B: 250 } });
  const legalMoves = vi.fn(game.legalMoves);
  const play = vi.fn(game.play);
  manualClock();
  const whyIllegal = (state, move) => game.whyIllegal(state, move);
  const watched = { ...game, legalMoves, whyIllegal, play, compact: (root) => game.compact(root) };
  expect(game.whyIllegal(game.start(), find(watched, game.start(), { maxNodes: 200 }).bestMove)).toBeNull();
  expect(legalMoves.mock.calls.length).toBeLessThanOrEqual(1);
  expect(play.mock.calls.length).toBeLessThan(20);
});

// No timer ever fires here, which is worse than in any hidden tab: a search that waited for one would never end.
describe('where timers are throttled', () => {
  const classic = create2048();
  const small = create2048({ size: { rows: 2, columns: 3 }, target: 64 });
  const game = { ...ticTacToe, key: undefined };
  const large = createBabylon({ tiles: { Y: 5, W: 5, G: 5, B: 5 } });

  test.each([
    ['solve', (options) => solveAsync(game, emptyBoard, options)],
    ['analyze', (options) => analyzeAsync(game, emptyBoard, options)],
    ...SEARCHES.map((kind) => [
      kind.name,
      (options) => kind.async(endless(), 0, { ...kind.options, maxNodes: 30_000, ...options }),
    ]),
    ['the exact player', (options) => createExactPlayer(small).analyzeAsync(small.start(1), options)],
    [
      'the expectimax player',
      (options) => createExpectimaxPlayer(classic, { depth: 5 }).analyzeAsync(classic.start(1), options),
    ],
    ['whoWins on Babylon', (options) => whoWinsAsync(large, large.start(), options)],
    ['a bot', (options) => createBot(connectFour, { level: 5 }).moveAsync(emptyPosition, 0, options)],
  ])('%s pauses without waiting for one', async (_, run) => {
    vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout', 'setImmediate'] });
    const onProgress = vi.fn();
    await run({ onProgress });
    expect(onProgress).toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });
});

test('without message channels, a search pauses by a timer', async () => {
  manualClock();
  vi.stubGlobal('MessageChannel', undefined);
  const onProgress = vi.fn();
  await searchAsync(endless(), 0, { maxNodes: 30_000, onProgress });
  expect(onProgress).toHaveBeenCalled();
});

test('expectimaxAsync heeds a signal after one slow call to outcomes', async () => {
  const clock = manualClock();
  const game = create2048({ size: 12 });
  const controller = new AbortController();
  const outcomes = vi.fn((state, move) => {
    clock.now += 700;
    controller.abort('late');
    return game.outcomes(state, move);
  });
  const options = { depth: 2, evaluate: ({ score }) => score, signal: controller.signal };
  await expect(expectimaxAsync({ ...game, outcomes }, game.start(1), options)).rejects.toBe('late');
  expect(outcomes).toHaveBeenCalledOnce();
});

test('on a large board, expectimaxAsync heeds a signal before the states of all outcomes are made', async () => {
  const clock = manualClock();
  const controller = new AbortController();
  let made = 0;
  // Each state that is made is scored once.
  function scoreBoard() {
    if (++made === 50) controller.abort('late');
    clock.now += 0.3;
    return 0;
  }
  const game = create2048({ size: 50, scoreRule: { name: 'counting', scoreBoard } });
  const start = game.start(1);
  const options = { depth: 1, evaluate: ({ score }) => score, signal: controller.signal };
  await expect(expectimaxAsync(game, start, options)).rejects.toBe('late');
  expect(made).toBeLessThan(200);
});

test('the outcomes of a large board are data, and outlive the draft that they came from', () => {
  const game = create2048({ size: 50 });
  const start = game.start(1);
  let outcomes;
  produce(start, (draft) => void (outcomes = game.outcomes(draft, 'left')));
  const played = game.play(start, 'left');
  const same = (cells, row) => String(cells) === String(played.board[row]);
  const outcome = outcomes.find(({ state }) => state.board.every(same));
  expect(outcome.state).toBe(outcome.state);
  expect(structuredClone(outcome).state).toEqual({ ...played, random: start.random });
});

test('expectimax stops deepening once minProbability alone ends every line', () => {
  manualClock();
  const game = create2048();
  const { depth, nodes } = expectimax(game, game.start(1), { evaluate: ({ score }) => score, minProbability: 0.5 });
  expect(depth).toBe(1);
  expect(nodes).toBeLessThan(200);
});

slowTest('a million moves a state get limit-exceeded within a heap of 2 GiB', async () => {
  const source = (name) => JSON.stringify(new URL(`../../src/${name}/index.ts`, import.meta.url).href);
  const script = `
    const { createBabylon } = await import(${source('babylon')});
    const { solve } = await import(${source('search')});
    const game = createBabylon({ tiles: { Y: 250, W: 250, G: 250, B: 250 } });
    try {
      solve({ ...game, payoff: (state) => -game.payoff(state) }, game.start(), { maxNodes: 50 });
    } catch (error) {
      console.log(error.code);
    }`;
  const flags = ['--max-old-space-size=2048', '--import', 'tsx', '--input-type=module', '--eval', script];
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toBe('limit-exceeded\n');
});
