import { checkScoreKind } from '../../2048/options';
import type { Board } from '../../2048/rules/board';
import { SCORE_RULE, type ScoreRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { show } from '../../core/validation/show';
import { BOARD_OPTION_NAMES, rulesForBoard, type BoardsOptions } from '../arbitraries/boards';
import {
  asCode,
  describeAnswer,
  findDifference,
  holdToLaws,
  startRun,
  tryCall,
  type Breaches,
  type Check,
  type CheckOptions,
} from '../laws';
import { boardCases, type Cells } from './board-cases';

/**
 * The laws of {@link checkScoreRule}. A variant may deliberately break `grows` and `symmetric`.
 *
 * @since 0.2.0
 */
export type ScoreRuleLaw = 'pure' | 'valid-answer' | 'grows' | 'symmetric';

/**
 * The options of {@link checkScoreRule}: those of every check, and those of {@link boards} for the boards and tiles to
 * score.
 *
 * @since 0.2.0
 */
export interface ScoreRuleCheckOptions extends CheckOptions<ScoreRuleLaw>, BoardsOptions {}

const CHECK: Check<ScoreRuleLaw> = {
  call: 'checkScoreRule(rule',
  laws: {
    pure: 'the same tile or board always gets the same points',
    'valid-answer': 'points are a whole number, 0 or more',
    grows: 'a larger tile never scores less',
    symmetric: 'a mirrored board has the same score',
  },
  optional: ['grows', 'symmetric'],
  optionNames: BOARD_OPTION_NAMES,
};

/**
 * Tests a 2048 score rule, by checking its laws on many tiles or boards.
 *
 * @param rule - The rule.
 * @param options - The board and its tiles, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and a small tile or board that breaks it. `invalid-option` for an
 * invalid rule or option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { threesScore } from 'tilemerge/2048';
 * import { checkScoreRule } from 'tilemerge/testing';
 *
 * checkScoreRule(threesScore, { tiles: [1, 2, 3, 6, 12, 24] });
 * checkScoreRule({ name: 'quarter', scoreMerge: (tile) => tile / 4 }); // throws: scoreMerge(2) gave 0.5
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkscorerule)
 * @since 0.2.0
 */
export function checkScoreRule(rule: ScoreRule, options: ScoreRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, SCORE_RULE);
  checkScoreKind('rule', rule);
  const run = startRun(CHECK, `The score rule ${show(rule.name)}`, options);
  const { tiles, cases, boardOf, smallest, mirrors } = boardCases(rulesForBoard(options), options.tiles, run);

  // For a rule that scores merges, a case is just the tile that a merge makes.
  const inputOf = (cells: Cells): Board | number => (rule.scoreBoard ? boardOf(cells) : cells[0]!);
  const score = (input: Board | number): unknown =>
    typeof input === 'number' ? rule.scoreMerge!(input) : rule.scoreBoard!(input);
  const call = (input: Board | number): string => `${rule.scoreBoard ? 'scoreBoard' : 'scoreMerge'}(${asCode(input)})`;
  function compare(
    input: Board | number,
    other: Board | number,
    fits: (points: number, otherPoints: number) => boolean,
  ): string | null {
    const [first, second] = [tryCall(() => score(input)), tryCall(() => score(other))];
    if (first.threw || second.threw || fits(first.value as number, second.value as number)) return null;
    return `${call(input)} ${describeAnswer(first)}, but ${call(other)} ${describeAnswer(second)}`;
  }

  const breaches: Breaches<ScoreRuleLaw, Cells> = {
    pure(cells) {
      const difference = findDifference(() => score(inputOf(cells)));
      return difference && `${call(inputOf(cells))} ${difference}`;
    },
    'valid-answer'(cells) {
      const answer = tryCall(() => score(inputOf(cells)));
      const isValid = !answer.threw && Number.isSafeInteger(answer.value) && (answer.value as number) >= 0;
      return isValid ? null : `${call(inputOf(cells))} ${describeAnswer(answer)}`;
    },
    grows(cells) {
      const place = cells.findIndex((tile) => tile > 0 && tile < tiles.at(-1)!);
      const raised = cells.map((tile, cell) => (cell === place ? tiles[tiles.indexOf(tile) + 1]! : tile));
      return compare(inputOf(cells), inputOf(raised), (points, more) => !(more < points));
    },
    symmetric(cells) {
      const board = inputOf(cells);
      if (typeof board === 'number') return null;
      return mirrors.map((mirror) => compare(board, mirror(board), Object.is)).find(Boolean) ?? null;
    },
  };
  if (rule.scoreBoard) holdToLaws(run, breaches, cases, smallest);
  else
    holdToLaws(
      run,
      breaches,
      tiles.map((tile) => [tile]),
    );
}
