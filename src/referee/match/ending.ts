import { isOver } from '../../core/contracts/legality';
import { isRecord } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';
import { seatToMove, type Adapter } from '../adapter';
import type { Seeds } from '../proof/hashes';

/**
 * How a match ended.
 *
 * @since 0.1.0
 */
export interface Ending {
  /** `'finished'` if no move was left. */
  readonly reason: 'finished' | 'resigned' | 'expired';
  /** Who resigned, or whom the match was waiting for when it expired. Empty if it finished. */
  readonly by: readonly string[];
}

/** How far a match has come. */
interface Standing {
  readonly players: readonly string[];
  readonly seeds: Seeds;
  readonly state: unknown;
}

export function isEnding(ending: unknown): ending is Ending {
  if (!isRecord(ending) || !Array.isArray(ending.by) || Object.keys(ending).length !== 2) return false;
  const { reason, by } = ending;
  const known = reason === 'finished' || reason === 'resigned' || reason === 'expired';
  return known && by.every((name) => typeof name === 'string');
}

/** The players who owe a seed or, once the game has started, the one who is to move. */
export function waitingFor(adapter: Adapter, { players, seeds, state }: Standing): string[] {
  return state === null ? players.filter((_, seat) => seeds[seat] === null) : [players[seatToMove(adapter, state)]!];
}

/** The ending that a state brings about by itself, if any. */
export function endingAt(adapter: Adapter, state: unknown): Ending | null {
  return state !== null && isOver(adapter, state) ? { reason: 'finished', by: [] } : null;
}

/** Why a match that has come this far cannot have ended so, or `null` if it can. */
export function whyImpossible(adapter: Adapter, { reason, by }: Ending, standing: Standing): string | null {
  const over = endingAt(adapter, standing.state) !== null;
  if (over !== (reason === 'finished')) {
    return `the ending is "${reason}", but the game is ${over ? 'over' : 'not over'} after the last move`;
  }
  const fits =
    reason === 'resigned'
      ? by.length === 1 && standing.players.includes(by[0]!)
      : sameData(by, over ? [] : waitingFor(adapter, standing));
  return fits ? null : `the match cannot have ${reason === 'resigned' ? 'been resigned' : reason} by ${show(by)}`;
}
