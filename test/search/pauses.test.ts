// When a search pauses, and how it lets other work run. The clock is always a fake one.
import {
  createTree,
  expectimax,
  mcts,
  mctsAsync,
  perft,
  search,
  searchAsync,
  solve,
  solveAsync,
} from 'tilemerge/search';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Budget } from '../../src/search/budget';
import { expectRefusal } from '../expectations';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A game without end, and a clock that each of its moves puts forward. */
function timedGame(stepMs, width = 3) {
  const clock = { now: 1000, readings: 0 };
  vi.stubGlobal('performance', { now: () => (clock.readings++, clock.now) });
  const moves = Array.from({ length: width }, (_, move) => move);
  const play = (ply) => ((clock.now += stepMs), ply + 1);
  return { clock, game: { legalMoves: () => moves, play, turn: (ply) => ply % 2, payoff: () => 0 } };
}
const gapsIn = (numbers) => numbers.slice(1).map((number, index) => number - numbers[index]);

describe('a budget', () => {
  /** The nodes between its pauses, where node `n` takes `costOf(n)` milliseconds. */
  function strides(count, costOf, settings = {}) {
    const { clock } = timedGame(0);
    const budget = Object.assign(new Budget({}, true), settings);
    function* work() {
      for (;;) {
        if (budget.mustPause) yield 1;
        clock.now += costOf(budget.nodes++);
      }
    }
    const task = budget.spend(work(), () => budget.nodes);
    return gapsIn(Array.from({ length: count + 1 }, () => task.next().value));
  }

  test('doubles its stride while nodes are quick, up to its longest', () => {
    expect(strides(11, () => 2 ** -20)).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, 1000, 1000]);
  });

  test('quarters its stride once that takes a millisecond, down to one node', () => {
    const turningSlow = (node) => (node < 62 ? 0 : 1);
    expect(strides(10, turningSlow, { timesEachNode: false })).toEqual([2, 4, 8, 16, 32, 64, 16, 4, 1, 1]);
  });

  test('pauses in the middle of a stride when a millisecond is up', () => {
    expect(strides(7, (node) => (node < 62 ? 0 : 0.25))).toEqual([2, 4, 8, 16, 32, 4, 4]);
  });

  test('refuses work that has run past maxNodes without a pause', () => {
    const budget = new Budget({ maxNodes: 10 }, false);
    function* work() {
      yield 0;
      return (budget.nodes += 11);
    }
    expectRefusal(() => budget.finish(work(), 'less').next(), 'limit-exceeded', 'which is 10; raise it, or use less');
  });
});

test('a search past maxNodes says what to use in its place', () => {
  const { game } = timedGame(0);
  expectRefusal(() => solve(game, 0, { maxNodes: 5 }), 'limit-exceeded', 'or use search for an estimate');
  expectRefusal(() => perft(game, 0, 5, { maxNodes: 5 }), 'limit-exceeded', 'or use a smaller depth');
});

test('without a time limit, a search never reads the clock', () => {
  const { game, clock } = timedGame(1000);
  const lone = { ...game, legalMoves: (ply) => (ply === 0 ? [0] : [0, 1]) };
  const outcomes = (ply) => [{ state: ply + 1, probability: 1 }];
  expect([
    search(game, 0, { depth: 4, maxNodes: Infinity }).depth,
    search(lone, 0, { timeMs: Infinity }).nodes,
    mcts(game, 0, { playouts: 2, maxNodes: Infinity }).playouts,
    expectimax({ legalMoves: game.legalMoves, outcomes }, 0, { depth: 4, evaluate: () => 0 }).depth,
    clock.readings,
  ]).toEqual([4, 100, 2, 4, 0]);
});

