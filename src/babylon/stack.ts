import { TilemergeError } from '../core/validation/errors';

/**
 * A pile of tiles. A colour is one capital letter.
 *
 * @since 0.1.0
 */
export interface Stack {
  /** How many tiles it has. */
  readonly height: number;
  /** The colour of its top tile. */
  readonly topColor: string;
  /** The colour of every tile, bottom first. */
  readonly tiles: readonly string[];
}

export const MAX_TILES = 1000;

export function isColor(value: unknown): value is string {
  return typeof value === 'string' && value.length === 1 && value >= 'A' && value <= 'Z';
}

export function checkTileCount(count: number): void {
  if (count > MAX_TILES) {
    throw new TilemergeError('limit-exceeded', `Babylon takes at most ${MAX_TILES} tiles, but got ${count} or more`);
  }
}

/** A frozen stack, which takes `tiles` over. */
export function stackOf(tiles: string[]): Stack {
  return Object.freeze({ height: tiles.length, topColor: tiles.at(-1)!, tiles: Object.freeze(tiles) });
}

export function countTiles(stacks: readonly Stack[]): number {
  return stacks.reduce((count, stack) => count + stack.height, 0);
}
