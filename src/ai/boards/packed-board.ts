// A 4×4 board as two 32-bit halves. A cell is 4 bits, a row 16 with its first cell lowest; `top` holds rows 0 and 1.

export const ROWS = 1 << 16;
/** The tiles that fit a cell, besides the 0 of an empty one. */
export const PACKED_TILES = 15;

/** Mirrors each of the two 2×2 blocks of a half in its diagonal. */
export function flipBlocks(half: number): number {
  const swapped = (half ^ (half >>> 12)) & 0x0000f0f0;
  return half ^ swapped ^ (swapped << 12);
}

/** Columns 0 and 1 as a half, from two halves that went through `flipBlocks`. */
export function leftColumns(top: number, bottom: number): number {
  return (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
}

/** Columns 2 and 3, likewise. */
export function rightColumns(top: number, bottom: number): number {
  return ((top >>> 8) & 0x00ff00ff) | (bottom & ~0x00ff00ff);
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

/** Up to eight tiles as their codes. A tile without a code sets every bit above it. */
export function packHalf(tiles: readonly number[], codes: ReadonlyMap<number, number>): number {
  return tiles.reduce((packed, tile, cell) => packed | ((codes.get(tile) ?? -1) << (4 * cell)), 0);
}

export function reverseRow(row: number): number {
  return ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >>> 4) & 0xf0) | (row >>> 12);
}

/** The lowest bit of a half's empty cell, which has `index` empty cells before it. 0 if it has too few. */
export function nthEmptyCell(half: number, index: number): number {
  // The product counts the empty cells up to each cell. The sum sets a cell's highest bit where that passes `index`.
  const passed = Math.imul(emptyCells(half) + 7 - index, 0x11111111) & 0x88888888;
  return (passed & -passed) >>> 3;
}
