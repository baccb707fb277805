import { describeStrategy } from '../core/contracts/strategy';
import type { GameDescription } from '../core/saves/description';
import { checkOptions, isRecord, refuse } from '../core/validation/checks';
import { own } from '../core/validation/own';
import { sameHeightOrColor, STACK_MERGE_RULE, type StackMergeRule } from './merge-rules';
import { checkTileCount, isColor } from './stack';

/**
 * The options of {@link createBabylon}.
 *
 * @since 0.1.0
 */
export interface BabylonOptions {
  /** How many tiles each colour has, in the order that they start in. By default `{ Y: 3, W: 3, G: 3, B: 3 }`. */
  readonly tiles?: Readonly<Record<string, number>>;
  /** Which stack may be put on which. By default {@link sameHeightOrColor}. */
  readonly mergeRule?: StackMergeRule;
  /**
   * With `true`, whoever has no move wins. By default that player loses.
   *
   * @since 0.2.0
   */
  readonly misere?: boolean;
}

function checkTiles(tiles: unknown): [string, number][] {
  if (!isRecord(tiles)) refuse('invalid-option', 'tiles', 'counts by colour, such as { Y: 3, W: 3 }', tiles);
  const counts = Object.entries(tiles) as [string, number][];
  let total = 0;
  for (const [color, count] of counts) {
    if (!isColor(color)) refuse('invalid-option', 'a colour in tiles', 'one capital letter from A to Z', color);
    if (!Number.isInteger(count) || count < 0)
      refuse('invalid-option', `tiles.${color}`, 'a whole number, 0 or more', count);
    checkTileCount((total += count));
  }
  if (total === 0) refuse('invalid-option', 'tiles', 'at least one tile', tiles);
  return counts.filter(([, count]) => count > 0);
}

export function resolveOptions(given: BabylonOptions): {
  options: Required<BabylonOptions>;
  description: GameDescription;
} {
  checkOptions(given, ['tiles', 'mergeRule', 'misere']);
  const { tiles = { Y: 3, W: 3, G: 3, B: 3 }, mergeRule = sameHeightOrColor, misere = false } = given;
  if (typeof misere !== 'boolean') refuse('invalid-option', 'misere', 'true or false', misere);
  // Left out at its default, so that the saves and digests of the standard game stay as they are.
  const variant = misere ? { misere } : undefined;
  // Described as pairs, because their order decides the start and some databases sort an object's keys.
  const counts = checkTiles(tiles);
  const rules = { tiles: counts, mergeRule: describeStrategy('mergeRule', mergeRule, STACK_MERGE_RULE), ...variant };
  const extras = { explain: 'function', ignoresBuriedTiles: 'boolean', treatsColorsAlike: 'boolean' };
  for (const [name, type] of Object.entries(extras)) {
    const value = mergeRule[name as keyof typeof extras];
    if (value !== undefined && typeof value !== type) refuse('invalid-option', `mergeRule.${name}`, `a ${type}`, value);
  }
  return {
    options: Object.freeze({ tiles: Object.freeze(Object.fromEntries(counts)), mergeRule, misere }),
    description: own({ game: 'babylon', rules }),
  };
}
