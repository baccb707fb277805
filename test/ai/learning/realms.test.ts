// Test runners give a program the globals of another realm, or leave some out.
import { runInNewContext } from 'node:vm';
import { create2048 } from 'tilemerge/2048';
import { loadNetwork, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';
import { shareNetwork } from '../../../src/ai/learning/network';
import { watchWebAssembly } from './watch-web-assembly';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const game = create2048({ size: 3 });

test.each([
  ['its own memory', (network) => network],
  ['memory that threads share', shareNetwork],
])('a network in %s keeps WebAssembly among the buffers of another realm', (_, place) => {
  for (const name of ['ArrayBuffer', 'SharedArrayBuffer']) vi.stubGlobal(name, runInNewContext(name));
  const seen = watchWebAssembly();
  trainNetwork(game, { moves: 1000, network: place(trainNetwork(game, { moves: 0 })) });
  expect(seen.calls).toBeGreaterThan(1000);
});

test('a network loads from the bytes of another realm', () => {
  const bytes = runInNewContext('Uint8Array').from(saveNetwork(trainNetwork(game, { moves: 100 })));
  expect([loadNetwork(game, bytes).moves, loadNetwork(game, bytes.buffer).moves]).toEqual([100, 100]);
});

test('a network that is posted as bytes and then loaded keeps WebAssembly', () => {
  const posted = structuredClone(saveNetwork(trainNetwork(game, { moves: 100 })));
  const seen = watchWebAssembly();
  trainNetwork(game, { moves: 1000, network: loadNetwork(game, posted) });
  expect(seen.calls).toBeGreaterThan(1000);
});

test('a network is saved in UTF-8 and loaded without TextEncoder and TextDecoder', () => {
  const name = 'süß, 100%41, 二倍 🎲';
  const named = create2048({ size: 2, scoreRule: { name, scoreMerge: (tile) => tile } });
  for (const missing of ['TextEncoder', 'TextDecoder']) vi.stubGlobal(missing, undefined);
  const bytes = saveNetwork(trainNetwork(named, { moves: 100 }));
  expect([Buffer.from(bytes).includes(name), loadNetwork(named, bytes).moves]).toEqual([true, 100]);
});
