// What becomes of one line. Legal moves, game over, events, deltas, fast paths and players all ask this function.
import { checkInteger, refuse } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';
import type { MergeRule, SlideRule } from '../strategies/contracts';
import { isTileValue } from './board';

/** A line after its slide. */
export interface SlidLine {
  readonly tiles: number[];
  /** The points for its merges. */
  readonly gained: number;
  readonly moved: boolean;
}

export function checkedMerge(rule: MergeRule, front: number, back: number): number | null {
  // A slide rule may ask about an empty cell, but a merge rule is only ever given tiles.
  const merged = front && back ? rule.merge(front, back) : null;
  if (merged === null || isTileValue(merged)) return merged;
  const field = `what mergeRule ${show(rule.name)} makes of ${front} and ${back}`;
  if (Number.isInteger(merged) && merged > 0) checkInteger(field, merged, 1);
  return refuse('invalid-option', field, 'null or a positive whole number', merged);
}

/**
 * Slides a line towards place 0. Given `destinations`, it adds the place where each tile ends, in order. Tiles that end
 * in one place have merged.
 */
export type LineFunction = (line: readonly number[], destinations?: number[]) => SlidLine;

// The two things that a slide asks of the other rules.
export type Merge = (front: number, back: number) => number | null;
export type Points = (merged: number) => number;

/** The default: tiles go as far as they can. Each merges at most once, nearest the wall first. */
export function slideFully(
  merge: Merge,
  pointsFor: Points,
  line: readonly number[],
  destinations?: number[],
): SlidLine {
  const tiles = line.slice();
  let count = 0;
  let gained = 0;
  let moved = false;
  let front = 0; // The last tile placed, as long as it may still merge.
  for (let place = 0; place < line.length; place++) {
    const tile = line[place]!;
    if (tile === 0) continue;
    tiles[place] = 0;
    const merged = front === 0 ? null : merge(front, tile);
    if (merged === null) {
      tiles[count++] = front = tile;
    } else {
      tiles[count - 1] = merged;
      gained += pointsFor(merged);
      front = 0;
    }
    moved ||= place !== count - 1;
    destinations?.push(count - 1);
  }
  return { tiles, gained, moved };
}

/** Asks any other slide rule, and makes sure that its tiles are what its destinations make of the line. */
export function slideByRule(
  rule: SlideRule,
  merge: Merge,
  pointsFor: Points,
  line: readonly number[],
  destinations?: number[],
): SlidLine {
  const answer = rule.slide(line.slice(), merge);
  const field = (): string => `what slideRule ${show(rule.name)} makes of ${show(line)}`;
  const fail = (): never =>
    refuse('invalid-option', field(), '{ tiles, destinations } that agree, keep order and never go back', answer);
  const tiles = line.map(() => 0);
  let gained = 0;
  let moved = false;
  let last = 0;
  let merged = -1;
  line.forEach((tile, place) => {
    if (tile === 0) return;
    const end = answer?.destinations?.[place] as number;
    if (!(Number.isInteger(end) && end >= last && end <= place)) fail();
    if (tiles[end] === 0) tiles[end] = tile;
    else if (merged !== end) {
      const made = (tiles[(merged = end)] = answer.tiles?.[end] as number);
      if (!isTileValue(made)) checkInteger(`a tile in ${field()}`, made, 1);
      gained += pointsFor(made);
    }
    moved ||= end !== place;
    destinations?.push(end + 0);
    last = end;
  });
  return sameData(tiles, answer?.tiles) ? { tiles, gained, moved } : fail();
}
