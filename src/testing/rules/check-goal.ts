import { GOAL, type Goal } from '../../2048/strategies/contracts';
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
 * The laws of {@link checkGoal}. A variant may deliberately break `grows`.
 *
 * @since 0.3.0
 */
export type GoalLaw = 'pure' | 'valid-answer' | 'grows';

/**
 * The options of {@link checkGoal}: those of every check, and those of {@link boards} for the boards to ask about.
 *
 * @since 0.3.0
 */
export interface GoalCheckOptions extends CheckOptions<GoalLaw>, BoardsOptions {}

const CHECK: Check<GoalLaw> = {
  call: 'checkGoal(goal',
  laws: {
    pure: 'the same board and score always get the same answer',
    'valid-answer': 'the answer is true or false',
    grows: 'a higher score never loses the goal, since one merge can jump over any number',
  },
  optional: ['grows'],
  optionNames: BOARD_OPTION_NAMES,
};

/**
 * Tests a goal for 2048, by checking its laws on many boards and scores.
 *
 * @param goal - The goal.
 * @param options - The board and its tiles, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and a small board that breaks it. `invalid-option` for an invalid goal or
 * option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { scoreGoal } from 'tilemerge/2048';
 * import { checkGoal } from 'tilemerge/testing';
 *
 * checkGoal(scoreGoal(500));
 * checkGoal({ name: 'exactly', reached: ({ score }) => score === 500 }); // throws: breaks the law "grows"
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkgoal)
 * @since 0.3.0
 */
export function checkGoal(goal: Goal, options: GoalCheckOptions = {}): void {
  describeStrategy('goal', goal, GOAL);
  const run = startRun(CHECK, `The goal ${show(goal.name)}`, options);
  const { cases, boardOf, smallest } = boardCases(rulesForBoard(options), options.tiles, run);
  // People choose round numbers, and powers of two.
  const round = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((unit) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => digit * unit));
  const scores = [0, ...round, ...Array.from({ length: 21 }, (_, power) => 2 ** power)].sort((a, b) => a - b);

  /** The first breach at any score. `ask` asks about the board at another. */
  const atAnyScore =
    (breach: (ask: (score: number) => unknown, score: number) => string | null) =>
    (cells: Cells): string | null => {
      const board = boardOf(cells);
      for (const score of scores) {
        const detail = breach((other) => goal.reached({ board, score: other }), score);
        if (detail) return `reached(${asCode({ board, score })}) ${detail}`;
      }
      return null;
    };
  const breaches: Breaches<GoalLaw, Cells> = {
    pure: atAnyScore((ask, score) => findDifference(() => ask(score))),
    'valid-answer': atAnyScore((ask, score) => {
      const answer = tryCall(() => ask(score));
      return !answer.threw && typeof answer.value === 'boolean' ? null : describeAnswer(answer);
    }),
    grows: atAnyScore((ask, score) => {
      const isLost = (higher: number): boolean => tryCall(() => ask(higher)).value === false;
      const higher = tryCall(() => ask(score)).value === true ? [score + 4, 2 * score + 4].find(isLost) : undefined;
      return higher ? `gave true, but false with a score of ${higher}` : null;
    }),
  };
  holdToLaws(run, breaches, cases, smallest);
}
