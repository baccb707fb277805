// Remembers what the line function does to rows of four. A cache begins empty, and gives tiles their codes as it meets
// them, so it suits any rule, and a game pays only for the rows that it has.
import { WALL } from '../rules/board';
import type { Ruleset } from '../rules/ruleset';
import { slideRow } from './slide-row';

/** A slot is five integers. */
export const enum Slot {
  /** The row, and above it which copy of the row this is. Its bits are turned over, so that 0 is a free slot. */
  Key = 0,
  /** The row after its slide to the first cell, and then after that to the last. -1 leaves it to the plain path. */
  Slides = 1,
  /** The points for each slide. */
  Gains = 3,
  Fields = 5,
}

/** A cache has from 2⁹ to 2¹⁷ slots, which bounds it to about 10 MB. Ordinary play stays far below that. */
const enum Size {
  Least = 9,
  Most = 17,
}

export interface RowCache {
  readonly rules: Ruleset;
  /** What each code stands for. */
  readonly values: number[];
  /** A hash table of rows. */
  readonly slots: Int32Array;
  /** Turns a 32-bit hash into the number of a slot. */
  readonly shift: number;
  /** Frozen rows by slot, shared by every board that has them, which saves four arrays and four freezes a move. */
  shared: (readonly number[] | undefined)[] | undefined;
  /** How many rows it has learnt. */
  count: number;
  /** Whether it is short of codes or slots, and has to be replaced before the next move. */
  isFull: boolean;
}

/** An empty cache, with room for more than `count` rows. */
export function createRowCache(rules: Ruleset, count = 0): RowCache {
  const bits = Math.min(Math.max(33 - Math.clz32(count), Size.Least), Size.Most);
  return {
    rules,
    values: [0, WALL],
    slots: new Int32Array(Slot.Fields << bits),
    shift: 32 - bits,
    shared: undefined,
    count: 0,
    isFull: false,
  };
}

/** -1 once the codes have run out. */
export function codeOf(cache: RowCache, tile: number): number {
  const { values } = cache;
  for (let code = 0; code < 32; code++) if ((values[code] ??= tile) === tile) return code;
  cache.isFull = true;
  return -1;
}

/** A negative number once the codes have run out. */
export function packRow(cache: RowCache, tiles: readonly number[]): number {
  return tiles.reduceRight((row, tile) => (row << 5) | codeOf(cache, tile), 0);
}

export function unpackRow({ values }: RowCache, row: number): number[] {
  return [0, 5, 10, 15].map((shift) => values[(row >> shift) & 31]!);
}

function learn(cache: RowCache, key: number, slot: number): void {
  const { slots } = cache;
  const start = Slot.Fields * slot;
  slots[start + Slot.Key] = ~key;
  for (const toLast of [0, 1]) {
    const fromWall = (tiles: number[]): number[] => (toLast ? tiles.reverse() : tiles);
    let slide = -1;
    try {
      const { tiles, gained } = slideRow(cache.rules, fromWall(unpackRow(cache, key)));
      slots[start + Slot.Gains + toLast] = gained;
      if (gained < 2 ** 31) slide = packRow(cache, fromWall(tiles));
    } catch {
      // The plain path throws it again, if a move ever makes this slide.
    }
    slots[start + Slot.Slides + toLast] = slide;
  }
  cache.isFull ||= 2 * Slot.Fields * ++cache.count > slots.length;
}

function search(cache: RowCache, key: number, slot: number): number {
  if (cache.slots[Slot.Fields * slot] === 0) learn(cache, key, slot);
  return cache.slots[Slot.Fields * slot] === ~key ? slot : search(cache, key, (slot + 1) & (-1 >>> cache.shift));
}

export function slotOf(cache: RowCache, key: number): number {
  const slot = Math.imul(key, 0x9e3779b1) >>> cache.shift;
  return cache.slots[Slot.Fields * slot] === ~key ? slot : search(cache, key, slot);
}
