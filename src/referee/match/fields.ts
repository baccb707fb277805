// The fields that a match and a transcript share.
import { whyOtherGame, type Envelope } from '../../core/saves/envelope';
import { refuse } from '../../core/validation/checks';
import { TilemergeError, type ErrorCode } from '../../core/validation/errors';
import type { Adapter } from '../adapter';
import { isShortText, SHORT_TEXT } from '../client-data';
import type { Seeds } from '../proof/hashes';

/** Why a match or a transcript is not of the adapter's game and rules, or `null` if it is. */
export function whyOtherRules(stored: Envelope, { description, formerDescription }: Adapter): string | null {
  if (formerDescription && !whyOtherGame(stored.kind, stored, formerDescription)) return null;
  return whyOtherGame(stored.kind, stored, description);
}

/** Names the field and not its value, which may be secret. */
export function damaged(field: string): never {
  throw new TilemergeError('invalid-state', `the match is damaged: its ${field} is not as the referee left it`);
}

export function checkPlayers(players: unknown, count: number, code: ErrorCode): string[] {
  if (!Array.isArray(players) || players.length !== count) {
    refuse(code, 'players', `a list of ${count} ${count === 1 ? 'name' : 'names'}`, players);
  }
  const names = Array.from(players, (name, seat) =>
    isShortText(name) ? name : refuse(code, `players[${seat}]`, SHORT_TEXT, name),
  );
  if (new Set(names).size < count) refuse(code, 'players', 'different names', names);
  return names;
}

export function checkSecret(secret: unknown, code: ErrorCode): string {
  if (typeof secret === 'string' && /^[0-9a-f]{32,128}$/.test(secret)) return secret;
  throw new TilemergeError(code, 'secret must be 32 to 128 random hexadecimal digits in lower case');
}

export function isSeeds(seeds: unknown, count: number): seeds is Seeds {
  return Array.isArray(seeds) && seeds.length === count && seeds.every((seed) => seed === null || isShortText(seed));
}
