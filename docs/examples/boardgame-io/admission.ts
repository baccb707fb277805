// boardgame.io 0.50 trusts a socket more than a refereed match can. Only what is needed is let through.
import type { Game, Server, StorageAPI } from 'boardgame.io';
import { CLIENT_MOVES } from './games';

export type Storage = StorageAPI.Sync | StorageAPI.Async;

/** Every move goes into the log and back out as it came, even one that the referee rejects. */
const MAX_MESSAGE_LENGTH = 1024;

interface ClientAction {
  type?: unknown;
  payload?: { type?: string; playerID?: unknown };
}

export interface Message {
  matchID: string;
  playerID: unknown;
  /** `null` for a client that only asks for the state. */
  action: ClientAction | null;
}

/** What a socket has sent, or `null` if it is too long or names no match. */
export function readMessage(event: 'sync' | 'update', args: unknown[]): Message | null {
  const [matchID, playerID] = event === 'sync' ? args : args.slice(2);
  if (typeof matchID !== 'string' || JSON.stringify(args).length > MAX_MESSAGE_LENGTH) return null;
  return { matchID, playerID, action: event === 'sync' ? null : (args[0] ?? {}) };
}

/** A seat that nobody has joined through the lobby has no credentials to check. */
export function isTaken({ players }: Server.MatchData, playerID: unknown) {
  return Object.entries(players).some(([id, { credentials }]) => id === playerID && credentials !== undefined);
}

export async function isAllowed(db: Storage, game: Game, { matchID, playerID, action }: Message) {
  const { metadata } = await db.fetch(matchID, { metadata: true });
  // Otherwise an unknown match would be made on demand, and another game's shown through this game's playerView.
  if (!metadata || metadata.gameName !== game.name) return false;
  if (!action) return playerID === null || playerID === undefined || isTaken(metadata, playerID);

  // The server would dispatch any action, also one that ends the game or replaces the state. And it checks the
  // credentials of `playerID`, but moves for `payload.playerID`.
  const { type, payload } = action;
  const isMove = type === 'MAKE_MOVE' && CLIENT_MOVES.includes(payload?.type ?? '');
  return isMove && payload?.playerID === playerID && isTaken(metadata, playerID);
}
