// What becomes of one line. Legal moves, game over, events, deltas, fast paths and players all ask this function.
import type { Strategy } from '../../core/contracts/strategy';
import { checkInteger, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import { isTileValue } from './board';

/**
 * Which neighbouring tiles merge, and into what. It may be asymmetric.
 *
 * @since 0.1.0
 */
export interface MergeRule extends Strategy {
  /**
   * The tile that two tiles become, or `null` if they do not merge. `front` is the one nearer the wall being slid to.
   * It must be pure, because its answers are kept in tables.
   */
  merge(front: number, back: number): number | null;
}

/** A line after its slide. */
export interface SlidLine {
  readonly tiles: number[];
  /** The sum of the tiles that merges made. */
  readonly gained: number;
  readonly moved: boolean;
}

function checkedMerge(rule: MergeRule, front: number, back: number): number | null {
  const merged = rule.merge(front, back);
  if (merged === null || isTileValue(merged)) return merged;
  const field = `what mergeRule ${show(rule.name)} makes of ${front} and ${back}`;
  if (Number.isInteger(merged) && merged > 0) checkInteger(field, merged, 1);
  return refuse('invalid-option', field, 'null or a positive whole number', merged);
}

/**
 * Slides a line towards place 0. Each tile merges at most once, nearest the wall first. Given `destinations`, it adds
 * the place where each tile ends, in order. Tiles that end in one place have merged.
 */
export function slideLine(rule: MergeRule, line: readonly number[], destinations?: number[]): SlidLine {
  const tiles = line.slice();
  let count = 0;
  let gained = 0;
  let moved = false;
  let front = 0; // The last tile placed, as long as it may still merge.
  for (let place = 0; place < line.length; place++) {
    const tile = line[place]!;
    if (tile === 0) continue;
    tiles[place] = 0;
    const merged = front === 0 ? null : checkedMerge(rule, front, tile);
    if (merged === null) tiles[count++] = tile;
    else tiles[count - 1] = merged;
    front = merged === null ? tile : 0;
    gained += merged ?? 0;
    moved ||= place !== count - 1;
    destinations?.push(count - 1);
  }
  return { tiles, gained, moved };
}
