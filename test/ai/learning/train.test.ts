import { create2048, presets, scriptedSpawn, withPowerUps } from 'tilemerge/2048';
import {
  createExactPlayer,
  createExpectimaxPlayer,
  saveNetwork,
  simulate,
  trainNetwork,
  trainNetworkAsync,
} from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { catalog, collapseSlide, risingSpawn } from '../../2048/variants/catalog';
import { expectRefusal } from '../../expectations';

const game = create2048({ size: 3 });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const bytesOf = (network) => Buffer.from(saveNetwork(network)).toString('base64');

test('on 2×2 its values come close to the points of best play', () => {
  const tiny = create2048({ size: 2 });
  const exact = createExactPlayer(tiny, { objective: 'score' });
  const bestPoints = (state) => Math.max(...Object.values(exact.analyze(state).values));
  const player = createExpectimaxPlayer(tiny, { network: trainNetwork(tiny, { moves: 200_000 }), depth: 1 });
  for (const board of [
    [
      [2, 2],
      [0, 0],
    ],
    [
      [8, 4],
      [0, 4],
    ],
    [
      [16, 4],
      [2, 2],
    ],
  ]) {
    const state = tiny.fromBoard(board, { score: 1000 });
    const { bestMove, values } = player.analyze(state);
    expect(Math.abs(values[bestMove] - bestPoints(state))).toBeLessThan(0.05 * bestPoints(state));
  }
});

test.each([
  { name: 'classic', options: {} },
  { name: 'fibonacci on 3×3', options: { ...presets.fibonacci, size: 3 } },
  // With a bomb or a move limit, even an untrained player lasts to the end.
  ...catalog
    .filter(
      ({ options: { size, slideRule, effectRule, maxMoves } }) =>
        !size && slideRule !== collapseSlide && !effectRule && !maxMoves,
    )
    .filter(({ powerUps }) => !powerUps),
])('it learns $name', ({ options }) => {
  const learnt = create2048(options);
  const scoreAfter = (moves) => {
    const policy = createExpectimaxPlayer(learnt, { network: trainNetwork(learnt, { moves }), depth: 1 });
    return mean(simulate(learnt, { games: 30, policy }).scores);
  };
  expect(scoreAfter(options.spawnPolicy === risingSpawn ? 200_000 : 60_000)).toBeGreaterThan(1.1 * scoreAfter(0));
});

test('on 2×3 it tries other moves, and comes close to the 480 points of best play', () => {
  const narrow = create2048({ size: { rows: 2, columns: 3 } });
  const policy = createExpectimaxPlayer(narrow, { network: trainNetwork(narrow, { moves: 2_000_000 }), depth: 1 });
  expect(simulate(narrow, { games: 1000, policy }).summary.meanScore).toBeGreaterThan(450);
});

test.each([1, 2, 3])('on 3×3, seed %i learns to reach 256 in most games, and settles on no poor habit', (seed) => {
  const square = create2048({ size: 3 });
  const network = trainNetwork(square, { moves: 600_000, seed });
  const policy = createExpectimaxPlayer(square, { network, depth: 1 });
  expect(simulate(square, { games: 200, policy }).summary.reached[256]).toBeGreaterThan(0.82);
});

test('under a move limit, a board that training never came near is not overrated', () => {
  const short = create2048({ size: 3, maxMoves: 20 });
  const player = createExpectimaxPlayer(short, { network: trainNetwork(short, { moves: 100_000 }), depth: 1 });
  const late = short.fromBoard([
    [64, 2, 32],
    [4, 16, 0],
    [8, 0, 0],
  ]);
  expect(Math.max(...Object.values(player.analyze(late).values))).toBeLessThan(100);
});

