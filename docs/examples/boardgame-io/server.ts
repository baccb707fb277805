// The boardgame.io server, with an HTTP route for transcripts and a timer that ends abandoned matches.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'boardgame.io/server';
import type { Storage } from './admission';
import { createEndings, type Endings } from './endings';
import { refereed2048, refereedBabylon, type Hosted } from './games';
import { guardLobby } from './lobby';
import { originPolicy } from './origins';
import { RefereedTransport, type Lock, type PubSub } from './transport';

const SWEEP_MS = 5000;

export interface ServerOptions {
  hosted?: Hosted[];
  /** Without `db`, matches are kept in memory. Several servers must share all three of these. */
  db?: Storage;
  pubSub?: PubSub;
  lock?: Lock;
  /** By default only this machine can connect, on any port that is free. */
  host?: string | undefined;
  port?: number;
  /** The web pages that may use HTTP and the sockets, such as `https://example.com`. By default, this machine's. */
  origins?: string[] | undefined;
  /** How long a match may stay unchanged before it expires or, if it never began, is deleted. */
  idleSeconds?: number | undefined;
}

async function keepExpiring(endings: Endings, idleSeconds: number, signal: AbortSignal) {
  const started = Date.now();
  while (await sleep(SWEEP_MS, true, { signal }).catch(() => false)) {
    const time = Date.now() - idleSeconds * 1000;
    // The time before the start does not count, since the players may have had no server.
    if (time > started) await endings.expireIdle(time).catch(console.error);
  }
}

export async function startServer(options: ServerOptions = {}) {
  const { hosted = [refereed2048, refereedBabylon], db } = options;
  const { host = '127.0.0.1', port = 0, idleSeconds = 3600 } = options;
  const policy = originPolicy(options.origins);
  const transport = new RefereedTransport(policy, options);
  const games = hosted.map(({ game }) => game);
  const server = Server({ games, origins: policy.origins, transport, ...(db && { db }) });
  const endings = createEndings(server.db, transport, hosted);

  server.app.use((context, next) =>
    policy.admits(context.req) ? next() : context.throw(403, "The page's origin is not among this server's ORIGINS"),
  );

  // Read from storage, so that the secret comes out only once the end of the match is stored.
  server.router.get('/transcripts/:id', async (context) => {
    const found = await endings.find(context.params['id']!);
    if (!found?.match?.ending) return context.throw(404, 'No match of this id has ended');
    context.type = 'json';
    context.body = found.referee.transcript(found.match);
  });

  // `port` goes to Node's listen(), which also takes a host this way.
  const { appServer } = await server.run({ port: { host, port } as unknown as number });
  guardLobby(server, transport, endings);
  const stop = new AbortController();
  const expiring = keepExpiring(endings, idleSeconds, stop.signal);

  return {
    url: `http://${host}:${(appServer.address() as AddressInfo).port}`,
    transport,
    db: server.db,
    expire: (matchID: string) => transport.exclusively(matchID, () => endings.end(matchID, 'expire')),
    expireIdle: endings.expireIdle,
    async close() {
      stop.abort();
      await expiring;
      await new Promise((resolve) => {
        appServer.close(resolve);
        appServer.closeAllConnections();
      });
    },
  };
}
