import { create2048 } from '../../2048/game';
import { checkSide } from '../../2048/rules/board';
import { createPlainRules } from '../../2048/rules/plain-rules';
import { checkedMerge, type LineFunction, type SlidLine } from '../../2048/rules/slide-line';
import { SLIDE_RULE, type MergeRule, type SlideRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { checkInteger, checkList, refuse } from '../../core/validation/checks';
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
  /** The longest line to try, from 2 to 1,024, or a list of the only lengths to try, such as `[4]`. By default 6. */
  readonly length?: number | readonly number[];
  /**
   * The largest merged tile to put in a line. By default 2⁴⁰.
   *
   * @since 0.3.0
   */
  readonly maxTile?: number;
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
  optionNames: ['tiles', 'mergeRule', 'length', 'maxTile'],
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

/** The lengths to try, shortest first. */
function checkLengths(given: unknown): number[] {
  if (!Array.isArray(given)) return Array.from({ length: checkSide('length', given) - 1 }, (_, index) => index + 2);
  if (given.length === 0) refuse('invalid-option', 'length', 'a number, or a list of one or more', given);
  return [...new Set(checkList('length', given, checkSide))].sort((a, b) => a - b);
}

/** Lines of the tiles that slides can make, short ones with small tiles first, and then longer ones at random. */
function explore(
  slide: LineFunction,
  spawned: number[],
  lengths: number[],
  maxTile: number,
  run: Run<SlideRuleLaw>,
): { lines: Cells[]; tiles: number[] } {
  const lines: Cells[] = [];
  const tiles: number[] = [];
  const seen = new Set(spawned);
  // If there is no line of the full length, the next longer one stands in for it, with empty cells behind.
  const shortLengths = lengths.filter((_, index) => (lengths[index - 1] ?? 0) < FULL_LENGTH);
  for (let waiting = spawned; waiting.length > 0 && tiles.length < MAX_KINDS;) {
    const tile = Math.min(...waiting);
    const values = [0, ...tiles.slice(-2), tile];
    tiles.push(tile);
    for (const length of shortLengths) {
      for (const front of allLines(values, Math.min(length, FULL_LENGTH))) {
        const line = Array.from({ length }, (_, place) => front[place] ?? 0);
        lines.push(line);
        tryCall(() => slide(line).tiles.forEach((made) => made > 0 && made <= maxTile && seen.add(made)));
      }
    }
    waiting = [...seen].filter((other) => !tiles.includes(other));
  }
  for (let left = 10 * run.numRuns; left > 0; left--) {
    // Few kinds in a line, or equal tiles would hardly ever meet.
    const values = [0, pick(run.random, tiles), pick(run.random, tiles), pick(run.random, spawned)];
    lines.push(Array.from({ length: pick(run.random, lengths) }, () => pick(run.random, values)));
  }
  return { lines, tiles: tiles.sort((a, b) => a - b) };
}

/**
 * Tests a 2048 slide rule. It works out which tiles the rule can make, and checks its laws on lines of them.
 *
 * @param rule - The rule.
 * @param options - The tiles that spawn, the merge rule, the lines and tiles to try, laws to skip, the seed and the
 * number of runs.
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
  const { tiles: spawned = [2, 4], length = 6, maxTile = MAX_TILE } = options;
  const lengths = checkLengths(length);
  const rules = createPlainRules({ ...create2048({ mergeRule: options.mergeRule }).options, slideRule: rule });
  const merge = (front: number, back: number): number | null => checkedMerge(rules.mergeRule, front, back);
  const { lines, tiles } = explore(
    rules.slideLine,
    checkTiles(spawned),
    lengths,
    checkInteger('maxTile', maxTile, 1),
    run,
  );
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
    shrinkCells(line, tiles, (other) => lengths.includes(other.length) && breaks(other)),
  );
}
