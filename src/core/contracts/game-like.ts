import type { SavableGame } from '../saves/savable-game';
import type { ChanceGame } from './chance-game';
import type { Game } from './game';
import type { MultiplayerGame } from './multiplayer-game';
import type { TwoPlayerGame } from './two-player-game';

/**
 * The type of a parameter that takes a {@link Game}. It allows extra members, so that you can pass
 * `{ ...babylon, payoff }` directly.
 *
 * @since 0.2.0
 */
export type GameLike<State, Move> =
  | Game<State, Move>
  | (Game<State, Move> &
      Partial<
        NoInfer<
          Omit<TwoPlayerGame<State, Move>, 'turn'> &
            MultiplayerGame<State, Move> &
            ChanceGame<State, Move> &
            SavableGame<State, Move>
        >
      > &
      Readonly<Record<string, unknown>>);
