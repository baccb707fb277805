import { createBabylon } from '../../babylon/game';
import { extraOf, mergedStack, STACK_MERGE_RULE, type StackMergeRule } from '../../babylon/merge-rules';
import { stackOf, type Stack } from '../../babylon/stack';
import { describeStrategy } from '../../core/contracts/strategy';
import { show } from '../../core/validation/show';
import {
  describeAnswer,
  findImpurity,
  pick,
  startRun,
  tryCall,
  type Answer,
  type Check,
  type CheckOptions,
  type Run,
} from '../laws';
import { shrink } from '../shrink';

/**
 * The laws of {@link checkStackMergeRule}. A variant may deliberately break `symmetric`. The last two apply only to a
 * rule that makes these promises.
 *
 * @since 0.1.0
 */
export type StackMergeRuleLaw = 'pure' | 'valid-answer' | 'symmetric' | 'ignores-buried-tiles' | 'treats-colors-alike';

/**
 * The options of {@link checkStackMergeRule}.
 *
 * @since 0.1.0
 */
export interface StackMergeRuleCheckOptions extends CheckOptions<StackMergeRuleLaw> {
  /** The game's tiles. They give the colours, and how high two stacks can be. By default `{ Y: 3, W: 3, G: 3, B: 3 }`. */
  readonly tiles?: Readonly<Record<string, number>>;
}

const CHECK: Check<StackMergeRuleLaw> = {
  call: 'checkStackMergeRule(rule',
  laws: {
    pure: 'the same two stacks always get the same answer',
    'valid-answer':
      'canMerge gives true or false, explain gives text, and combine gives as many tiles as the stacks have',
    symmetric: 'it does not matter which stack is lifted',
    'ignores-buried-tiles': 'it promises ignoresBuriedTiles, so only heights and top colours matter',
    'treats-colors-alike': 'it promises treatsColorsAlike, so swapping two colours changes nothing',
  },
  optional: ['symmetric'],
  optionNames: ['tiles'],
};

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Every two heights up to this sum are tried; higher stacks are sampled. */
const ALL_HEIGHTS = 24;

/** Two stacks in the game's notation, the upper one first. */
type Pair = readonly [upper: string, lower: string];

function* pairs(colors: string[], tileCount: number, { random, numRuns }: Run<StackMergeRuleLaw>): Generator<Pair> {
  for (const upper of colors) for (const lower of colors) yield [upper, lower];
  const colored = (height: number, otherHeight: number): Pair => {
    // A small palette now and then, or stacks of one colour and matching tiles would hardly ever come up.
    const palette = random.integer(2) === 0 ? colors : [pick(random, colors), pick(random, colors)];
    const word = (length: number): string => Array.from({ length }, () => pick(random, palette)).join('');
    return [word(height), word(otherHeight)];
  };
  for (let total = 3; total <= Math.min(tileCount, ALL_HEIGHTS); total++) {
    for (let height = 1; height < total; height++) {
      for (let left = (2 * numRuns) / total; left > 0; left--) yield colored(height, total - height);
    }
  }
  for (let left = tileCount > ALL_HEIGHTS ? numRuns : 0; left > 0; left--) {
    const height = 1 + random.integer(tileCount - 1);
    const room = tileCount - height;
    yield colored(height, height <= room && left % 2 === 0 ? height : 1 + random.integer(room));
  }
}

function swapColors(word: string, first: string, second: string): string {
  return [...word].map((color) => (color === first ? second : color === second ? first : color)).join('');
}

