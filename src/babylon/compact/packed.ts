import { declare } from '../../core/contracts/capabilities';
import type { CompactForm, TwoPlayerGame, WinnerSearch } from '../../core/contracts/two-player-game';
import type { BabylonMove, PayoffAtEnd } from '../moves';
import type { BabylonState } from '../state';
import type { HeightRule } from './height-rule';
import {
  distinctMoves,
  lowerColorOf,
  lowerHeightOf,
  movePriority,
  playInto,
  upperColorOf,
  upperHeightOf,
  type Colors,
  type PackedMove,
} from './packed-moves';
import { Partitions, Ranking, type Partition } from './partition';
import { fitsInWinnerBits, WinnerBits } from './winner-bits';
import { searchWinner } from './winner-search';

/** Up to here there are under a million partitions, so all that a search meets can be kept. */
export const MAX_PACKED_TILES = 48;

/** The general search takes a millisecond for these, and in a lost game it tends to a move that holds out longer. */
const MAX_TILES_OF_SMALL_GAME = 12;

interface PackedState {
  readonly colors: Colors;
  readonly stackCount: number;
  readonly turn: 0 | 1;
}

function play({ colors, stackCount, turn }: PackedState, move: PackedMove): PackedState {
  const next = colors.slice();
  playInto(next, colors, move);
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
  const members: TwoPlayerGame<PackedState, PackedMove> = {
    legalMoves: (state) => distinctMoves(rule, state.colors),
    play,
    turn: ({ turn }) => turn,
    payoff: ({ turn }) => payoffAtEnd(turn),
    key: createKey(ranking, rule.tileCount),
    maxPayoff: 1,
    movePriority: ({ colors }, move) => movePriority(colors, move),
    minPlies: ({ colors, stackCount }) => (rule.alwaysWithinColor ? stackCount - colors.length : 0),
  };

  function winnerSearch(root: PackedState): WinnerSearch<PackedMove> | undefined {
    const { colors, stackCount } = root;
    // From a few tall stacks so few states can be reached that two bits for every state would be a waste.
    const isSmall = rule.tileCount <= MAX_TILES_OF_SMALL_GAME || 3 * stackCount < rule.tileCount;
    if (isSmall || !fitsInWinnerBits(ranking, rule.tileCount, colors.length)) return undefined;
    return (budget) => {
      const setting = { rule, winsWithoutMove: payoffAtEnd(0) > 0, bits: new WinnerBits(ranking, rule.tileCount) };
      // After the first move the bits know every answer.
      function* playOn(state: PackedState): ReturnType<WinnerSearch<PackedMove>> {
        const { moverWins, move } = yield* searchWinner(setting, state.colors, budget);
        const line = move === undefined ? move : { move, rest: (yield* playOn(play(state, move))).line };
        return { winner: moverWins === (state.turn === 0) ? 0 : 1, line };
      }
      return playOn(root);
    };
  }
  const game = declare(members, { winnerSearch });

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
