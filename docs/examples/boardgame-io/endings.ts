// What becomes of a match that its players leave or abandon. Once it has begun or ended, it is never deleted.
import { setImmediate as letRequestsIn } from 'node:timers/promises';
import type { Storage } from './admission';
import type { Hosted, Table } from './games';
import type { RefereedTransport } from './transport';

export type Endings = ReturnType<typeof createEndings>;

export function createEndings(db: Storage, transport: RefereedTransport, hosted: Hosted[]) {
  async function find(matchID: string) {
    const { state, metadata } = await db.fetch(matchID, { state: true, metadata: true });
    const found = hosted.find(({ game }) => game.name === metadata?.gameName);
    if (!found) return undefined;
    const { match } = state.G as Table;
    const view = match && found.referee.view(match);
    return { ...found, metadata, match, end: view?.end, isKept: view !== null && view.status !== 'seeding' };
  }

  /** Ends a match that goes on. The caller holds its lock. */
  async function end(matchID: string, move: 'resign' | 'expire', playerID = '0') {
    const found = await find(matchID);
    if (found && !found.end) await transport.moveFor(db, found.game, matchID, playerID, move);
  }

  /** Expires the matches that have not changed since `time`, and deletes those of them that never began. */
  async function expireIdle(time: number) {
    async function expireIfIdle(matchID: string) {
      const found = await find(matchID);
      if (!found || found.metadata.updatedAt >= time) return;
      // A store that is not transactional can have kept an end but lost its digest.
      if (found.end) await db.setMetadata(matchID, { ...found.metadata, gameover: found.end });
      else if (found.isKept) await end(matchID, 'expire');
      else await db.wipe(matchID);
    }
    for (const matchID of await db.listMatches({ where: { isGameover: false, updatedBefore: time } })) {
      await letRequestsIn(); // A store in memory answers without ever giving the event loop a turn.
      await transport.exclusively(matchID, () => expireIfIdle(matchID)).catch(console.error);
    }
  }

  return { find, end, expireIdle };
}
