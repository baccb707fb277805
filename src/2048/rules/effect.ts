import { within } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { TileChange, TileMerge } from '../events/events';
import { thaw, toGrid, type Grid } from './board';
import type { PlainRules } from './plain-rules';

/** Asks the game's effect rule about a board that has just slid, and checks its answer. */
export function changesByEffect(rules: PlainRules, slid: Grid, direction: number, merges: TileMerge[]): TileChange[] {
  const rule = rules.effectRule!;
  const answer = rule.apply(thaw(slid), { direction: rules.directions[direction]!, merges });
  const changes: TileChange[] = [];
  within(`the answer of effectRule ${show(rule.name)}`, 'invalid-option', () => toGrid(answer, rules)).forEach(
    (cells, row) =>
      cells.forEach((to, column) => {
        const from = slid[row]![column]!;
        if (from !== to) changes.push({ row, column, from, to });
      }),
  );
  return changes;
}
