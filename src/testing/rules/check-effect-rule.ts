import { create2048 } from '../../2048/game';
import { plainRulesOf } from '../../2048/game-cache';
import type { Options2048 } from '../../2048/options';
import type { Board } from '../../2048/rules/board';
import { EFFECT_RULE, type EffectRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { isRecord, refuse } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';
import {
  asCode,
  faultOf,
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
 * The laws of {@link checkEffectRule}. A variant may deliberately break `symmetric`.
 *
 * @since 0.3.0
 */
export type EffectRuleLaw = 'pure' | 'valid-answer' | 'symmetric';

/**
 * The options of {@link checkEffectRule}.
 *
 * @since 0.3.0
 */
export interface EffectRuleCheckOptions extends CheckOptions<EffectRuleLaw> {
  /** The other options of the game to try the rule in, such as a geometry. By default those of the classic game. */
  readonly rules?: Options2048<string>;
  /** The values that a cell may hold before the slide, besides 0. By default the powers of two from 2 to 2048. */
  readonly tiles?: readonly number[];
}

const CHECK: Check<EffectRuleLaw> = {
  call: 'checkEffectRule(rule',
  laws: {
    pure: 'the same slide always has the same effect',
    'valid-answer': 'the answer is a board of the same size, with the same walls',
    symmetric: 'a mirrored slide has the mirrored effect',
  },
  optional: ['symmetric'],
  optionNames: ['rules', 'tiles'],
};

/**
 * Tests a 2048 effect rule, by checking its laws on many slides.
 *
 * @param rule - The rule.
 * @param options - The game to try it in, the tiles, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and a small board that breaks it. `invalid-option` for an invalid rule or
 * option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import type { EffectRule } from 'tilemerge/2048';
 * import { checkEffectRule } from 'tilemerge/testing';
 *
 * const decay: EffectRule = { name: 'decay', apply: (board) => board.map((cells) => cells.map((tile) => tile / 4)) };
 * checkEffectRule(decay); // throws: but got 0.5
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkeffectrule)
 * @since 0.3.0
 */
export function checkEffectRule(rule: EffectRule, options: EffectRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, EFFECT_RULE);
  const run = startRun(CHECK, `The effect rule ${show(rule.name)}`, options);
  const { rules = {}, tiles } = options;
  if (!isRecord(rules)) refuse('invalid-option', 'rules', 'options of create2048', rules);
  const game = create2048<string>({ ...rules, effectRule: rule, startTiles: 0 });
  const { cases, boardOf, smallest, mirrors } = boardCases(plainRulesOf(game), tiles, run);
  const slid = (board: Board, direction: string): unknown => tryCall(() => game.slide(board, direction).board).value;

  const inAnyDirection =
    (breach: (board: Board, direction: string) => string | null) =>
    (cells: Cells): string | null => {
      const board = boardOf(cells);
      for (const direction of game.directions) {
        const detail = breach(board, direction);
        if (detail) return `sliding ${asCode(board)} ${direction}: ${detail}`;
      }
      return null;
    };
  const breaches: Breaches<EffectRuleLaw, Cells> = {
    pure: inAnyDirection((board, direction) => findDifference(() => game.slide(board, direction).board)),
    'valid-answer': inAnyDirection((board, direction) => faultOf(() => game.slide(board, direction))),
    symmetric: inAnyDirection((board, direction) => {
      const after = slid(board, direction);
      if (!Array.isArray(after)) return null;
      const unmatched = mirrors.find((mirror) => {
        const [before, wanted] = [mirror(board), mirror(after)];
        return !game.directions.some((other) => sameData(slid(before, other), wanted));
      });
      return unmatched
        ? `it gave ${asCode(after)}, but no slide of ${asCode(unmatched(board))} gives ${asCode(unmatched(after))}`
        : null;
    }),
  };
  holdToLaws(run, breaches, cases, smallest);
}
