import { create2048 } from '../../2048/game';
import { checkSide } from '../../2048/rules/board';
import { createPlainRules } from '../../2048/rules/plain-rules';
import { checkedMerge, type LineFunction, type SlidLine } from '../../2048/rules/slide-line';
import { SLIDE_RULE, type MergeRule, type SlideRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { show } from '../../core/validation/show';
import { checkTiles } from '../arbitraries/boards';
import {
  asCode,
  faultOf,
  findDifference,
  holdToLaws,
  pick,
  startRun,
  tryCall,
  type Breaches,
  type Check,
  type CheckOptions,
  type Run,
} from '../laws';
import { shrinkCells } from '../shrink';

/**
 * The laws of {@link checkSlideRule}. A variant may deliberately break `keeps-sum` and `closes-gaps`.
 *
 * @since 0.2.0
 */
export type SlideRuleLaw = 'pure' | 'valid-answer' | 'keeps-sum' | 'closes-gaps';

/**
 * The options of {@link checkSlideRule}.
 *
 * @since 0.2.0
 */
export interface SlideRuleCheckOptions extends CheckOptions<SlideRuleLaw> {
  /** The values that can spawn. By default `[2, 4]`. */
  readonly tiles?: readonly number[];
  /** The merge rule that the slide rule asks. By default the classic one. */
  readonly mergeRule?: MergeRule;
  /** The longest line to try, from 2 to 1,024. By default 6. */
  readonly length?: number;
}

const CHECK: Check<SlideRuleLaw> = {
  call: 'checkSlideRule(rule',
  laws: {
    pure: 'the same line always slides the same way',
    'valid-answer': 'tiles keep their order, never move back, and change only by merging',
    'keeps-sum': 'a slide keeps the sum of the tiles',
    'closes-gaps': 'a line with a gap in front of a tile moves',
  },
  optional: ['keeps-sum', 'closes-gaps'],
  optionNames: ['tiles', 'mergeRule', 'length'],
};

/** Every line up to this length is tried, for each tile together with the two next smaller ones. */
const FULL_LENGTH = 4;
const MAX_KINDS = 40;
/** Far enough below the largest tile that no merge of a line passes it. */
const MAX_TILE = 2 ** 40;

type Cells = readonly number[];

function allLines(values: Cells, length: number): number[][] {
  return length === 0 ? [[]] : allLines(values, length - 1).flatMap((line) => values.map((value) => [...line, value]));
}

/** Lines of the tiles that slides can make, short ones with small tiles first, and then longer ones at random. */
function explore(
  slide: LineFunction,
  spawned: number[],
  maxLength: number,
  run: Run<SlideRuleLaw>,
): { lines: Cells[]; tiles: number[] } {
  const lines: Cells[] = [];
  const tiles: number[] = [];
  const seen = new Set(spawned);
  for (let waiting = spawned; waiting.length > 0 && tiles.length < MAX_KINDS;) {
    const tile = Math.min(...waiting);
    const values = [0, ...tiles.slice(-2), tile];
    tiles.push(tile);
    for (let length = 2; length <= Math.min(FULL_LENGTH, maxLength); length++) {
      for (const line of allLines(values, length)) {
        lines.push(line);
        tryCall(() => slide(line).tiles.forEach((made) => made > 0 && made <= MAX_TILE && seen.add(made)));
      }
    }
    waiting = [...seen].filter((other) => !tiles.includes(other));
  }
  for (let left = 10 * run.numRuns; left > 0; left--) {
    // Few kinds in a line, or equal tiles would hardly ever meet.
    const values = [0, pick(run.random, tiles), pick(run.random, tiles), pick(run.random, spawned)];
    lines.push(Array.from({ length: 2 + run.random.integer(maxLength - 1) }, () => pick(run.random, values)));
  }
  return { lines, tiles: tiles.sort((a, b) => a - b) };
}

/**
 * Tests a 2048 slide rule. It works out which tiles the rule can make, and checks its laws on lines of them.
 *
 * @param rule - The rule.
 * @param options - The tiles that spawn, the merge rule, the longest line, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and a short line that breaks it. `invalid-option` for an invalid rule or
 * option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { tripleSlide, type SlideRule } from 'tilemerge/2048';
 * import { checkSlideRule } from 'tilemerge/testing';
 *
 * checkSlideRule(tripleSlide, { tiles: [3, 9] });
 *
 * const frozen: SlideRule = { name: 'frozen', slide: (line) => ({ tiles: line, destinations: [...line.keys()] }) };
 * checkSlideRule(frozen); // throws: [0,2] does not move
 * ```
 * @see [The laws](../../../docs/property-testing.md#checksliderule)
 * @since 0.2.0
 */
export function checkSlideRule(rule: SlideRule, options: SlideRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, SLIDE_RULE);
  const run = startRun(CHECK, `The slide rule ${show(rule.name)}`, options);
  const { tiles: spawned = [2, 4], length = 6 } = options;
  const rules = createPlainRules({ ...create2048({ mergeRule: options.mergeRule }).options, slideRule: rule });
  const merge = (front: number, back: number): number | null => checkedMerge(rules.mergeRule, front, back);
  const { lines, tiles } = explore(rules.slideLine, checkTiles(spawned), checkSide('length', length), run);
  const sum = (cells: Cells): number => cells.reduce((total, tile) => total + tile, 0);
  const slid = (line: Cells): SlidLine | undefined =>
    faultOf(() => rules.slideLine(line)) ? undefined : rules.slideLine(line);

  const breaches: Breaches<SlideRuleLaw, Cells> = {
    pure(line) {
      const difference = findDifference(() => rule.slide([...line], merge));
      return difference && `slide(${asCode(line)}) ${difference}`;
    },
    'valid-answer'(line) {
      const fault = faultOf(() => rules.slideLine(line));
      return fault && `on ${asCode(line)}, ${fault}`;
    },
    'keeps-sum'(line) {
      const after = slid(line)?.tiles ?? line;
      return sum(after) === sum(line) ? null : `${asCode(line)} becomes ${asCode(after)}`;
    },
    'closes-gaps'(line) {
      const hasGap = line.some((tile, place) => tile > 0 && line[place - 1] === 0);
      return hasGap && slid(line)?.moved === false ? `${asCode(line)} does not move` : null;
    },
  };
  holdToLaws(run, breaches, lines, (line, breaks) =>
    shrinkCells(line, tiles, (other) => other.length >= 2 && breaks(other)),
  );
}
