import { WALL } from '../rules/board';
import type { Ruleset } from '../rules/ruleset';
import { Row } from './packed-row';
import { slideRow } from './slide-row';

/** A slot is four integers. A slide is the row after it, or -1 if the plain path has to make it. */
export const enum Slot {
  /** The row, and above it which copy of the row this is. */
  Key = 0,
  /** Its slide to the first cell, and then that to the last. Above each is its place in `gains`. */
  Slides = 1,
  /** Not 0 if either slide is known to change it. */
  Moves = 3,
  Fields = 4,
}

/** This bounds a cache to about 5 MB. Ordinary play stays far below it. */
const MAX_SLOTS = 60_000;

/**
 * Remembers what the line function does to rows of four. It begins empty, and gives tiles their codes as it meets
 * them, so it suits any rule. Rows get slots in the order that they are met, so a game pays only for those.
 */
export class RowCache {
  /** What each code stands for. */
  readonly values = [0, WALL];
  readonly gains = [0];
  /** The first holds no row. */
  slots = Int32Array.of(-1, 0, 0, 0);
  /** Frozen rows by slot, shared by every board that has them, which saves four arrays and four freezes a move. */
  readonly shared: (readonly number[] | undefined)[] = [undefined];
  /** Whether it has run out of codes or slots, and should be replaced by an empty one before the next move. */
  isFull = false;
  /** A hash index of the slots. It is sparse, so that a row is nearly always at the first place where it is looked for. */
  #index = new Uint16Array(4);
  readonly #rules: Ruleset;

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  /** A negative number once the codes have run out. */
  pack(tiles: readonly number[]): number {
    return tiles.reduceRight((row, tile) => (row << 5) | this.codeOf(this.values, tile, 32), 0);
  }

  unpack(row: number): number[] {
    return [0, 5, 10, 15].map((shift) => this.values[(row >> shift) & 31]!);
  }

  /** The place of a value in a list, which gains it if it is new. -1 if it would be `limit` or more. */
  codeOf(list: number[], value: number, limit: number): number {
    let code = 0;
    while (code < list.length && list[code] !== value) code++;
    if (code < limit) return ((list[code] = value), code);
    this.isFull = true;
    return -1;
  }

  slotOf(key: number): number {
    const slot = this.#index[Math.imul(key, 0x9e3779b1) >>> Math.clz32(this.#index.length - 1)]!;
    return this.slots[Slot.Fields * slot] === key ? slot : this.#index[this.#placeOf(key)] || this.#learn(key);
  }

  /** The place in the index that leads to a key, or the free one where it belongs. */
  #placeOf(key: number): number {
    const index = this.#index;
    let place = Math.imul(key, 0x9e3779b1) >>> Math.clz32(index.length - 1);
    while (index[place] && this.slots[Slot.Fields * index[place]!] !== key) place = (place + 1) % index.length;
    return place;
  }

  #learn(key: number): number {
    const row = key & Row.Mask;
    const slides = [false, true].map((toLast) => {
      const fromWall = (tiles: number[]): number[] => (toLast ? tiles.reverse() : tiles);
      try {
        const { tiles, gained } = slideRow(this.#rules, fromWall(this.unpack(row)));
        return this.pack(fromWall(tiles)) | (this.codeOf(this.gains, gained, 2 ** 11) << Row.Bits);
      } catch {
        return -1; // The plain path throws it again, if a move ever makes this slide.
      }
    });
    const slot = this.shared.push(undefined) - 1;
    const old = this.slots;
    if (Slot.Fields * slot === old.length) {
      (this.slots = new Int32Array(2 * old.length)).set(old);
      this.#index = new Uint16Array(2 * old.length);
      for (let other = 1; other < slot; other++) this.#index[this.#placeOf(old[Slot.Fields * other]!)] = other;
    }
    const moves = slides.some((slide) => slide >= 0 && (slide & Row.Mask) !== row);
    this.slots.set([key, ...slides, +moves], Slot.Fields * slot);
    this.isFull ||= slot > MAX_SLOTS;
    return (this.#index[this.#placeOf(key)] = slot);
  }
}
