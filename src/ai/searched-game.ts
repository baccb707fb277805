// The players search the rules in a game's `options`, and never call its functions.
import type { Game2048 } from '../2048/api';
import { bagOf, shortcutsOf, type Shortcuts } from '../2048/fast/shortcuts';
import { cachedFor, checkListsSpawns, rulesetInPlaceOf } from '../2048/game-cache';
import type { Rules2048 } from '../2048/options';
import { createRuleset, type Ruleset } from '../2048/rules/ruleset';
import type { BagCapabilities } from '../2048/strategies/bag-spawn';
import type { PowerUpGame } from '../2048/variants/power-ups';
import { flatLinesOf, type FlatLine } from './boards/flat-board';

/** A game's rules, with the fast paths that they allow. */
export interface SearchedRules extends Ruleset, Shortcuts {
  readonly bag: BagCapabilities['bag'];
  /** The lines of each of `DIRECTIONS` on a flat board. */
  readonly flatLines: readonly (readonly FlatLine[])[];
}

export function createSearchedRules(options: Rules2048): SearchedRules {
  const rules = createRuleset(options);
  return { ...rules, ...shortcutsOf(options), bag: bagOf(options), flatLines: flatLinesOf(rules) };
}

export function searchedRulesOf(game: Game2048 | PowerUpGame): SearchedRules {
  rulesetInPlaceOf(game, 'a player', 'search the copy with expectimax from tilemerge/search');
  checkListsSpawns(game, 'what may spawn, for a player to weigh');
  return cachedFor(game as Game2048, createSearchedRules);
}
