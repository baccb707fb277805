// A row of four cells in one integer: a 5-bit tile code a cell, the first cell lowest, and code 0 for an empty cell.
// Branches are few, because a processor cannot predict a random game.
export const TILE_BITS = 5;
export const TILE_MASK = 31;
export const ROW_MASK = 0xfffff;

export function tileAt(row: number, cell: number): number {
  return (row >> (cell * 5)) & 31;
}

/** The column of four rows that has this number, as a row. Four of them transpose a board. */
export function columnOf(a: number, b: number, c: number, d: number, cell: number): number {
  const shift = cell * 5;
  return ((a >> shift) & 31) | (((b >> shift) & 31) << 5) | (((c >> shift) & 31) << 10) | (((d >> shift) & 31) << 15);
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

/** The row that has this number, with a tile put in an empty cell of the board (0 to 15) if that cell is in it. */
export function withTileAt(row: number, index: number, cell: number, tile: number): number {
  return row | ((tile << ((cell & 3) * 5)) & ((((cell >> 2) ^ index) - 1) >> 31));
}
