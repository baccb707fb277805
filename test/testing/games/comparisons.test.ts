import { TilemergeError } from 'tilemerge';
import { create2048, weightedSpawn } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { checkGame } from 'tilemerge/testing';
import { expect, test } from 'vitest';
import { failureOf } from '../support';

const game = create2048({ size: 3 });
const babylon = createBabylon({ tiles: { Y: 2, W: 2, G: 1 } });
const withAdapter = (base, change) => ({
  ...base,
  forReferee: (source) => ({ ...base.forReferee(source), ...change }),
});
const listsFours = { name: 'liar', spawn: weightedSpawn({ 2: 1 }).spawn, outcomes: weightedSpawn({ 4: 1 }).outcomes };
const halved = (state, move) =>
  game.outcomes(state, move).map((outcome) => ({ ...outcome, probability: outcome.probability / 2 }));
function halvedAfterTheStart(state, move) {
  if (state.spawnCount === 2) throw new TilemergeError('limit-exceeded', 'too many outcomes');
  return halved(state, move);
}
const skipsMove = (state, move) => game.forReferee(game.options.randomSource).play(game.play(state, move), move);

test.each([
  [
    'sound-outcomes',
    'a policy that spawns 2s and lists 4s',
    create2048({ size: 3, spawnPolicy: listsFours }),
    'not among the outcomes',
  ],
  ['sound-outcomes', 'outcomes that add up to a half', { ...game, outcomes: halved }, 'add up to 0.'],
  ['sound-outcomes', 'the same after a list past a limit', { ...game, outcomes: halvedAfterTheStart }, 'add up to 0.'],
  [
    'survives-codec',
    'a codec that loses a field',
    { ...game, codec: { ...game.codec, encodeState: (state) => ({ ...game.codec.encodeState(state), score: 0 }) } },
    'read back as',
  ],
  [
    'survives-codec',
    'a codec that turns a move round',
    { ...babylon, codec: { ...babylon.codec, decodeMove: ({ from }) => ({ from, onto: from }) } },
    'decodeMove gave',
  ],
  ['referee-agrees', 'an adapter with other moves', withAdapter(babylon, { legalMoves: () => [] }), 'legalMoves'],
  ['referee-agrees', 'an adapter with the wrong turn', withAdapter(babylon, { turn: () => 0 }), 'turn'],
  [
    'referee-agrees',
    'an adapter that plays otherwise',
    withAdapter(babylon, { play: (state) => state }),
    'play(state, move)',
  ],
  ['referee-agrees', 'an adapter that plays twice', withAdapter(game, { play: skipsMove }), 'play(state, move)'],
  [
    'referee-agrees',
    'an adapter with the wrong winner',
    withAdapter(babylon, { result: () => ({ winner: null }) }),
    'the winner',
  ],
])('%s catches %s', (law, _, faulty, detail) => {
  const message = failureOf(() => checkGame(faulty, faulty.start(), { numRuns: 5 }));
  expect(message).toContain(`breaks the law "${law}"`);
  expect(message).toContain(detail);
  checkGame(faulty, faulty.start(), { numRuns: 1, maxMoves: 5, skip: [law, 'referee-agrees'] });
});

test.each([
  ['misère as a spread', { ...babylon, payoff: (state) => 0 - babylon.payoff(state) }],
  [
    'a game that forbids up',
    { ...game, legalMoves: (state) => game.legalMoves(state).filter((move) => move !== 'up') },
  ],
  ['a policy without outcomes', create2048({ size: 3, spawnPolicy: { name: 'plain', spawn: weightedSpawn().spawn } })],
  [
    'a random source of its own',
    create2048({
      size: 3,
      randomSource: {
        name: 'count',
        start: () => 1,
        next: (at) => ({ value: Math.imul(at, 0x9e3779b1) >>> 0, position: at + 1 }),
      },
    }),
  ],
])('%s passes', (_, fair) => expect(() => checkGame(fair, fair.start(), { numRuns: 5 })).not.toThrow());

test('standard Babylon is checked with a bounded number of calls', () => {
  const standard = createBabylon();
  let calls = 0;
  checkGame(
    Object.create(standard, { legalMoves: { value: (state) => (calls++, standard.legalMoves(state)) } }),
    standard.start(),
  );
  expect(calls).toBeLessThan(13_000);
});
