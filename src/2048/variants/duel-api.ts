import type { RefereedGame } from '../../core/contracts/refereed-game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { SavableGame } from '../../core/saves/savable-game';
import type { Direction } from '../rules/direction';
import type { State2048, View2048 } from '../rules/state';
import type { Spawn } from '../strategies/contracts';

/**
 * A state of a {@link Duel}. Its board and score are always current, even between a slide and the placing of its tile.
 *
 * @since 0.2.0
 */
export interface DuelState<State = State2048> extends View2048 {
  /** Whose turn it is: player 0 slides, and player 1 places a tile. */
  readonly turn: 0 | 1;
  /** The game of 2048 as it was when player 0 last had the turn. */
  readonly position: State;
  /** The slide that was just made, while player 1 is to place a tile. Otherwise `null`. */
  readonly direction: Direction | null;
}

/**
 * 2048 for two players, from {@link asDuel}. Player 0 slides, and wins on reaching the target. Player 1 chooses among the
 * tiles that could spawn, and wins when the board is stuck. A move that is not legal throws `illegal-move`.
 *
 * @typeParam State - A state of the game that it was made from.
 * @typeParam Move - A move of that game, which is a move of player 0.
 * @since 0.2.0
 */
export interface Duel<State = State2048, Move = Direction>
  extends
    TwoPlayerGame<DuelState<State>, Move | Spawn>,
    SavableGame<DuelState<State>, Move | Spawn>,
    RefereedGame<
      DuelState<State>,
      Move | Spawn,
      Omit<DuelState<State>, 'position'>,
      null,
      Readonly<Record<'winner', 0 | 1 | null>>
    > {
  /**
   * Starts a duel from a state of 2048, with player 0 to move.
   *
   * @param state - A state of the game that the duel was made from.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { asDuel, create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * asDuel(game).start(game.start()).turn; // => 0
   * ```
   */
  start(state: State): DuelState<State>;
  /**
   * Writes a state and the rules as JSON text.
   *
   * @param state - The state.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { asDuel, create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const duel = asDuel(game);
   * JSON.parse(duel.save(duel.start(game.start()))).rules.duel; // => true
   * ```
   */
  save(state: DuelState<State>): string;
  /**
   * Reads what `save` wrote.
   *
   * @param text - The save.
   * @throws What `game.load` throws.
   * @example
   * ```ts
   * import { asDuel, create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const duel = asDuel(game);
   * const state = duel.start(game.start());
   * duel.load(duel.save(state)); // => state
   * ```
   */
  load(text: string): DuelState<State>;
}