function lawsOf(rule: StackMergeRule, colors: string[]): Record<StackMergeRuleLaw, (pair: Pair) => string | null> {
  const stacks = ([upper, lower]: Pair): [Stack, Stack] => [stackOf([...upper]), stackOf([...lower])];
  const answer = (pair: Pair): Answer => tryCall(() => rule.canMerge(...stacks(pair)));
  const call = (pair: Pair, name = 'canMerge'): string => `${name}(${pair.join(', ')})`;
  const agreesWith = (pair: Pair, others: Pair[]): string | null => {
    const first = answer(pair);
    const other = others.find((candidate) => answer(candidate).value !== first.value);
    return other && !first.threw
      ? `${call(pair)} ${describeAnswer(first)}, but ${call(other)} ${describeAnswer(answer(other))}`
      : null;
  };
  /** The merged stack as a word, or `null` if the rule has nothing to combine here. */
  const combined = (pair: Pair): Answer =>
    tryCall(() => (rule.combine && answer(pair).value ? mergedStack(rule, ...stacks(pair)).tiles.join('') : null));
  /** `fits` says whether the word of another pair is what the word of this one promises. */
  const combinesAlike = (
    pair: Pair,
    other: Pair,
    fits: (word: string, otherWord: string) => boolean,
  ): string | null => {
    const [word, otherWord] = [combined(pair).value, combined(other).value];
    if (typeof word !== 'string' || typeof otherWord !== 'string' || fits(word, otherWord)) return null;
    return `${call(pair, 'combine')} gave ${word}, but ${call(other, 'combine')} gave ${otherWord}`;
  };
  const firstAnswers = new Map<string, Answer>();

  return {
    pure(pair) {
      const first = firstAnswers.get(call(pair)) ?? answer(pair);
      firstAnswers.set(call(pair), first);
      const given = stacks(pair);
      const change = findImpurity(first, () => rule.canMerge(...given), 8);
      if (change) return `${call(pair)} ${change}`;
      const otherStack = findImpurity(combined(pair), () => combined(pair).value, rule.combine ? 4 : 0);
      return otherStack && !combined(pair).threw ? `${call(pair, 'combine')} ${otherStack}` : null;
    },
    'valid-answer'(pair) {
      const allowed = answer(pair);
      if (allowed.threw || typeof allowed.value !== 'boolean') return `${call(pair)} ${describeAnswer(allowed)}`;
      if (combined(pair).threw)
        return `${call(pair, 'combine')} ${describeAnswer(tryCall(() => rule.combine!(...stacks(pair))))}`;
      if (allowed.value || !rule.explain) return null;
      const reason = tryCall(() => rule.explain!(...stacks(pair)));
      return !reason.threw && typeof reason.value === 'string'
        ? null
        : `${call(pair, 'explain')} ${describeAnswer(reason)}`;
    },
    symmetric: (pair) => agreesWith(pair, [[pair[1], pair[0]]]),
    'ignores-buried-tiles'(pair) {
      if (!extraOf(rule, 'ignoresBuriedTiles')) return null;
      const bury = (word: string, color: string): string => color.repeat(word.length - 1) + word.at(-1);
      // A colour that the game lacks is for a game of one colour, whose search may still rename it.
      const fills = [...colors, ...[...ALPHABET].filter((color) => !colors.includes(color)).slice(0, 1)];
      const others = fills.map((color): Pair => [bury(pair[0], color), bury(pair[1], color)]);
      const sameTop = (word: string, other: string): boolean => word.at(-1) === other.at(-1);
      return (
        agreesWith(pair, others) ?? others.map((other) => combinesAlike(pair, other, sameTop)).find(Boolean) ?? null
      );
    },
    'treats-colors-alike'(pair) {
      if (!extraOf(rule, 'treatsColorsAlike')) return null;
      const tiles = pair.join('');
      const targets = new Set(tiles.length <= 3 ? [...colors, ...ALPHABET] : colors);
      const sources = [...new Set(tiles)].slice(-4);
      const swaps = sources.flatMap((first) =>
        [...targets].map((second) => (word: string) => swapColors(word, first, second)),
      );
      const swapped = (swap: (word: string) => string): Pair => [swap(pair[0]), swap(pair[1])];
      const unlike = swaps.map((swap) => combinesAlike(pair, swapped(swap), (word, other) => swap(word) === other));
      return agreesWith(pair, swaps.map(swapped)) ?? unlike.find(Boolean) ?? null;
    },
  };
}

/** Shrinks the two stacks as one list of tiles with a space between them. */
function smallestBreach(pair: Pair, detail: string, colors: string[], breach: (pair: Pair) => string | null): string {
  return shrink<string, { items: string[]; detail: string }>(
    { items: [...pair.join(' ')], detail },
    ({ items }, index) => colors.slice(0, Math.max(0, colors.indexOf(items[index]!))),
    (items) => {
      const [upper, lower] = items.join('').split(' ');
      const smaller = upper && lower && breach([upper, lower]);
      return smaller ? { items, detail: smaller } : null;
    },
  ).detail;
}

/**
 * Tests a Babylon merge rule, including its promises `ignoresBuriedTiles` and `treatsColorsAlike` if it makes them.
 * Search relies on those promises.
 *
 * @param rule - The rule.
 * @param options - The game's tiles, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and two small stacks that break it, upper first, each bottom tile first.
 * `invalid-option` for an invalid rule or option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { sameHeightOrColor, type StackMergeRule } from 'tilemerge/babylon';
 * import { checkStackMergeRule } from 'tilemerge/testing';
 *
 * checkStackMergeRule(sameHeightOrColor);
 *
 * const sameBase: StackMergeRule = {
 *   name: 'same-base',
 *   canMerge: (upper, lower) => upper.tiles[0] === lower.tiles[0],
 *   ignoresBuriedTiles: true,
 * };
 * checkStackMergeRule(sameBase); // throws: breaks the law "ignores-buried-tiles"
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkstackmergerule)
 * @since 0.1.0
 */
export function checkStackMergeRule(rule: StackMergeRule, options: StackMergeRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, STACK_MERGE_RULE);
  const run = startRun(CHECK, `The merge rule ${show(rule.name)}`, options);
  const game = createBabylon({ tiles: options.tiles, mergeRule: rule });
  const colors = Object.keys(game.options.tiles);
  const cases = [...pairs(colors, game.start().stacks.length, run)];
  const laws = lawsOf(rule, colors);
  for (const law of (Object.keys(laws) as StackMergeRuleLaw[]).filter(run.applies)) {
    // Purity gets a second round, for a rule whose answers depend on what it was asked in between.
    for (const pair of law === 'pure' ? [...cases, ...cases] : cases) {
      const detail = laws[law](pair);
      if (detail !== null) run.fail({ law, detail: smallestBreach(pair, detail, colors, laws[law]) });
    }
  }
}
