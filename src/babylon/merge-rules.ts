import { capabilitiesOf, declare, type Capabilities } from '../core/contracts/capabilities';
import type { Strategy, StrategyKind } from '../core/contracts/strategy';
import { refuse } from '../core/validation/checks';
import { show } from '../core/validation/show';
import { isColor, stackOf, type Stack } from './stack';

/**
 * Decides which stack may be put on which in Babylon. Pass it to {@link createBabylon} as `mergeRule`. It may allow A
 * on B but not B on A.
 *
 * @example
 * ```ts
 * import { createBabylon, type StackMergeRule } from 'tilemerge/babylon';
 *
 * const neverOnLower: StackMergeRule = {
 *   name: 'never-on-lower',
 *   canMerge: (upper, lower) => upper.height <= lower.height,
 * };
 * const game = createBabylon({ mergeRule: neverOnLower });
 * game.legalMoves(game.parse('Y GW')); // => [{ from: 0, onto: 1 }]
 * ```
 * @see [Writing a Babylon rule](../../docs/custom-rules.md#a-babylon-rule)
 * @since 0.1.0
 */
export interface StackMergeRule extends Strategy {
  /** Whether `upper` may be put on `lower`. It must be pure. */
  canMerge(upper: Stack, lower: Stack): boolean;
  /**
   * Returns the colours of the merged stack, bottom first. It must be pure, and keep the number of tiles. Without it,
   * `upper` is simply put on `lower`.
   *
   * @since 0.2.0
   */
  combine?(upper: Stack, lower: Stack): readonly string[];
  /** Why `upper` may not be put on `lower`, for an error message or a UI. */
  explain?(upper: Stack, lower: Stack): string;
  /**
   * Set this to make search much faster, if `canMerge` and the top colour from `combine` depend only on heights and top
   * colours.
   */
  readonly ignoresBuriedTiles?: boolean;
  /**
   * Set this to make search much faster, if no colour is special: swapping two colours everywhere never changes an
   * answer.
   */
  readonly treatsColorsAlike?: boolean;
}

export const STACK_MERGE_RULE: StrategyKind = {
  functions: ['canMerge'],
  optionalFunctions: ['combine'],
  builtInNames: ['classic', 'same-height', 'same-color'],
};

/** The members that are true only of certain functions. */
type Extras = Pick<StackMergeRule, 'explain' | 'ignoresBuriedTiles' | 'treatsColorsAlike'>;

/**
 * The extras are declared as capabilities, so that a copy of the rule keeps them and `{ ...rule, canMerge }` does not.
 * They can be read on the rule too, as members that a spread leaves behind.
 */
function builtIn(rule: StackMergeRule, explain: (upper: Stack, lower: Stack) => string): StackMergeRule {
  const extras = { explain, ignoresBuriedTiles: true, treatsColorsAlike: true };
  const hidden = Object.fromEntries(Object.entries(extras).map(([name, value]) => [name, { value }]));
  return Object.freeze(Object.defineProperties({ ...declare(rule, extras) }, hidden));
}

/** An extra of the rule itself, or else the one that it declares for its present functions. */
export function extraOf<Name extends keyof Extras>(rule: StackMergeRule, name: Name): Extras[Name] {
  const restsOn = name === 'explain' ? ['canMerge'] : ['canMerge', 'combine'];
  return name in rule ? rule[name] : capabilitiesOf<Capabilities & Extras>(rule, restsOn)?.[name];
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

/** The stack that two stacks become. */
export function mergedStack(rule: StackMergeRule, upper: Stack, lower: Stack): Stack {
  if (!rule.combine) return stackOf([...lower.tiles, ...upper.tiles]);
  const height = upper.height + lower.height;
  const tiles: unknown = rule.combine(upper, lower);
  if (!Array.isArray(tiles) || tiles.length !== height || ![...tiles].every(isColor)) {
    refuse(
      'invalid-option',
      `what mergeRule ${show(rule.name)} combines`,
      `a list of ${height} capital letters`,
      tiles,
    );
  }
  return stackOf([...tiles]);
}
