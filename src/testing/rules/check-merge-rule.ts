import { isTileValue } from '../../2048/rules/board';
import { MERGE_RULE, type MergeRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { checkInteger, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import { checkTiles } from '../arbitraries/boards';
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

/**
 * The laws of {@link checkMergeRule}. A variant may deliberately break `keeps-sum` and `symmetric`.
 *
 * @since 0.1.0
 */
export type MergeRuleLaw = 'pure' | 'valid-answer' | 'keeps-sum' | 'symmetric';

/**
 * The options of {@link checkMergeRule}.
 *
 * @since 0.1.0
 */
export interface MergeRuleCheckOptions extends CheckOptions<MergeRuleLaw> {
  /** The values that can spawn. The default is `[2, 4]`, so set it if your rule merges neither of those. */
  readonly tiles?: readonly number[];
  /** The largest tile to ask the rule about. By default 2⁵³ − 1. */
  readonly maxTile?: number;
}

const CHECK: Check<MergeRuleLaw> = {
  call: 'checkMergeRule(rule',
  laws: {
    pure: 'the same two tiles always get the same answer',
    'valid-answer': 'merge gives null or a positive whole number',
    'keeps-sum': 'a merged tile is the sum of the two',
    symmetric: 'the order of the two tiles does not matter',
  },
  optional: ['keeps-sum', 'symmetric'],
  optionNames: ['tiles', 'maxTile'],
};

/** More than the classic rule (52) or Fibonacci (77) can make, so rules like them are checked in full. */
const SMALLEST_TILES = 128;
/** Every tile meets every other, so their number bounds the time. */
const MAX_SAMPLED_TILES = 500;
/** How many pairs that merge are asked about `numRuns` times, to catch a rule that is only now and then impure. */
const REPEATED_PAIRS = 200;

interface Question {
  readonly front: number;
  readonly back: number;
  readonly answer: Answer;
  /** The answer with the tiles swapped. */
  readonly reverse: Answer;
}

/**
 * Asks about every pair of the tiles that merges can make, smallest first, so the first failure needs no shrinking.
 * If there are too many tiles, it goes on with the largest one and a random one in turn.
 */
function explore(rule: MergeRule, spawned: number[], maxTile: number, run: Run<MergeRuleLaw>): Question[] {
  const questions: Question[] = [];
  const met: number[] = [];
  const waiting = [...spawned];
  const seen = new Set(spawned);
  const note = (question: Question): void => {
    questions.push(question);
    const { value, threw } = question.answer;
    if (threw || !isTileValue(value) || value > maxTile || seen.has(value)) return;
    seen.add(value);
    waiting.push(value);
  };
  const nextTile = (): number => {
    if (met.length < SMALLEST_TILES) return waiting.reduce((a, b) => Math.min(a, b));
    return met.length % 2 === 0 ? waiting.reduce((a, b) => Math.max(a, b)) : pick(run.random, waiting);
  };
  while (waiting.length > 0 && met.length < SMALLEST_TILES + Math.min(run.numRuns, MAX_SAMPLED_TILES)) {
    const tile = nextTile();
    waiting.splice(waiting.indexOf(tile), 1);
    met.push(tile);
    for (const other of met) {
      const answer = tryCall(() => rule.merge(other, tile));
      const reverse = other === tile ? answer : tryCall(() => rule.merge(tile, other));
      note({ front: other, back: tile, answer, reverse });
      if (other !== tile) note({ front: tile, back: other, answer: reverse, reverse: answer });
    }
  }
  return questions;
}

/**
 * Tests a 2048 merge rule. It works out which tiles the rule can make, and checks its laws on pairs of them.
 *
 * @param rule - The rule.
 * @param options - The tiles that spawn, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and the smallest two tiles that break it. `invalid-option` for an
 * invalid rule or option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { fibonacciMerge } from 'tilemerge/2048';
 * import { checkMergeRule } from 'tilemerge/testing';
 *
 * checkMergeRule(fibonacciMerge, { tiles: [1, 2] });
 *
 * const leaky = { name: 'leaky', merge: (a: number, b: number) => (a === b ? Math.min(a + b, 1024) : null) };
 * checkMergeRule(leaky, { tiles: [2, 4] }); // throws: merge(1024, 1024) gave 1024, not 2048
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkmergerule)
 * @since 0.1.0
 */
export function checkMergeRule(rule: MergeRule, options: MergeRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, MERGE_RULE);
  const run = startRun(CHECK, `The merge rule ${show(rule.name)}`, options);
  const { tiles = [2, 4], maxTile = Number.MAX_SAFE_INTEGER } = options;
  const spawned = checkTiles(tiles);
  const questions = explore(rule, spawned, checkInteger('maxTile', maxTile, spawned.at(-1)!), run);

  let repeated = 0;
  const breaches: Record<MergeRuleLaw, (question: Question, index: number) => string | null> = {
    pure({ front, back, answer }, index) {
      const often = index < REPEATED_PAIRS || (answer.value !== null && repeated++ < REPEATED_PAIRS);
      return findImpurity(answer, () => rule.merge(front, back), often ? run.numRuns : 1);
    },
    'valid-answer'({ answer }) {
      const { value, threw } = answer;
      return !threw && (value === null || (Number.isInteger(value) && (value as number) > 0))
        ? null
        : describeAnswer(answer);
    },
    'keeps-sum'({ front, back, answer }) {
      const kept = typeof answer.value !== 'number' || answer.value === front + back;
      return kept ? null : `${describeAnswer(answer)}, not ${front + back}`;
    },
    symmetric({ front, back, answer, reverse }) {
      const alike = answer.threw || reverse.threw || Object.is(answer.value, reverse.value);
      return alike ? null : `${describeAnswer(answer)}, but merge(${back}, ${front}) ${describeAnswer(reverse)}`;
    },
  };
  // Purity comes first, because an impure rule seems to break the other laws as well.
  for (const law of (Object.keys(breaches) as MergeRuleLaw[]).filter(run.applies)) {
    for (const [index, question] of questions.entries()) {
      const what = breaches[law](question, index);
      if (what === null) continue;
      const { front, back, answer } = question;
      run.fail({ law, detail: `merge(${front}, ${back}) ${what}`, cause: answer.threw ? answer.value : undefined });
    }
  }
  if (options.tiles === undefined && questions.every(({ answer }) => answer.value === null)) {
    refuse('invalid-option', 'tiles', 'the values that spawn, as this rule merges no 2 or 4', options.tiles);
  }
}
