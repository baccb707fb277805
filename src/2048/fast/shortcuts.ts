import { capabilitiesOf } from '../../core/contracts/capabilities';
import type { Rules2048 } from '../options';
import type { BagCapabilities } from '../strategies/bag-spawn';
import type { TileScoreCapabilities } from '../strategies/score-rules';
import { toChances, type TileChance } from '../strategies/weights';

/** Which fast paths a game's rules allow. The reducer and the players ask here, and nowhere else. */
export interface Shortcuts {
  /** The tiles that spawn after a move, if each empty cell is as likely whatever has happened. */
  readonly uniform: readonly TileChance[] | undefined;
  /** The same for the start tiles. */
  readonly uniformAtStart: readonly TileChance[] | undefined;
}

/** The functions that a spawn policy's capabilities rest on. */
export const SPAWNING = ['spawn', 'outcomes', 'startMemory'];

/** Whether the board is 4×4, so that a row or a column fits in one integer. */
export function packsLines({ size }: Rules2048): boolean {
  return size.rows === 4 && size.columns === 4;
}

export function shortcutsOf({ spawnPolicy }: Rules2048): Shortcuts {
  const { uniform, uniformAtStart } = capabilitiesOf(spawnPolicy, SPAWNING) ?? {};
  return {
    uniform: uniform && toChances(uniform),
    uniformAtStart: uniformAtStart && toChances(uniformAtStart),
  };
}

/** The bag that the tiles come from, if the policy is just that. Only the players have a fast path for it. */
export function bagOf({ spawnPolicy }: Rules2048): BagCapabilities['bag'] {
  return capabilitiesOf<BagCapabilities>(spawnPolicy, SPAWNING)?.bag;
}

/** What one tile counts, if the score is the sum of that over the board. */
export function tilePointsOf({ scoreRule }: Rules2048): TileScoreCapabilities['tilePoints'] {
  return scoreRule && capabilitiesOf<TileScoreCapabilities>(scoreRule, ['scoreBoard'])?.tilePoints;
}
