// The turns of player 1 in a duel, between a slide and the end of that move.
import { refuse } from '../../core/validation/checks';
import { countEmpty } from '../rules/board';
import { slideState, spawnContext } from '../rules/move';
import type { PlainRules } from '../rules/plain-rules';
import { contextAfter, listSpawns, spawnCountsIn, type Context } from '../rules/spawn';
import type { State2048 } from '../rules/state';
import type { Spawn } from '../strategies/contracts';
import type { DuelState } from './duel-api';
import { findTile, toMove } from './duel-tiles';

/** How far a move has come. */
export type Placing = Pick<DuelState<State2048, string>, 'position' | 'direction' | 'placed'>;

export interface Progress {
  /** Of the next tile. */
  readonly context: Context;
  /** The tiles so far, checked. */
  readonly placed: readonly Spawn[];
  /** How many more tiles may come. */
  readonly mostDue: number;
  /** Whether the move may end without another. */
  readonly mayEnd: boolean;
}

export function progressOf(rules: PlainRules, { position, direction, placed: given = [] }: Placing): Progress {
  const slid = position.won ? null : slideState(rules, position, direction!);
  if (!slid) refuse('invalid-state', 'state.direction', 'a slide that moves', direction);
  const counts = spawnCountsIn(rules, countEmpty(slid.board)).map(({ value }) => value);
  const fail = (): never => refuse('invalid-state', 'state.placed', 'tiles that may spawn after the slide', given);
  if (!Array.isArray(given) || given.length > counts.at(-1)!) fail();
  let context = spawnContext(rules, position, slid);
  const placed = Array.from(given, (move) => {
    const tile = findTile(listSpawns(rules.spawnPolicy, context), move) ?? fail();
    context = contextAfter(rules, context, tile);
    return toMove(tile);
  });
  return { context, placed, mostDue: counts.at(-1)! - placed.length, mayEnd: counts.includes(placed.length) };
}
