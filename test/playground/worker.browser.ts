import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { create2048 } from 'tilemerge/2048';
import { saveNetwork, trainNetwork } from 'tilemerge/ai';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from './chromium';

const WORKER = `
  import { create2048 } from './2048/index';
  import { trainNetworkAsync, saveNetwork } from './ai/index';

  const game = create2048({ size: 3 });
  const stop = new AbortController();
  onmessage = () => stop.abort();
  trainNetworkAsync(game, { moves: 5000 }).then(async (network) => {
    const bytes = saveNetwork(network);
    const onProgress = () => postMessage('progress');
    await trainNetworkAsync(game, { network, moves: Infinity, signal: stop.signal, onProgress }).catch(() => {});
    postMessage({ bytes, network });
  });
`;

test('in a worker, a seed gives the network that it gives in Node, and a message aborts the training', async () => {
  const resolveDir = fileURLToPath(new URL('../../src', import.meta.url));
  const [{ text }] = buildSync({ stdin: { contents: WORKER, resolveDir }, bundle: true, write: false }).outputFiles;
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const { bytes, moves } = await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source])));
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) =>
        data === 'progress'
          ? worker.postMessage('stop')
          : resolve({ bytes: data.bytes.join(), moves: data.network.moves });
    });
  }, text);
  expect(bytes).toBe(saveNetwork(trainNetwork(create2048({ size: 3 }), { moves: 5000 })).join());
  expect(moves).toBeGreaterThan(5000);
});
