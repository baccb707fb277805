import type { Game } from './game';

/**
 * One way in which chance can answer a move.
 *
 * @since 0.1.0
 */
export interface Outcome<State> {
  /** The state that the player then faces. */
  readonly state: State;
  /** How likely it is: above 0 and at most 1. */
  readonly probability: number;
}

/**
 * A game of one player against chance, which expectimax can search.
 *
 * @since 0.1.0
 */
export interface ChanceGame<State, Move> extends Game<State, Move> {
  /** Every state that a legal move can lead to. The probabilities add up to 1, and no random number is drawn. */
  outcomes(state: State, move: Move): readonly Outcome<State>[];
  /** Turns the transposition table on. States with equal keys have the same future and the same evaluation. */
  key?(state: State): string | number;
}
