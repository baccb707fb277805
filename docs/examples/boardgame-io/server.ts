// The boardgame.io server, with an HTTP route for transcripts.
import type { AddressInfo } from 'node:net';
import { Origins, Server } from 'boardgame.io/server';
import type { Storage } from './admission';
import { refereed2048, refereedBabylon, type Table } from './games';
import { RefereedTransport, type Lock, type PubSub } from './transport';

export interface ServerOptions {
  hosted?: (typeof refereed2048 | typeof refereedBabylon)[];
  /** Without `db`, matches are kept in memory. Several servers must share all three of these. */
  db?: Storage;
  pubSub?: PubSub;
  lock?: Lock;
  /** By default only this machine can connect, on any port that is free. */
  host?: string;
  port?: number;
}

export async function startServer(options: ServerOptions = {}) {
  const { hosted = [refereed2048, refereedBabylon], db, pubSub, lock, host = '127.0.0.1', port = 0 } = options;
  const transport = new RefereedTransport({ pubSub, lock });
  const server = Server({ games: hosted.map(({ game }) => game), origins: [Origins.LOCALHOST], db, transport });

  async function find(matchID: string) {
    const { state, metadata } = await server.db.fetch(matchID, { state: true, metadata: true });
    const found = hosted.find(({ game }) => game.name === metadata?.gameName);
    return found && { ...found, match: (state.G as Table).match };
  }

  // Read from storage, so that the secret comes out only once the end of the match is stored.
  server.router.get('/transcripts/:id', async (context) => {
    const found = await find(context.params.id!);
    if (!found?.match?.ending) return context.throw(404, 'No match of this id has ended');
    context.type = 'json';
    context.body = found.referee.transcript(found.match);
  });

  // `port` goes to Node's listen(), which also takes a host this way.
  const { appServer } = await server.run({ port: { host, port } as unknown as number });

  // Joining, leaving and renaming rewrite the metadata too. The wait comes after the body has been read, just before
  // the route's handler, so that a slow request holds up no match.
  for (const { methods, path, stack } of server.router.stack) {
    if (!methods.includes('POST') || !path.includes('/:id/')) continue;
    stack.splice(-1, 0, (context, next) => transport.exclusively(context.params.id!, next));
  }

  return {
    url: `http://${host}:${(appServer.address() as AddressInfo).port}`,
    transport,
    db: server.db,
    /** For your timer to call. */
    async expire(matchID: string) {
      const found = await find(matchID);
      if (found && !found.match?.ending) await transport.expire(server.db, found.game, matchID);
    },
    close: () =>
      new Promise((resolve) => {
        appServer.close(resolve);
        appServer.closeAllConnections();
      }),
  };
}
