import type { RandomSource } from '../random/source';
import type { GameDescription } from '../saves/description';
import type { Json } from '../validation/json';
import type { Game } from './game';

/**
 * Tells `tilemerge/referee` how to run your game: how it starts, whose turn it is and what each player may see. A
 * {@link RefereedGame} returns one.
 *
 * States, moves and views must be plain JSON. The text from `whyIllegal` is sent to the player, so it must reveal no
 * more than the view does.
 *
 * @typeParam View - What a player may see of a state.
 * @typeParam Revealed - What a move tells the player who made it.
 * @typeParam Result - What a leaderboard records.
 * @example
 * ```ts
 * import type { RefereeAdapter } from 'tilemerge';
 * import { createReferee } from 'tilemerge/referee';
 *
 * // One player counts down from 3.
 * const adapter: RefereeAdapter<number, 'count', number> = {
 *   description: { game: 'countdown', rules: {} },
 *   players: 1,
 *   start: () => 3,
 *   turn: () => 0,
 *   legalMoves: (left) => (left > 0 ? ['count'] : []),
 *   play: (left) => left - 1,
 *   decodeMove(data) {
 *     if (data !== 'count') throw new Error('not a move');
 *     return data;
 *   },
 *   view: (left) => left,
 *   result: (left) => left,
 * };
 * const referee = createReferee({ forReferee: () => adapter });
 * const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 7);
 * referee.view(match, 'ann').state; // => 3
 * ```
 * @see [Refereeing your own game](../../../docs/servers.md#your-own-game)
 * @since 0.1.0
 */
export interface RefereeAdapter<State, Move, View, Revealed = null, Result = Json> extends Game<State, Move> {
  /** The game and its rules. */
  readonly description: GameDescription;
  /** How many players a match has. Their seats count from 0. */
  readonly players: number;
  /** The first state. `entropy` is secret, and is the seed for the referee's random source. */
  start(entropy: string): State;
  /** The seat that is to move. */
  turn(state: State): number;
  /** What the player in this seat may see. It must hold nothing from which a future random number could be computed. */
  view(state: State, seat: number): View;
  /**
   * Turns what a client sent into a move, whether legal or not, and throws if it is not a move at all. Given a move, it
   * must return that move.
   */
  decodeMove(data: unknown): Move;
  /** What a leaderboard records, such as the score or the winner. It is also called for a match that ended early. */
  result(state: State): Result;
  /** What a spectator may see. Without this, spectators do not see the game. */
  publicView?(state: State): View;
  /** What a legal move from this state tells its player, such as the tile that spawns. Without it, `null`. */
  reveal?(state: State, move: Move): Revealed;
  /** A quicker way to ask whether `legalMoves` is empty. */
  isOver?(state: State): boolean;
  /**
   * Estimates the work of starting and playing this many moves, such as cells × moves, for `maxWork`. The default is
   * `moves`.
   */
  work?(moves: number): number;
  /**
   * The work that it took to reach this very state, where that may be far more than `work` allows for.
   *
   * @internal
   */
  workAt?(state: State): number;
}

/**
 * A game that `tilemerge/referee` can run on a server. Both built-in games implement it, and yours can too.
 *
 * @example
 * ```ts
 * import { drawFrom, type RefereedGame } from 'tilemerge';
 * import { createReferee } from 'tilemerge/referee';
 *
 * // The player guesses a hidden coin.
 * type State = { coin: number; guess: number | null };
 *
 * const guessing: RefereedGame<State, number, number | null> = {
 *   forReferee: (source) => ({
 *     description: { game: 'guessing', rules: {} },
 *     players: 1,
 *     start: (entropy) => ({ coin: drawFrom(source, source.start(entropy)).integer(2), guess: null }),
 *     turn: () => 0,
 *     legalMoves: ({ guess }) => (guess === null ? [0, 1] : []),
 *     play: ({ coin }, guess) => ({ coin, guess }),
 *     decodeMove(data) {
 *       if (data !== 0 && data !== 1) throw new Error('not a move');
 *       return data;
 *     },
 *     view: ({ guess }) => guess,
 *     result: ({ coin, guess }) => ({ won: coin === guess }),
 *   }),
 * };
 * const referee = createReferee(guessing);
 * const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 7);
 * referee.submit(match, 'ann', { number: 1, move: 0 }).answer.accepted; // => true
 * ```
 * @see [Refereeing your own game](../../../docs/servers.md#your-own-game)
 * @since 0.1.0
 */
export interface RefereedGame<State, Move, View, Revealed = null, Result = Json> {
  /** Returns the game's adapter, which must take all its random numbers from `randomSource`. */
  forReferee(randomSource: RandomSource): RefereeAdapter<State, Move, View, Revealed, Result>;
}
