import fc from 'fast-check';
import { create2048, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shareNetwork } from '../../../src/ai/learning/network';
import { decodeNetwork } from '../../../src/ai/learning/network-file';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';

const game = create2048({ size: 3 });
const network = trainNetwork(game, { moves: 3000 });
const bytes = saveNetwork(network);

/** A file as docs/formats.md describes it. */
function fileOf(changes, body = [], encoding = 'utf8') {
  const { rules } = network.description;
  const fields = {
    format: 'tilemerge',
    version: 1,
    kind: 'network',
    game: '2048',
    rules,
    moves: 5,
    tiles: [2, 4],
    tables: [[[0], [8]]],
  };
  const header = Buffer.from(JSON.stringify({ ...fields, ...changes }), encoding);
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const length = 30 + header.length + body.length;
  const content = Buffer.concat([
    Buffer.from('tilemerge network\n'),
    number(length),
    number(header.length),
    header,
    Buffer.from(body),
  ]);
  return Buffer.concat([
    content,
    number(content.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5)),
  ]);
}
const weight = (gap, ...values) => [gap, ...Buffer.from(Float32Array.from(values).buffer)];

test('a loaded network has the same values and the same bytes, from any kind of buffer', () => {
  const analysis = (used) => createExpectimaxPlayer(game, { network: used, depth: 2 }).analyze(game.start(3));
  for (const given of [bytes, bytes.buffer, Buffer.concat([Buffer.of(1), bytes]).subarray(1)]) {
    const loaded = loadNetwork(game, given);
    expect([loaded.moves, analysis(loaded), Buffer.compare(saveNetwork(loaded), bytes)]).toEqual([
      3000,
      analysis(network),
      0,
    ]);
  }
});

test('it takes about thirteen bytes for each weight that training met', () => {
  const met = network.entries.filter((value, place) => place % 3 === 0 && value !== 0).length;
  expect(bytes.length).toBeLessThan(2000 + 13.5 * met);
});

test('a file written by the documented format loads', () => {
  const loaded = loadNetwork(game, fileOf({}, [...weight(1, 10), ...weight(0, 100)]));
  const state = game.fromBoard([
    [0, 2, 0],
    [0, 0, 0],
    [0, 8, 0],
  ]);
  const { values } = createExpectimaxPlayer(game, { network: loaded, depth: 1 }).analyze(state);
  expect(values).toEqual({ up: 0, down: 0, left: 10, right: 100 });
});

test('so does one of version 2, with a weight for each stage', () => {
  // The sum 10 is the stage 3 × 128 + 48, and the table before the stages has 3 weights.
  const body = [...weight(1, 10, 0, 0), 0x80 | ((1 + 432) & 0x7f), ...weight((1 + 432) >> 7, 5, 0, 0)];
  const loaded = loadNetwork(game, fileOf({ version: 2, hasStages: true }, body));
  const state = game.fromBoard([
    [0, 2, 0],
    [0, 0, 0],
    [0, 8, 0],
  ]);
  const { values } = createExpectimaxPlayer(game, { network: loaded, depth: 1 }).analyze(state);
  expect(values).toEqual({ up: 5, down: 5, left: 15, right: 5 });
});

test('a loaded network trains on just as the one that was saved', () => {
  const [kept, loaded] = [trainNetwork(game, { moves: 3000 }), loadNetwork(game, bytes)].map((network) =>
    saveNetwork(trainNetwork(game, { network, moves: 3000 })),
  );
  expect(Buffer.compare(kept, loaded)).toBe(0);
});

test('a network of version 1 trains on, and is saved with the layout that it had', () => {
  const old = loadNetwork(game, fileOf({}, weight(1, 10)));
  const again = loadNetwork(game, saveNetwork(trainNetwork(game, { network: old, moves: 100 })));
  expect([again.moves, again.layout.hasStages, again.entries]).toEqual([105, false, old.entries]);
});

test('a documented file with 15 tiles loads, and its levels are split into two digits', () => {
  const tiles = Array.from({ length: 15 }, (_, level) => 2 << level);
  // The levels 1 and 6 have the digits 1, 2, 0 and 1.
  const loaded = loadNetwork(game, fileOf({ tiles, tables: [[[0, 3]]] }, weight(1 + 2 * 4 + 0 * 16 + 1 * 64, 10)));
  const state = game.fromBoard([
    [0, 2, 0],
    [0, 64, 0],
    [0, 0, 0],
  ]);
  const { values } = createExpectimaxPlayer(game, { network: loaded, depth: 1 }).analyze(state);
  expect(values).toEqual({ up: null, down: 0, left: 10, right: 0 });
});

