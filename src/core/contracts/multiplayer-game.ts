import type { Outcome } from './chance-game';
import type { Game } from './game';

/**
 * A game for any number of players, each with a payoff of their own, and no hidden information. Implement it to get a
 * computer opponent from `createBot`, or to search it with `expectimax` or `mcts`.
 *
 * @example
 * ```ts
 * import type { MultiplayerGame } from 'tilemerge';
 * import { createBot } from 'tilemerge/search';
 *
 * // Three players take 1 or 2 matches in turn, and whoever takes the last one wins.
 * const nim: MultiplayerGame<{ matches: number; turn: number }, number> = {
 *   legalMoves: ({ matches }) => [1, 2].filter((take) => take <= matches),
 *   play: ({ matches, turn }, take) => ({ matches: matches - take, turn: (turn + 1) % 3 }),
 *   turn: ({ turn }) => turn,
 *   payoffs: ({ turn }) => [0, 1, 2].map((player) => ((player + 1) % 3 === turn ? 1 : 0)),
 * };
 * createBot(nim).move({ matches: 2, turn: 0 }); // => 2
 * ```
 * @see [Three or more players](../../../docs/dice-and-players.md#three-or-more-players)
 * @since 0.3.0
 */
export interface MultiplayerGame<State, Move> extends Game<State, Move> {
  /** Who is to move, counting from 0. A player may move twice in a row. */
  turn(state: State): number;
  /** The result of a finished game: a finite number for each player, higher being better. */
  payoffs(state: State): readonly number[];
  /** In a game with chance: every state that a legal move can lead to. Searches then never call `play`. */
  outcomes?(state: State, move: Move): readonly Outcome<State>[];
  /**
   * Identifies a state, so that it is searched only once. States with equal keys must have the same turn and the same
   * future, and list their moves in the same order, which decides among moves that are equally good for the mover.
   */
  key?(state: State): string | number;
}
