// The routes, and the timer that ends abandoned matches.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { TilemergeError } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee } from 'tilemerge/referee';
import type { Database } from './database';
import { HttpError, serve, type Route } from './http';
import { createMatches, type Games, type Matches } from './matches';
import { openStore } from './store';

const GAMES: Games = { 2048: createReferee(create2048()), babylon: createReferee(createBabylon()) };
const SWEEP_MS = 5000;

/** A stored match that is damaged or of other rules stays so, and the client need not ask again. */
function refuseUnusableMatch(error: unknown): never {
  if (!(error instanceof TilemergeError) || error.code !== 'invalid-state') throw error;
  console.error(error);
  throw new HttpError(409, 'the match is damaged, or has rules that this server lacks');
}

function routesOf(matches: Matches): Route[] {
  const match = '/matches/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})';
  const route = (pattern: string, handle: Route[1]): Route => [
    new RegExp(`^${pattern}$`),
    (request) => handle(request).catch(refuseUnusableMatch),
  ];
  return [
    route('POST /matches', ({ body: { game, players } }) => matches.start(game, players)),
    route(`GET ${match}`, ({ name, token }) => matches.view(name, token)),
    route(`POST ${match}/seed`, ({ name, token, body: { seed } }) => matches.seed(name, token, seed)),
    route(`POST ${match}/moves`, ({ name, token, body }) => matches.move(name, token, body)),
    route(`POST ${match}/resign`, ({ name, token }) => matches.resign(name, token)),
    route(`GET ${match}/transcript`, ({ name }) => matches.transcript(name)),
    route('GET /leaderboards/([^/]+)', ({ name }) => matches.leaderboard(name)),
  ];
}

async function keepExpiring(matches: Matches, idleSeconds: number, signal: AbortSignal) {
  while (await sleep(SWEEP_MS, true, { signal }).catch(() => false)) {
    await matches.expireIdle(idleSeconds).catch(console.error);
  }
}

export interface ServerOptions {
  games?: Games;
  /** By default only this machine can connect. */
  host?: string | undefined;
  /** By default any that is free. */
  port?: number;
  /** How long a match may stay unchanged before it expires or, if it never began, is deleted. */
  idleSeconds?: number | undefined;
}

export async function startServer(database: Database, options: ServerOptions = {}) {
  const { games = GAMES, host = '127.0.0.1', port = 0, idleSeconds = 3600 } = options;
  const matches = createMatches(await openStore(database), games);
  const server = createServer(serve(routesOf(matches))).listen(port, host);
  await once(server, 'listening');
  const stop = new AbortController();
  const expiring = keepExpiring(matches, idleSeconds, stop.signal);

  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    matches,
    async close() {
      stop.abort();
      await Promise.all([expiring, once(server.close(), 'close')]);
    },
  };
}
