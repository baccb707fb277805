// What makes a board hard to play on, as a cost for each line, such as a row or a column.
// Terms grow with a tile's level.
import { WALL } from '../../../2048/rules/board';

/** The weights of a line along the board's edge, or of any other. Fitted by self-play on the classic game. */
const EDGE = { bulk: 150, disorder: 1750, pair: 335 };
const INNER = { bulk: 450, disorder: 1550, pair: 640 };
const OCCUPIED = 140;
const TRAPPED = 85;
const BULK_POWER = 2.5;
const HEIGHT_POWER = 3;
const PAIR_POWER = 1.45;
/** The level at which a term is equal to its weight. */
const UNIT_LEVEL = 5;
/** How much worse it is to lose than to stay as the search began: this, or the cost of that board if it is more. */
const LOSS = 60_000;
const LEVELS = 256;

/** Below the root, a slide is dropped if it already costs this much more than another is expected to. */
export const MARGIN = 150;

/** The cost of a line, which is the same from either end. */
export type LineCost = (tiles: readonly number[], onEdge: boolean) => number;

/** The cost of losing, in a search that began from a board of this cost. */
export function lossCost(boardCost: number): number {
  return boardCost + Math.max(LOSS, Math.abs(boardCost));
}

/** The cost of winning, `ply` slides from a board of this cost. It is as good as a loss is bad, and better the sooner. */
export function winCost(boardCost: number, ply: number): number {
  return -lossCost(Math.abs(boardCost)) * (1 + 1 / ply);
}

export function createLineCost(
  levelOf: (tile: number) => number,
  canMerge: (one: number, other: number) => boolean,
): LineCost {
  // Whole numbers add up alike in any order, and stay unboxed in the bitboard's search.
  const byLevel = (weight: number, power: number): number[] =>
    Array.from({ length: LEVELS }, (_, level) => Math.round(weight * (level / UNIT_LEVEL) ** power));
  const [edge, inner] = [EDGE, INNER].map((weights) => ({
    bulk: byLevel(weights.bulk, BULK_POWER),
    height: byLevel(weights.disorder, HEIGHT_POWER),
    pair: byLevel(weights.pair, PAIR_POWER),
  }));
  const trapped = byLevel(TRAPPED, HEIGHT_POWER);

  const lineCost: LineCost = (tiles, onEdge) => {
    const { bulk, height, pair } = (onEdge ? edge : inner)!;
    let cost = 0;
    let rise = 0;
    let fall = 0;
    let previous = 0; // The levels of the last two cells.
    let earlier = 0;
    let lastTile = 0;
    for (let place = 0; place < tiles.length; place++) {
      const tile = tiles[place]!;
      // A wall ends the line, and what is beyond it is a line of its own.
      if (tile === WALL) return cost + Math.min(rise, fall) + lineCost(tiles.slice(place + 1), onEdge);
      const level = tile === 0 ? 0 : levelOf(tile);
      if (level < previous) fall += height[previous]! - height[level]!;
      else if (place > 0) rise += height[level]! - height[previous]!;
      // A tile or a gap between two larger tiles.
      if (earlier > previous && level > previous) cost += trapped[Math.min(earlier, level)]! - trapped[previous]!;
      earlier = previous;
      previous = level;
      if (tile === 0) continue;

      // Every tile takes a cell, and a large one costs less near the edges.
      cost += OCCUPIED + bulk[level]!;
      if (lastTile !== 0 && canMerge(lastTile, tile)) cost -= pair[Math.max(level, levelOf(lastTile))]!;
      lastTile = tile;
    }
    // A line that only rises, or only falls, is in order.
    return cost + Math.min(rise, fall);
  };
  return lineCost;
}
