import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { create2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { afterEach, expect, test, vi } from 'vitest';
import { entriesOf, shareNetwork } from '../../../src/ai/learning/network';
import { watchWebAssembly } from './watch-web-assembly';

afterEach(() => void vi.restoreAllMocks());

const game = create2048({ size: 2 });
const trained = (seed) => trainNetwork(game, { moves: 200, seed });
const bytesOf = (network) => Buffer.from(saveNetwork(network)).toString('base64');
const untrained = (count, rules = game) => Array.from({ length: count }, () => trainNetwork(rules, { moves: 0 }));
const buffersOf = (networks) => new Set(networks.map((network) => entriesOf(network).buffer));
const alone = [0, 1, 2].map((seed) => bytesOf(trained(seed)));

test('hundreds of networks take few memories, keep WebAssembly, and leave each other alone', () => {
  const seen = watchWebAssembly();
  const networks = Array.from({ length: 300 }, (_, index) => {
    seen.calls = 0;
    const network = trained(index % 3);
    expect(seen.calls).toBeGreaterThan(200);
    return network;
  });
  expect(buffersOf(networks).size).toBeLessThan(45);
  expect(networks.map(bytesOf)).toEqual(networks.map((_, index) => alone[index % 3]));
});

test('so do hundreds of the default size', () => {
  expect(buffersOf(untrained(300, create2048())).size).toBeLessThan(55);
});

test('a network among others is copied without them, and is loaded, shared and trained as any other', () => {
  const network = [...untrained(40), trained(0)].at(-1);
  const { buffer, byteLength } = entriesOf(network);
  const copy = structuredClone(network);
  expect([buffer.byteLength > 2 * byteLength, copy.entries.buffer.byteLength]).toEqual([true, byteLength]);
  const analysis = (used) => createExpectimaxPlayer(game, { network: used, depth: 2 }).analyze(game.start());
  for (const same of [copy, loadNetwork(game, saveNetwork(network)), shareNetwork(network)])
    expect([bytesOf(same), analysis(same)]).toEqual([alone[0], analysis(network)]);
  trainNetwork(game, { moves: 200, network: { ...network } });
  expect(entriesOf(network)).toEqual(entriesOf(trainNetwork(game, { moves: 200, network: copy })));
});

test('once they are dropped, their memory is freed, and a new network has its own again', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const lastBuffer = new WeakRef(entriesOf(untrained(40).at(-1)).buffer);
  for (let round = 0; round < 20; round++) {
    await delay(0);
    collectGarbage();
  }
  expect([lastBuffer.deref(), buffersOf(untrained(3)).size]).toEqual([undefined, 3]);
});
