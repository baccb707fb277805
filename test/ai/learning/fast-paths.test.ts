import fc from 'fast-check';
import { create2048, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';
import { compileWeights } from '../../../src/ai/learning/weights/compiled';
import { BYTES_PER_WEIGHT, weightCount } from '../../../src/ai/learning/layout';
import { shareNetwork } from '../../../src/ai/learning/network';
import { BoardKeys } from '../../../src/ai/learning/board-keys';
import { createMemory } from '../../../src/ai/learning/weights/wasm';
import { createPlainWeights, KEY_WORDS, keyFormat } from '../../../src/ai/learning/weights/plain';
import { Form } from '../../../src/2048/engine/position';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { positionOf } from '../../2048/engine/variants';
import { boards } from '../games';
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
    stage: fc.nat(128 * 60 - 1),
    levels: fc.array(fc.nat(), { minLength: 36, maxLength: 36 }),
    error: fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  });
  const tileCount = fc.oneof(fc.constant(15), fc.integer({ min: 1, max: 23 }));
  fc.assert(
    fc.property(
      tileCount,
      tables,
      fc.boolean(),
      fc.array(lesson, { minLength: 1 }),
      (tileCount, tables, hasStages, lessons) => {
        const layout = { tiles: Array.from({ length: tileCount }, (_, index) => index + 1), tables, hasStages };
        const memory = createMemory(BYTES_PER_WEIGHT * weightCount(layout), false);
        const entries = new Float32Array(memory.buffer.byteLength / 4);
        const [compiled, plain] = [compileWeights(layout, memory, 0), createPlainWeights(layout, entries)];
        const { bits, cellsPerWord } = keyFormat(layout);
        for (const [index, { stage, levels }] of [...lessons, ...lessons].entries()) {
          const keys = new Int32Array(1 + KEY_WORDS);
          keys[1] = stage;
          levels.forEach((level, cell) => {
            keys[2 + Math.floor(cell / cellsPerWord)] |= (level % (tileCount + 1)) << (bits * (cell % cellsPerWord));
          });
          for (const weights of [compiled, plain])
            weights.correct(keys, 1, lessons[(index >> 1) % lessons.length].error);
          expect(compiled.sum(keys, 1)).toBe(plain.sum(keys, 1));
        }
        expect(Buffer.compare(Buffer.from(memory.buffer), Buffer.from(entries.buffer))).toBe(0);
      },
    ),
    runs(40),
  );
});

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
  let calls = 0;
  const mergeRule = { name: 'counted', merge: (front, back) => (calls++, front === back ? front + back : null) };
  const [game, other] = [1, 2].map(() => create2048({ mergeRule }));
  trainNetwork(other, { moves: 0 });
  const [kept, fresh] = [game, other].map((second) => {
    const network = trainNetwork(game, { moves: 2000 });
    calls = 0;
    return { network: trainNetwork(second, { moves: 2000, network }), calls };
  });
  expect([isSame(kept.network, fresh.network), kept.calls < fresh.calls]).toEqual([true, true]);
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

test('a posted network runs in WebAssembly, frozen or not, and is still trained in place', () => {
  const game = create2048({ size: 3 });
  const network = trainNetwork(game, { moves: 2000 });
  const analysis = (used) => createExpectimaxPlayer(game, { network: used, depth: 2 }).analyze(game.start());
  const [expected, posted] = [analysis(network), structuredClone(network)];
  const seen = watchWebAssembly();
  for (const copy of [posted, Object.freeze(structuredClone(network))]) {
    seen.calls = 0;
    expect([analysis(copy), seen.calls > 10]).toEqual([expected, true]);
  }
  const sealed = Object.seal(structuredClone(network));
  for (const trained of [network, posted, sealed]) trainNetwork(game, { moves: 2000, network: trained });
  expect([isSame(structuredClone(posted), network), isSame(sealed, network)]).toEqual([true, true]);
});

test('a posted network keeps its training after a frozen copy of it has played', () => {
  const game = create2048({ size: 2 });
  const network = trainNetwork(game, { moves: 10 });
  const posted = structuredClone(network);
  createExpectimaxPlayer(game, { network: Object.freeze({ ...posted }) });
  for (const trained of [network, posted]) trainNetwork(game, { moves: 2000, network: trained });
  expect(isSame(posted, network)).toBe(true);
});

/** As docs/formats.md says it. */
function downgraded(levels) {
  const top = Math.max(...levels);
  const gap = Array.from({ length: top }, (_, level) => level).findLast((level) => !levels.includes(level));
  return top > 12 && gap >= 6 ? downgraded(levels.map((level) => level - Number(level > gap))) : levels;
}

const doublings = Array.from({ length: 16 }, (_, level) => 2 << level);

test.each([
  ['classic', {}, doublings, true],
  ['capped', presets.capped, [2, 4, 4096, 8192], false],
  ['fibonacci', presets.fibonacci, [1, 2, 987, 1597], false],
  ['walls', { walls: [{ row: 1, column: 1 }] }, doublings.slice(0, 15), true],
])(
  "in %s, a board's key holds its stage and its levels, on the bitboard and off it",
  (_, options, tiles, downgrades) => {
    const game = create2048(options);
    const { layout } = trainNetwork(game, { moves: 0 });
    const keys = new BoardKeys(createPlainRules(game.options), layout);
    const { bits, cellsPerWord } = keyFormat(layout);
    const forms = new Set();
    fc.assert(
      fc.property(fc.oneof(boards(game, tiles), boards(game, tiles.slice(0, -1))), (board) => {
        const [position, key] = [positionOf(keys.engine, game.fromBoard(board)), new Int32Array(1 + KEY_WORDS)];
        forms.add(position.form);
        keys.write(position, key, 1);
        const cells = board.flat();
        const sum = cells.reduce((sum, tile) => sum + Math.max(0, tile), 1);
        const doubled = Math.floor(Math.log2(sum));
        expect(key[1]).toBe(128 * doubled + Math.floor(128 * (sum / 2 ** doubled - 1)));
        const levels = cells.map(
          (tile) => (downgrades ? doublings : layout.tiles).filter((other) => other <= tile).length,
        );
        (downgrades ? downgraded(levels) : levels).forEach((expected, cell) => {
          const level = (key[2 + Math.floor(cell / cellsPerWord)] >> (bits * (cell % cellsPerWord))) & (2 ** bits - 1);
          if (cells[cell] >= 0) expect(level).toBe(Math.min(expected, layout.tiles.length));
        });
      }),
      runs(200),
    );
    expect([layout.downgrades, forms]).toEqual([downgrades, new Set([Form.Packed, Form.Cells])]);
  },
);
