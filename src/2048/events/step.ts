import type { Tile } from '../rules/board';
import type { State2048 } from '../rules/state';
import type { SlideEvents } from './events';

/**
 * What `game.step` returns.
 *
 * @since 0.1.0
 */
export interface Step<State = State2048> extends SlideEvents {
  /** What `game.play` gives. */
  readonly state: State;
  /** The tile that appeared, the first if there were several, or `null` if none did. */
  readonly spawn: Tile | null;
  /**
   * All the tiles that appeared, in order.
   *
   * @since 0.3.0
   */
  readonly spawns: readonly Tile[];
  /** The tile that a power-up took off the board. */
  readonly removed?: Tile;
}

/**
 * What a referee tells a player of their move: the tile that appeared. In its place it gives `null` if none did, which
 * only `spawnsPerMove` or an `effectRule` can cause.
 *
 * @since 0.3.0
 */
export interface RevealedTile extends Tile {
  /** The tiles that appeared after it, if there were any. */
  readonly others?: readonly Tile[];
}
