import { byName, checkRebuilt, rebuildStrategy, rulesOf, type GameDescription } from '../core/saves/description';
import { describeSave } from '../core/saves/save';
import { checkOptions, refuse } from '../core/validation/checks';
import type { BabylonGame } from './api';
import { createBabylon } from './game';
import { sameColor, sameHeight, sameHeightOrColor } from './merge-rules';
import type { BabylonOptions } from './options';

function isNamedPair(value: unknown): boolean {
  return Array.isArray(value) && typeof value[0] === 'string';
}

/**
 * Makes the game that a description or a save belongs to.
 *
 * @param source - A game's `description`, or the text of a save, a saved history or a replay.
 * @param strategies - The merge rule, if it is your own.
 * @throws `invalid-option` if the rules are not Babylon's or name a rule that is neither built in nor given,
 * `invalid-save` for text that is no save, `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import { createBabylon, rebuildBabylon, sameColor } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ tiles: { R: 4 }, mergeRule: sameColor });
 * const text = game.save(game.start());
 * rebuildBabylon(text).load(text); // => game.start()
 * ```
 * @since 0.1.0
 */
export function rebuildBabylon(
  source: GameDescription | string,
  strategies: Pick<BabylonOptions, 'mergeRule'> = {},
): BabylonGame {
  checkOptions(strategies, ['mergeRule'], 'strategies');
  const rules = rulesOf(typeof source === 'string' ? describeSave(source) : source, 'babylon');
  const { tiles, misere } = rules as { tiles: unknown; misere?: boolean };
  if (!Array.isArray(tiles) || !tiles.every(isNamedPair)) {
    refuse('invalid-option', 'tiles', 'a list of [colour, count] pairs', tiles);
  }
  const makers = byName(sameHeightOrColor, sameHeight, sameColor);
  const mergeRule = rebuildStrategy('mergeRule', rules.mergeRule, makers, strategies.mergeRule);
  return checkRebuilt(rules, createBabylon({ tiles: Object.fromEntries(tiles), mergeRule, misere }));
}
