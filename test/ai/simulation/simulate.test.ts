import { asDuel, create2048, presets, withPowerUps } from 'tilemerge/2048';
import { createExpectimaxPlayer, simulate, simulateAsync } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { QuickRandom } from '../../../src/ai/simulation/quick-random';
import { expectRefusal } from '../../expectations';

const game = create2048({ size: 3 });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const variance = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;

test('a seed gives the same games, and another seed others', () => {
  const simulation = simulate(game, { games: 20, seed: 1 });
  expect([simulation.scores, simulation.largestTiles, simulation.moves].map(({ length }) => length)).toEqual([
    20, 20, 20,
  ]);
  expect(simulate(game, { games: 20, seed: 1, policy: 'random' })).toEqual(simulation);
  expect(simulate(game, { games: 20, seed: 2 })).not.toEqual(simulation);
});

test.each([
  ['classic', { size: 3 }],
  ['threes', presets.threes],
  ['a game that stops at the win', { size: 3, target: 32, afterWin: 'stop' }],
])('random games of %s come out as those of play do', (_, options) => {
  const [simulated, random] = [create2048(options), new QuickRandom('plain')];
  const policy = (state) => simulated.legalMoves(state).at(random.integer(simulated.legalMoves(state).length));
  const plain = simulate(simulated, { games: 400, policy });
  const quick = simulate(simulated, { games: 1000 });
  for (const field of ['scores', 'largestTiles', 'moves']) {
    const error = Math.sqrt(variance(plain[field]) / 400 + variance(quick[field]) / 1000);
    expect(Math.abs(mean(plain[field]) - mean(quick[field]))).toBeLessThan(4 * error);
  }
});

test('random games run on the engine, which asks a rule about a line only once', () => {
  let calls = 0;
  const mergeRule = { name: 'counted', merge: (front, back) => (calls++, front === back ? front + back : null) };
  const counted = create2048({ mergeRule });
  const callsOfRun = () => ((calls = 0), simulate(counted, { games: 5 }), calls);
  // Only the summary asks again, for the tiles that the rule makes.
  expect(callsOfRun()).toBeGreaterThan(5 * callsOfRun());
});

test('a player and a function play the games of their seeds', () => {
  const player = createExpectimaxPlayer(game, { depth: 1 });
  let [state, moves] = [game.start('7/1'), 0];
  for (; !state.over; moves++) state = game.play(state, player.bestMove(state));
  for (const policy of [player, player.bestMove]) {
    const { scores, largestTiles, moves: lengths } = simulate(game, { games: 2, seed: 7, policy });
    const second = [scores, largestTiles, lengths].map((list) => list[1]);
    expect(second).toEqual([state.score, Math.max(...state.board.flat()), moves]);
  }
});

test('a copy of a game and power-ups are followed', () => {
  const onlyLeft = { ...game, legalMoves: (state) => game.legalMoves(state).filter((move) => move === 'left') };
  expect(Math.max(...simulate(onlyLeft).largestTiles)).toBeLessThan(mean(simulate(game).largestTiles));
  expect(Math.min(...simulate(withPowerUps(game, { swap: 200 }), { games: 3 }).moves)).toBeGreaterThan(100);
});

test.each([
  ['a function', (choose) => choose],
  ['a player', (choose) => ({ bestMove: choose })],
])('%s cannot see the coming tile, and still plays the games of the seeds', (_, asPolicy) => {
  const turns = [];
  function policy(state) {
    const [move] = game.legalMoves(state);
    turns.push({ state, move, foreseen: game.play(state, move).board });
    return move;
  }
  const { moves, scores } = simulate(game, { games: 20, seed: 's', policy: asPolicy(policy) });
  let hits = 0;
  const played = moves.map((count, index) => {
    let state = game.start(`s/${index}`);
    for (const { state: shown, move, foreseen } of turns.splice(0, count)) {
      expect({ ...shown, random: state.random }).toEqual(state);
      expect(shown.random).not.toEqual(state.random);
      state = game.play(state, move);
      if (String(state.board) === String(foreseen)) hits++;
    }
    return state.score;
  });
  expect(played).toEqual(scores);
  expect(hits / moves.reduce((sum, count) => sum + count)).toBeLessThan(0.6);
});

