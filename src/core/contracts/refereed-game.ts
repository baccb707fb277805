import type { RandomSource } from '../random/source';
import type { GameDescription } from '../saves/description';
import type { Json } from '../validation/json';
import type { Game } from './game';

/**
 * What `tilemerge/referee` needs to know about a game. States, moves and views are plain JSON. The text from
 * `whyIllegal` is sent to the player, so it must give away no more than the view.
 *
 * @typeParam View - What a player may see of a state.
 * @typeParam Revealed - What a move tells the player who made it.
 * @typeParam Result - What a leaderboard records.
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
  /** What a seat may see: nothing from which a coming random number can be worked out. */
  view(state: State, seat: number): View;
  /** The move that a client's data stands for, legal or not. Throws if it stands for none. A move stands for itself. */
  decodeMove(data: unknown): Move;
  /** What a leaderboard records, such as the score or the winner. It is also asked of a game that was given up. */
  result(state: State): Result;
  /** What someone who is not a player may see. Without it, nothing. */
  publicView?(state: State): View;
  /** What a legal move from this state tells its player, such as the tile that spawns. Without it, `null`. */
  reveal?(state: State, move: Move): Revealed;
  /** A quicker way to ask whether `legalMoves` is empty. */
  isOver?(state: State): boolean;
  /** About how much work it is to start and play this many moves, such as cells × moves. Without it, `moves`. */
  work?(moves: number): number;
  /**
   * Release 0.1.0 stored the matches of a derived game under the description of the game that it came from.
   *
   * @internal
   */
  readonly formerDescription?: GameDescription;
}

/**
 * A game that `tilemerge/referee` can run. Both built-in games are.
 *
 * @since 0.1.0
 */
export interface RefereedGame<State, Move, View, Revealed = null, Result = Json> {
  /** The game's adapter, drawing any random numbers from the referee's cryptographic source. */
  forReferee(randomSource: RandomSource): RefereeAdapter<State, Move, View, Revealed, Result>;
}
