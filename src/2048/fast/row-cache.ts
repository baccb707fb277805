import { isTileValue } from '../rules/board';
import type { Ruleset } from '../rules/ruleset';
import { ROW_MASK, TILE_BITS, TILE_MASK, tileAt } from './packed-row';

/** What a method gives where the cache cannot answer. Nothing ever saturates: the caller takes the plain path. */
export const NO_FIT = -1;

/** What `mobilityAt` says of a row, as bits that can be joined for several rows. With neither, it cannot move. */
export const MOVES = 1;
export const MAY_MOVE = 2;

/** Where things are in a slot. The compiler writes an enum into the code, which saves a tenth of a move. */
const enum Slot {
  /** The row, and above it which copy of the row this is. */
  Key = 0,
  /** Its slide to the first cell, and then that to the last. */
  Slides = 1,
  Mobility = 3,
  Fields = 4,
  RowBits = 20,
}

const FIRST_SLOTS = 32;
/** Frozen rows take most of the memory, so a game that is played only briefly keeps none. */
const SHARING_SLOTS = 1024;
/** This bounds a cache to about 7 MB. Ordinary play stays far below it. */
const MAX_SLOTS = 1 << 16;
/** The rows and columns before a move, and those after it. */
const SLOTS_PER_MOVE = 16;
/** So that a row is nearly always at the first place in the index where it is looked for. */
const PLACES_PER_SLOT = 4;
/** A slide has 11 bits for its place among the gains. */
const MAX_GAINS = 1 << 11;

/**
 * Remembers what the line function does to rows of four. It begins empty, and gives tiles their codes as it meets
 * them, so it suits any rule. Rows get slots in the order that they are met, so a game pays only for those.
 */
export class RowCache {
  readonly #rules: Ruleset;
  /** The tile of each code. */
  readonly #values = [0];
  readonly #gains = [0];
  /** Slot 0 holds no row. */
  #slots = Int32Array.of(NO_FIT);
  #count = 1;
  /** A hash index of the slots. */
  #index!: Uint16Array;
  #shift = 0;
  /** Frozen rows, shared by every board that has them, which saves four arrays and four freezes a move. */
  readonly #shared: (readonly number[] | undefined)[] = [];
  /** Whether it has run out of codes or slots, and should be replaced by an empty one before the next move. */
  isFull = false;

  constructor(rules: Ruleset) {
    this.#rules = rules;
    this.#resize(FIRST_SLOTS);
  }

  get sharesRows(): boolean {
    return this.#shared.length > 0;
  }

  packTile(value: unknown): number {
    const values = this.#values;
    for (let code = 0; code < values.length; code++) if (values[code] === value) return code;
    if (!isTileValue(value)) return NO_FIT;
    if (values.length <= TILE_MASK) return values.push(value) - 1;
    this.isFull = true;
    return NO_FIT;
  }

  /** A negative number if these are not four tiles that fit. */
  packRow(tiles: unknown): number {
    if (!Array.isArray(tiles) || tiles.length !== 4) return NO_FIT;
    let row = 0;
    for (let cell = 0; cell < 4; cell++) row |= this.packTile(tiles[cell]) << (cell * TILE_BITS);
    return row;
  }

  unpackRow(row: number): number[] {
    const values = this.#values;
    return [values[tileAt(row, 0)]!, values[tileAt(row, 1)]!, values[tileAt(row, 2)]!, values[tileAt(row, 3)]!];
  }

  /** The slot of a row. Each `copy`, from 0 to 3, has a slot of its own, and so an array of its own. */
  slotOf(row: number, copy: number): number {
    const key = row | (copy << Slot.RowBits);
    const slot = this.#index[Math.imul(key, 0x9e3779b1) >>> this.#shift]!;
    return this.#slots[Slot.Fields * slot + Slot.Key] === key
      ? slot
      : this.#index[this.#placeOf(key)] || this.#learn(key);
  }

  /** Only once `sharesRows`. */
  tilesAt(slot: number): readonly number[] {
    return this.#shared[slot] ?? this.#share(slot);
  }

  mobilityAt(slot: number): number {
    return this.#slots[Slot.Fields * slot + Slot.Mobility]!;
  }

  /** The slide of a row: `slide & ROW_MASK` is the row after it, and `gainOf` gives its score. */
  slideAt(slot: number, toLast: 0 | 1): number {
    return this.#slots[Slot.Fields * slot + Slot.Slides + toLast]!;
  }

  gainOf(slide: number): number {
    return this.#gains[slide >> Slot.RowBits]!;
  }

  /** The place in the index that leads to a key, or the free one where it belongs. */
  #placeOf(key: number): number {
    const index = this.#index;
    let place = Math.imul(key, 0x9e3779b1) >>> this.#shift;
    while (index[place] !== 0 && this.#slots[Slot.Fields * index[place]! + Slot.Key] !== key) {
      place = (place + 1) & (index.length - 1);
    }
    return place;
  }

  #share(slot: number): readonly number[] {
    return (this.#shared[slot] = Object.freeze(this.unpackRow(this.#slots[Slot.Fields * slot + Slot.Key]!)));
  }

  #learn(key: number): number {
    const row = key & ROW_MASK;
    const toFirst = this.#askRules(row, false);
    const toLast = this.#askRules(row, true);
    const mobility = (slide: number): number => (slide < 0 ? MAY_MOVE : (slide & ROW_MASK) === row ? 0 : MOVES);
    if (Slot.Fields * this.#count === this.#slots.length) this.#resize(2 * this.#count);
    const slot = this.#count++;
    this.#slots.set([key, toFirst, toLast, mobility(toFirst) | mobility(toLast)], Slot.Fields * slot);
    this.isFull ||= this.#count > MAX_SLOTS - SLOTS_PER_MOVE;
    return (this.#index[this.#placeOf(key)] = slot);
  }

  #askRules(row: number, toLast: boolean): number {
    const fromWall = (tiles: number[]): number[] => (toLast ? tiles.reverse() : tiles);
    try {
      const { tiles, gained } = this.#rules.slideLine(fromWall(this.unpackRow(row)));
      if (!this.#gains.includes(gained) && this.#gains.push(gained) > MAX_GAINS) this.isFull = true;
      const after = this.packRow(fromWall(tiles));
      return this.isFull ? NO_FIT : after | (this.#gains.indexOf(gained) << Slot.RowBits);
    } catch {
      return NO_FIT; // The plain path throws it again, if a move ever makes this slide.
    }
  }

  #resize(capacity: number): void {
    const old = this.#slots;
    this.#slots = new Int32Array(Slot.Fields * capacity);
    this.#slots.set(old);
    this.#index = new Uint16Array(PLACES_PER_SLOT * capacity);
    this.#shift = Math.clz32(this.#index.length - 1);
    for (let slot = 1; slot < this.#count; slot++)
      this.#index[this.#placeOf(old[Slot.Fields * slot + Slot.Key]!)] = slot;
    if (capacity >= SHARING_SLOTS) while (this.#shared.length < capacity) this.#shared.push(undefined);
  }
}
