import type { Size } from '../../2048/rules/board';

/**
 * For each way to mirror or turn the board onto itself, the cell that each cell comes from. Slides respect them all
 * under any rule, since a rule sees each line from the wall that it slides to.
 */
export function symmetriesOf({ rows, columns }: Size): Int32Array[] {
  const symmetries: Int32Array[] = [];
  for (const transposed of rows === columns ? [false, true] : [false]) {
    for (const upsideDown of [false, true]) {
      for (const mirrored of [false, true]) {
        const sourceOf = (cell: number): number => {
          const row = upsideDown ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
          const column = mirrored ? columns - 1 - (cell % columns) : cell % columns;
          return transposed ? column * columns + row : row * columns + column;
        };
        symmetries.push(new Int32Array(rows * columns).map((_, cell) => sourceOf(cell)));
      }
    }
  }
  return symmetries;
}
