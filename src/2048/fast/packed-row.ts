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