test('maxMoves stops a game, and without it an endless one is refused', () => {
  expect(simulate(create2048({ size: 8 }), { games: 2, maxMoves: 50 }).moves).toEqual([50, 50]);
  const endless = create2048({ size: 512, startTiles: 20 });
  expectRefusal(
    () => simulate({ ...endless, play: (state) => state }, { policy: () => 'up' }),
    'limit-exceeded',
    'after 256 moves: give maxMoves',
  );
});

test('a wrong option or move is named', () => {
  expectRefusal(() => simulate(game, { policy: 'greedy' }), 'invalid-option', 'policy must be');
  expectRefusal(() => simulate(game, { games: 1e8 }), 'limit-exceeded', 'games');
  expectRefusal(() => simulate(game, { maxMoves: -1 }), 'invalid-option', 'maxMoves');
  expectRefusal(() => simulate(asDuel(game)), 'invalid-option', 'game must be');
  expectRefusal(() => simulate(game, { policy: () => 'up' }), 'illegal-move', 'in game 1 is illegal: up moves nothing');
});

test('a spawn policy may draw from the whole range, and hears of a wrong count', () => {
  const drawing = (count, draws = []) => {
    const spawn = ({ board, direction }, random) => {
      if (direction !== null) draws.push(random.integer(count));
      const cell = board.flat().indexOf(0);
      return { row: Math.floor(cell / 3), column: cell % 3, value: 2 };
    };
    return create2048({ size: 3, spawnPolicy: { name: 'drawing', spawn } });
  };
  const draws = [];
  simulate(drawing(2 ** 32, draws), { games: 20 });
  expect(mean(draws) / 2 ** 32).toBeCloseTo(0.5, 1);
  expectRefusal(() => simulate(drawing(0)), 'invalid-option', 'count must be');
});

test('the summary has the mean, its standard error, and the share that reached each tile', () => {
  const { scores, largestTiles, summary } = simulate(game, { games: 200 });
  const tiles = [2, 4, 8, 16, 32, 64, 128, 256].filter((tile) => tile <= Math.max(...largestTiles));
  const shareOf = (tile) => [tile, largestTiles.filter((largest) => largest >= tile).length / 200];
  expect(summary).toEqual({
    meanScore: expect.closeTo(mean(scores), 9),
    standardError: expect.closeTo(Math.sqrt(variance(scores) / 199), 9),
    reached: Object.fromEntries([...tiles, 2048].map(shareOf)),
  });
  expect(simulate(create2048(presets.threes), { games: 3 }).summary.reached).toMatchObject({ 3: 1, 6: 1, 12: 1 });
  expect(simulate(game, { games: 0 }).summary).toEqual({ meanScore: NaN, standardError: NaN, reached: { 2048: 0 } });
});

test.each([
  ['many random games', { size: 3 }, { games: 20_000 }],
  ['long random games', { size: 8 }, { games: 3, maxMoves: 50 * 1024 }],
  ['games of a policy', { size: 3 }, { games: 300, policy: (state) => game.legalMoves(state)[0] }],
])('the async form plays the same %s, and reports its progress', async (_, rules, options) => {
  const [simulated, reports] = [create2048(rules), []];
  const simulation = await simulateAsync(simulated, { ...options, onProgress: (progress) => reports.push(progress) });
  expect(simulation).toEqual(simulate(simulated, options));
  const { games, moves } = reports.at(-1);
  expect(moves).toBeGreaterThanOrEqual(simulation.moves.slice(0, games).reduce((sum, length) => sum + length, 0));
});

test('it can be aborted in the middle of a game', async () => {
  const stop = new AbortController();
  const options = { maxMoves: Infinity, signal: stop.signal, onProgress: () => stop.abort('enough') };
  await expect(simulateAsync(create2048({ size: 16 }), options)).rejects.toBe('enough');
});
