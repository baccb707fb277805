// Large tiles that differ play alike, whatever their values. So a network sees a late board with its largest tiles made
// smaller, as one that it has met often. The idea is from Guei, Chen and Wu (2022).
import type { PlainRules } from '../../2048/rules/plain-rules';
import { createMergeTest } from '../boards/tile-levels';

/** The largest tile comes down to this level, if there are gaps enough. Classic tiles have 4096 there. */
const TOP_LEVEL = 12;
/** The gaps below this level stay, since they open and close within the few moves that a search looks ahead. */
const LOWEST_GAP = 6;

/** Whether each large tile merges with its equal and with no other, so that closing a gap changes no merge. */
export function allowsDowngrading(rules: PlainRules, tiles: readonly number[]): boolean {
  const merges = createMergeTest(rules);
  const mergesAlone = (tile: number): boolean => tiles.every((other) => merges(tile, other) === (tile === other));
  return tiles.length > TOP_LEVEL && tiles.slice(LOWEST_GAP - 1).every(mergesAlone);
}

/**
 * Given a bit for each level on a board, a bit for each of the missing levels that are closed. A tile comes down one level
 * for each of those below it.
 */
export function gapsToClose(levels: number): number {
  const top = 31 - Math.clz32(levels);
  let gaps = 0;
  for (let level = top - 1, excess = top - TOP_LEVEL; excess > 0 && level >= LOWEST_GAP; level--) {
    if (levels & (1 << level)) continue;
    gaps |= 1 << level;
    excess--;
  }
  return gaps;
}
