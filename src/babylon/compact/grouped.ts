import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import { allows, mergedStack, type StackMergeRule } from '../merge-rules';
import type { BabylonMove, PayoffAtEnd } from '../moves';
import type { Stack } from '../stack';
import type { BabylonState } from '../state';
import type { ColorFacts } from './height-rule';

/** Stacks that the rule cannot tell apart. */
interface Group {
  /** All that the rule can see of them. */
  readonly word: string;
  readonly stack: Stack;
  readonly count: number;
}

interface GroupedState {
  readonly groups: readonly Group[];
  readonly turn: 0 | 1;
}

interface GroupedMove {
  readonly upper: Group;
  readonly lower: Group;
}

function wordOf(rule: StackMergeRule, stack: Stack): string {
  return rule.ignoresBuriedTiles ? stack.topColor + stack.height : stack.tiles.join('');
}

function encode(rule: StackMergeRule, { stacks, turn }: BabylonState): GroupedState {
  const groups = new Map<string, Group>();
  for (const stack of stacks) {
    const word = wordOf(rule, stack);
    groups.set(word, { word, stack, count: (groups.get(word)?.count ?? 0) + 1 });
  }
  return { groups: [...groups.values()], turn };
}

/** Renames the colours by the heights that they top. Any one-to-one renaming is safe; this one finds most twins. */
function renameColors(groups: readonly Group[], words: string[]): string[] {
  const topped = new Map<string, number[]>();
  for (const { stack, count } of groups) {
    topped.set(stack.topColor, [...(topped.get(stack.topColor) ?? []), stack.height * 1024 + count]);
  }
  const profiles = Array.from(topped, ([color, heights]) => heights.sort((a, b) => a - b).join() + color).sort();
  const order = profiles.map((profile) => profile.at(-1)!);
  const rename = (color: string): string =>
    String.fromCharCode(65 + (order.includes(color) ? order.indexOf(color) : order.push(color) - 1));
  return words.map((word) => word.replace(/[A-Z]/g, rename));
}

function keyOf(rule: StackMergeRule, { groups, turn }: GroupedState): string {
  const words = groups.map(({ word, count }) => `${word}*${count}`);
  return `${turn}:${(rule.treatsColorsAlike ? renameColors(groups, words) : words).sort().join()}`;
}

/** Equal for states that differ only in the order of their stacks, and in what the rule promises to ignore. */
export function symmetricKey(rule: StackMergeRule, state: BabylonState): string {
  return keyOf(rule, encode(rule, state));
}

/** A copy within one group, since a rule is never asked about one stack and itself. */
function lowerStackOf(upper: Group, lower: Group): Stack {
  return upper === lower ? Object.freeze({ ...lower.stack }) : lower.stack;
}

function* distinctMoves(rule: StackMergeRule, { groups }: GroupedState): Generator<GroupedMove> {
  for (const upper of groups) {
    for (const lower of groups) {
      if (upper === lower && upper.count === 1) continue;
      if (allows(rule, upper.stack, lowerStackOf(upper, lower))) yield { upper, lower };
    }
  }
}

function play(rule: StackMergeRule, { groups, turn }: GroupedState, { upper, lower }: GroupedMove): GroupedState {
  const stack = mergedStack(rule, upper.stack, lowerStackOf(upper, lower));
  const merged = { word: wordOf(rule, stack), stack, count: 1 };
  const next: Group[] = [merged];
  for (const group of groups) {
    const count = group.count - Number(group.word === upper.word) - Number(group.word === lower.word);
    if (group.word === merged.word) merged.count += count;
    else if (count > 0) next.push(count === group.count ? group : { ...group, count });
  }
  return { groups: next, turn: turn === 0 ? 1 : 0 };
}

/** Babylon as a multiset of stacks. It serves any rule and any number of tiles. */
export function groupedForm(
  rule: StackMergeRule,
  payoffAtEnd: PayoffAtEnd,
  { alwaysWithinColor, neverAcrossColors }: ColorFacts,
): CompactForm<BabylonState, BabylonMove, GroupedState, GroupedMove> {
  const colorCount = ({ groups }: GroupedState): number => new Set(groups.map(({ stack }) => stack.topColor)).size;
  const minPlies = (state: GroupedState): number =>
    alwaysWithinColor ? state.groups.reduce((sum, { count }) => sum + count, 0) - colorCount(state) : 0;
  /** No colour can be covered any more, so the game lasts exactly `minPlies`, and one move is as good as another. */
  const isCountdown = (state: GroupedState): boolean =>
    alwaysWithinColor && (neverAcrossColors || colorCount(state) === 1);

  const game: TwoPlayerGame<GroupedState, GroupedMove> = {
    legalMoves(state) {
      const moves = distinctMoves(rule, state);
      if (!isCountdown(state)) return [...moves];
      const [first] = moves;
      return first === undefined ? [] : [first];
    },
    play: (state, move) => play(rule, state, move),
    turn: ({ turn }) => turn,
    payoff: ({ turn }) => payoffAtEnd(turn),
    key: (state) => (isCountdown(state) ? 2 * minPlies(state) + state.turn : keyOf(rule, state)),
    maxPayoff: 1,
    minPlies,
  };
  return {
    game,
    encode: (state) => encode(rule, state),
    decodeMove({ stacks }, { upper, lower }) {
      const from = stacks.findIndex((stack) => wordOf(rule, stack) === upper.word);
      return { from, onto: stacks.findIndex((stack, index) => index !== from && wordOf(rule, stack) === lower.word) };
    },
  };
}
