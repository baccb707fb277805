// The fast way to find a position's weights: on 4×4 with 16 levels, a tuple is a few bits of two packed rows.
import type { Size } from '../../2048/rules/board';
import { sameData } from '../../core/validation/json';
import { flipBlocks, leftColumns, PACKED_TILES, rightColumns } from '../boards/packed-board';
import { symmetriesOf } from '../boards/symmetries';
import { Entry, tableSize, type Layout } from './layout';

export type PlaceFinder = (cells: Int32Array, levelOfCode: readonly number[], places: Int32Array, at: number) => void;

/** Reverses both rows of a half. */
function mirror(half: number): number {
  return (
    ((half & 0x000f000f) << 12) |
    ((half & 0x00f000f0) << 4) |
    ((half >>> 4) & 0x00f000f0) |
    ((half >>> 12) & 0x000f000f)
  );
}

/** Writes rows 0 and 1 of a board and of that board upside down, and eight places on their rows 1 and 2. */
function writeRowPairs(pairs: Int32Array, at: number, top: number, bottom: number): void {
  pairs[at] = top;
  pairs[at + 1] = (bottom >>> 16) | (bottom << 16);
  pairs[at + 8] = (top >>> 16) | (bottom << 16);
  pairs[at + 9] = (bottom & 0xffff) | (top & ~0xffff);
}

/** `undefined` unless each table is of the left ends of rows 0 and 1, or 1 and 2, in all eight symmetries. */
export function createPackedFinder(layout: Layout, size: Size): PlaceFinder | undefined {
  if (size.rows !== 4 || size.columns !== 4 || layout.tiles.length !== PACKED_TILES) return undefined;
  const listed: number[] = [];
  let start = 0;
  for (const table of layout.tables) {
    const [first = 0] = table[0]!;
    const upper = table[0]!.filter((cell) => cell < first + 4).length;
    const cells = table[0]!.map((_, place) => first + (place < upper ? place : 4 + place - upper));
    const expected = symmetriesOf(size).map((sources) => cells.map((cell) => sources[cell]));
    if ((first !== 0 && first !== 4) || cells.length > upper + 4 || !sameData(table, expected)) return undefined;
    const upperMask = 16 ** upper - 1;
    listed.push(start, 2 * first, upperMask, 16 - 4 * upper, 16 ** cells.length - 1 - upperMask);
    start += tableSize(layout, table);
  }
  const tables = Int32Array.from(listed);
  const pairs = new Int32Array(16);
  return (cells, levelOfCode, places, at) => {
    let top = 0;
    let bottom = 0;
    for (let cell = 7; cell >= 0; cell--) {
      top = (top << 4) | levelOfCode[cells[cell]!]!;
      bottom = (bottom << 4) | levelOfCode[cells[cell + 8]!]!;
    }
    const left = leftColumns(flipBlocks(top), flipBlocks(bottom));
    const right = rightColumns(flipBlocks(top), flipBlocks(bottom));
    writeRowPairs(pairs, 0, top, bottom);
    writeRowPairs(pairs, 2, mirror(top), mirror(bottom));
    writeRowPairs(pairs, 4, left, right);
    writeRowPairs(pairs, 6, mirror(left), mirror(right));
    for (let from = 0; from < tables.length; from += 5) {
      const tableStart = tables[from]!;
      const upperMask = tables[from + 2]!;
      const shift = tables[from + 3]!;
      const lowerMask = tables[from + 4]!;
      for (let index = tables[from + 1]!, end = index + 8; index < end; index++) {
        const pair = pairs[index]!;
        places[at++] = Math.imul(Entry.Fields, tableStart + ((pair & upperMask) | ((pair >> shift) & lowerMask)));
      }
    }
  };
}
