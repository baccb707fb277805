import type { Board, Cell, Tile } from '../rules/board';
import type { State2048 } from '../rules/state';

/**
 * A tile that changed its cell.
 *
 * @since 0.1.0
 */
export interface TileSlide {
  /** Where it was. */
  readonly from: Cell;
  /** Where it ended. */
  readonly to: Cell;
  /** Its value before any merge. */
  readonly value: number;
}

/**
 * Two tiles that became one. Its cell and value are those of the new tile.
 *
 * @since 0.1.0
 */
export interface TileMerge extends Tile {
  /** The tile that was nearer the wall, as it stood before the move. */
  readonly front: Tile;
  /** The other tile, as it stood before the move. */
  readonly back: Tile;
}

/**
 * What a slide did, for animation: first the `slides` happen, and then the `merges`.
 *
 * @since 0.1.0
 */
export interface SlideEvents {
  /** Whether the board changed. */
  readonly moved: boolean;
  /** The sum of the tiles that merges made. */
  readonly gained: number;
  /** The tiles that changed their cell, a line at a time from the wall outwards. */
  readonly slides: readonly TileSlide[];
  /** The merges, in the same order. */
  readonly merges: readonly TileMerge[];
}

/**
 * What `game.slide` returns.
 *
 * @since 0.1.0
 */
export interface Slide extends SlideEvents {
  /** The board after the slide, without a spawn. */
  readonly board: Board;
}

/**
 * What `game.step` returns.
 *
 * @since 0.1.0
 */
export interface Step extends SlideEvents {
  /** What `game.play` gives. */
  readonly state: State2048;
  /** The tile that appeared, or `null` if nothing moved. */
  readonly spawn: Tile | null;
}