test('a lone move is searched as far as its depth or its nodes are given', () => {
  const { game } = timedGame(0);
  const legalMoves = (ply) => (ply === 0 ? [0] : [0, 1, 2]);
  const chance = { legalMoves, outcomes: (ply) => [{ state: ply + 1, probability: 1 }] };
  for (const find of [
    (limit) => search({ ...game, legalMoves }, 0, limit),
    (limit) => expectimax(chance, 0, { ...limit, evaluate: () => 0 }),
  ])
    expect([find({ depth: 8, timeMs: 50 }).depth, find({ maxNodes: 500 }).nodes]).toEqual([8, 500]);
});

test('several moves are no lone move, though a compact form lists them as one', () => {
  const { game } = timedGame(0);
  const form = { ...game, legalMoves: (ply) => (ply === 0 ? [0] : [0, 1, 2]) };
  const compact = () => ({ game: form, encode: (ply) => ply, decodeMove: (_, move) => move });
  expect(search({ ...game, compact }, 0, { timeMs: 2 }).nodes).toBeGreaterThan(1000);
});

test('the first look may take 25 ms whatever the limit, and no later one may', () => {
  const depthAmong = (width) => search(timedGame(1, width).game, 0, { timeMs: 0 }).depth;
  expect([2, 20, 30].map(depthAmong)).toEqual([1, 1, 0]);
  const { game, clock } = timedGame(1);
  // Its three moves, the first of them again, and the three replies to that.
  expect([mcts(game, 0, { timeMs: 0 }).playouts, clock.now - 1000]).toEqual([0, 7]);
});

describe('an async search', () => {
  async function reportsOf(stepMs, maxNodes) {
    const reports = [];
    const onProgress = ({ nodes }) => reports.push(nodes);
    await solveAsync(timedGame(stepMs).game, 0, { maxNodes, onProgress }).catch(() => {});
    return reports;
  }

  test('reports every 10 ms', async () => {
    expect(gapsIn(await reportsOf(2, 25))).toEqual([5, 5, 5]);
  });

  test('reports every 10,000 nodes where the clock stands still', async () => {
    const reports = [];
    await mctsAsync(timedGame(0).game, 0, { maxNodes: 45_000, onProgress: ({ nodes }) => reports.push(nodes) });
    expect(gapsIn(reports).slice(1)).toEqual([10_000, 10_000, 10_000]);
  });

  test('reports the deepest round that it has finished', async () => {
    const depths = new Set();
    const onProgress = ({ best }) => depths.add(best?.depth ?? best);
    await searchAsync(timedGame(10).game, 0, { depth: 3, onProgress });
    expect([...depths]).toEqual([null, 1, 2]);
  });

  test('leaves its playouts in the tree when it is aborted', async () => {
    const [tree, controller] = [createTree(), new AbortController()];
    const options = { tree, signal: controller.signal, onProgress: () => controller.abort('enough') };
    await expect(mctsAsync(timedGame(0.01).game, 0, options)).rejects.toBe('enough');
    expect(tree.size).toBeGreaterThanOrEqual(3);
  });

  /** Channels that never deliver a message. */
  function silentChannels() {
    const ports = [];
    vi.stubGlobal(
      'MessageChannel',
      class {
        port1 = { isOpen: true, close: () => (this.port1.isOpen = false) };
        port2 = { postMessage: () => ports.push(this.port1) };
      },
    );
    return ports;
  }

  test('goes on by a timer if no message comes, and closes each channel', async () => {
    const ports = silentChannels();
    const { length } = await reportsOf(2, 25);
    expect(ports.map(({ isOpen }) => isOpen)).toEqual(Array(length).fill(false));
  });

  test.each(['Bun', 'Deno', 'WebSocketPair'])(
    'waits for neither a message nor a timer where there is %s',
    async (name) => {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      vi.stubGlobal(name, {});
      const ports = silentChannels();
      // A search that waited for a message would otherwise hang.
      const reports = reportsOf(2, 25);
      for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
      expect([await Promise.race([reports, 'waiting']), ports]).toEqual([Array(4).fill(expect.any(Number)), []]);
    },
  );
});
