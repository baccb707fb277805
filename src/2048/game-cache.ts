// What is worked out from a game's options, such as a player's row slides, belongs to that game and goes with it.
import { capabilitiesOf, type Capabilities, type Declaring } from '../core/contracts/capabilities';
import { checkMethods, isRecord, refuse } from '../core/validation/checks';
import type { Game2048 } from './api';
import type { Rules2048 } from './options';
import { createRuleset, type Ruleset } from './rules/ruleset';
import type { PowerUpGame } from './variants/power-ups';

type Maker<Made> = (options: Rules2048) => Made;

export interface CacheCapabilities extends Capabilities {
  /** A function is the key of its own result, so two copies of the package never read each other's. */
  readonly cache?: WeakMap<Maker<unknown>, unknown>;
}

/** `make(game.options)`, worked out once for a game and all its copies. */
export function cachedFor<Made>(
  game: Declaring<CacheCapabilities> & { readonly options: Rules2048 },
  make: Maker<Made>,
): Made {
  const cache = capabilitiesOf(game, ['options'])?.cache ?? new WeakMap();
  if (!cache.has(make)) cache.set(make, make(game.options));
  return cache.get(make) as Made;
}

export function rulesetOf(game: Game2048 | PowerUpGame): Ruleset {
  if (isRecord(game) && !isRecord(game.options))
    refuse('invalid-option', 'game', 'a game from create2048 or withPowerUps', game);
  checkMethods('game', game, ['step', 'slide']);
  return cachedFor(game as Game2048, createRuleset);
}
