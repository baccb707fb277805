const CODE_BITS = 5;
const CODE_MASK = (1 << CODE_BITS) - 1;
const LONGEST_LINE = 6;
const FIRST_SLOT_BITS = 6;
const MOST_SLOT_BITS = 17;

/**
 * The codes in some cells as one integer: the first cell lowest, and above the last a 1 that tells their number. It is -1
 * if they are too many, or a code is too large.
 */
export function keyOf(cells: Int32Array, line: readonly number[]): number {
  if (line.length > LONGEST_LINE) return -1;
  let key = 1;
  let all = 0;
  for (let place = line.length - 1; place >= 0; place--) {
    const code = cells[line[place]!]!;
    key = (key << CODE_BITS) | code;
    all |= code;
  }
  return all >> CODE_BITS === 0 ? key : -1;
}

export function writeKey(cells: Int32Array, line: readonly number[], key: number): void {
  for (let place = 0; place < line.length; place++, key >>= CODE_BITS) cells[line[place]!] = key & CODE_MASK;
}

/**
 * A few values for the key of a line. A new line replaces the one in its slot. The cache begins small and grows while it
 * keeps missing, so a game pays only for the lines that it meets.
 */
export class LineCache<Entries extends Int32Array | unknown[]> {
  /** For each slot: its key, and then its values. */
  entries: Entries;
  readonly #List: new (length: number) => Entries;
  readonly #width: number;
  /** Turns a 32-bit hash into the number of a slot. */
  #shift = 32 - FIRST_SLOT_BITS;
  #misses = 0;

  /** `width` counts the key and its values. */
  constructor(List: new (length: number) => Entries, width: number) {
    this.#List = List;
    this.#width = width;
    this.entries = new List(width << FIRST_SLOT_BITS);
  }

  /** Where the key's slot begins in `entries`. It may hold another key. */
  slotOf(key: number): number {
    // Lines that differ only in their first cell lie close together, so the processor's cache holds more of them.
    const slot = (Math.imul(key >> CODE_BITS, 0x9e3779b1) >>> this.#shift) ^ (key & CODE_MASK);
    return Math.imul(this.#width, slot);
  }

  /** Takes a key and its values. A line that has no key is left out. */
  add(...entry: [number, ...Entries[number][]]): void {
    if (entry[0] < 0) return;
    if (this.#shift > 32 - MOST_SLOT_BITS && this.#width * ++this.#misses > 2 * this.entries.length) {
      this.entries = new this.#List(2 * this.entries.length);
      this.#shift--;
    }
    const slot = this.slotOf(entry[0]);
    for (let at = 0; at < entry.length; at++) this.entries[slot + at] = entry[at];
  }
}
