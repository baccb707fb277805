import type { RefereedGame } from '../../core/contracts/refereed-game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { SavableGame } from '../../core/saves/savable-game';
import type { Direction } from '../geometry/grid';
import type { State2048, View2048 } from '../rules/state';
import type { FromViewOptions } from '../rules/view';
import type { Spawn } from '../strategies/contracts';
import type { VariantDescription } from './description';
import type { PowerUps } from './power-up-moves';

/**
 * A state of a {@link Duel}. Its board and score are always current, even between a slide and the placing of its tile.
 *
 * @typeParam State - A state of the game that the duel was made from.
 * @typeParam Move - The names of its directions.
 * @since 0.2.0
 */
export interface DuelState<State = State2048, Move = Direction> extends View2048 {
  /** Whose turn it is: player 0 slides, and player 1 places a tile. */
  readonly turn: 0 | 1;
  /** The game of 2048 as it was when player 0 last had the turn. */
  readonly position: State;
  /** The slide that was just made, while player 1 is to place a tile. Otherwise `null`. */
  readonly direction: Move | null;
  /**
   * The tiles that player 1 has placed since that slide, if there are any. Several come only under `spawnsPerMove`.
   *
   * @since 0.3.0
   */
  readonly placed?: readonly Spawn[];
}

/**
 * What a referee shows of a {@link Duel}: its state, without the generator in `position`.
 *
 * @typeParam Move - The names of the directions.
 * @since 0.3.0
 */
export interface DuelView<Move = Direction> extends Omit<DuelState<State2048, Move>, 'position'> {
  /** How many of each power-up player 0 has left, in a game that has them. */
  readonly powerUps?: PowerUps;
  /** While player 1 is to place a tile: the game as it was before the slide. */
  readonly before?: View2048;
}

/**
 * 2048 for two players, from {@link asDuel}. Player 0 slides, and wins as in the game for one. Player 1 chooses among the
 * tiles that could spawn, and wins when the board is stuck or no move is left. A move that is not legal throws
 * `illegal-move`.
 *
 * @typeParam State - A state of the game that it was made from.
 * @typeParam Move - A move of that game, which is a move of player 0.
 * @since 0.2.0
 */
export interface Duel<State = State2048, Move = Direction>
  extends
    TwoPlayerGame<DuelState<State, Extract<Move, string>>, Move | Spawn>,
    SavableGame<DuelState<State, Extract<Move, string>>, Move | Spawn>,
    RefereedGame<
      DuelState<State, Extract<Move, string>>,
      Move | Spawn,
      DuelView<Extract<Move, string>>,
      null,
      Readonly<Record<'winner', 0 | 1 | null>>
    > {
  /** The game and its rules, as plain JSON. */
  readonly description: VariantDescription<Duel<State, Move>>;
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
  start(state: State): DuelState<State, Extract<Move, string>>;
  /**
   * Makes a state with all that a referee's view shows, to give to a search or a bot.
   *
   * @param view - What `referee.view` returned, or its `state`.
   * @param options - The seed, which a duel draws nothing from.
   * @throws `invalid-state` for an invalid view or a match that has not started, `invalid-option` for an invalid option.
   * @example
   * ```ts
   * import { asDuel, create2048 } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const duel = asDuel(create2048());
   * const referee = createReferee(duel);
   * let match = referee.start({ players: ['ann', 'bob'] });
   * for (const player of match.players) match = referee.addSeed(match, player, 7).match;
   * duel.fromView(referee.view(match, 'ann')).turn; // => 0
   * ```
   * @since 0.3.0
   */
  fromView(
    view: DuelView<Extract<Move, string>> | Readonly<Record<'state', DuelView<Extract<Move, string>> | null>>,
    options?: FromViewOptions,
  ): DuelState<State, Extract<Move, string>>;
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
  save(state: DuelState<State, Extract<Move, string>>): string;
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
  load(text: string): DuelState<State, Extract<Move, string>>;
}
