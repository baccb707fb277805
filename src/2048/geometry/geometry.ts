// A geometry as users give it, and as a save holds it.
import { describeStrategy } from '../../core/contracts/strategy';
import { checkInteger, checkList, isRecord, refuse } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import { checkCell, checkSize, emptyGrid, type Cell, type Size } from '../rules/board';
import { gridLines } from './grid';

/**
 * The shape of a board: which cells form the lines of which directions. It is plain data. Pass it to {@link create2048}
 * as `geometry`.
 *
 * @typeParam Move - The names of its directions.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 *
 * // Tiles slide around the corner, either way. The fourth cell is on no line, and so is a wall.
 * const corner = [{ row: 0, column: 1 }, { row: 0, column: 0 }, { row: 1, column: 0 }];
 * const lines = { clockwise: [corner], back: [[...corner].reverse()] };
 * const game = create2048({ geometry: { name: 'corner', size: { rows: 2, columns: 2 }, lines } });
 * game.slide([[2, 0], [2, -1]], 'clockwise').board; // => [[0, 4], [0, -1]]
 * ```
 * @see [Writing a geometry](../../../docs/custom-rules.md#a-geometry)
 * @since 0.3.0
 */
export interface Geometry<Move extends string = string> {
  /** A name of your choice. */
  readonly name: string;
  /** The rows and columns of the board that holds its cells. A cell on no line at all is a wall. */
  readonly size: Size;
  /**
   * The lines of each direction. A line lists its cells, first the one that its tiles slide towards. It need not be
   * straight. The lines of one direction share no cell. There may be 30 directions, and 2²⁰ cells in all their lines.
   */
  readonly lines: Readonly<Record<Move, readonly (readonly Cell[])[]>>;
}

/** All that says which lines a board has. Without a geometry they are those of the grid. */
export interface Layout {
  readonly size: Size;
  readonly geometry?: Geometry<string> | undefined;
}

/** The players keep a bit for each direction in a small integer. */
const MAX_DIRECTIONS = 30;
const MAX_LINE_CELLS = 2 ** 20;

/** Checks a caller's geometry, and gives a frozen equal. */
export function checkedGeometry(geometry: Geometry<string>): Geometry<string> {
  if (!isRecord(geometry)) refuse('invalid-option', 'geometry', '{ name, size, lines }, such as hexagon(3)', geometry);
  describeStrategy('geometry', geometry, {});
  const field = `geometry ${show(geometry.name)}`;
  const size = checkSize(`${field}: size`, geometry.size);
  const given = Object.entries(isRecord(geometry.lines) ? geometry.lines : {});
  checkInteger(`${field}: the number of directions in lines`, given.length, 1, MAX_DIRECTIONS);
  let count = 0;
  const entries = given.map(([direction, lines]) => {
    // Messages and the command print these names as they are.
    if (!/^\P{C}{1,60}$/u.test(direction))
      refuse('invalid-option', `${field}: a direction`, '1 to 60 visible characters', direction);
    const used = emptyGrid({ size });
    const checkUnused = (place: string, given: unknown): Cell => {
      checkInteger(`${field}: the number of cells in lines`, ++count, 1, MAX_LINE_CELLS);
      const cell = checkCell(place, given, size);
      if (used[cell.row]![cell.column]!++) refuse('invalid-option', place, 'only once in its direction', cell);
      return cell;
    };
    return [
      direction,
      checkList(`${field}: lines.${direction}`, lines, (at, line) => checkList(at, line, checkUnused)),
    ];
  });
  checkInteger(`${field}: the number of cells in lines`, count, 1, MAX_LINE_CELLS);
  return own({ name: geometry.name, size, lines: Object.fromEntries(entries) });
}

/** By direction, the lines that no wall has cut yet. Cells are numbered in reading order. */
export function wholeLines({ size, geometry }: Layout): number[][][] {
  if (!geometry) return gridLines(size);
  return Object.values(geometry.lines).map((lines) =>
    lines.map((cells) => cells.map(({ row, column }) => row * size.columns + column)),
  );
}

/** The directions are a list, because their order counts and a database may reorder the fields of an object. */
export function describeGeometry(geometry: Geometry<string>): Json {
  const { name, size, lines } = geometry;
  return { name, directions: Object.keys(lines), lines: wholeLines({ size, geometry }) };
}
