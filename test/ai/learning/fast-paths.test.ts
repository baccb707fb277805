import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { createExpectimaxPlayer, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';
import { compileWeights } from '../../../src/ai/learning/weights/compiled';
import { BYTES_PER_WEIGHT, weightCount } from '../../../src/ai/learning/layout';
import { shareNetwork } from '../../../src/ai/learning/network';
import { SlideValues } from '../../../src/ai/learning/slide-values';
import { createMemory } from '../../../src/ai/learning/weights/wasm';
import { createPlainWeights, KEY_WORDS, keyFormat } from '../../../src/ai/learning/weights/plain';
import { PackedGame } from '../../../src/ai/simulation/packed-game';
import { PackedRules } from '../../../src/ai/simulation/packed-rules';
import { runs } from '../../runs';
import { watchWebAssembly } from './watch-web-assembly';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const isSame = (one, other) => Buffer.compare(saveNetwork(one), saveNetwork(other)) === 0;

test('for any layout, compiled weights give the sums and the corrections of plain ones, to the last bit', () => {
  const tables = fc.array(
    fc
      .integer({ min: 1, max: 4 })
      .chain((length) => fc.array(fc.array(fc.nat(35), { minLength: length, maxLength: length }), { minLength: 1 })),
    { minLength: 1, maxLength: 3 },
  );
  const lesson = fc.record({
    levels: fc.array(fc.nat(), { minLength: 36, maxLength: 36 }),
    error: fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  });
  const tileCount = fc.oneof(fc.constant(15), fc.integer({ min: 1, max: 23 }));
  fc.assert(
    fc.property(tileCount, tables, fc.array(lesson, { minLength: 1 }), (tileCount, tables, lessons) => {
      const layout = { tiles: Array.from({ length: tileCount }, (_, index) => index + 1), tables };
      const memory = createMemory(BYTES_PER_WEIGHT * weightCount(layout), false);
      const entries = new Float32Array(memory.buffer.byteLength / 4);
      const [compiled, plain] = [compileWeights(layout, memory, 0), createPlainWeights(layout, entries)];
      const { bits, cellsPerWord } = keyFormat(layout);
      for (const [index, { levels }] of [...lessons, ...lessons].entries()) {
        const keys = new Int32Array(1 + KEY_WORDS);
        levels.forEach((level, cell) => {
          keys[1 + Math.floor(cell / cellsPerWord)] |= (level % (tileCount + 1)) << (bits * (cell % cellsPerWord));
        });
        for (const weights of [compiled, plain]) weights.correct(keys, 1, lessons[(index >> 1) % lessons.length].error);
        expect(compiled.sum(keys, 1)).toBe(plain.sum(keys, 1));
      }
      expect(Buffer.compare(Buffer.from(memory.buffer), Buffer.from(entries.buffer))).toBe(0);
    }),
    runs(40),
  );
});

const boundless = { spawnPolicy: weightedSpawn({ 2: 1, 8192: 4 }) };

test.each([
  ['classic', {}],
  ['threes', presets.threes],
  ['fibonacci', presets.fibonacci],
  ['a wall on 3×5', { size: { rows: 3, columns: 5 }, walls: [{ row: 1, column: 1 }] }],
])('%s gives the same network without WebAssembly', (_, options) => {
  const train = () => trainNetwork(create2048(options), { moves: 3000 });
  const seen = watchWebAssembly();
  const compiled = train();
  const { calls } = seen;
  vi.stubGlobal('WebAssembly', undefined);
  expect([calls > 3000, isSame(train(), compiled), seen.calls]).toEqual([true, true, calls]);
});

test('training on reuses the slides of the last training, and gives the same network as without them', () => {
  const game = create2048();
  const trainTwice = (second) => trainNetwork(second, { moves: 2000, network: trainNetwork(game, { moves: 2000 }) });
  const packing = vi.spyOn(PackedRules, 'of');
  const kept = trainTwice(game);
  expect(packing).toHaveBeenCalledTimes(1);
  expect(isSame(trainTwice(create2048()), kept)).toBe(true);
  expect(packing).toHaveBeenCalledTimes(3);
});

test('a network is the same where compiling is forbidden, in a copy, and in memory that threads share', () => {
  const game = create2048({ size: 3 });
  const trainOn = (copy) => trainNetwork(game, { moves: 2000, network: copy(trainNetwork(game, { moves: 0 })) });
  const expected = trainOn((network) => network);
  expect(isSame(trainOn(structuredClone), expected)).toBe(true);
  const seen = watchWebAssembly();
  expect([
    isSame(
      trainOn((network) => structuredClone(shareNetwork(network))),
      expected,
    ),
    seen.calls > 2000,
  ]).toEqual([true, true]);
  const refusal = vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
    throw new WebAssembly.CompileError('refused by the content security policy');
  });
  expect([
    isSame(
      trainOn((network) => network),
      expected,
    ),
    refusal.mock.calls.length,
  ]).toEqual([true, 1]);
});

test.each([
  ['classic', {}, { spawns: true, handsOver: false }],
  ['threes', presets.threes, { spawns: false, handsOver: false }],
  ['tiles that outgrow a packed board', boundless, { spawns: true, handsOver: true }],
])('%s trains and searches alike on packed boards and without them', (_, options, expected) => {
  const game = create2048(options);
  const [valuing, spawning] = [
    vi.spyOn(SlideValues.prototype, 'valuePackedSlides'),
    vi.spyOn(PackedGame.prototype, 'spawn'),
  ];
  function learn(seed) {
    const network = trainNetwork(game, { moves: 1500, seed });
    return { network, analysis: createExpectimaxPlayer(game, { network, depth: 2 }).analyze(game.start(seed)) };
  }
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const packed = learn(seed);
      const unpacking = vi.spyOn(PackedRules, 'of').mockReturnValue(undefined);
      const plain = learn(seed);
      unpacking.mockRestore();
      expect([isSame(packed.network, plain.network), packed.analysis]).toEqual([true, plain.analysis]);
    }),
    runs(2),
  );
  const fitted = valuing.mock.results.map(({ value }) => value);
  expect(fitted).toContain(true);
  expect({ spawns: spawning.mock.calls.length > 0, handsOver: fitted.includes(false) }).toEqual(expected);
});
