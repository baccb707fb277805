// The fields that a match and a transcript share.
import { differenceInRules, type GameDescription } from '../../core/saves/description';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError, type ErrorCode } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { isShortText, SHORT_TEXT } from '../client-data';
import type { Seeds } from '../proof/hashes';

type Kind = 'match' | 'transcript';

export interface Envelope extends GameDescription {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly kind: Kind;
}

const FORMAT = 'tilemerge';
const VERSION = 1;

export function envelopeOf(kind: Kind, { game, rules }: GameDescription): Envelope {
  return { format: FORMAT, version: VERSION, kind, game, rules };
}

/** Its errors never show the whole value, since a host may pass their text on and a match holds the secret. */
export function checkEnvelope(kind: Kind, data: unknown, code: ErrorCode): Envelope & Record<string, unknown> {
  if (!isRecord(data) || data.format !== FORMAT) {
    const hint = typeof data === 'string' ? ', but got a string: parse it first' : '';
    throw new TilemergeError(code, `the ${kind} must be an object with "format": "${FORMAT}"${hint}`);
  }
  if (data.kind !== kind) refuse(code, `the ${kind}'s kind`, show(kind), data.kind);
  const { version } = data;
  if (Number.isInteger(version) && (version as number) > VERSION) {
    throw new TilemergeError(
      code,
      `the ${kind} has format version ${version}, which is newer than this release's ${VERSION}: upgrade tilemerge`,
    );
  }
  if (version !== VERSION) refuse(code, `the ${kind}'s version`, `${VERSION}`, version);
  if (typeof data.game !== 'string') refuse(code, `the ${kind}'s game`, 'a name', data.game);
  if (!isRecord(data.rules)) refuse(code, `the ${kind}'s rules`, 'an object', data.rules);
  return data as Envelope & Record<string, unknown>;
}

/** Why a match or a transcript is not of this game and these rules, or `null` if it is. */
export function whyOtherGame({ kind, game, rules }: Envelope, own: GameDescription): string | null {
  if (game !== own.game) return `the ${kind} is of the game ${show(game)}, not of ${show(own.game)}`;
  const difference = differenceInRules(rules, own.rules);
  return difference && `the ${kind} was made under other rules: ${difference}`;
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
