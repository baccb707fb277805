// A match in parts, for a server that stores each move in a row of its own.
import { TilemergeError } from '../core/validation/errors';
import { own } from '../core/validation/own';
import type { Referee } from './api';
import { checkShape } from './match/check';
import { sealed, type Match } from './match/match';
import { heldMoves, holdsAllMoves, isMoveRecord, logOf, type MoveRecord } from './match/move-log';

/**
 * The parts of a match, from {@link splitMatch}. Store both in one transaction.
 *
 * @since 0.2.0
 */
export interface MatchParts {
  /** The match without its moves, so its size does not grow with them. It holds the secret. */
  readonly head: Match;
  /**
   * The moves that the match held, oldest first. If you split a head, these are the moves that were joined to it or
   * played since the last split.
   */
  readonly moves: readonly MoveRecord[];
}

/**
 * Separates a match into its moves and the rest, called the head, so that you can store a new move without rewriting
 * the old ones. The referee accepts a head wherever it accepts a match. It needs moves back, through {@link joinMatch},
 * in only two cases: to answer a message whose move number was already played, and to write the transcript.
 *
 * @param referee - The match's referee, which checks it first.
 * @param match - A whole match, from any release, or one that was split before.
 * @throws `invalid-state` for a match that is damaged or belongs to other rules, `invalid-option` for an invalid
 * referee.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createReferee, splitMatch } from 'tilemerge/referee';
 *
 * const referee = createReferee(createBabylon());
 * let match = referee.start({ players: ['ann', 'bob'] });
 * for (const player of match.players) match = referee.addSeed(match, player, 7).match;
 * const move = { from: 0, onto: 1 };
 * const { head, moves } = splitMatch(referee, referee.submit(match, 'ann', { number: 1, move }).match);
 * moves; // => [{ number: 1, seat: 0, move, revealed: null }]
 * referee.view(head).nextNumber; // => 2
 * ```
 * @see [Storing matches](../../docs/servers.md#storing-matches)
 * @since 0.2.0
 */
export function splitMatch(referee: Referee<unknown, unknown, unknown, unknown, unknown>, match: Match): MatchParts {
  if (typeof referee?.view !== 'function') {
    throw new TilemergeError('invalid-option', 'splitMatch takes the referee first, and then the match');
  }
  referee.view(match); // Throws for a damaged match, which must not be given a seal that fits.
  const { log, ...rest } = checkShape(match);
  return Object.freeze({ head: sealed({ ...rest, log: logOf(log.size, []) }), moves: own(heldMoves(log)) });
}

/**
 * Puts moves back into a match that {@link splitMatch} took them from. With all of them it is the whole match again.
 *
 * @param head - The head. A whole match is given back as it is, so one table can hold both kinds.
 * @param moves - Any of its moves, in any order. Those played after the head was read are left out.
 * @throws `invalid-state` for a damaged head or move.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createReferee, joinMatch, splitMatch } from 'tilemerge/referee';
 *
 * const referee = createReferee(createBabylon());
 * let match = referee.start({ players: ['ann', 'bob'] });
 * for (const player of match.players) match = referee.addSeed(match, player, 7).match;
 * match = referee.submit(match, 'ann', { number: 1, move: { from: 0, onto: 1 } }).match;
 * const { head, moves } = splitMatch(referee, match);
 * joinMatch(head, moves); // => match
 * ```
 * @since 0.2.0
 */
export function joinMatch(head: Match, moves: readonly MoveRecord[]): Match {
  const match = checkShape(head);
  if (!Array.isArray(moves)) throw new TilemergeError('invalid-state', 'moves must be a list of moves from splitMatch');
  const wrong = moves.findIndex((record) => !isMoveRecord(record));
  if (wrong >= 0) {
    // The value is left out: a row that is mistaken for a move may be the head, with its secret.
    throw new TilemergeError(
      'invalid-state',
      `moves[${wrong}] must be { number, seat, move, revealed } from splitMatch`,
    );
  }
  if (holdsAllMoves(match.log)) return head;
  const log = logOf(match.log.size, own([...match.log.held, ...moves]));
  return own({ ...match, log }, 'trust-frozen');
}
