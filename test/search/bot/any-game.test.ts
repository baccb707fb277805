import fc from 'fast-check';
import { create2048 } from 'tilemerge/2048';
import { createBot } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { createPig, evaluate } from '../../../docs/examples/games/pig';
import { randomPositions, solvePig } from '../../bench/pig';
import { runs, slowTest } from '../../runs';
import { chanceGames, naiveWorths } from '../games-of-chance';

const LEVELS = [1, 2, 3, 4, 5];
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const sure = (state) => [{ state, probability: 1 }];

test('each level makes a legal move, and level 5 plays a small game perfectly', () => {
  fc.assert(
    fc.property(chanceGames(), fc.constantFrom(...LEVELS), fc.boolean(), fc.nat(), (graph, level, guesses, seed) => {
      const { game, start } = graph;
      fc.pre(game.outcomes || game.payoffs);
      const options = { level, evaluate: guesses || graph.kind === 'alone' ? graph.evaluate : undefined };
      const move = createBot(game, options).move(start, seed);
      const gains = naiveWorths(graph, start).map((worth) => worth[game.turn?.(start) ?? 0]);
      expect(gains.length > 0 ? [...gains.keys()] : [null]).toContain(move);
      if (level === 5 && move !== null) expect(gains[move]).toBeCloseTo(Math.max(...gains), 9);
    }),
    runs(400),
  );
});

describe.each([
  ['two players', 1, { payoff: (state) => (state === 'won' ? -1e-9 : 1e-9) }, (gain) => -gain],
  [
    'three who play together',
    1,
    { payoffs: (state) => Array(3).fill(state === 'won' ? 1 : -1) },
    (gain) => [gain, gain, gain],
  ],
  ['three players', 2, { payoffs: (state) => (state === 'won' ? [0, 0, 1] : [1, 0, -1]) }, (gain) => [0, 0, gain]],
])('for %s', (_, mover, ending, estimateOf) => {
  /** `doors` leads from the start to the endings. Any other state is a number, from which the game goes on for ever. */
  const gameOf = (doors) => ({
    legalMoves: (state) => doors[state] ?? (typeof state === 'number' ? [2 * state, 2 * state + 1] : []),
    outcomes: (_, door) => sure(door),
    turn: () => mover,
    ...ending,
  });
  const movesOf = (doors, options) =>
    new Set(SEEDS.map((seed) => createBot(gameOf(doors), options).move('start', seed)));

  test.each([1, 2, 3])('level %i takes a win at once, and never a loss at once', (level) => {
    for (const evaluate of [undefined, () => estimateOf(1e30)]) {
      expect(movesOf({ start: [1, 'lost', 'won'] }, { level, evaluate })).toEqual(new Set(['won']));
      expect(movesOf({ start: ['lost', 1] }, { level, evaluate })).toEqual(new Set([1]));
    }
  });

  test.each([1e-30, 1, 1e30, Infinity])(
    'a win beats an estimate of %d, and a loss is worse than its negative',
    (size) => {
      const moveOf = (end, gain) =>
        createBot(gameOf({ start: [1, 'near'], near: ['nearer'], nearer: [end] }), {
          level: 5,
          evaluate: (state) => estimateOf(typeof state === 'number' ? gain : -gain),
        }).move('start');
      expect([moveOf('won', size), moveOf('lost', -size)]).toEqual(['near', 1]);
    },
  );

  test('of two certain wins it takes the nearer, so it does not go round in circles', () => {
    const blind = createBot(gameOf({ start: ['start', 'near', 1], near: ['won'] }), { level: 5 });
    expect(SEEDS.slice(0, 8).map((seed) => blind.move('start', seed))).toEqual(Array(8).fill('near'));
    const bot = createBot(gameOf({ start: ['start', 'near', 1], near: ['won'] }), {
      level: 5,
      evaluate: () => estimateOf(0),
    });
    expect(SEEDS.slice(0, 8).map((seed) => bot.move('start', seed))).toEqual(Array(8).fill('near'));
  });

  test('a careless beginner takes the move that looks best most often', () => {
    const bot = createBot(gameOf({ start: [1, 2] }), {
      level: 1,
      evaluate: (state) => estimateOf(Number(state === 2)),
    });
    const looking = [...Array(200).keys()].filter((seed) => bot.move('start', seed) === 2).length;
    expect(looking).toSatisfy((count) => count > 100 && count < 190);
  });

  test.each([undefined, () => estimateOf(-1)])('it takes the draw by repetition over a loss: %#', (evaluate) => {
    const game = { ...gameOf({ start: ['back', 'near'], back: ['lost'], near: ['lost'] }), key: String };
    const bot = createBot(game, { level: 5, evaluate });
    for (const seed of [1, 2, 3])
      expect(bot.move('start', seed, { repetition: 'draw', previous: ['back'] })).toBe('back');
  });
});

test('a bot rolls for a win that is never certain, though waiting loses nothing', () => {
  const game = {
    legalMoves: (state) => (state === 'on' ? ['wait', 'roll'] : []),
    outcomes: (_, move) =>
      move === 'wait'
        ? sure('on')
        : [...Array(50).keys()].map((face) => ({ state: face ? 'on' : 'won', probability: 0.02 })),
    turn: () => 0,
    payoff: () => 1,
  };
  expect(SEEDS.slice(0, 3).map((seed) => createBot(game, { level: 5 }).move('on', seed))).toEqual(
    Array(3).fill('roll'),
  );
});

describe('in Pig', () => {
  const pig = createPig(50);
  const positions = randomPositions(pig.start(), 50, 30);
  const movesOf = (game, options, random = pig.start().random) =>
    positions.map((state) => createBot(game, options).move({ ...state, random }, 'one seed'));

  test.each([pig.key, undefined, JSON.stringify])('no move changes with the generator, whatever the key: %#', (key) => {
    for (const options of [{ level: 1 }, { level: 2, evaluate }]) {
      const game = { ...pig, key, play: () => expect.unreachable('play knows the coming throw') };
      expect(movesOf(game, options, pig.start(5).random)).toEqual(movesOf(game, options));
    }
  });

  test('no move changes with the scale of evaluate', () => {
    const scaled = [1, 2 ** -40, 2 ** 40].map((size) =>
      movesOf(pig, { level: 3, evaluate: (state) => size * evaluate(state) }),
    );
    expect(scaled.slice(1)).toEqual([scaled[0], scaled[0]]);
  });

  test('one seed does not make a beginner play alike in all states', () =>
    expect(new Set(movesOf(pig, { level: 1 }))).toEqual(new Set(['roll', 'hold'])));

  slowTest.each([{}, { evaluate }])('level 5 gives away far less than the 0.1 of a random move, with %o', (options) => {
    const { lossBy } = solvePig(50);
    const losses = movesOf(pig, { level: 5, ...options }).map((move, place) => lossBy(positions[place], move));
    expect(losses.reduce((sum, loss) => sum + loss) / losses.length).toBeLessThan(0.015);
  });

  test('the async form makes the same move, and can be aborted', async () => {
    const bot = createBot(pig);
    expect(await bot.moveAsync(positions[0], 3)).toBe(bot.move(positions[0], 3));
    await expect(bot.moveAsync(positions[0], 3, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
  });
});

test('a bot plays 2048 by an evaluation', () => {
  const game = create2048({ size: 2 });
  const bot = createBot(game, { level: 5, evaluate: ({ score }) => score });
  expect(['left', 'right']).toContain(
    bot.move(
      game.fromBoard([
        [16, 16],
        [4, 0],
      ]),
    ),
  );
});
