import { checkMethods, checkOptionalMethods, refuse } from '../validation/checks';
import { checkJson, sameData, type Json } from '../validation/json';
import { capabilitiesOf, type Capabilities } from './capabilities';

/**
 * What every replaceable part of the rules has, such as a merge rule or a spawn policy. Saves record its name and
 * parameters, and load only in a game whose strategies have the same.
 *
 * @example
 * ```ts
 * import { create2048, type MergeRule } from 'tilemerge/2048';
 *
 * const upTo = (cap: number): MergeRule => ({
 *   name: 'up-to',
 *   parameters: { cap },
 *   merge: (front, back) => (front === back && front < cap ? front + back : null),
 * });
 * const game = create2048({ mergeRule: upTo(64) });
 * create2048({ mergeRule: upTo(128) }).load(game.save(game.start())); // throws: other rules
 * ```
 * @see [Your own rules](../../../docs/custom-rules.md)
 * @since 0.1.0
 */
export interface Strategy {
  /** A name of your choice, other than a built-in strategy's. Change it when the behaviour changes. */
  readonly name: string;
  /** Its settings, such as a cap. They distinguish it from other strategies with the same name. */
  readonly parameters?: Json;
  /** Optional promises about its functions, which let the library take a shortcut. */
  readonly capabilities?: Capabilities;
}

/** One of the places where a strategy plugs in. */
export interface StrategyKind {
  /** The functions that decide how the game is played. */
  readonly functions?: readonly string[];
  /** Those that a strategy may leave out. */
  readonly optionalFunctions?: readonly string[];
  /** The names that stand for built-in strategies in a save, besides those that begin with `tilemerge/`. */
  readonly builtInNames?: readonly string[];
}

function hasBuiltInName({ name }: Strategy, { builtInNames }: StrategyKind): boolean {
  return builtInNames?.includes(name) || name.startsWith('tilemerge/');
}

/** Whether it is the built-in strategy that its name stands for, or a copy that plays the same. */
export function isBuiltIn(strategy: Strategy, kind: StrategyKind): boolean {
  const { functions = [], optionalFunctions = [] } = kind;
  const madeFor = capabilitiesOf(strategy, ['name', ...functions, ...optionalFunctions])?.madeFor;
  return hasBuiltInName(strategy, kind) && madeFor !== undefined && sameData(strategy.parameters, madeFor.parameters);
}

/** Checks a strategy that was given as an option, and returns its identity as a save holds it. */
export function describeStrategy(field: string, strategy: Strategy, kind: StrategyKind): Json {
  checkMethods(field, strategy, kind.functions ?? []);
  checkOptionalMethods(field, strategy, kind.optionalFunctions ?? []);
  const { name, parameters } = strategy;
  if (typeof name !== 'string' || name === '') refuse('invalid-option', `${field}.name`, 'a non-empty string', name);
  return {
    name,
    ...(parameters !== undefined && { parameters: checkJson(`${field}.parameters`, parameters, 'invalid-option') }),
    ...(hasBuiltInName(strategy, kind) && !isBuiltIn(strategy, kind) && { builtIn: false }),
  };
}
