// A row of four cells in one integer: a 5-bit code a cell, the first cell lowest, and code 0 for an empty cell.

/** The compiler writes an enum into the code, which saves a tenth of a move. */
export const enum Row {
  Bits = 20,
  Mask = 0xfffff,
}

/** Turns four rows into four columns, in place. */
export function transpose(rows: Int32Array): void {
  const a = rows[0]!;
  const b = rows[1]!;
  const c = rows[2]!;
  const d = rows[3]!;
  for (let cell = 0, shift = 0; cell < 4; cell++, shift += 5) {
    rows[cell] =
      ((a >> shift) & 31) | (((b >> shift) & 31) << 5) | (((c >> shift) & 31) << 10) | (((d >> shift) & 31) << 15);
  }
}

/** Four bits, one for each empty cell. */
export function emptyCellsOf(row: number): number {
  const lowBits = ~(row | (row >> 1) | (row >> 2) | (row >> 3) | (row >> 4)) & 0x8421;
  // The product brings bits 0, 5, 10 and 15 together at 12 to 15.
  return (Math.imul(lowBits, 0x1111) >> 12) & 15;
}

/** How many of sixteen bits are set. */
export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x5555;
  bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
  bits = (bits + (bits >> 4)) & 0x0f0f;
  return (bits + (bits >> 8)) & 31;
}

/** The place of the set bit that has `rank` set bits below it. */
export function findBit(bits: number, rank: number): number {
  for (; rank > 0; rank--) bits &= bits - 1;
  return 31 - Math.clz32(bits & -bits);
}
