import type { Json } from '../core/validation/json';
import type { AcceptedMove, Ruling } from './match/answers';
import type { Match, MatchOptions } from './match/match';
import type { MatchView } from './match/view';
import type { Verdict, VerifyOptions } from './proof/verify';

/**
 * The referee of one game, from {@link createReferee}. Its functions need no `this`, and leave the match that they are
 * given as it was. One that calls your own adapter throws `invalid-option` if that returns nonsense.
 *
 * @typeParam View - What a player may see of a state.
 * @typeParam Revealed - What a move tells the player who made it.
 * @since 0.1.0
 */
export interface Referee<State, Move, View, Revealed = null, Result = Json> {
  /**
   * A new match, waiting for its players' seeds. Without a `secret` it draws a fresh one, which is the only impure thing
   * that a referee does: call it outside reducers.
   *
   * @param options - The players and, if you make it yourself, the secret.
   * @throws `invalid-option` for wrong players or a wrong secret.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const match = referee.start({ players: ['ann'] });
   * match.commitment === referee.start({ players: ['ann'] }).commitment; // => false
   * ```
   */
  start(options: MatchOptions): Match;
  /**
   * Takes a player's share of the randomness. Each player gives one seed, after seeing the commitment, and the game
   * starts with the last. The same seed again is accepted again; another is stale.
   *
   * @param match - The match.
   * @param player - Who sent it, as your server has authenticated them.
   * @param seed - The client's data, unchecked: a finite number, or text of 1 to 256 characters.
   * @throws `invalid-state` for a match that is damaged or of other rules. Nothing for any `player` or `seed`.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 'my seed');
   * referee.view(match, 'ann').status; // => 'playing'
   * ```
   */
  addSeed(match: Match, player: string, seed: unknown): Ruling;
  /**
   * Plays a client's move, or says why not. A move that was accepted gets the same answer whenever it is sent again.
   *
   * @param match - The match.
   * @param player - Who sent it, as your server has authenticated them.
   * @param message - The client's data, unchecked: `{ number, move }`, where moves count from 1.
   * @throws `invalid-state` for a match that is damaged or of other rules. Nothing for any `player` or `message`:
   * if the game throws on the move, as a spawn script that has run out does, it is `illegal`, with {@link Ruling.error}.
   * A match that was split needs the message's move from {@link joinMatch}, if that number has been played.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(createBabylon());
   * let match = referee.start({ players: ['ann', 'bob'] });
   * for (const player of match.players) match = referee.addSeed(match, player, 7).match;
   * const message = { number: 1, move: { from: 0, onto: 1 } };
   * referee.submit(match, 'ann', message).answer; // => { accepted: true, number: 1, revealed: null }
   * referee.submit(match, 'bob', message).answer.accepted; // => false
   * ```
   */
  submit(match: Match, player: string, message: unknown): Ruling<AcceptedMove<Revealed>>;
  /**
   * Ends the match at a player's wish, whoever is to move.
   *
   * @param match - The match.
   * @param player - Who gives up, as your server has authenticated them.
   * @throws `invalid-state` for a match that is damaged or of other rules. Nothing for any `player`.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const match = referee.start({ players: ['ann'] });
   * referee.resign(match, 'ann').match.ending; // => { reason: 'resigned', by: ['ann'] }
   * ```
   */
  resign(match: Match, player: string): Ruling;
  /**
   * Ends the match because your server's clock says so. One that is already over is given back as it is.
   *
   * @param match - The match.
   * @throws `invalid-state` for a match that is damaged or of other rules.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const match = referee.start({ players: ['ann'] });
   * referee.expire(match).ending; // => { reason: 'expired', by: ['ann'] }
   * ```
   */
  expire(match: Match): Match;
  /**
   * What may be sent to a client.
   *
   * @param match - The match.
   * @param player - Who is looking. Anyone who is not a player, or nobody, sees all but the game's state.
   * @throws `invalid-state` for a match that is damaged or of other rules. Nothing for any `player`.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 7);
   * Object.keys(referee.view(match, 'ann').state!); // => ['board', 'score', 'won', 'over']
   * ```
   */
  view(match: Match, player?: string | null): MatchView<View, Result>;
  /**
   * The record of a match that is over, as JSON text. It reveals the secret, so store the ended match first.
   *
   * @param match - The match.
   * @throws `invalid-state` for a match that is not over, is damaged, is of other rules or lacks moves that were split
   * off; `limit-exceeded` if the text would pass 64 MiB.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const match = referee.start({ players: ['ann'] });
   * JSON.parse(referee.transcript(referee.expire(match))).moves; // => []
   * referee.transcript(match); // throws: the match must be over
   * ```
   */
  transcript(match: Match): string;
  /**
   * Checks a transcript's rules, commitment, moves and result by playing it through, and that it is the match whose
   * digest the server published.
   *
   * @param text - The transcript, from anyone.
   * @param options - The published digest and, if you played, the commitment that you were shown.
   * @throws `invalid-option` for a missing or wrong option, `limit-exceeded` past 64 MiB or `maxWork`. Any other fault
   * of the text is a verdict.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const referee = createReferee(create2048());
   * const match = referee.expire(referee.start({ players: ['ann'] }));
   * const { digest } = referee.view(match).end!;
   * const text = referee.transcript(match);
   * referee.verify(text, { digest }).valid; // => true
   * referee.verify(text.replaceAll('ann', 'eve'), { digest }).valid; // => false
   * ```
   */
  verify(text: string, options: VerifyOptions): Verdict<State, Move, Result>;
}
