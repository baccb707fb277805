import { isRecord, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import { own } from '../core/validation/own';
import { show } from '../core/validation/show';
import { allows, extraOf, mergedStack, type StackMergeRule } from './merge-rules';
import type { BabylonState } from './state';

/**
 * A move, which puts one whole stack on another. Both numbers are indexes into `state.stacks`.
 *
 * @since 0.1.0
 */
export interface BabylonMove {
  /** The stack that is lifted. It leaves the list, and gives the merged stack its top colour. */
  readonly from: number;
  /** The stack that it is put on. The merged stack takes its place. */
  readonly onto: number;
}

const MOVE_SHAPE = '{ from, onto } with two whole numbers';

function isMove(value: unknown): value is BabylonMove {
  return isRecord(value) && Number.isInteger(value.from) && Number.isInteger(value.onto);
}

export function decodeMove(data: unknown): BabylonMove {
  if (!isMove(data)) refuse('illegal-move', 'a move', MOVE_SHAPE, data);
  return Object.freeze({ from: data.from + 0, onto: data.onto + 0 }); // + 0 turns -0 into 0, as JSON would
}

export function legalMoves(rule: StackMergeRule, { stacks }: BabylonState): BabylonMove[] {
  const moves: BabylonMove[] = [];
  const list = [...stacks]; // V8 reads a frozen array several times more slowly.
  for (let from = 0; from < list.length; from++) {
    for (let onto = 0; onto < list.length; onto++) {
      if (from !== onto && allows(rule, list[from]!, list[onto]!)) moves.push({ from, onto });
    }
  }
  return moves;
}

export function canMove(rule: StackMergeRule, { stacks }: BabylonState): boolean {
  return stacks.some((upper, from) => stacks.some((lower, onto) => from !== onto && allows(rule, upper, lower)));
}

/** The payoff of a game that has ended with this player to move. */
export type PayoffAtEnd = (turn: 0 | 1) => number;

/** Who has won when the player to move has no move. */
export function winnerAtEnd(turn: 0 | 1, misere: boolean): 0 | 1 {
  return misere ? turn : turn === 0 ? 1 : 0;
}

export function whyIllegal(rule: StackMergeRule, { stacks }: BabylonState, move: BabylonMove): string | null {
  if (!isMove(move)) return `a move must be ${MOVE_SHAPE}, but got ${show(move)}`;
  const upper = stacks[move.from];
  const lower = stacks[move.onto];
  if (!upper || !lower) {
    const field = upper ? 'onto' : 'from';
    return `${field} must be a stack from 0 to ${stacks.length - 1}, but got ${move[field]}`;
  }
  if (move.from === move.onto) return 'a stack cannot be put on itself';
  if (allows(rule, upper, lower)) return null;
  return extraOf(rule, 'explain')?.call(rule, upper, lower) ?? `the rule ${show(rule.name)} does not allow it`;
}

export function play(rule: StackMergeRule, state: BabylonState, move: BabylonMove): BabylonState {
  const { from, onto } = decodeMove(move);
  const reason = whyIllegal(rule, state, move);
  if (reason !== null) throw new TilemergeError('illegal-move', `cannot put stack ${from} on stack ${onto}: ${reason}`);

  const stacks = [...state.stacks];
  stacks[onto] = mergedStack(rule, stacks[from]!, stacks[onto]!);
  stacks.splice(from, 1);
  return own({ ...state, stacks: Object.freeze(stacks), turn: state.turn === 0 ? 1 : 0 }, 'trust-frozen');
}
