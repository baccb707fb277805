import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { BabylonMove, PayoffAtEnd } from '../moves';
import type { BabylonState } from '../state';
import type { HeightRule } from './height-rule';
import { Partitions, Ranking, type Partition } from './partition';

/** Up to here there are under a million partitions, so all that a search meets can be kept. */
export const MAX_PACKED_TILES = 48;

interface PackedState {
  /** A partition for each colour that is on top of some stack, highest rank first. The colours' names are forgotten. */
  readonly colors: readonly Partition[];
  readonly stackCount: number;
  readonly turn: 0 | 1;
}

/** Six bits each: the upper stack's colour (an index into `colors`) and height, then those of the lower stack. */
type PackedMove = number;

const packMove = (upperColor: number, upperHeight: number, lowerColor: number, lowerHeight: number): PackedMove =>
  (upperColor << 18) | (upperHeight << 12) | (lowerColor << 6) | lowerHeight;
const upperColorOf = (move: PackedMove): number => move >> 18;
const upperHeightOf = (move: PackedMove): number => (move >> 12) & 63;
const lowerColorOf = (move: PackedMove): number => (move >> 6) & 63;
const lowerHeightOf = (move: PackedMove): number => move & 63;

/** One move for each pair of heights and colours. Of colours with equal stacks, the first stands for them all. */
function distinctMoves(rule: HeightRule, { colors }: PackedState): PackedMove[] {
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
 * Who wins a Babylon position is close to chaotic, so this does not guess at it. It steers every line towards the same
 * few positions, which the table then knows: it keeps the largest colour small, and merges tall stacks first.
 */
function movePriority({ colors }: PackedState, move: PackedMove): number {
  const moved = lowerHeightOf(move);
  let largest = 0;
  for (let color = 0; color < colors.length; color++) {
    const change = (color === upperColorOf(move) ? moved : 0) - (color === lowerColorOf(move) ? moved : 0);
    largest = Math.max(largest, colors[color]!.tileCount + change);
  }
  return Math.min(upperHeightOf(move), moved) - largest;
}

function play({ colors, stackCount, turn }: PackedState, move: PackedMove): PackedState {
  const next = colors.slice();
  const upper = upperColorOf(move);
  const lower = lowerColorOf(move);
  next[lower] = next[lower]!.without(lowerHeightOf(move));
  next[upper] = next[upper]!.without(upperHeightOf(move)).with(upperHeightOf(move) + lowerHeightOf(move));
  // An insertion sort, as at most two are out of place.
  for (let sorted = 1; sorted < next.length; sorted++) {
    const color = next[sorted]!;
    let place = sorted;
    for (; place > 0 && next[place - 1]!.rank < color.rank; place--) next[place] = next[place - 1]!;
    next[place] = color;
  }
  if (next[next.length - 1]!.rank === 0) next.pop();
  return { colors: next, stackCount: stackCount - 1, turn: turn === 0 ? 1 : 0 };
}

/**
 * The ranks as the digits of one number, after a digit for the turn. The nth largest colour has at most 1/n of the
 * tiles, which keeps its digit small. Only many colours overflow 53 bits, and they get a string.
 */
function createKey(ranking: Ranking, tileCount: number): (state: PackedState) => number | string {
  const placeValues = [2];
  for (let nth = 1; nth < tileCount; nth++) {
    placeValues.push(placeValues[nth - 1]! * ranking.countUpTo(Math.floor(tileCount / nth)));
  }
  return ({ colors, turn }) => {
    let key: number = turn;
    for (let index = 0; index < colors.length; index++) key += colors[index]!.rank * placeValues[index]!;
    return key <= Number.MAX_SAFE_INTEGER ? key : `${turn}:${colors.map(({ rank }) => rank).join()}`;
  };
}

/** Babylon as a multiset of partitions. The result makes a form for each search; they all share one game. */
export function packedForms(
  rule: HeightRule,
  payoffAtEnd: PayoffAtEnd,
): () => CompactForm<BabylonState, BabylonMove, PackedState, PackedMove> {
  const ranking = new Ranking(rule.tileCount);
  const game: TwoPlayerGame<PackedState, PackedMove> = {
    legalMoves: (state) => distinctMoves(rule, state),
    play,
    turn: ({ turn }) => turn,
    payoff: ({ turn }) => payoffAtEnd(turn),
    key: createKey(ranking, rule.tileCount),
    maxPayoff: 1,
    movePriority,
    minPlies: ({ colors, stackCount }) => (rule.alwaysWithinColor ? stackCount - colors.length : 0),
  };

  return () => {
    const partitions = new Partitions(ranking);
    function colorsOf({ stacks }: BabylonState): { name: string; partition: Partition }[] {
      const heights = new Map(stacks.map(({ topColor }) => [topColor, [] as number[]]));
      for (const { topColor, height } of stacks) heights.get(topColor)!.push(height);
      return Array.from(heights, ([name, list]) => ({ name, partition: partitions.of(list) })).sort(
        (a, b) => b.partition.rank - a.partition.rank,
      );
    }
    return {
      game,
      encode: (state) => ({
        colors: colorsOf(state).map(({ partition }) => partition),
        stackCount: state.stacks.length,
        turn: state.turn,
      }),
      decodeMove(state, move) {
        const colors = colorsOf(state);
        const find = (color: number, height: number, except: number): number =>
          state.stacks.findIndex(
            (stack, index) => index !== except && stack.height === height && stack.topColor === colors[color]!.name,
          );
        const from = find(upperColorOf(move), upperHeightOf(move), -1);
        return { from, onto: find(lowerColorOf(move), lowerHeightOf(move), from) };
      },
    };
  };
}
