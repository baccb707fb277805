import type { Direction } from '../../2048/geometry/grid';

/**
 * What {@link reviewGame} makes of a game.
 *
 * @since 0.2.0
 */
export interface Review<Move = Direction> {
  /** An entry for each move of the game. */
  readonly moves: readonly {
    /** The move that was played. If several lead to the next of the `boards`, it is the best of them. */
    readonly played: Move;
    /** The best move. If none is better than the one that was played, it is that one. */
    readonly best: Move;
    /** How many more points the best move was expected to bring by the end of the game: 0 or more. */
    readonly loss: number;
    /**
     * `'fine'` unless a deeper look confirms the loss. A `'blunder'` throws away half of the points to come, or loses
     * for certain where another move does not.
     */
    readonly verdict: 'fine' | 'mistake' | 'blunder';
  }[];
}
