import { checkListsSpawns, rulesInPlaceOf, type GameOfOptions } from '../2048/game-cache';
import type { PlainRules } from '../2048/rules/plain-rules';

/** The players search the rules in a game's `options`, and never call its functions. */
export function playerRulesOf(game: GameOfOptions): PlainRules {
  const rules = rulesInPlaceOf(game, 'a player', 'search the copy with expectimax from tilemerge/search');
  checkListsSpawns(game, 'what may spawn, for a player to weigh');
  return rules;
}
