import type { Json } from '../core/validation/json';
import type { AcceptedMove, Ruling } from './match/answers';
import type { Match, MatchOptions } from './match/match';
import type { MatchView } from './match/view';
import type { Verdict, VerifyOptions } from './proof/verify';

/**
 * Runs the matches of one game. Make one with {@link createReferee}. Its functions never change the match that you pass
 * in, and can be passed around on their own. If an adapter of yours returns an invalid result, they throw
 * `invalid-option`.
 *
 * @typeParam View - What a player may see of a state.
 * @typeParam Revealed - What a move tells the player who made it.
 * @since 0.1.0
 */
export interface Referee<State, Move, View, Revealed = null, Result = Json> {
  /**
   * Starts a match, which then waits for each player's seed. Unless you pass a `secret`, it generates one at random, so
   * call it outside reducers. The referee's other functions are pure.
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
   * Adds a player's seed, so that the server alone cannot decide the random numbers. Each player sends one seed, after
   * seeing the commitment, and the game starts when the last arrives. Sending the same seed again is accepted, and a
   * different one is rejected as `stale`.
   *
   * @param match - The match.
   * @param player - Who sent it, as your server has authenticated them.
   * @param seed - What the client sent, which you need not check: a finite number, or text of 1 to 256 characters.
   * @throws `invalid-state` for a match that is damaged or belongs to other rules. It never throws because of `player`
   * or `seed`.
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
   * @param message - What the client sent, which you need not check: `{ number, move }`, where moves count from 1.
   * @throws `invalid-state` for a match that is damaged or belongs to other rules. It never throws because of `player`
   * or `message`: if the game throws on the move, as a spawn script that has run out does, it is `illegal`, with
   * {@link Ruling.error}. A match that was split needs the message's move from {@link joinMatch}, if that number has
   * been played.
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
   * Ends the match because a player gives up. It need not be that player's turn.
   *
   * @param match - The match.
   * @param player - Who gives up, as your server has authenticated them.
   * @throws `invalid-state` for a match that is damaged or belongs to other rules. It never throws because of `player`.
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
   * Ends a match that has timed out. Call it from your own timer. A match that is already over is returned unchanged.
   *
   * @param match - The match.
   * @throws `invalid-state` for a match that is damaged or belongs to other rules.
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
   * Returns the part of a match that is safe to send to a client.
   *
   * @param match - The match.
   * @param player - Who is looking. Anyone who is not a player, or nobody, sees all but the game's state.
   * @throws `invalid-state` for a match that is damaged or belongs to other rules. It never throws because of `player`.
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
   * Returns the record of a finished match as JSON text, for anyone to verify. It reveals the secret, so store the
   * finished match before you send it.
   *
   * @param match - The match.
   * @throws `invalid-state` for a match that is not over, is damaged, belongs to other rules or lacks moves that were
   * split off; `limit-exceeded` if the text would pass 64 MiB.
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
   * Checks that a transcript is genuine. It replays the match to check the rules, commitment, moves and result, and
   * compares it with the digest that the server published.
   *
   * @param text - The transcript, from anyone.
   * @param options - The published digest and, if you played, the commitment that you were shown.
   * @throws `invalid-option` for a missing or wrong option, `limit-exceeded` past 64 MiB or `maxWork`. Any other
   * problem with the text is returned as a verdict.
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
