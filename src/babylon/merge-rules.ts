import type { Strategy } from '../core/saves/description';
import { refuse } from '../core/validation/checks';
import { show } from '../core/validation/show';
import type { Stack } from './stack';

/**
 * Which stack may be put on which. It may be asymmetric.
 *
 * @since 0.1.0
 */
export interface StackMergeRule extends Strategy {
  /** Whether `upper` may be put on `lower`. It must be pure. */
  canMerge(upper: Stack, lower: Stack): boolean;
  /** Why `upper` may not be put on `lower`, for an error message or a UI. */
  explain?(upper: Stack, lower: Stack): string;
  /** Promises that `canMerge` reads only heights and top colours, which lets search go much faster. */
  readonly ignoresBuriedTiles?: boolean;
  /** Promises that swapping two colours everywhere never changes an answer, which lets search go much faster. */
  readonly treatsColorsAlike?: boolean;
}

/** The extras are not enumerable, so that `{ ...rule, canMerge }` does not inherit promises that it may not keep. */
function builtIn(rule: StackMergeRule, explain: (upper: Stack, lower: Stack) => string): StackMergeRule {
  const extras = {
    explain: { value: explain },
    ignoresBuriedTiles: { value: true },
    treatsColorsAlike: { value: true },
  };
  return Object.freeze(Object.defineProperties(rule, extras));
}

/**
 * The classic rule: stacks merge when they are equally high or show the same colour.
 *
 * @example
 * ```ts
 * import { createBabylon, sameHeightOrColor } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ mergeRule: sameHeightOrColor });
 * game.legalMoves(game.parse('Y W GW')).length; // => 4
 * ```
 * @since 0.1.0
 */
export const sameHeightOrColor: StackMergeRule = /* @__PURE__ */ builtIn(
  { name: 'classic', canMerge: (upper, lower) => upper.height === lower.height || upper.topColor === lower.topColor },
  (upper, lower) =>
    `heights ${upper.height} and ${lower.height} differ, and so do the top colours ${upper.topColor} and ${lower.topColor}`,
);

/**
 * Stacks merge only when they are equally high.
 *
 * @example
 * ```ts
 * import { createBabylon, sameHeight } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ mergeRule: sameHeight });
 * game.isOver(game.parse('W GW')); // => true
 * ```
 * @since 0.1.0
 */
export const sameHeight: StackMergeRule = /* @__PURE__ */ builtIn(
  { name: 'same-height', canMerge: (upper, lower) => upper.height === lower.height },
  (upper, lower) => `heights ${upper.height} and ${lower.height} differ`,
);

/**
 * Stacks merge only when they show the same colour.
 *
 * @example
 * ```ts
 * import { createBabylon, sameColor } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ mergeRule: sameColor });
 * game.isOver(game.parse('Y W')); // => true
 * ```
 * @since 0.1.0
 */
export const sameColor: StackMergeRule = /* @__PURE__ */ builtIn(
  { name: 'same-color', canMerge: (upper, lower) => upper.topColor === lower.topColor },
  (upper, lower) => `the top colours ${upper.topColor} and ${lower.topColor} differ`,
);

/** Asks the rule, and refuses an answer that is neither yes nor no. */
export function allows(rule: StackMergeRule, upper: Stack, lower: Stack): boolean {
  const answer = rule.canMerge(upper, lower);
  if (typeof answer !== 'boolean') {
    refuse('invalid-option', `the answer of mergeRule ${show(rule.name)}`, 'true or false', answer);
  }
  return answer;
}
