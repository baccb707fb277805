import type { Capabilities } from '../core/contracts/capabilities';
import type { ChanceGame, Outcome } from '../core/contracts/chance-game';
import type { RefereedGame } from '../core/contracts/refereed-game';
import type { Seed } from '../core/random/seed';
import type { SavableGame } from '../core/saves/savable-game';
import type { Slide, Step } from './events/events';
import type { Rules2048 } from './options';
import type { Board, Tile } from './rules/board';
import type { Direction } from './rules/direction';
import type { FromBoardOptions } from './rules/start';
import type { State2048, View2048 } from './rules/state';

/**
 * 2048 under one set of rules, from {@link create2048}. Its functions are pure and need no `this`. One that calls a
 * strategy throws `invalid-option`, with the strategy's name, if that returns nonsense.
 *
 * Its type parameters differ from their defaults only in a {@link PowerUpGame}.
 *
 * @since 0.1.0
 */
export interface Game2048<State = State2048, Move = Direction, View = View2048>
  extends
    ChanceGame<State, Move>,
    SavableGame<State, Move>,
    RefereedGame<State, Move, View, Move extends Direction ? Tile : null, Pick<View2048, 'score' | 'won'>> {
  /** The options that it was made with, defaults filled in. */
  readonly options: Rules2048;
  /** The functions that it was made with, by which the library knows a game that is derived from it. */
  readonly capabilities?: Capabilities;
  /**
   * A new game with its start tiles. One seed always gives the same game.
   *
   * @param seed - A finite number or a string, by default 0. `randomSeed()` gives a fresh one.
   * @throws `invalid-option` for any other seed.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * game.start(7); // => game.start('7')
   * ```
   */
  start(seed?: Seed): State;
  /**
   * A game from any board of this game's size. It spawns nothing. To change a game in progress, use {@link editState}.
   *
   * @param board - Rows of tiles, with 0 for an empty cell and `WALL` in the game's walls. They are copied.
   * @param options - The score so far and the seed.
   * @throws `invalid-state` for a wrong board, `invalid-option` for a wrong option, `limit-exceeded` past a limit.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * game.fromBoard([[2, 4], [4, 2]], { score: 8 }).over; // => true
   * ```
   */
  fromBoard(board: Board, options?: FromBoardOptions): State;
  /**
   * Slides, merges and spawns. A direction that moves nothing, or any direction once the game is over, gives the very
   * same state.
   *
   * @param state - The state.
   * @param direction - The move.
   * @throws `illegal-move` for anything that is not a direction, `invalid-state` for a wrong state, `limit-exceeded`
   * if a tile or the score would pass 2⁵³ − 1.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const state = game.fromBoard([[2, 2], [0, 0]]);
   * game.play(state, 'left').score; // => 4
   * game.play(state, 'up') === state; // => true
   * ```
   */
  play(state: State, direction: Move): State;
  /**
   * Like `play`, and tells what slid, merged and spawned, for animation.
   *
   * @param state - The state.
   * @param direction - The move.
   * @throws What `play` throws.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const { slides } = game.step(game.fromBoard([[0, 2], [0, 0]]), 'left');
   * slides; // => [{ from: { row: 0, column: 1 }, to: { row: 0, column: 0 }, value: 2 }]
   * ```
   */
  step(state: State, direction: Move): Step<State>;
  /**
   * Slides and merges a board, without a spawn, and tells what happened as `step` does.
   *
   * @param board - A board of this game's size.
   * @param direction - The move.
   * @throws What `play` throws.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const { board, gained } = game.slide([[2, 2], [4, 0]], 'right');
   * [board, gained]; // => [[[0, 4], [0, 4]], 4]
   * ```
   */
  slide(board: Board, direction: Direction): Slide;
  /**
   * The directions that change the board, in the order up, down, left, right. Empty exactly when the game is over.
   *
   * @param state - The state.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * game.legalMoves(game.fromBoard([[2, 0], [0, 0]])); // => ['down', 'right']
   * ```
   */
  legalMoves(state: State): readonly Move[];
  /**
   * Why a direction is not among the legal moves, or `null` if it is.
   *
   * @param state - The state.
   * @param direction - The move to ask about.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * game.whyIllegal(game.fromBoard([[2, 0], [0, 0]]), 'up'); // => 'up moves nothing'
   * ```
   */
  whyIllegal(state: State, direction: Move): string | null;
  /**
   * Every state that a move can lead to, with its probability. The generator is not advanced.
   * On a large board, an outcome's `state` is made only when it is read.
   *
   * @param state - The state.
   * @param direction - The move.
   * @throws What `play` throws, `invalid-option` if the spawn policy cannot list its outcomes, and `limit-exceeded`
   * if outcomes × (rows + columns) passes 2²⁴.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const outcomes = game.outcomes(game.fromBoard([[2, 2], [4, 8]]), 'left');
   * outcomes.map(({ probability }) => probability); // => [0.9, 0.1]
   * ```
   */
  outcomes(state: State, direction: Move): readonly Outcome<State>[];
  /**
   * Whether no direction moves, or the game has stopped at the win. It costs the same on any board.
   *
   * @param state - The state.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * game.isOver(game.fromBoard([[2, 2], [4, 8]])); // => false
   * ```
   */
  isOver(state: State): boolean;
  /**
   * Whether a tile has reached the target. It costs the same on any board.
   *
   * @param state - The state.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2, target: 8 });
   * game.hasWon(game.play(game.fromBoard([[4, 4], [0, 0]]), 'left')); // => true
   * ```
   */
  hasWon(state: State): boolean;
  /**
   * Notes that the player has seen the win, and resumes a game that stopped at it. Before the win it gives the very
   * same state.
   *
   * @param state - The state.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2, afterWin: 'stop' });
   * const won = game.fromBoard([[2048, 0], [0, 0]]);
   * [game.isOver(won), game.isOver(game.keepPlaying(won))]; // => [true, false]
   * ```
   */
  keepPlaying(state: State): State;
  /**
   * The values that the next tile may have, or `null` if the rules show none.
   *
   * @param state - The state, or a referee's view of it.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048, presets } from 'tilemerge/2048';
   *
   * const game = create2048(presets.threes);
   * const state = game.start(1);
   * game.upcoming(state); // => [game.step(state, 'left').spawn!.value]
   * ```
   */
  upcoming(state: View2048): readonly number[] | null;
  /**
   * Writes a state and the rules as JSON text.
   *
   * @param state - The state.
   * @throws `invalid-state` for a wrong state.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * JSON.parse(game.save(game.start())).game; // => '2048'
   * ```
   */
  save(state: State): string;
  /**
   * Reads what `save` wrote, or the `gameState` of the original web game.
   *
   * @param text - The save.
   * @throws `invalid-save` if the text is damaged, is of another game, kind or rules, or comes from a newer release;
   * `limit-exceeded` past a limit.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * game.load(game.save(game.start(7))); // => game.start(7)
   * ```
   */
  load(text: string): State;
}
