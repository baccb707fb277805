import type { HeightRule } from './height-rule';
import type { Partition } from './partition';

/** A partition for each colour that is on top of some stack, highest rank first. The colours' names are forgotten. */
export type Colors = readonly Partition[];

/** Six bits each: the upper stack's colour (an index into `colors`) and height, then those of the lower stack. */
export type PackedMove = number;

const packMove = (upperColor: number, upperHeight: number, lowerColor: number, lowerHeight: number): PackedMove =>
  (upperColor << 18) | (upperHeight << 12) | (lowerColor << 6) | lowerHeight;
export const upperColorOf = (move: PackedMove): number => move >> 18;
export const upperHeightOf = (move: PackedMove): number => (move >> 12) & 63;
export const lowerColorOf = (move: PackedMove): number => (move >> 6) & 63;
export const lowerHeightOf = (move: PackedMove): number => move & 63;

/** One move for each pair of heights and colours. Of colours with equal stacks, the first stands for them all. */
export function distinctMoves(rule: HeightRule, colors: Colors): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let upperColor = colors.length - 1; upperColor >= 0; upperColor--) {
    const upper = colors[upperColor]!;
    if (upperColor > 0 && upper === colors[upperColor - 1]) continue;
    const { heights } = upper;
    for (let first = 0; first < heights.length; first++) {
      const height = heights[first]!;
      for (let second = upper.hasSeveral(height) ? first : first + 1; second < heights.length; second++) {
        // Within a colour, both orders give the same stack, so either will do.
        const other = heights[second]!;
        if (rule.allowsWithinColor(height, other)) moves.push(packMove(upperColor, height, upperColor, other));
        else if (rule.allowsWithinColor(other, height)) moves.push(packMove(upperColor, other, upperColor, height));
      }
      const partners = rule.across[height]!;
      for (let index = 0; index < partners.length; index++) {
        const other = partners[index]!;
        for (let lowerColor = colors.length - 1; lowerColor >= 0; lowerColor--) {
          const lower = colors[lowerColor]!;
          if (lowerColor === upperColor || !lower.has(other)) continue;
          if (lowerColor > 0 && lowerColor - 1 !== upperColor && lower === colors[lowerColor - 1]) continue;
          moves.push(packMove(upperColor, height, lowerColor, other));
        }
      }
    }
  }
  return moves;
}

/**
 * Who wins a Babylon state is close to chaotic, so this does not guess at it. It steers every line towards the same
 * few states, which the table then knows: it keeps the largest colour small, and merges tall stacks first.
 */
export function movePriority(colors: Colors, move: PackedMove): number {
  const moved = lowerHeightOf(move);
  let largest = 0;
  for (let color = 0; color < colors.length; color++) {
    const change = (color === upperColorOf(move) ? moved : 0) - (color === lowerColorOf(move) ? moved : 0);
    largest = Math.max(largest, colors[color]!.tileCount + change);
  }
  return Math.min(upperHeightOf(move), moved) - largest;
}

/** Writes the colours after a move into `next`. A colour that it covers is left at the end, as the empty partition. */
export function playInto(next: Partition[], colors: Colors, move: PackedMove): void {
  const upper = upperColorOf(move);
  const lower = lowerColorOf(move);
  for (let index = 0; index < colors.length; index++) {
    let color = colors[index]!;
    if (index === lower) color = color.without(lowerHeightOf(move));
    if (index === upper) color = color.without(upperHeightOf(move)).with(upperHeightOf(move) + lowerHeightOf(move));
    // An insertion sort, as at most two are out of place.
    let place = index;
    for (; place > 0 && next[place - 1]!.rank < color.rank; place--) next[place] = next[place - 1]!;
    next[place] = color;
  }
}
