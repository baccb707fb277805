import { emptyPile } from '../../core/history/pile';
import { randomDigits } from '../../core/random/seed';
import { envelopeOf, type Envelope } from '../../core/saves/envelope';
import { checkOptions } from '../../core/validation/checks';
import { own } from '../../core/validation/own';
import type { Adapter } from '../adapter';
import { commitmentOf, firstLink, sealOf, type Seeds } from '../proof/hashes';
import type { Ending } from './ending';
import { checkPlayers, checkSecret } from './fields';
import type { MoveLog } from './move-log';

/**
 * A match, as frozen plain JSON. Keep it on the server, because it holds the secret as well as these fields. Store it
 * whole, or in the parts from {@link splitMatch}, and send clients only {@link Referee.view}.
 *
 * @since 0.1.0
 */
export interface Match {
  /** Tells a match from a view or a save. */
  readonly kind: 'match';
  /**
   * Starts at 0 and grows by one with every change. Store a match only if the stored revision is still the one that you
   * read.
   */
  readonly revision: number;
  /** The players' names, by seat. */
  readonly players: readonly string[];
  /** The hash of the rules, the players and the secret. A player must have it before choosing a seed. */
  readonly commitment: string;
  /** How the match ended, or `null` while it goes on. */
  readonly ending: Ending | null;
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
  /** Shows whether storage has changed the match. Release 0.1.0 wrote none. */
  readonly seal?: string;
}

/** A frozen equal of a match that is known to be right, with a seal that fits. */
export function sealed(match: StoredMatch): StoredMatch {
  const owned = own(match, 'trust-frozen');
  return Object.freeze({ ...owned, seal: sealOf(owned) });
}

export function startMatch(adapter: Adapter, options: MatchOptions): StoredMatch {
  checkOptions(options, ['players', 'secret']);
  const fresh = (): string => randomDigits('pass a secret of your own');
  const { secret = fresh() + fresh() } = options;
  const players = checkPlayers(options.players, adapter.players, 'invalid-option');
  const commitment = commitmentOf(adapter.description, players, checkSecret(secret, 'invalid-option'));
  const seeds = players.map(() => null);
  return sealed({
    ...envelopeOf('match', adapter.description),
    revision: 0,
    players,
    commitment,
    secret,
    seeds,
    state: null,
    log: emptyPile(),
    link: firstLink(commitment, seeds),
    ending: null,
  });
}
