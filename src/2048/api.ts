import type { Capabilities } from '../core/contracts/capabilities';
import type { ChanceGame, Outcome } from '../core/contracts/chance-game';
import type { RefereedGame } from '../core/contracts/refereed-game';
import type { Seed } from '../core/random/seed';
import type { SavableGame } from '../core/saves/savable-game';
import type { Slide } from './events/events';
import type { RevealedTile, Step } from './events/step';
import type { Rules2048 } from './options';
import type { Board } from './rules/board';
import type { Direction } from './geometry/grid';
import type { FromBoardOptions } from './rules/start';
import type { State2048, View2048 } from './rules/state';
import type { FromViewOptions } from './rules/view';
import type { VariantDescription } from './variants/description';

/**
 * A game of 2048 with one set of rules, made by {@link create2048}. Its functions are pure, and can be passed around on
 * their own. If one of your strategies returns an invalid result, they throw `invalid-option` with its name.
 *
 * The type parameters follow from the options. A geometry sets `Move`, as in `Game2048<State2048, HexagonDirection>`,
 * and a {@link PowerUpGame} sets all three.
 *
 * @see [The guide to 2048](../../docs/2048.md)
 * @since 0.1.0
 */
export interface Game2048<State = State2048, Move = Direction, View = View2048>
  extends
    ChanceGame<State, Move>,
    SavableGame<State, Move>,
    RefereedGame<State, Move, View, Move extends string ? RevealedTile : null, Pick<View2048, 'score' | 'won'>> {
  /** The options that it was made with, defaults filled in. */
  readonly options: Rules2048<Extract<Move, string>>;
  /**
   * The names of its directions, in the order of `legalMoves`: up, down, left and right, or those of its geometry.
   *
   * @since 0.3.0
   */
  readonly directions: readonly Extract<Move, string>[];
  /** The game and its rules, as plain JSON. */
  readonly description: VariantDescription<Game2048<State, Move, View>>;
  /** Records the game's original functions, so that the library can tell when a copy has replaced one. */
  readonly capabilities?: Capabilities;
  /**
   * Starts a new game, with its first tiles. The same seed always gives the same game.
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
   * Starts a game from a board of your choice, without adding tiles. To change a game in progress, use
   * {@link editState}.
   *
   * @param board - Rows of tiles, with 0 for an empty cell and `WALL` in the game's walls. They are copied.
   * @param options - The score so far and the seed.
   * @throws `invalid-state` for an invalid board, `invalid-option` for an invalid option, `limit-exceeded` if the input
   * is too large.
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
   * Makes a state with all that a referee's view shows, such as the next tile and the power-ups that are left. Give it
   * to a computer player for a hint. Its generator is not the referee's.
   *
   * @param view - What `referee.view` returned, or its `state`.
   * @param options - The seed.
   * @throws `invalid-state` for an invalid view or a match that has not started, `invalid-option` for an invalid option.
   * @example
   * ```ts
   * import { create2048, presets } from 'tilemerge/2048';
   * import { createReferee } from 'tilemerge/referee';
   *
   * const game = create2048(presets.threes);
   * const referee = createReferee(game);
   * const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 7);
   * const view = referee.view(match, 'ann').state!;
   * game.upcoming(game.fromView(view)); // => game.upcoming(view)
   * ```
   * @since 0.3.0
   */
  fromView(view: View | Readonly<Record<'state', View | null>>, options?: FromViewOptions): State;
  /**
   * Plays a move: slides and merges the tiles, applies any effect, and then spawns. If the direction moves nothing, or
   * the game is over, it returns the same state object.
   *
   * @param state - The state.
   * @param direction - The move.
   * @throws `illegal-move` for anything that is not a direction, `invalid-state` for an invalid state, `limit-exceeded`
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
   * Plays a move as `play` does, and also reports what slid, merged and spawned, so that you can animate it.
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
   * Slides and merges a board and applies any effect, without a spawn. It tells what happened as `step` does.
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
  slide(board: Board, direction: Extract<Move, string>): Slide;
  /**
   * The directions that move a tile, in the order of `directions`. Empty exactly when the game is over.
   *
   * @param state - The state.
   * @throws `invalid-state` for an invalid state.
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
   * @throws `invalid-state` for an invalid state.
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
   * Lists every state that a move can lead to, with its probability. It draws no random number. On a large board, an
   * outcome's `state` is built only when you read it.
   *
   * @param state - The state.
   * @param direction - The move.
   * @throws What `play` throws, `invalid-option` if the spawn policy cannot list its outcomes, and `limit-exceeded`
   * if outcomes × (rows + columns) × spawns passes 2²⁴. For that limit, several spawns count once for each tile that
   * can be the last.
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
   * Whether the game is over: no direction moves, no move is left, or it has stopped at the win. It takes constant time.
   *
   * @param state - The state.
   * @throws `invalid-state` for an invalid state.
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
   * Whether a tile has reached the target, or the game its goal. It takes constant time.
   *
   * @param state - The state.
   * @throws `invalid-state` for an invalid state.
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
   * Records that the player has seen the win and wants to go on. A game with `afterWin: 'stop'` then resumes. Before
   * the win, it returns the same state object.
   *
   * @param state - The state.
   * @throws `invalid-state` for an invalid state.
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
   * The values that the next tile may have, to show to the player, or `null` if the rules do not reveal it.
   *
   * @param state - The state, or a referee's view of it.
   * @throws `invalid-state` for an invalid state.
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
   * @throws `invalid-state` for an invalid state, or one that would not load as it is, as with a field of your own.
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
   * @throws `invalid-save` if the text is damaged, is another kind of save, belongs to another game or other rules, or
   * comes from a newer release; `limit-exceeded` if the input is too large.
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