test("it groups the many tiles of the README's rule, and learns it", () => {
  const mergeRule = { name: 'halves', merge: (a, b) => (a === b || a === 2 * b || b === 2 * a ? a + b : null) };
  const halves = create2048({ size: 3, mergeRule });
  const network = trainNetwork(halves, { moves: 200_000 });
  const scoreOf = (policy) => simulate(halves, { games: 30, policy }).summary.meanScore;
  expect(scoreOf(createExpectimaxPlayer(halves, { network, depth: 1 }))).toBeGreaterThan(10 * scoreOf('random'));
  const { tiles } = trainNetwork(create2048({ mergeRule }), { moves: 0 }).layout;
  expect([tiles.length, tiles.slice(0, 6), tiles.at(-1) > 8192]).toEqual([23, [2, 4, 6, 8, 12, 16], true]);
});

test('a seed gives one network, in the plain and the async form', async () => {
  const options = { moves: 5000, seed: 'a' };
  const bytes = bytesOf(trainNetwork(game, options));
  expect(bytesOf(await trainNetworkAsync(game, options))).toBe(bytes);
  expect(bytesOf(trainNetwork(game, { ...options, seed: 'b' }))).not.toBe(bytes);
});

test('training goes on in the network that it is given, and a player sees that', () => {
  const game = create2048();
  const network = trainNetwork(game, { moves: 1000 });
  const player = createExpectimaxPlayer(game, { network, depth: 1 });
  const value = () => Math.max(...Object.values(player.analyze(game.start()).values));
  const before = value();
  expect(trainNetwork(game, { moves: 30_000, network })).toBe(network);
  expect([network.moves, value() > 1.5 * before]).toEqual([31_000, true]);
});

test('an aborted training has reported its progress, and keeps what it has learnt', async () => {
  const [stop, reports] = [new AbortController(), []];
  const onProgress = (progress) => reports.push(progress) && progress.moves > 100_000 && stop.abort('enough');
  await expect(trainNetworkAsync(game, { moves: Infinity, signal: stop.signal, onProgress })).rejects.toBe('enough');
  const [first, last] = [reports.find(({ games }) => games > 0), reports.at(-1)];
  expect([last.network.moves, last.games > first.games, last.meanScore > first.meanScore]).toEqual([
    last.moves,
    true,
    true,
  ]);
});

test('a network survives structuredClone, and serves the same rules with another target or power-ups', () => {
  const network = trainNetwork(game, { moves: 2000 });
  const other = withPowerUps(create2048({ size: 3, target: 64, afterWin: 'stop' }), { remove: 1 });
  expect(createExpectimaxPlayer(other, { network: structuredClone(network) }).analyze(other.start())).toEqual(
    createExpectimaxPlayer(game, { network }).analyze(game.start()),
  );
});

test.each([
  [{ spawnPolicy: scriptedSpawn([]), startTiles: 0 }, 'follows a script'],
  [{ startTiles: 0 }, 'it starts with no legal move'],
  [{ scoreRule: { name: 'none', scoreMerge: () => 0 } }, 'scores no points'],
])('rules that it cannot learn are refused %#', (options, reason) => {
  expectRefusal(() => trainNetwork(create2048(options)), 'invalid-option', reason);
});

test('so are a large board, a copy of a game and wrong options', () => {
  expectRefusal(() => trainNetwork(create2048({ size: 1024 })), 'limit-exceeded', 'from 1 to 36');
  const noUp = { ...game, legalMoves: (state) => game.legalMoves(state).filter((move) => move !== 'up') };
  expectRefusal(() => trainNetwork(noUp), 'invalid-option', 'game.legalMoves was replaced');
  const network = trainNetwork(game, { moves: 0 });
  for (const [options, text] of [
    [{ moves: Infinity }, 'moves must be'],
    [{ size: 'huge' }, 'size must be "small" or "large"'],
    [{ network, size: 'large' }, 'size must be left out'],
    [{ network: saveNetwork(network) }, 'network must be a network from'],
    [{ network: Object.freeze({ ...network }) }, 'the network is frozen'],
    [{ games: 5 }, 'a name in options'],
  ])
    expectRefusal(() => trainNetwork(game, options), 'invalid-option', text);
  expectRefusal(() => trainNetwork(create2048(), { network }), 'invalid-option', 'other rules: its "size"');
});
