import { isTileValue } from '../../2048/rules/board';
import type { MergeRule } from '../../2048/strategies/merge-rules';

/** Enough for every Fibonacci tile below 2⁵³. */
const MAX_RUNGS = 80;

/** What a rule makes of two tiles, or undefined if a move that merged them would throw. */
function tryMerge(rule: MergeRule, front: number, back: number): number | null | undefined {
  try {
    const merged = rule.merge(front, back);
    return merged === null || isTileValue(merged) ? merged : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The smallest tiles that a rule can make from `seeds`, in order. It ends below the first tile that the rule fails on,
 * since a game may never come that far.
 */
export function climbLadder(rule: MergeRule, seeds: Iterable<number>): number[] {
  const ladder: number[] = [];
  const seen = new Set(seeds);
  const waiting = [...seen].sort((a, b) => b - a).slice(-MAX_RUNGS);
  while (waiting.length > 0 && ladder.length < MAX_RUNGS) {
    const tile = waiting.pop()!;
    const made = [...ladder, tile].flatMap((other) => [tryMerge(rule, tile, other), tryMerge(rule, other, tile)]);
    if (made.includes(undefined)) break;
    ladder.push(tile);
    for (const merged of made) {
      if (!merged || seen.has(merged)) continue;
      seen.add(merged);
      waiting.push(merged);
    }
    waiting.sort((a, b) => b - a);
  }
  return ladder.sort((a, b) => a - b);
}

const LISTED_TILES = 1 << 12;

/** A tile's level is its place on the ladder, from 1, and past the top it gains one with each doubling. */
export function levelsOn(ladder: readonly number[]): (tile: number) => number {
  const top = ladder.at(-1) ?? 1;
  function findLevel(tile: number): number {
    if (tile >= top) return Math.max(1, ladder.length) + Math.floor(Math.log2(tile / top));
    return Math.max(
      1,
      ladder.findIndex((rung) => rung > tile),
    );
  }
  const levels = new Uint8Array(LISTED_TILES);
  return (tile) => (tile < LISTED_TILES ? (levels[tile] ||= findLevel(tile)) : findLevel(tile));
}
