import type { SavableGame } from '../saves/savable-game';
import type { ChanceGame } from './chance-game';
import type { Game } from './game';
import type { TwoPlayerGame } from './two-player-game';

/**
 * A {@link Game} as an argument. It may have any other members too, so `{ ...babylon, payoff }` can be written in place.
 *
 * @since 0.2.0
 */
export type GameLike<State, Move> =
  | Game<State, Move>
  | (Game<State, Move> &
      Partial<NoInfer<TwoPlayerGame<State, Move> & ChanceGame<State, Move> & SavableGame<State, Move>>> &
      Readonly<Record<string, unknown>>);
