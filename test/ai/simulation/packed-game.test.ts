import fc from 'fast-check';
import { create2048, edgeSpawn, oneStepSlide, presets, weightedSpawn } from 'tilemerge/2048';
import { simulate } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';
import { CodedRules } from '../../../src/ai/simulation/coded-rules';
import { PackedGame } from '../../../src/ai/simulation/packed-game';
import { PackedRules } from '../../../src/ai/simulation/packed-rules';
import { runs } from '../../runs';

afterEach(() => vi.restoreAllMocks());

function simulatePlainly(game, options) {
  const unpacking = vi.spyOn(PackedRules, 'of').mockReturnValue(undefined);
  try {
    return simulate(game, options);
  } finally {
    unpacking.mockRestore();
  }
}

test.each([
  ['classic', {}, false],
  ['fibonacci', presets.fibonacci, false],
  ['triples', presets.triples, false],
  ['one step', { slideRule: oneStepSlide }, false],
  ['more kinds of tile than pack', { mergeRule: { name: 'any', merge: (a, b) => (a < 99 ? a + b + 1 : null) } }, true],
  ['points past 2²⁸', { spawnPolicy: weightedSpawn({ [2 ** 24]: 1 }) }, true],
])('in %s, packed boards play the games of coded ones', (_, rules, handsOver) => {
  const game = create2048(rules);
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.nat(60), fc.constant(400)), (seed, maxMoves) => {
      const options = { games: 5, seed, maxMoves };
      expect(simulate(game, options)).toEqual(simulatePlainly(game, options));
    }),
    runs(15),
  );
  const [packed, coded] = [vi.spyOn(PackedGame.prototype, 'spawn'), vi.spyOn(CodedRules.prototype, 'slide')];
  const [moves] = simulate(game, { games: 1, maxMoves: 400 }).moves;
  const packedMoves = packed.mock.calls.length;
  expect([packedMoves > 0, packedMoves < moves, coded.mock.calls.length > 4]).toEqual([true, handsOver, handsOver]);
});

test('a rule that throws does so on a packed board too', () => {
  const merge = (a, b) => (a !== b ? null : a === 16 ? -1 : a + b);
  const game = create2048({ mergeRule: { name: 'broken', merge } });
  expect(() => simulate(game)).toThrow('broken');
});

test.each([
  { size: 5 },
  { walls: [{ row: 0, column: 0 }] },
  { spawnPolicy: edgeSpawn() },
  { afterWin: 'stop', target: 16 },
  { scoreRule: presets.threes.scoreRule },
])('other rules stay on coded boards %#', (rules) => {
  const packed = vi.spyOn(PackedGame.prototype, 'spawn');
  expect([simulate(create2048(rules), { games: 1 }).moves[0] > 0, packed.mock.calls.length]).toEqual([true, 0]);
});
