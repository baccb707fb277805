import { checkInteger, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { MergeRule } from '../strategies/merge-rules';
import { isTileValue } from './board';

export interface MergedLine {
  readonly tiles: number[];
  /** The sum of the tiles that merges made. */
  readonly gained: number;
  readonly moved: boolean;
}

/** Told of each tile in turn: where it was, where it ends, and whether it merged into the tile before it. */
export type LineObserver = (from: number, to: number, merged: boolean) => void;

function askRule(rule: MergeRule, front: number, back: number, pastLimitCounts: boolean): number | null {
  const merged = rule.merge(front, back);
  if (merged === null || isTileValue(merged)) return merged;
  const field = `what mergeRule ${show(rule.name)} makes of ${front} and ${back}`;
  if (!Number.isInteger(merged) || merged < 1)
    refuse('invalid-option', field, 'null or a positive whole number', merged);
  return pastLimitCounts ? merged : checkInteger(field, merged, 1);
}

/** A merge past the largest tile counts here, so that the error comes from the move that would make it. */
export function canMerge(rule: MergeRule, front: number, back: number): boolean {
  return askRule(rule, front, back, true) !== null;
}

/** Slides a line towards place 0. Each tile merges at most once, nearest the wall first. */
export function mergeLine(line: readonly number[], rule: MergeRule, observe?: LineObserver): MergedLine {
  const tiles: number[] = [];
  let gained = 0;
  let moved = false;
  let front = 0; // The last tile placed, as long as it may still merge.
  for (let place = 0; place < line.length; place++) {
    const tile = line[place]!;
    if (tile === 0) continue;
    const merged = front === 0 ? null : askRule(rule, front, tile, false);
    if (merged === null) {
      tiles.push(tile);
      front = tile;
    } else {
      tiles[tiles.length - 1] = merged;
      gained += merged;
      front = 0;
    }
    moved ||= place !== tiles.length - 1;
    observe?.(place, tiles.length - 1, merged !== null);
  }
  while (tiles.length < line.length) tiles.push(0);
  return { tiles, gained, moved };
}
