// A tile's level is its place among the tiles that the rules can make: in the classic game 2 is 1, and 2048 is 11.
import type { Ruleset } from '../../2048/rules/ruleset';

/** Enough for every Fibonacci tile below 2⁵³. */
const MAX_LEVELS = 80;

/** The tiles that a slide makes of a line, or `undefined` if it throws. */
function trySlide(rules: Ruleset, line: number[]): number[] | undefined {
  try {
    return rules.slideLine(line).tiles;
  } catch {
    return undefined;
  }
}

/**
 * The smallest tiles that the rules can make from `seeds`, in order. The list ends below the first tile that the rules
 * fail on, since a game may never come that far.
 */
export function reachableTiles(rules: Ruleset, seeds: Iterable<number>): number[] {
  const tiles: number[] = [];
  const seen = new Set(seeds);
  const waiting = [...seen].sort((a, b) => b - a).slice(-MAX_LEVELS);
  while (waiting.length > 0 && tiles.length < MAX_LEVELS) {
    const tile = waiting.pop()!;
    const made = [...tiles, tile]
      .flatMap((other) => [trySlide(rules, [tile, other]), trySlide(rules, [other, tile])])
      .flat();
    if (made.includes(undefined)) break;
    tiles.push(tile);
    for (const merged of made) {
      if (!merged || seen.has(merged)) continue;
      seen.add(merged);
      waiting.push(merged);
    }
    waiting.sort((a, b) => b - a);
  }
  return tiles.sort((a, b) => a - b);
}

const LISTED_TILES = 1 << 12;

/** Gives the level of any tile. Past the largest of `tiles`, it gains one with each doubling. */
export function tileLevels(tiles: readonly number[]): (tile: number) => number {
  const largest = tiles.at(-1) ?? 1;
  function findLevel(tile: number): number {
    if (tile >= largest) return Math.max(1, tiles.length) + Math.floor(Math.log2(tile / largest));
    const notLarger = tiles.findIndex((other) => other > tile);
    return Math.max(1, notLarger);
  }
  const levels = new Uint8Array(LISTED_TILES);
  return (tile) => (tile < LISTED_TILES ? (levels[tile] ||= findLevel(tile)) : findLevel(tile));
}
