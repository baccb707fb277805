import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { expect, test, vi } from 'vitest';
import { createSearchedRules } from '../../../src/ai/searched-game';
import { CodedGame } from '../../../src/ai/simulation/coded-game';
import { Position } from '../../../src/ai/simulation/coded-rules';
import { QuickRandom } from '../../../src/ai/simulation/quick-random';
import { DIRECTIONS } from '../../2048/variants';
import { catalog, playThrough } from '../../2048/variants/catalog';
import { runs } from '../../runs';

const largest = { name: 'largest', scoreBoard: (board) => Math.max(0, ...board.flat()) };
const variants = [
  { name: 'classic', options: {} },
  { name: 'fibonacci on 3×5', options: { ...presets.fibonacci, size: { rows: 3, columns: 5 } } },
  { name: 'lines too long to pack', options: { size: { rows: 2, columns: 8 } } },
  { name: 'more kinds of tile than pack', options: { mergeRule: { name: 'any', merge: (a, b) => a + b + 1 } } },
  { name: 'points past 2³¹', options: { spawnPolicy: weightedSpawn({ [2 ** 30]: 1 }) } },
  { name: 'a score of the whole board', options: { scoreRule: largest } },
  ...catalog.filter(({ powerUps, options }) => !powerUps && !options.afterWin),
];

const textOf = (tiles, score, memory) => JSON.stringify([tiles, score, memory?.memory ?? memory]);

function add(odds, text, probability) {
  return odds.set(text, (odds.get(text) ?? 0) + probability);
}

function oddsOfOutcomes(game, state, direction) {
  return game
    .outcomes(state, direction)
    .reduce(
      (odds, { state: next, probability }) =>
        add(odds, textOf(next.board.flat(), next.score, next.memory), probability),
      new Map(),
    );
}

function setUp(options) {
  const game = create2048(options);
  const rules = createSearchedRules(game.options);
  const games = new CodedGame(rules);
  const describe = (position) => textOf(games.coded.tilesOf(position), position.score, position.memory);
  return { game, rules, games, describe };
}

test.each(variants)('in $name, slides and listed spawns are those of outcomes', ({ options }) => {
  const { game, rules, games, describe } = setUp(options);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const state of playThrough(game, game.start(seed), 50).states) {
        const position = games.positionOf(state.board.flat(), state);
        DIRECTIONS.forEach((name) => {
          const [slid, spawned] = [new Position(rules), new Position(rules)];
          const moves = games.coded.slide(position, ['up', 'down', 'left', 'right'].indexOf(name), slid);
          expect(moves).toBe(game.legalMoves(state).includes(name));
          if (!moves) return;
          const odds = new Map();
          for (const { cell, code, probability, futures } of games.spawner.list(slid)) {
            spawned.copy(slid);
            games.coded.place(spawned, cell, code);
            for (const future of futures)
              add(odds, describe({ ...spawned, memory: future.memory }), probability * future.probability);
          }
          const rounded = (all) =>
            [...all]
              .map(([text, chance]) => `${text} ${(chance + 1e-13).toFixed(9)}`)
              .sort()
              .join();
          expect(rounded(odds)).toBe(rounded(oddsOfOutcomes(game, state, name)));
        });
      }
    }),
    runs(2),
  );
});

/** Each outcome comes within five standard deviations of its share, and nothing else comes. */
function expectOdds(odds, draw, samples = 4000) {
  const seen = new Map();
  for (let count = 0; count < samples; count++) add(seen, draw(), 1);
  expect([...seen.keys()].filter((text) => !odds.has(text))).toEqual([]);
  for (const [text, chance] of odds)
    expect(Math.abs((seen.get(text) ?? 0) - samples * chance)).toBeLessThan(5 * Math.sqrt(samples * chance) + 2);
}

function expectRandomMoveOdds({ game, rules, games, describe }, state) {
  const legal = game.legalMoves(state);
  const odds = new Map();
  for (const direction of legal)
    oddsOfOutcomes(game, state, direction).forEach((chance, text) => add(odds, text, chance / legal.length));
  const [start, position, random] = [
    games.positionOf(state.board.flat(), state),
    new Position(rules),
    new QuickRandom('odds'),
  ];
  expectOdds(odds, () => (position.copy(start), games.playAtRandom(position, random), describe(position)));
}

test.each(variants)('in $name, a random move has the odds of a random legal direction', ({ options }) => {
  const setup = setUp(options);
  expectRandomMoveOdds(setup, playThrough(setup.game, setup.game.start(1), 9).states.at(-1));
});

test('so it has with bonus tiles, and with directions that move nothing', () => {
  const setup = setUp(presets.threes);
  const state = setup.game.fromBoard([
    [384, 6, 3, 0],
    [6, 3, 1, 0],
    [3, 6, 3, 0],
    [6, 3, 6, 0],
  ]);
  expectRandomMoveOdds(setup, { ...state, memory: { ...state.memory, next: [12, 24, 48] } });
  expectRandomMoveOdds(
    setUp({ size: 2 }),
    create2048({ size: 2 }).fromBoard([
      [2, 4],
      [8, 0],
    ]),
  );
});

test.each([
  ['uniform', weightedSpawn()],
  ['other', { ...weightedSpawn(), capabilities: undefined }],
])('a new game under a policy that is %s has the odds of start', (_, spawnPolicy) => {
  const { rules, games } = setUp({ size: 2, walls: [{ row: 0, column: 0 }], startTiles: 1, spawnPolicy });
  const odds = new Map(
    [1, 2, 3].flatMap((cell) =>
      [
        [2, 0.3],
        [4, 0.1 / 3],
      ].map(([tile, chance]) => [String([-1, 0, 0, 0].with(cell, tile)), chance]),
    ),
  );
  const [position, random] = [new Position(rules), new QuickRandom('start')];
  expectOdds(odds, () => (games.start(position, random), String(games.coded.tilesOf(position))));
});

test.each(['classic', 'threes'])('once its lines are cached, %s calls no strategy in a move', (preset) => {
  const { rules, games } = setUp(presets[preset]);
  const start = create2048(presets[preset]).start(1);
  function playGame() {
    const [position, random] = [games.positionOf(start.board.flat(), start), new QuickRandom('same')];
    for (let moves = 0; moves < 15; moves++) expect(games.playAtRandom(position, random)).toBe(true);
  }
  const [slideLine, boardOf] = [vi.spyOn(rules, 'slideLine'), vi.spyOn(games.coded, 'boardOf')];
  playGame();
  const calls = slideLine.mock.calls.length;
  playGame();
  // A policy or a score rule would need a board.
  expect([calls > 0, slideLine.mock.calls.length, boardOf.mock.calls.length]).toEqual([true, calls, 0]);
});
