import type { Match } from './match';

/**
 * The answer to a seed or a resignation that was taken.
 *
 * @since 0.1.0
 */
export interface Accepted {
  /** Tells it from a {@link Rejection}. */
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
 * The answer to something that the referee did not take.
 *
 * @since 0.1.0
 */
export interface Rejection {
  /** Tells it from {@link Accepted}. */
  readonly accepted: false;
  /** What was wrong. Branch on this; the wording of a message may improve. */
  readonly reason: 'not-a-player' | 'malformed' | 'stale' | 'game-over' | 'not-your-turn' | 'illegal';
  /** The same in words, which the client may see. */
  readonly message: string;
}

/**
 * What the referee makes of something that a client sent.
 *
 * @since 0.1.0
 */
export interface Ruling<Acceptance = Accepted> {
  /** For the server to store, and never to send. After a rejection or a repeat it is the very object passed in. */
  readonly match: Match;
  /** For the client, once the match is stored. */
  readonly answer: Acceptance | Rejection;
  /**
   * What the game threw on this move or seed, which was therefore rejected as `illegal`. It is for the server's log, and
   * may tell what is hidden.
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
