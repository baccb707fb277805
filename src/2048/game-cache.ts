// What is worked out from a game's options, such as a player's row slides, belongs to that game and goes with it.
import { capabilitiesOf, type Capabilities, type Declaring } from '../core/contracts/capabilities';
import { refuseCopy, refuseLapsed } from '../core/contracts/copies';
import { checkMethods, isRecord, refuse } from '../core/validation/checks';
import { show } from '../core/validation/show';
import type { Rules2048 } from './options';
import { createPlainRules, type PlainRules } from './rules/plain-rules';

interface CacheCapabilities extends Capabilities {
  /** A function is the key of its own result, so two copies of the package never read each other's. */
  readonly cache?: WeakMap<object, unknown>;
}

/** A game of 2048, with or without power-ups. */
export interface GameOfOptions extends Declaring<CacheCapabilities> {
  readonly options: Rules2048<string>;
}

function remember<Made>(game: GameOfOptions, key: object, make: () => Made): Made {
  const cache = capabilitiesOf(game, ['options'])?.cache ?? new WeakMap();
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Made;
}

export function plainRulesOf(game: GameOfOptions): PlainRules {
  if (isRecord(game) && !isRecord(game.options))
    refuse('invalid-option', 'game', 'a game from create2048 or withPowerUps', game);
  checkMethods('game', game, ['step', 'slide']);
  return remember(game, createPlainRules, () => createPlainRules(game.options));
}

/** What `make` gives for the game's rules, worked out once for a game and all its copies. */
export function cachedFor<Made>(game: GameOfOptions, make: (rules: PlainRules) => Made): Made {
  return remember(game, make, () => make(plainRulesOf(game)));
}

/** The rules for a `user` that plays by them, and never calls the functions of the game. */
export function rulesInPlaceOf(game: GameOfOptions, user: string, otherWay: string): PlainRules {
  const rules = plainRulesOf(game);
  if (!game.capabilities) refuse('invalid-option', 'game', 'a game from create2048 or withPowerUps', game);
  refuseCopy(game, user, `pass the original game, give your rules to create2048 as strategies, or ${otherWay}`);
  return rules;
}

/** For what has to know every tile that may spawn. */
export function checkListsSpawns({ options: { spawnPolicy } }: GameOfOptions, purpose: string): void {
  refuseLapsed('spawnPolicy', spawnPolicy, 'outcomes');
  const field = `outcomes in spawnPolicy ${show(spawnPolicy.name)}`;
  if (!spawnPolicy.outcomes) refuse('invalid-option', field, `a function that lists ${purpose}`, undefined);
}
