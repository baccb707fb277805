/**
 * A game as two pure functions. History, replays, search and the testing kit need nothing more.
 *
 * @typeParam State - A position, as immutable data.
 * @typeParam Move - What a player chooses.
 * @since 0.1.0
 */
export interface Game<State, Move> {
  /** The moves that can be played. Empty exactly when the game is over. */
  legalMoves(state: State): readonly Move[];
  /** The state after `move`. It leaves `state` as it was. */
  play(state: State, move: Move): State;
  /** Why a move is not legal, or `null` if it is. Without it, a move is looked up in `legalMoves`. */
  whyIllegal?(state: State, move: Move): string | null;
}
