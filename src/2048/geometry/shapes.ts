// The built-in geometries. Each is a set of points in layers, and a step for each direction.
import { checkInteger } from '../../core/validation/checks';
import { own } from '../../core/validation/own';
import { checkSize, type Cell, type Size } from '../rules/board';
import type { Geometry } from './geometry';
import type { Direction } from './grid';

/**
 * A move on a {@link hexagon}.
 *
 * @since 0.3.0
 */
export type HexagonDirection = 'up-left' | 'up-right' | 'left' | 'right' | 'down-left' | 'down-right';

/**
 * A move in a {@link cube}.
 *
 * @since 0.3.0
 */
export type CubeDirection = Direction | 'front' | 'back';

/**
 * A move on a {@link diagonalGrid}.
 *
 * @since 0.3.0
 */
export type DiagonalDirection = Direction | 'up-left' | 'up-right' | 'down-left' | 'down-right';

type Step = readonly [rows: number, columns: number, layers?: number];

export const HEXAGON = 'tilemerge/hexagon';
export const CUBE = 'tilemerge/cube';

const MAX_HEXAGON_SIDE = 128;
const MAX_CUBE_SIDE = 32;
const MAX_DIAGONAL_SIDE = 256;

const GRID_STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

/** The layers lie side by side on the board. `has` says which cells of a layer exist. */
function straightLines<Move extends string>(
  name: string,
  { rows, columns }: Size,
  layers: number,
  steps: Readonly<Record<Move, Step>>,
  has: (row: number, column: number) => boolean = () => true,
): Geometry<Move> {
  const isInside = (row: number, column: number, layer: number): boolean =>
    Math.min(row, column, layer) >= 0 && row < rows && column < columns && layer < layers && has(row, column);

  function linesTowards([down, across, deeper = 0]: Step): Cell[][] {
    const lines: Cell[][] = [];
    for (let cell = 0; cell < rows * layers * columns; cell++) {
      let [row, layer, column] = [
        Math.floor(cell / (layers * columns)),
        Math.floor(cell / columns) % layers,
        cell % columns,
      ];
      // A line begins at a cell that has nowhere to go.
      if (isInside(row + down, column + across, layer + deeper)) continue;
      const line: Cell[] = [];
      for (; isInside(row, column, layer); row -= down, column -= across, layer -= deeper)
        line.push({ row, column: layer * columns + column });
      if (line.length > 0) lines.push(line);
    }
    return lines;
  }

  const lines = Object.entries<Step>(steps).map(([direction, step]) => [direction, linesTowards(step)]);
  return own({ name, size: { rows, columns: layers * columns }, lines: Object.fromEntries(lines) });
}

/**
 * A hexagon with six directions. Its board has `2 * side - 1` rows and columns, and walls in the top right and bottom
 * left corners. To draw it, centre each row without its walls.
 *
 * @param side - The cells along one edge, from 2 to 128.
 * @throws `invalid-option` for an invalid side, `limit-exceeded` for one past 128.
 * @example
 * ```ts
 * import { create2048, hexagon } from 'tilemerge/2048';
 *
 * const game = create2048({ geometry: hexagon(2) });
 * game.slide([[2, 0, -1], [0, 2, 0], [-1, 0, 0]], 'down-right').board; // => [[0, 0, -1], [0, 0, 0], [-1, 0, 4]]
 * ```
 * @see [Hexagons, cubes and diagonals](../../../docs/variants.md#hexagons-cubes-and-diagonals)
 * @since 0.3.0
 */
export function hexagon(side: number): Geometry<HexagonDirection> {
  const across = 2 * checkInteger('the side of a hexagon', side, 2, MAX_HEXAGON_SIDE) - 1;
  const steps = {
    'up-left': [-1, -1],
    'up-right': [-1, 0],
    left: [0, -1],
    right: [0, 1],
    'down-left': [1, 0],
    'down-right': [1, 1],
  } as const;
  return straightLines(
    HEXAGON,
    { rows: across, columns: across },
    1,
    steps,
    (row, column) => Math.abs(row - column) < side,
  );
}

/**
 * A cube, for 2048 in three dimensions. Its board has the layers side by side. `front` slides towards the layer on the
 * left and `back` away from it, and the usual four directions stay within a layer.
 *
 * @param side - The cells along one edge, from 2 to 32.
 * @throws `invalid-option` for an invalid side, `limit-exceeded` for one past 32.
 * @example
 * ```ts
 * import { create2048, cube } from 'tilemerge/2048';
 *
 * const game = create2048({ geometry: cube(2) });
 * game.slide([[2, 0, 2, 0], [0, 0, 0, 8]], 'front').board; // => [[4, 0, 0, 0], [0, 8, 0, 0]]
 * ```
 * @see [Hexagons, cubes and diagonals](../../../docs/variants.md#hexagons-cubes-and-diagonals)
 * @since 0.3.0
 */
export function cube(side: number): Geometry<CubeDirection> {
  checkInteger('the side of a cube', side, 2, MAX_CUBE_SIDE);
  return straightLines(CUBE, { rows: side, columns: side }, side, {
    ...GRID_STEPS,
    front: [0, 0, -1],
    back: [0, 0, 1],
  });
}

/**
 * The usual grid, on which tiles can also slide in the four diagonal directions.
 *
 * @param size - The side of a square board, or rows and columns, each from 2 to 256.
 * @throws `invalid-option` for an invalid size, `limit-exceeded` for a side past 256.
 * @example
 * ```ts
 * import { create2048, diagonalGrid } from 'tilemerge/2048';
 *
 * const game = create2048({ geometry: diagonalGrid(2) });
 * game.slide([[2, 4], [8, 2]], 'up-left').board; // => [[4, 4], [8, 0]]
 * ```
 * @see [Hexagons, cubes and diagonals](../../../docs/variants.md#hexagons-cubes-and-diagonals)
 * @since 0.3.0
 */
export function diagonalGrid(size: number | Size): Geometry<DiagonalDirection> {
  return straightLines('tilemerge/diagonal', checkSize('the size of a diagonal grid', size, MAX_DIAGONAL_SIDE), 1, {
    ...GRID_STEPS,
    'up-left': [-1, -1],
    'up-right': [-1, 1],
    'down-left': [1, -1],
    'down-right': [1, 1],
  });
}
