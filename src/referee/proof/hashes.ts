// Everything that is derived by hashing. docs/formats.md specifies it, and published transcripts depend on each byte.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import type { GameDescription } from '../../core/saves/description';
import { canonical } from '../../core/validation/json';

/** `null` for a player who has given no seed. */
export type Seeds = readonly (string | null)[];

/** The purpose comes first, so that no hash can stand in for one of another kind. */
function hash(purpose: string, ...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(canonical([`tilemerge/1/${purpose}`, ...parts]))));
}

export function commitmentOf({ game, rules }: GameDescription, players: readonly string[], secret: string): string {
  return hash('commitment', game, rules, players, secret);
}

export function keyOf(commitment: string, secret: string, seeds: Seeds): string {
  return hash('key', commitment, secret, seeds);
}

export function firstLink(commitment: string, seeds: Seeds): string {
  return hash('seeds', commitment, seeds);
}

export function nextLink(link: string, move: unknown): string {
  return hash('move', link, move);
}

/** Enough of a link to find where a transcript was edited. It proves nothing; the digest does. */
export function checkOf(link: string): string {
  return link.slice(0, 8);
}

export function digestOf(link: string, ending: unknown, result: unknown): string {
  return hash('digest', link, ending, result);
}

interface Sealed {
  readonly seeds: Seeds;
  readonly link: string;
  readonly log: { readonly size: number };
  readonly state: unknown;
  readonly ending: unknown;
}

/** Covers all that play changes in a match. It stays on the server, and is no part of a transcript or a digest. */
export function sealOf({ seeds, link, log, state, ending }: Sealed): string {
  return hash('seal', seeds, link, log.size, state, ending);
}

export function isHash(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);
}
