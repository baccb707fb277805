import type { RefereedGame } from '../core/contracts/refereed-game';
import type { TwoPlayerGame } from '../core/contracts/two-player-game';
import type { SavableGame } from '../core/saves/savable-game';
import type { BabylonMove } from './moves';
import type { BabylonOptions } from './options';
import type { BabylonState } from './state';

/**
 * Babylon under one set of rules, from {@link createBabylon}. Its functions are pure, and can be passed around on their
 * own.
 *
 * @since 0.1.0
 */
export interface BabylonGame
  extends
    TwoPlayerGame<BabylonState, BabylonMove>,
    SavableGame<BabylonState, BabylonMove>,
    RefereedGame<BabylonState, BabylonMove, BabylonState, null, Readonly<Record<'winner', 0 | 1 | null>>> {
  /** The options that it was made with, defaults filled in. */
  readonly options: Required<BabylonOptions>;
  /**
   * Returns the first state, in which every tile is a stack of its own and player 0 is to move.
   *
   * @throws Nothing.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.format(game.start()); // => 'Y Y Y W W W G G G B B B'
   * ```
   */
  start(): BabylonState;
  /**
   * Puts one stack on another.
   *
   * @param state - A state of the game.
   * @param move - The two stacks.
   * @throws `illegal-move` with the reason, `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.format(game.play(game.parse('Y W G'), { from: 0, onto: 2 })); // => 'W GY'
   * ```
   */
  play(state: BabylonState, move: BabylonMove): BabylonState;
  /**
   * Every legal move. Putting A on B and putting B on A are listed separately.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.legalMoves(game.parse('Y W GG')); // => [{ from: 0, onto: 1 }, { from: 1, onto: 0 }]
   * ```
   */
  legalMoves(state: BabylonState): readonly BabylonMove[];
  /**
   * Why a move is illegal, or `null` if it is legal.
   *
   * @param state - A state of the game.
   * @param move - The move to ask about.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * const reason = game.whyIllegal(game.parse('GY W'), { from: 0, onto: 1 });
   * reason; // => 'heights 2 and 1 differ, and so do the top colours Y and W'
   * ```
   */
  whyIllegal(state: BabylonState, move: BabylonMove): string | null;
  /**
   * Whether the player to move has no move.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.isOver(game.parse('Y GW')); // => true
   * ```
   */
  isOver(state: BabylonState): boolean;
  /**
   * Who has won, or `null` while the game goes on. The player with no move loses, or under `misere` wins.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.winner(game.parse('Y GW')); // => 0
   * ```
   */
  winner(state: BabylonState): 0 | 1 | null;
  /**
   * Who is to move.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.turn(game.start()); // => 0
   * ```
   */
  turn(state: BabylonState): 0 | 1;
  /**
   * 1 if player 0 has won, -1 if player 1 has, and 0 while the game goes on.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.payoff(game.parse('Y GW')); // => 1
   * ```
   */
  payoff(state: BabylonState): number;
  /**
   * Reads a position from text, such as `Y GW BBY`. Each word is a stack and each letter is a tile, from the bottom up.
   * Lower case, commas and extra spaces are accepted, and so is any mix of tiles. The turn is (tiles − stacks) mod 2.
   *
   * @param text - The position.
   * @throws `invalid-state` for text that is no position, `limit-exceeded` past 1,000 tiles.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.parse('y, gw').stacks[1]; // => { height: 2, topColor: 'W', tiles: ['G', 'W'] }
   * ```
   */
  parse(text: string): BabylonState;
  /**
   * Writes a position as `parse` reads it.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.format(game.parse(' y,gw  bby ')); // => 'Y GW BBY'
   * ```
   */
  format(state: BabylonState): string;
  /**
   * Writes a state and the rules as JSON text.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` for an invalid state.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * JSON.parse(game.save(game.parse('Y GW'))).state; // => 'Y GW'
   * ```
   */
  save(state: BabylonState): string;
  /**
   * Reads what `save` wrote.
   *
   * @param text - The save.
   * @throws `invalid-save` if the text is damaged, is another kind of save, belongs to another game or other rules, or
   * comes from a newer release; `limit-exceeded` past 64 MiB or 1,000 tiles.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * game.load(game.save(game.start())); // => game.start()
   * ```
   */
  load(text: string): BabylonState;
}
