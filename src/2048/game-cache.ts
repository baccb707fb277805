// What is worked out from a game's options, such as a player's row slides, belongs to that game and goes with it.
import { capabilitiesOf, type Capabilities, type Declaring } from '../core/contracts/capabilities';
import { checkMethods, isRecord, refuse } from '../core/validation/checks';
import type { Game2048 } from './api';
import type { Rules2048 } from './options';
import { createRuleset, type Ruleset } from './rules/ruleset';
import type { PowerUpGame } from './variants/power-ups';

type Maker<Made> = (options: Rules2048) => Made;

export interface CacheCapabilities extends Capabilities {
  readonly cached?: <Made>(make: Maker<Made>) => Made;
}

/** A function is its own key, so two copies of the package never read each other's results. */
export function createCache(options: Rules2048): <Made>(make: Maker<Made>) => Made {
  const results = new WeakMap<Maker<unknown>, unknown>();
  return <Made>(make: Maker<Made>): Made => {
    if (!results.has(make)) results.set(make, make(options));
    return results.get(make) as Made;
  };
}

/** `make(game.options)`, worked out once for a game and all its copies. */
export function cachedFor<Made>(
  game: Declaring<CacheCapabilities> & { readonly options: Rules2048 },
  make: Maker<Made>,
): Made {
  return capabilitiesOf(game, ['options'])?.cached?.(make) ?? make(game.options);
}

export function rulesetOf(game: Game2048 | PowerUpGame): Ruleset {
  checkMethods('game', game, ['step', 'slide']);
  if (!isRecord(game.options)) refuse('invalid-option', 'game', 'a game from create2048 or withPowerUps', game);
  return cachedFor(game as Game2048, createRuleset);
}
