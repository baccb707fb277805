// A row of four cells in one integer: a 5-bit code a cell, the first cell lowest, and code 0 for an empty cell.

/** The compiler writes an enum into the code, which saves a tenth of a move. */
export const enum Row {
  Bits = 20,
  Mask = 0xfffff,
}

/** Turns four rows into four columns, in place. */
export function transpose(rows: Int32Array): void {
  // First the top right block of 2×2 cells changes places with the bottom left one.
  const a = (rows[0]! & 0x3ff) | (rows[2]! << 10);
  const b = (rows[1]! & 0x3ff) | (rows[3]! << 10);
  const c = (rows[0]! >> 10) | (rows[2]! & 0xffc00);
  const d = (rows[1]! >> 10) | (rows[3]! & 0xffc00);
  // Then the same happens within each block.
  rows[0] = (a & 0x7c1f) | ((b & 0x7c1f) << 5);
  rows[1] = ((a >> 5) & 0x7c1f) | (b & 0xf83e0);
  rows[2] = (c & 0x7c1f) | ((d & 0x7c1f) << 5);
  rows[3] = ((c >> 5) & 0x7c1f) | (d & 0xf83e0);
}

/** The lowest bit of each empty cell. */
export function gapsIn(row: number): number {
  return ~(row | (row >> 1) | (row >> 2) | (row >> 3) | (row >> 4)) & 0x8421;
}

/** The gaps of a row as four bits. The product brings bits 0, 5, 10 and 15 together at 12 to 15. */
export function gapBits(gaps: number): number {
  return (Math.imul(gaps, 0x1111) >> 12) & 15;
}

/** Counts the gaps in a sum of up to four rows' gaps. The product adds all the cells up in the last one. */
export function countGaps(gaps: number): number {
  return (Math.imul(gaps, 0x8421) >> 15) & 31;
}

/** The place of the set bit that has `rank` set bits below it. */
export function findBit(bits: number, rank: number): number {
  for (; rank > 0; rank--) bits &= bits - 1;
  return 31 - Math.clz32(bits & -bits);
}
