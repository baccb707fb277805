import { isReplaced, type Declaring } from '../contracts/capabilities';
import type { Strategy } from '../contracts/strategy';
import { isRecord, refuse } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { sameData, type Json } from '../validation/json';
import { show } from '../validation/show';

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

/** The members that the name of a built-in game, or of its referee's adapter, speaks for. */
const NAMED = [
  'start',
  'legalMoves',
  'whyIllegal',
  'play',
  'turn',
  'payoff',
  'winner',
  'hasWon',
  'isOver',
  'keepPlaying',
  'codec',
  'result',
];

/** What a game stores its data under. A copy that plays by other functions than its inherited name says is marked. */
export function descriptionOf(game: Declaring & { readonly description: GameDescription }): GameDescription {
  const { description, capabilities } = game;
  const hasLapsed =
    NAMED.some((name) => isReplaced(game, name)) && sameData(description, capabilities!.madeFor.description);
  return hasLapsed ? { ...description, rules: { ...description.rules, builtIn: false } } : description;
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

/** The makers of strategies that have no parameters. */
export function byName<Made extends Strategy>(...strategies: Made[]): StrategyMakers<Made> {
  return Object.fromEntries(strategies.map((strategy) => [strategy.name, () => strategy]));
}

/** The caller's own strategy if there is one, else the built-in one that `described` names. */
export function rebuildStrategy<Made>(
  field: string,
  described: unknown,
  makers: StrategyMakers<Made>,
  given?: Made,
): Made {
  if (given !== undefined) return given;
  if (!isRecord(described) || typeof described.name !== 'string') {
    refuse('invalid-option', field, 'a name with parameters', described);
  }
  if (described.builtIn === false || !Object.hasOwn(makers, described.name)) {
    const problem =
      described.builtIn === false
        ? 'has the name of a built-in strategy, but is another'
        : `is not built in (${Object.keys(makers).join(', ') || 'none is'})`;
    throw new TilemergeError('invalid-option', `${field} ${show(described.name)} ${problem}: pass it as { ${field} }`);
  }
  return makers[described.name]!(described.parameters as never);
}

type Rules = Record<string, unknown>;

/**
 * Release 0.1.0 did not mark a changed strategy with `builtIn: false`, nor did 0.2.0 mark a changed game. So what has
 * the mark also opens what lacks it.
 */
export function isSameRule(saved: unknown, current: unknown, name?: string): boolean {
  if (sameData(saved, current)) return true;
  if (!isRecord(current)) return name === 'builtIn' && current === false && saved === undefined;
  const { builtIn, ...unmarked } = current;
  return builtIn === false && sameData(saved, unmarked);
}

/** Names the first rule in which two descriptions differ, or gives `null` if they agree. */
export function differenceInRules(saved: Rules, current: Rules, isSame = isSameRule): string | null {
  for (const name of [...Object.keys(current), ...Object.keys(saved)]) {
    const [theirs, ours] = [saved, current].map((rules) => (Object.hasOwn(rules, name) ? rules[name] : undefined));
    if (isSame(theirs, ours, name)) continue;
    return name === 'builtIn' && theirs === false
      ? 'it comes from a copy of the game in which a function was replaced'
      : `its ${show(name)} is ${show(theirs, 3)}, but this game's is ${show(ours, 3)}`;
  }
  return null;
}

export function checkDescription(field: string, description: unknown): void {
  if (!isRecord(description) || typeof description.game !== 'string' || !isRecord(description.rules)) {
    refuse('invalid-option', field, '{ game, rules }', description);
  }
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
