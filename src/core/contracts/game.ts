/**
 * The least that a game needs: two pure functions. Implement it to give your own game undo, replays and property tests.
 *
 * @typeParam State - The game at one moment, as immutable data.
 * @typeParam Move - What a player chooses.
 * @example
 * ```ts
 * import { withHistory, type Game } from 'tilemerge';
 *
 * const countdown: Game<number, number> = {
 *   legalMoves: (left) => [1, 2].filter((take) => take <= left),
 *   play: (left, take) => left - take,
 * };
 * const undoable = withHistory(countdown);
 * const history = undoable.play(undoable.start(10), 2);
 * [history.present, undoable.undo(history).present]; // => [8, 10]
 * ```
 * @see [Undo for any game](../../../docs/undo-and-saves.md#history)
 * @since 0.1.0
 */
export interface Game<State, Move> {
  /** The moves that can be played. Empty exactly when the game is over. */
  legalMoves(state: State): readonly Move[];
  /** Returns the state after `move`, and does not change `state`. */
  play(state: State, move: Move): State;
  /** Says why a move is not legal, or returns `null` if it is. Without this, the library looks in `legalMoves`. */
  whyIllegal?(state: State, move: Move): string | null;
}
