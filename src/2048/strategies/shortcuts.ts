// What a game's strategies declare about themselves, as far as the engine can use it.
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { isBuiltIn } from '../../core/contracts/strategy';
import type { Rules2048 } from '../options';
import type { Bag, BagCapabilities } from './bag-spawn';
import { SPAWN_POLICY } from './contracts';
import type { TileScoreCapabilities } from './score-rules';
import { toChances, type Chance } from './weights';

/** The functions that a spawn policy's capabilities rest on. */
export const SPAWNING = ['spawn', 'outcomes', 'startMemory'];

/** The tiles that spawn after a move, or at the start, if each empty cell is as likely whatever has happened. */
export function uniformTilesOf(
  { spawnPolicy }: Rules2048<string>,
  when: 'uniform' | 'uniformAtStart',
): Chance[] | undefined {
  const weights = capabilitiesOf(spawnPolicy, SPAWNING)?.[when];
  return weights && toChances(weights);
}

/** The bag that the tiles come from, if the policy is just that. */
export function bagOf({ spawnPolicy }: Rules2048<string>): Bag | undefined {
  return capabilitiesOf<BagCapabilities>(spawnPolicy, SPAWNING)?.bag;
}

/** Whether spawns may depend on how far the game has come: its spawn count or its score. */
export function mayGoByProgress({ spawnPolicy }: Rules2048<string>): boolean {
  const declared = capabilitiesOf(spawnPolicy, SPAWNING);
  return !declared || !isBuiltIn(spawnPolicy, SPAWN_POLICY) || declared.scripted === true;
}

/** What one tile counts, if the score is the sum of that over the board. */
export function tilePointsOf({ scoreRule }: Rules2048<string>): TileScoreCapabilities['tilePoints'] {
  return scoreRule && capabilitiesOf<TileScoreCapabilities>(scoreRule, ['scoreBoard'])?.tilePoints;
}

/** Whether a board is known to score the same as its mirror images. */
export function scoresEvenly(rules: Rules2048<string>): boolean {
  return !rules.scoreRule?.scoreBoard || tilePointsOf(rules) !== undefined;
}
