import { checkMethods, isRecord, refuse } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { checkJson, sameData, type Json } from '../validation/json';
import { show } from '../validation/show';

/**
 * What every pluggable rule has. Its name and parameters are its identity: a save made under one does not load under
 * another.
 *
 * @since 0.1.0
 */
export interface Strategy {
  /** A name of your choice, other than a built-in strategy's. Change it when the behaviour changes. */
  readonly name: string;
  /** The settings that tell this strategy from others of its name, such as a cap. */
  readonly parameters?: Json;
}

/**
 * A game and its rules as plain JSON. Saves hold it, and it can be sent to a worker.
 *
 * @since 0.1.0
 */
export interface GameDescription {
  /** Which game: `'2048'`, `'babylon'`, or the name of your own. */
  readonly game: string;
  /** Everything that decides how it is played. */
  readonly rules: { readonly [name: string]: Json };
}

/** Checks a strategy that was given as an option, and returns its identity. */
export function describeStrategy(field: string, strategy: Strategy, methods: readonly string[]): Json {
  checkMethods(field, strategy, methods);
  const { name, parameters } = strategy;
  if (typeof name !== 'string' || name === '') refuse('invalid-option', `${field}.name`, 'a non-empty string', name);
  if (parameters === undefined) return { name };
  return { name, parameters: checkJson(`${field}.parameters`, parameters, 'invalid-option') };
}

export function rulesOf(description: unknown, game: string): Record<string, unknown> {
  if (!isRecord(description) || !isRecord(description.rules)) {
    refuse('invalid-option', 'description', "a game's description or the text of a save", description);
  }
  if (description.game !== game) refuse('invalid-option', 'game', show(game), description.game);
  return description.rules;
}

/** Makes built-in strategies from their parameters, by name. */
export type StrategyMakers<Made> = Readonly<Record<string, (parameters: never) => Made>>;

/** The caller's own strategy if there is one, else the built-in one that `described` names. */
export function rebuildStrategy<Made>(
  field: string,
  described: unknown,
  makers: StrategyMakers<Made>,
  own?: Made,
): Made {
  if (own !== undefined) return own;
  if (!isRecord(described) || typeof described.name !== 'string') {
    refuse('invalid-option', field, 'a name with parameters', described);
  }
  if (!Object.hasOwn(makers, described.name)) {
    throw new TilemergeError(
      'invalid-option',
      `${field} ${show(described.name)} is not built in (${Object.keys(makers).join(', ')}): pass it as { ${field} }`,
    );
  }
  return makers[described.name]!(described.parameters as never);
}

/** Names the first rule in which two descriptions differ, or gives `null` if they agree. */
export function differenceInRules(saved: Record<string, unknown>, own: Record<string, unknown>): string | null {
  for (const name of [...Object.keys(own), ...Object.keys(saved)]) {
    if (!sameData(saved[name], own[name])) {
      return `its ${show(name)} is ${show(saved[name], 3)}, but this game's is ${show(own[name], 3)}`;
    }
  }
  return null;
}

/** Makes sure that a rebuilt game is the one described, and not merely a similar one. */
export function checkRebuilt<Rebuilt extends { description: GameDescription }>(
  rules: Record<string, unknown>,
  game: Rebuilt,
): Rebuilt {
  const difference = differenceInRules(rules, game.description.rules);
  if (difference) throw new TilemergeError('invalid-option', `cannot rebuild the described game: ${difference}`);
  return game;
}
