// A client that sends a move and waits until the server has stored it.
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import type { Seen, Table } from './games';

const RESYNC_MS = 2000;

/** Where a client sits. A spectator gives only the match. */
export interface Seat {
  matchID: string;
  playerID?: string;
  playerCredentials?: string;
}

/** A boardgame.io client whose moves can be awaited. */
export function connect<View>(url: string, game: Game<Table>, { matchID, playerID, playerCredentials }: Seat) {
  const multiplayer = SocketIO({ server: url, socketOpts: { forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID, credentials: playerCredentials, debug: false });
  client.start();

  const seen = () => client.getState()!.G as unknown as Seen<View>;
  const ownMoves = () => client.getState()!.log.filter(({ action }) => action.payload.playerID === playerID).length;

  async function until(condition: (seen: Seen<View>) => unknown) {
    let unsubscribe = () => {};
    await new Promise<void>((resolve) => {
      const check = () => client.getState() && condition(seen()) && resolve();
      unsubscribe = client.subscribe(check);
      check();
    });
    unsubscribe();
    return seen();
  }

  // Redis may drop a message, or mix up those of two servers, so a client that waits asks for the state again.
  let waiting = 0;
  const asking = setInterval(() => waiting > 0 && client.updateMatchID(matchID), RESYNC_MS);

  /** Sends a move, and waits until the server has stored it. It stores none once the match is over. */
  async function send(name: string, ...data: unknown[]) {
    await until(() => true);
    const before = ownMoves();
    client.moves[name]!(...data);
    waiting++;
    return until(() => ownMoves() > before).finally(() => waiting--);
  }

  function stop() {
    clearInterval(asking);
    client.stop();
  }

  return { client, seen, until, send, stop };
}
