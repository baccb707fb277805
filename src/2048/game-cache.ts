// What is worked out from a game's options, such as a player's row slides, belongs to that game and goes with it.
import { capabilitiesOf, type Capabilities, type Declaring } from '../core/contracts/capabilities';
import { refuseCopy, refuseLapsed } from '../core/contracts/copies';
import { checkMethods, isRecord, refuse } from '../core/validation/checks';
import { show } from '../core/validation/show';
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

/** The rules for a `user` that plays by them, and never calls the functions of the game. */
export function rulesetInPlaceOf(game: Game2048 | PowerUpGame, user: string, otherWay: string): Ruleset {
  const rules = rulesetOf(game);
  if (!game.capabilities) refuse('invalid-option', 'game', 'a game from create2048 or withPowerUps', game);
  refuseCopy(game, user, `pass the original game, give your rules to create2048 as strategies, or ${otherWay}`);
  return rules;
}

/** For what has to know every tile that may spawn. */
export function checkListsSpawns({ options: { spawnPolicy } }: Game2048 | PowerUpGame, purpose: string): void {
  refuseLapsed('spawnPolicy', spawnPolicy, 'outcomes');
  const field = `outcomes in spawnPolicy ${show(spawnPolicy.name)}`;
  if (!spawnPolicy.outcomes) refuse('invalid-option', field, `a function that lists ${purpose}`, undefined);
}
