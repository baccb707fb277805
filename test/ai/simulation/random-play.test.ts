import fc from 'fast-check';
import { create2048, weightedSpawn } from 'tilemerge/2048';
import { simulate } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { largestTileIn } from '../../../src/2048/engine/engine';
import { QuickRandom } from '../../../src/ai/simulation/quick-random';
import { RandomPlay } from '../../../src/ai/simulation/random-play';
import { enginesFor, positionOf, variants } from '../../2048/engine/variants';
import { runs } from '../../runs';

test.each(variants)('in $name, simulate plays the games of the plain engine', ({ options }) => {
  const game = create2048(options);
  const [engine] = enginesFor(options);
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.nat(60), fc.constant(300)), (seed, maxMoves) => {
      const [play, position] = [new RandomPlay(engine, new QuickRandom(String(seed))), engine.createPosition()];
      const ends = [0, 1, 2].map(() => {
        play.start(position);
        return [play.playOn(position, maxMoves), engine.scoreOf(position), largestTileIn(engine, position)];
      });
      const { moves, scores, largestTiles } = simulate(game, { games: 3, seed, maxMoves });
      expect(moves.map((count, index) => [count, scores[index], largestTiles[index]])).toEqual(ends);
    }),
    runs(6),
  );
});

test('a rule that throws does so in a simulation too', () => {
  const merge = (a, b) => (a !== b ? null : a === 16 ? -1 : a + b);
  expect(() => simulate(create2048({ mergeRule: { name: 'broken', merge } }))).toThrow('broken');
});

/** Each board comes within five standard deviations of its share, and no other comes. */
function expectOdds(options, odds, act) {
  const engine = enginesFor(options).at(-1);
  const [play, seen] = [new RandomPlay(engine, new QuickRandom('odds')), {}];
  for (let count = 0; count < 4000; count++) {
    const board = String(engine.boardOf(act(play, engine)));
    seen[board] = (seen[board] ?? 0) + 1;
  }
  expect(Object.keys(seen).sort()).toEqual(Object.keys(odds).sort());
  for (const [board, chance] of Object.entries(odds))
    expect(Math.abs(seen[board] - 4000 * chance)).toBeLessThan(5 * Math.sqrt(4000 * chance));
}

test('a random move takes each legal direction as often', () => {
  const options = { size: 2, spawnPolicy: weightedSpawn({ 2: 1 }) };
  const state = create2048(options).fromBoard([
    [16, 4],
    [8, 0],
  ]);
  expectOdds(options, { '16,2,8,4': 0.5, '16,4,2,8': 0.5 }, (play, engine) => {
    const position = positionOf(engine, state);
    play.move(position);
    return position;
  });
});

test.each([
  ['uniform', weightedSpawn()],
  ['other', { ...weightedSpawn(), capabilities: undefined }],
])('a new game under a policy that is %s has the odds of start', (_, spawnPolicy) => {
  const odds = [1, 2, 3].flatMap((cell) =>
    [2, 4].map((tile) => [[-1, 0, 0, 0].with(cell, tile), tile === 2 ? 0.3 : 0.1 / 3]),
  );
  const options = { size: 2, walls: [{ row: 0, column: 0 }], startTiles: 1, spawnPolicy };
  expectOdds(options, Object.fromEntries(odds), (play, engine) => {
    const position = engine.createPosition();
    play.start(position);
    return position;
  });
});
