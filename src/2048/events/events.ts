import type { Board, Cell, Tile } from '../rules/board';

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
 * Tiles that became one. Its cell and value are those of the new tile.
 *
 * @since 0.1.0
 */
export interface TileMerge extends Tile {
  /** The tile that was nearest the edge that they slid towards, as it was before the move. */
  readonly front: Tile;
  /** The tile that was furthest from that edge, as it was before the move. */
  readonly back: Tile;
  /** The tiles between those two, where more than two merged. */
  readonly middle?: readonly Tile[];
}

/**
 * A cell that an effect rule changed.
 *
 * @since 0.3.0
 */
export interface TileChange extends Cell {
  /** What it held after the slide, or 0 if it was empty. */
  readonly from: number;
  /** What it holds now, or 0 if the tile is gone. */
  readonly to: number;
}

/**
 * What a slide did, for animation: first the `slides` happen, then the `merges`, and then the `changes`.
 *
 * @since 0.1.0
 */
export interface SlideEvents {
  /** Whether the board changed. */
  readonly moved: boolean;
  /** What the score gained: by default the sum of the tiles that merges made. */
  readonly gained: number;
  /** The tiles that moved, line by line, starting from the edge that they slid towards. */
  readonly slides: readonly TileSlide[];
  /** The merges, in the same order. */
  readonly merges: readonly TileMerge[];
  /**
   * What the game's `effectRule` changed, in reading order.
   *
   * @since 0.3.0
   */
  readonly changes: readonly TileChange[];
}

/**
 * What `game.slide` returns.
 *
 * @since 0.1.0
 */
export interface Slide extends SlideEvents {
  /** The board after the slide and its effect, without a spawn. */
  readonly board: Board;
}
