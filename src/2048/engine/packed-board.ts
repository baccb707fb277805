// A 4×4 board as two 32-bit halves. A cell is 4 bits, a row 16 with its first cell lowest; `top` holds rows 0 and 1.

export const ROWS = 1 << 16;
export const MAX_PACKED_CODE = 15;
/** In place of the slides of a row that cannot be slid on a packed board. */
export const UNFIT = -1;

// A board is transposed by `flipBlocks` on each half, and then `leftColumns` and `rightColumns`. With 0 for `mask` they
// leave it as it is, which saves a branch on the direction of a slide.

/** Mirrors each of the two 2×2 blocks of a half in its diagonal. */
export function flipBlocks(half: number, mask = -1): number {
  const swapped = (half ^ (half >>> 12)) & 0x0000f0f0 & mask;
  return half ^ swapped ^ (swapped << 12);
}

/** Columns 0 and 1 as a half. */
export function leftColumns(top: number, bottom: number, mask = -1): number {
  return top ^ ((((top >>> 8) ^ bottom) & 0x00ff00ff & mask) << 8);
}

/** Columns 2 and 3 as a half. */
export function rightColumns(top: number, bottom: number, mask = -1): number {
  return bottom ^ (((top >>> 8) ^ bottom) & 0x00ff00ff & mask);
}

/** The lowest bit of each empty cell. */
export function emptyCells(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & 0x11111111;
}

export function countEmpty(top: number, bottom: number): number {
  // The product adds all eight marks up in its highest cell.
  return (Math.imul(emptyCells(top), 0x11111111) >>> 28) + (Math.imul(emptyCells(bottom), 0x11111111) >>> 28);
}

/** A half from the table entries of its two rows: slid left for a `shift` of 0, and right for 16. */
export function slidHalf(first: number, second: number, shift: number): number {
  return ((first >>> shift) & 0xffff) | ((second >>> shift) << 16);
}

export function rowOf(top: number, bottom: number, index: number): number {
  return ((index < 2 ? top : bottom) >>> (16 * index)) & 0xffff;
}

/** The number of the empty cell that has `index` empty cells before it. */
export function emptyCellAt(top: number, bottom: number, index: number): number {
  const indexBelow = index - (Math.imul(emptyCells(top), 0x11111111) >>> 28);
  // All bits are set if the cell is in the top half. A branch would be guessed wrong every other time.
  const isInTop = indexBelow >> 31;
  const half = (top & isInTop) | (bottom & ~isInTop);
  const indexInHalf = (index & isInTop) | (indexBelow & ~isInTop);
  // The product counts the empty cells up to each cell. The sum sets a cell's highest bit where that passes the index.
  const passed = Math.imul(emptyCells(half) + 7 - indexInHalf, 0x11111111) & 0x88888888;
  return ((31 - Math.clz32(passed & -passed)) >> 2) | (8 & ~isInTop);
}
