import * as fc from 'fast-check';
import { create2048 } from '../../2048/game';
import { plainRulesOf } from '../../2048/game-cache';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { checkSide, emptyGrid, WALL, type Board, type Cell, type Grid, type Size } from '../../2048/rules/board';
import { checkedGeometry, type Geometry } from '../../2048/geometry/geometry';
import { GRID_DIRECTIONS, type Direction } from '../../2048/geometry/grid';
import { checkInteger, checkOptions, refuse } from '../../core/validation/checks';

/**
 * The options of {@link lines}.
 *
 * @since 0.1.0
 */
export interface LinesOptions {
  /** How many cells a line has, from 2 to 1,024. By default 4. */
  readonly length?: number;
  /** The values that a cell may hold, besides 0. By default the powers of two from 2 to 2048. */
  readonly tiles?: readonly number[];
}

/**
 * The options of {@link boards}.
 *
 * @since 0.1.0
 */
export interface BoardsOptions {
  /** The side of a square board, or rows and columns, each from 2 to 1,024. By default 4. */
  readonly size?: number | Size;
  /**
   * A geometry in place of `size`, as in `create2048`.
   *
   * @since 0.3.0
   */
  readonly geometry?: Geometry<string>;
  /** The cells that hold a wall, as in `create2048`. By default there are none. */
  readonly walls?: readonly Cell[];
  /** The values that a cell may hold, besides 0. By default the powers of two from 2 to 2048. */
  readonly tiles?: readonly number[];
}

export const CLASSIC_TILES = [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];

/** Checks a `tiles` option, and gives each value once, smallest first. */
export function checkTiles(tiles: unknown): number[] {
  if (!Array.isArray(tiles) || tiles.length === 0) {
    refuse('invalid-option', 'tiles', 'a list of one or more tiles, such as [2, 4]', tiles);
  }
  const values = Array.from(tiles, (tile, index) => checkInteger(`tiles[${index}]`, tile, 1));
  return [...new Set(values)].sort((a, b) => a - b);
}

/**
 * Cells drawn independently would hardly ever fill a board or put equal tiles side by side, so each list also draws
 * how empty it is and how many kinds of tile it has. Shrinking the kinds lowers all tiles at once, which keeps pairs.
 */
function cells(count: number, given: unknown = CLASSIC_TILES): fc.Arbitrary<number[]> {
  const tiles = checkTiles(given);
  const range = 16 * tiles.length;
  const draws = fc.array(fc.nat(range), { minLength: count, maxLength: count });
  const kinds = fc.integer({ min: 1, max: Math.ceil(1.5 * tiles.length) });
  const emptyShares = fc.constantFrom(0, 0.25, 0.5, 0.75);
  return fc.tuple(draws, kinds, emptyShares).map(([drawn, kindCount, emptyShare]) => {
    const lastEmpty = emptyShare * range;
    const used = Math.min(kindCount, tiles.length);
    return drawn.map((draw) =>
      draw <= lastEmpty ? 0 : tiles[Math.ceil(((draw - lastEmpty) * used) / (range - lastEmpty)) - 1]!,
    );
  });
}

export const BOARD_OPTION_NAMES = ['size', 'geometry', 'walls', 'tiles'];

/** The rules of the classic game on the board that the options ask for. */
export function rulesForBoard({ size, geometry, walls }: BoardsOptions): PlainRules {
  return plainRulesOf(create2048({ size, geometry, walls, startTiles: 0 }));
}

/** A board with these values, in reading order, in the cells that are not walls. */
export function fillGrid(empty: Board, values: readonly number[]): Grid {
  let next = 0;
  return empty.map((row) => row.map((value) => (value === WALL ? WALL : values[next++]!)));
}

/**
 * Generates rows or columns of 2048, from empty to full. They shrink towards empty cells and small tiles.
 *
 * @param options - The length and the tiles.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { lines } from 'tilemerge/testing';
 *
 * await fc.assert(fc.property(lines({ length: 6, tiles: [1, 2, 3] }), (line) => Math.max(...line) <= 3));
 * ```
 * @since 0.1.0
 */
export function lines(options: LinesOptions = {}): fc.Arbitrary<readonly number[]> {
  checkOptions(options, ['length', 'tiles']);
  const { length = 4, tiles } = options;
  return cells(checkSide('length', length), tiles);
}

/**
 * Generates boards of 2048, from empty to full and stuck. They shrink towards empty cells and small tiles.
 *
 * @param options - The size or geometry, the walls and the tiles.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { create2048 } from 'tilemerge/2048';
 * import { boards } from 'tilemerge/testing';
 *
 * const game = create2048({ size: 5 });
 * await fc.assert(fc.property(boards({ size: 5 }), (board) => game.slide(board, 'up').gained % 4 === 0));
 * ```
 * @since 0.1.0
 */
export function boards(options: BoardsOptions = {}): fc.Arbitrary<Board> {
  checkOptions(options, BOARD_OPTION_NAMES);
  const empty = emptyGrid(rulesForBoard(options));
  const openCells = empty.flat().filter((value) => value !== WALL).length;
  return cells(openCells, options.tiles).map((values) => fillGrid(empty, values));
}

/**
 * Generates the moves of a geometry. They shrink towards its first direction.
 *
 * @param geometry - The geometry.
 * @throws `invalid-option` for an invalid geometry, `limit-exceeded` for one that is too large.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { create2048, hexagon } from 'tilemerge/2048';
 * import { directions } from 'tilemerge/testing';
 *
 * const game = create2048({ geometry: hexagon(3) });
 * await fc.assert(fc.property(directions(hexagon(3)), (direction) => !game.play(game.start(), direction).over));
 * ```
 * @since 0.3.0
 */
export function directions<Move extends string>(geometry: Geometry<Move>): fc.Arbitrary<Move>;
/**
 * Generates the four moves of 2048. They shrink towards `'left'`, the easiest slide to read.
 *
 * @throws Nothing.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { create2048 } from 'tilemerge/2048';
 * import { directions } from 'tilemerge/testing';
 *
 * const game = create2048();
 * await fc.assert(fc.property(directions(), (direction) => !game.play(game.start(), direction).over));
 * ```
 * @since 0.1.0
 */
export function directions(): fc.Arbitrary<Direction>;
export function directions(geometry?: Geometry<string>): fc.Arbitrary<string> {
  if (geometry !== undefined) return fc.constantFrom(...Object.keys(checkedGeometry(geometry).lines));
  return fc.constantFrom(...GRID_DIRECTIONS.slice(2), ...GRID_DIRECTIONS.slice(0, 2));
}