test('a file that is cut anywhere, or has any byte changed, is refused', () => {
  const place = fc.oneof(fc.nat(40), fc.nat(bytes.length - 1));
  fc.assert(
    fc.property(place, fc.integer({ min: 1, max: 255 }), (at, change) => {
      expectRefusal(() => loadNetwork(game, bytes.subarray(0, at)), 'invalid-save', 'cut short');
      expectRefusal(() => loadNetwork(game, bytes.with(at, bytes[at] ^ change)), 'invalid-save', 'network');
    }),
    runs(200),
  );
});

test.each([
  [Buffer.concat([bytes, Buffer.from('\n')]), 'invalid-save', 'is damaged'],
  [Buffer.from(game.save(game.start())), 'invalid-save', 'not a saved network'],
  ['text', 'invalid-save', 'a Uint8Array'],
  [fileOf({ version: 3 }), 'invalid-save', 'upgrade tilemerge'],
  [fileOf({ note: 'süß' }, [], 'latin1'), 'invalid-save', 'not UTF-8'],
  [fileOf({ tiles: [4, 2] }), 'invalid-save', 'tiles must be'],
  [fileOf({ tables: [[[9]]] }), 'invalid-save', 'tables must be'],
  [fileOf({ tables: [[[0], [0, 1]]] }), 'invalid-save', 'tables must be'],
  [fileOf({ downgrades: 1 }), 'invalid-save', 'downgrades must be'],
  [fileOf({ version: 2 }, weight(0, 1)), 'invalid-save', 'do not fit'],
  [fileOf({ version: 2 }, weight(0, 1, 1, -1)), 'invalid-save', 'do not fit'],
  [fileOf({ moves: -1 }), 'invalid-save', 'moves must be'],
  [fileOf({}, weight(3, 1)), 'invalid-save', 'do not fit'],
  [fileOf({}, weight(0, NaN)), 'invalid-save', 'do not fit'],
  [fileOf({}, weight(0, 3e38)), 'invalid-save', 'do not fit'],
  [fileOf({}, [0x80, 0x80]), 'invalid-save', 'do not fit'],
  [
    fileOf({ tiles: Array.from({ length: 23 }, (_, index) => index + 1), tables: [[[0, 1, 2, 3, 4, 5]]] }),
    'limit-exceeded',
    'weights',
  ],
])('a wrong file is refused with its cause %#', (file, code, text) => {
  expectRefusal(() => loadNetwork(game, file), code, text);
});

test('so is one that is too large, or for other rules', () => {
  expectRefusal(
    () => loadNetwork(game, new Uint8Array(1.25 * 2 ** 30 + 1)),
    'limit-exceeded',
    'bytes in a saved network',
  );
  expectRefusal(
    () => loadNetwork(create2048({ ...presets.fibonacci, size: 3 }), bytes),
    'invalid-save',
    'its "mergeRule"',
  );
});

test('a file that was copied as text is not said to be cut short', () => {
  // These lengths have a byte above 127 in each of several places.
  for (const count of [0, 20, 40, 60, 7000]) {
    const file = fileOf(
      { tables: [[[0, 1, 2, 3, 4, 5]]], tiles: [2, 4, 8, 16] },
      Array(count).fill(weight(0, 1)).flat(),
    );
    expect(loadNetwork(game, file).moves).toBe(5);
    const copies = [file.toString('utf8'), file.toString('latin1')].map((text) => Buffer.from(text));
    for (const copy of [...copies, Buffer.concat([Buffer.from('\ufeff'), file])])
      expect(() => loadNetwork(game, copy)).toThrow(/is damaged|copied as text/);
  }
});

test('a network that is loaded for threads is whole, and needs no copy', () => {
  const loaded = decodeNetwork(game, bytes, true);
  expect([shareNetwork(loaded) === loaded, Buffer.compare(saveNetwork(loaded), bytes)]).toEqual([true, 0]);
});

test('a network for which no memory is left is refused', () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('WebAssembly', undefined);
  const construct = () => {
    throw new RangeError('Array buffer allocation failed');
  };
  vi.stubGlobal('ArrayBuffer', new Proxy(ArrayBuffer, { construct }));
  expectRefusal(() => loadNetwork(game, bytes), 'limit-exceeded', 'MiB of memory');
  expectRefusal(() => trainNetwork(game), 'limit-exceeded', 'MiB of memory');
});
