import { toBoard, type Board, type Cell, type Grid, type Tile } from '../rules/board';
import type { Direction } from '../rules/direction';
import { slideGrid } from '../rules/slide';
import type { State2048 } from '../rules/state';
import type { MergeRule } from '../strategies/merge-rules';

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

/** Slides `grid`, a copy of `before`, and tells what happened. */
export function traceSlide(before: Board, grid: Grid, direction: Direction, rule: MergeRule): Slide {
  const slides: TileSlide[] = [];
  const pairs: [to: Cell, front: Tile, back: Tile][] = [];
  let front: Tile;
  const { gained, moved } = slideGrid(grid, direction, rule, (from, to, value, merged) => {
    const tile = { row: from.row, column: from.column, value };
    if (from.row !== to.row || from.column !== to.column) slides.push({ from, to, value });
    if (merged) pairs.push([to, front, tile]);
    front = tile;
  });
  const merges = pairs.map(([{ row, column }, front, back]) => ({
    row,
    column,
    value: grid[row]![column]!,
    front,
    back,
  }));
  return { board: toBoard(grid, before), gained, moved, slides, merges };
}
