import type { RevealedTile, Step } from '../2048/events/step';
import type { Cell } from '../2048/rules/board';
import { isRecord, refuse } from '../core/validation/checks';

export type Events = Pick<Step, 'slides' | 'merges' | 'changes' | 'spawns' | 'removed'>;

/** Fills in what `slide` and a referee's `{ spawn }` leave out, and checks that every cell is on the board. */
export function readEvents(step: Partial<Step<unknown>>, isOnBoard: (cell: Cell) => boolean): Events {
  const { slides = [], merges = [], changes = [], spawn, removed } = step;
  const { spawns = spawn ? [spawn, ...((spawn as RevealedTile).others ?? [])] : [] } = step;
  const fit = <Item>(list: readonly Item[], cellsOf: (item: Item) => Cell[]): boolean =>
    Array.isArray(list) && list.every((item) => item && cellsOf(item).every((cell) => cell && isOnBoard(cell)));
  const isWhole =
    isRecord(step) &&
    fit(slides, ({ from, to }) => [from, to]) &&
    fit(merges, (merge) => [merge, merge.front]) &&
    [changes, spawns, removed ? [removed] : []].every((list) => fit<Cell>(list, (cell) => [cell]));
  if (!isWhole) refuse('invalid-state', 'step', "what this game's step returned", step);
  return { slides, merges, changes, spawns, removed };
}
