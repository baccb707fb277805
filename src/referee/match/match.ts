import { emptyPile, isPile } from '../../core/history/pile';
import { randomDigits } from '../../core/random/seed';
import { envelopeOf, readEnvelope, type Envelope } from '../../core/saves/envelope';
import { checkOptions, isRecord } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { seatToMove, type Adapter } from '../adapter';
import { commitmentOf, firstLink, isHash, type Seeds } from '../proof/hashes';
import { checkPlayers, checkSecret, isSeeds, whyOtherRules } from './fields';
import type { LoggedMove, MoveLog } from './move-log';

/**
 * A match as frozen plain JSON, for the server alone: beside these fields it holds the secret. Store it whole, and send
 * clients {@link Referee.view}.
 *
 * @since 0.1.0
 */
export interface Match {
  /** Tells a match from a view or a save. */
  readonly kind: 'match';
  /** Starts at 0 and grows by one with every change. Compare and set on it when you store the match. */
  readonly revision: number;
  /** The players' names, by seat. */
  readonly players: readonly string[];
  /** The hash of the rules, the players and the secret. A player must have it before choosing a seed. */
  readonly commitment: string;
  /** How the match ended, or `null` while it goes on. */
  readonly ending: Ending | null;
}

/**
 * How a match ended.
 *
 * @since 0.1.0
 */
export interface Ending {
  /** `'finished'` if no move was left. */
  readonly reason: 'finished' | 'resigned' | 'expired';
  /** Who resigned, or whom the match was waiting for when it expired. Empty if it finished. */
  readonly by: readonly string[];
}

/**
 * The options of {@link Referee.start}.
 *
 * @since 0.1.0
 */
export interface MatchOptions {
  /** A different name for each seat, of 1 to 256 characters. The transcript makes them public. */
  readonly players: readonly string[];
  /** 32 to 128 random hexadecimal digits in lower case, never used for another match. By default 64 fresh ones. */
  readonly secret?: string;
}

export interface StoredMatch extends Match, Envelope<'match'> {
  readonly secret: string;
  readonly seeds: Seeds;
  /** `null` until every seed has come. */
  readonly state: unknown;
  readonly log: MoveLog;
  /** The hash of everything so far, so that the digest needs no pass over the moves. */
  readonly link: string;
}

export function startMatch(adapter: Adapter, options: MatchOptions): StoredMatch {
  checkOptions(options, ['players', 'secret']);
  const fresh = (): string => randomDigits('pass a secret of your own');
  const { secret = fresh() + fresh() } = options;
  const players = checkPlayers(options.players, adapter.players, 'invalid-option');
  const commitment = commitmentOf(adapter.description, players, checkSecret(secret, 'invalid-option'));
  const seeds = players.map(() => null);
  return own({
    ...envelopeOf('match', adapter.description),
    revision: 0,
    players,
    commitment,
    secret,
    seeds,
    state: null,
    log: emptyPile<LoggedMove>(),
    link: firstLink(commitment, seeds),
    ending: null,
  });
}

export function isEnding(ending: unknown): ending is Ending {
  if (!isRecord(ending) || !Array.isArray(ending.by) || Object.keys(ending).length !== 2) return false;
  const { reason, by } = ending;
  const known = reason === 'finished' || reason === 'resigned' || reason === 'expired';
  return known && by.every((name) => typeof name === 'string');
}

/** Names the field and not its value, which may be secret. */
export function damaged(field: string): never {
  throw new TilemergeError('invalid-state', `the match is damaged: its ${field} is not as the referee left it`);
}

/** Checks all that can be checked at a cost that does not grow with the match. The game checks its own state. */
export function checkMatch(adapter: Adapter, given: unknown): StoredMatch {
  const match = readEnvelope({ noun: 'match', code: 'invalid-state', kinds: ['match'] }, given);
  const otherGame = whyOtherRules(match, adapter);
  if (otherGame) throw new TilemergeError('invalid-state', otherGame);

  const { revision, seeds, state, log, ending } = match;
  const players = checkPlayers(match.players, adapter.players, 'invalid-state');
  const secret = checkSecret(match.secret, 'invalid-state');
  if (match.commitment !== commitmentOf(match, players, secret)) damaged('commitment, players or secret');
  if (!isSeeds(seeds, players.length)) damaged('list of seeds');
  if (state === undefined || (state === null) !== seeds.includes(null)) damaged('state');
  if (!isPile(log)) damaged('log');
  if (!Number.isSafeInteger(revision)) damaged('revision');
  if (!isHash(match.link)) damaged('link');
  if (ending !== null && !isEnding(ending)) damaged('ending');
  return given as StoredMatch;
}

/** The players who owe a seed or, once the game has started, the one who is to move. */
export function waitingFor(
  adapter: Adapter,
  { players, seeds, state }: Pick<StoredMatch, 'players' | 'seeds' | 'state'>,
): string[] {
  return state === null ? players.filter((_, seat) => seeds[seat] === null) : [players[seatToMove(adapter, state)]!];
}
