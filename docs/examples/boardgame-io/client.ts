// A client that sends a move and waits until the server has stored it.
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { randomSeed } from 'tilemerge';
import type { Seen, Table } from './games';

const RETRY_MS = 3000;

/** Where a client sits. A spectator gives only the match. */
export interface Seat {
  matchID: string;
  playerID?: string;
  playerCredentials?: string;
}

/** A boardgame.io client whose moves can be awaited. */
export function connect<View>(url: string, game: Game<Table>, { matchID, playerID, playerCredentials }: Seat) {
  const multiplayer = SocketIO({ server: url, socketOpts: { forceNew: true } });
  const seat = { ...(playerID && { playerID }), ...(playerCredentials && { credentials: playerCredentials }) };
  const client = Client({ game, multiplayer, matchID, ...seat, debug: false });
  client.start();

  const seen = () => client.getState()!.G as unknown as Seen<View>;
  const timers = new Set<ReturnType<typeof setInterval>>();

  /** Redis may drop a message, or mix up those of two servers, so a client that waits asks for the state again. */
  async function until(condition: (seen: Seen<View>) => unknown, retry = () => {}) {
    const timer = setInterval(() => {
      retry();
      client['transport'].requestSync();
    }, RETRY_MS);
    timers.add(timer);
    let unsubscribe = () => {};
    await new Promise<void>((resolve) => {
      const check = () => client.getState() && condition(seen()) && resolve();
      unsubscribe = client.subscribe(check);
      check();
    });
    unsubscribe();
    clearInterval(timer);
    timers.delete(timer);
    return seen();
  }

  /** Sends a move until the server has stored it or the match is over. The referee answers a repeat as it did before. */
  async function send(name: string, data: unknown = null) {
    await until(() => true);
    const ticket = randomSeed(); // By this the move is known in the log.
    const isStored = () => client.getState()!.log.some(({ action }) => action.payload.args?.[1] === ticket);
    const move = () => client.getState() && client.moves[name]!(data, ticket);
    move();
    return until(({ view }) => view?.end || isStored(), move);
  }

  function stop() {
    for (const timer of timers) clearInterval(timer);
    client.stop();
  }

  return { client, seen, until, send, stop };
}
