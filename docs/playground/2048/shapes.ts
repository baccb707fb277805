// The boards that the page offers: a grid such as 4 or 3x5, or a shape and its side, such as hexagon3.
import { cube, diagonalGrid, hexagon, type Geometry, type Size } from 'tilemerge/2048';
import { quote } from '../keeping/links';

const MAX_SIDE = 8;
const SHAPES = {
  hexagon: { make: hexagon, maxSide: 4, title: 'Hexagon' },
  cube: { make: cube, maxSide: 3, title: 'Cube' },
  diagonalGrid: { make: diagonalGrid, maxSide: MAX_SIDE, title: 'Diagonals' },
};

export interface BoardChoice {
  /** For a link or a save. */
  readonly name: string;
  /** For a player. */
  readonly title: string;
  /** The option of `create2048`, as source code. */
  readonly code: string;
  readonly size: Size;
  readonly shape?: keyof typeof SHAPES;
  readonly geometry?: Geometry;
}

export function readBoard(text: string): BoardChoice {
  for (const [shape, { make, maxSide, title }] of Object.entries(SHAPES)) {
    if (!text.startsWith(shape)) continue;
    const side = Number(text.slice(shape.length));
    if (!(Number.isInteger(side) && side >= 2 && side <= maxSide))
      throw new Error(`size must be from ${shape}2 to ${shape}${maxSide}, but got ${quote(text)}`);
    const geometry: Geometry = make(side);
    const names = { name: shape + side, title: `${title} ${side}`, code: `geometry: ${shape}(${side})` };
    return { ...names, size: geometry.size, shape: shape as keyof typeof SHAPES, geometry };
  }
  const [, high, wide = high] = /^(\d+)(?:[x×](\d+))?$/.exec(text) ?? [];
  const [rows, columns] = [Number(high), Number(wide)];
  if (![rows, columns].every((side) => side >= 2 && side <= MAX_SIDE))
    throw new Error(`size must be like 4, 3x5 or hexagon3, with 2 to ${MAX_SIDE} cells a side, but got ${quote(text)}`);
  return {
    name: `${rows}x${columns}`,
    title: `${rows} × ${columns}`,
    code: `size: { rows: ${rows}, columns: ${columns} }`,
    size: { rows, columns },
  };
}
