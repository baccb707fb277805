import type { Game } from './game';

/**
 * One possible result of a move in a game with chance.
 *
 * @since 0.1.0
 */
export interface Outcome<State> {
  /** The state that the move then leads to. */
  readonly state: State;
  /** How likely it is: above 0 and at most 1. */
  readonly probability: number;
}

/**
 * A one-player game with dice, cards or other chance. Implement it to search your game with `expectimax`, `mcts` or
 * `createBot`, which do not need `play`.
 *
 * @example
 * ```ts
 * import type { ChanceGame } from 'tilemerge';
 * import { expectimax } from 'tilemerge/search';
 *
 * // Take 3 points, or roll a die for them. The state is the points, and 0 before the move.
 * const gamble: Omit<ChanceGame<number, 'take' | 'roll'>, 'play'> = {
 *   legalMoves: (points) => (points === 0 ? ['take', 'roll'] : []),
 *   outcomes: (_, move) =>
 *     move === 'take'
 *       ? [{ state: 3, probability: 1 }]
 *       : [1, 2, 3, 4, 5, 6].map((state) => ({ state, probability: 1 / 6 })),
 * };
 * expectimax(gamble, 0, { depth: 1, evaluate: (points) => points }).bestMove; // => 'roll'
 * ```
 * @see [One player against chance](../../../docs/dice-and-players.md#one-player)
 * @since 0.1.0
 */
export interface ChanceGame<State, Move> extends Game<State, Move> {
  /**
   * Lists every state that a legal move can lead to, without drawing a random number. The probabilities add up to 1.
   */
  outcomes(state: State, move: Move): readonly Outcome<State>[];
  /**
   * Identifies a state, so that it is searched only once. States with equal keys must have the same future and the same
   * evaluation.
   */
  key?(state: State): string | number;
}
