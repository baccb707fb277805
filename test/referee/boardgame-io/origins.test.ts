import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../docs/examples/boardgame-io/server';

const POLLING = '/socket.io/?EIO=4&transport=polling';
const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};

async function start(origins) {
  const server = await startServer({ origins });
  onTestFinished(() => server.close());
  return server;
}

function opensWebSocket(url, headers) {
  return new Promise((resolve, reject) => {
    const asking = request(`${url}/socket.io/?EIO=4&transport=websocket`, { headers: { ...UPGRADE, ...headers } });
    const answer = (opened) => (response) => {
      response.socket.destroy();
      resolve(opened);
    };
    asking.on('upgrade', answer(true)).on('response', answer(false)).on('error', reject).end();
  });
}

/** For each way in, whether a page of this origin gets through. */
async function waysIn({ url, db }, origin) {
  const headers = origin ? { Origin: origin } : {};
  async function isReadable(path) {
    const response = await fetch(url + path, { headers });
    return response.ok && (!origin || response.headers.get('Access-Control-Allow-Origin') === origin);
  }
  const before = db.listMatches().length;
  await fetch(`${url}/games/2048/create`, { method: 'POST', headers, body: new URLSearchParams({ numPlayers: '1' }) });
  return {
    form: db.listMatches().length > before,
    lobby: await isReadable('/games'),
    polling: await isReadable(POLLING),
    webSocket: await opensWebSocket(url, headers),
  };
}

const listed = ['https://game.example', 'capacitor://localhost'];

test.each([
  [undefined, undefined, true],
  [undefined, 'http://localhost:5173', true],
  [undefined, 'http://127.0.0.1:3000', true],
  [undefined, 'http://[::1]', true],
  [undefined, 'https://game.example', false],
  [undefined, 'http://notlocalhost:3000', false],
  [undefined, 'http://localhost.game.example:3000', false],
  [undefined, 'null', false],
  [listed, undefined, true],
  [listed, 'https://game.example', true],
  [listed, 'capacitor://localhost', true],
  [listed, 'http://game.example', false],
  [listed, 'https://game.example:8443', false],
  [listed, 'http://localhost:5173', false],
  [[], 'http://localhost:5173', false],
])('with the origins %j, %s is admitted on every way in or on none: %s', async (origins, origin, admitted) => {
  const ways = await waysIn(await start(origins), origin);
  expect(ways).toEqual({ form: admitted, lobby: admitted, polling: admitted, webSocket: admitted });
});

test('a script tag, which names no origin, gets no socket', async () => {
  expect((await fetch(`${(await start()).url}${POLLING}&j=0`)).status).toBe(403);
});

test.each([
  'game.example',
  'localhost:3000',
  'https://game.example/',
  'https://Game.example',
  'https://*.example',
  '*',
  'null',
])('the origin %s, which no page would match, is refused at the start', (origin) =>
  expect(start([origin])).rejects.toThrow(`with no path, but one is "${origin}"`),
);
