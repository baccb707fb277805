// Where on a board the tuples of a network lie. Cells are numbered in reading order.
import type { Size } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';

type Shape = readonly [upper: number, lower: number, below?: number];

/**
 * A shape lies in two lines side by side, and is given by their lengths. On a grid it may have one cell in a third line,
 * which is given by its place. The second set is that of Yeh and others (2016).
 */
export const SHAPES: readonly (readonly Shape[])[] = [
  [
    [4, 2],
    [3, 3],
    [3, 2, 0],
    [3, 2, 1],
    [3, 2, 2],
    [2, 3, 1],
  ],
  [
    [4, 2],
    [3, 3],
  ],
  [
    [4, 1],
    [3, 2],
  ],
  [
    [4, 0],
    [2, 2],
  ],
  [
    [3, 0],
    [2, 1],
  ],
];

/** The shape in each place of the board's top left quarter, and that in all eight orientations. */
function onGrid([upper, lower, below]: Shape, { rows, columns }: Size): number[][] {
  const placements: number[][] = [];
  for (let orientation = 0; orientation < 8; orientation++) {
    const [height, width] = orientation & 4 ? [columns, rows] : [rows, columns];
    const cellAt = (down: number, across: number): number => {
      const [first, second] = [
        orientation & 2 ? height - 1 - down : down,
        orientation & 1 ? width - 1 - across : across,
      ];
      return orientation & 4 ? second * columns + first : first * columns + second;
    };
    const run = (down: number, left: number, length: number): number[] =>
      Array.from({ length: Math.min(length, width) }, (_, place) => cellAt(down, left + place));
    const lines = below !== undefined ? 3 : lower > 0 ? 2 : 1;
    for (let top = 0; 2 * top <= height - lines; top++) {
      for (let left = 0; 2 * left <= Math.max(0, width - Math.max(upper, lower)); left++) {
        const third = below === undefined ? [] : run(top + 2, left + below, 1);
        placements.push([...run(top, left, upper), ...run(top + 1, left, lower), ...third]);
      }
    }
  }
  return placements;
}

/** The shape on each stretch of a line. Its lower part is one step away from the upper, in any other direction. */
function onLines([upper, lower]: Shape, { lines }: PlainRules): number[][] {
  const steps = lines.map(
    (ofDirection) => new Map(ofDirection.flatMap((line) => line.map((cell, place) => [cell, line[place + 1]]))),
  );
  return lines.flat().flatMap((line) =>
    line.slice(0, Math.max(1, line.length - upper + 1)).flatMap((_, first) => {
      const run = line.slice(first, first + upper);
      const besides = steps.map((step) => run.slice(0, lower).map((cell) => step.get(cell)));
      const whole = besides.filter((cells) => cells.every((cell) => cell !== undefined && !line.includes(cell)));
      return [run, ...whole.map((cells) => [...run, ...(cells as number[])])];
    }),
  );
}

export function placementsOf(shape: Shape, rules: PlainRules): number[][] {
  if (!rules.geometry) return onGrid(shape, rules.size);
  return shape[2] === undefined ? onLines(shape, rules) : [];
}
