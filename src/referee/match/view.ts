import type { Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { resultOf, type Adapter } from '../adapter';
import { digestOf } from '../proof/hashes';
import { waitingFor, type Ending } from './ending';
import type { StoredMatch } from './match';

/**
 * What a client may know of a match, as frozen plain JSON. It never holds the secret, a seed or the generator.
 *
 * @since 0.1.0
 */
export interface MatchView<View, Result = Json> {
  /** `'seeding'` until every player has given a seed. */
  readonly status: 'seeding' | 'playing' | 'over';
  /** The match's revision. If two views arrive out of order, the one with the higher revision is newer. */
  readonly revision: number;
  /** The players' names, by seat. */
  readonly players: readonly string[];
  /** The viewer's seat, or `null` for someone who is not a player. */
  readonly seat: number | null;
  /** What the server has committed to. A player keeps it, to verify the transcript against. */
  readonly commitment: string;
  /** The players who have yet to send a seed, or the player whose turn it is. Empty once the match is over. */
  readonly waitingFor: readonly string[];
  /** The number to send with the next move. */
  readonly nextNumber: number;
  /** The game as this viewer sees it. `null` before it has started, and for a spectator of a game that shows none. */
  readonly state: View | null;
  /** `null` until the match is over. */
  readonly end: MatchEnd<Result> | null;
}

/**
 * What a server publishes about a match that is over.
 *
 * @since 0.1.0
 */
export interface MatchEnd<Result = Json> extends Ending {
  /** `{ score, won }` in 2048 and `{ winner }` in Babylon, where play stopped. `null` if it never started. */
  readonly result: Result | null;
  /** The hash of the whole match, which {@link Referee.verify} needs. */
  readonly digest: string;
}

export function viewOf(adapter: Adapter, match: StoredMatch, player?: string | null): MatchView<unknown> {
  const { revision, players, commitment, seeds, ending } = match;
  const state = own(match.state, 'trust-frozen');
  const seat = players.indexOf(player as string);
  const result = ending && resultOf(adapter, state);
  return own({
    status: ending ? 'over' : state === null ? 'seeding' : 'playing',
    revision,
    players,
    seat: seat < 0 ? null : seat,
    commitment,
    waitingFor: ending ? [] : waitingFor(adapter, { players, seeds, state }),
    nextNumber: match.log.size + 1,
    state: state === null ? null : seat < 0 ? (adapter.publicView?.(state) ?? null) : adapter.view(state, seat),
    end: ending && { ...ending, result, digest: digestOf(match.link, ending, result) },
  });
}
