import type { Match } from './match';

/**
 * The answer to a seed or a resignation that the referee accepted.
 *
 * @since 0.1.0
 */
export interface Accepted {
  /** Distinguishes it from a {@link Rejection}. */
  readonly accepted: true;
}

/**
 * The answer to a move that was played. It is the same however often, and however late, the move is sent again.
 *
 * @since 0.1.0
 */
export interface AcceptedMove<Revealed> extends Accepted {
  /** The move's number, counting from 1. */
  readonly number: number;
  /** What the player could not know beforehand: in 2048 the tile that spawned, in Babylon `null`. */
  readonly revealed: Revealed;
}

/**
 * The answer to a move, seed or resignation that the referee rejected.
 *
 * @since 0.1.0
 */
export interface Rejection {
  /** Distinguishes it from {@link Accepted}. */
  readonly accepted: false;
  /** What was wrong. Branch on this; the wording of a message may improve. */
  readonly reason: 'not-a-player' | 'malformed' | 'stale' | 'game-over' | 'not-your-turn' | 'illegal';
  /** The reason as a sentence, which is safe to send to the client. */
  readonly message: string;
}

/**
 * The referee's decision on something that a client sent: the match to store, and the answer to send.
 *
 * @since 0.1.0
 */
export interface Ruling<Acceptance = Accepted> {
  /**
   * The match to store. Never send it to a client. After a rejection or a repeat, it is the same object that was passed
   * in.
   */
  readonly match: Match;
  /** The answer to send to the client, once the match is stored. */
  readonly answer: Acceptance | Rejection;
  /**
   * The error that the game threw on this move or seed, which was therefore rejected as `illegal`. Log it, but do not
   * send it, because it may reveal hidden information.
   *
   * @since 0.2.0
   */
  readonly error?: unknown;
}

export function accept<Details extends object>(match: Match, details: Details): Ruling<Accepted & Details> {
  return Object.freeze({ match, answer: Object.freeze({ accepted: true as const, ...details }) });
}

export function reject(match: Match, reason: Rejection['reason'], message: string): Ruling<never> {
  return Object.freeze({ match, answer: Object.freeze({ accepted: false, reason, message }) });
}
