// The boards that the laws of a score rule, a goal and an effect are tried on.
import { symmetriesOf } from '../../2048/geometry/symmetries';
import { emptyGrid, WALL, type Board } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import type { Random } from '../../core/random/source';
import { own } from '../../core/validation/own';
import { checkTiles, CLASSIC_TILES, fillGrid } from '../arbitraries/boards';
import { pick } from '../laws';
import { shrinkCells } from '../shrink';

/** The cells of a board in reading order, without its walls. */
export type Cells = readonly number[];

export interface BoardCases {
  readonly tiles: readonly number[];
  /** The empty board, each tile alone, and then random boards. */
  readonly cases: readonly Cells[];
  boardOf(cells: Cells): Board;
  smallest(cells: Cells, breaks: (other: Cells) => boolean): Cells;
  /** Each way to mirror or turn a board that keeps its lines and walls. */
  readonly mirrors: readonly ((board: Board) => Board)[];
}

export function boardCases(
  rules: PlainRules,
  given: unknown = CLASSIC_TILES,
  run: { numRuns: number; random: Random },
): BoardCases {
  const { numRuns, random } = run;
  const tiles = checkTiles(given);
  const empty = emptyGrid(rules);
  const length = empty.flat().filter((value) => value !== WALL).length;
  const alone = [0, ...tiles].map((tile) => Array.from({ length }, (_, cell) => (cell === 0 ? tile : 0)));
  // Every other board has only two kinds of tile, or hardly any would merge.
  const randomCells = (_: unknown, index: number): Cells => {
    const kinds = index % 2 === 0 ? tiles : [pick(random, tiles), pick(random, tiles)];
    return Array.from({ length }, () => pick(random, [0, pick(random, kinds)]));
  };
  const mirror =
    (sources: Int32Array) =>
    (board: Board): Board => {
      const values = board.flat();
      return own(board.map((cells, row) => cells.map((_, column) => values[sources[row * cells.length + column]!]!)));
    };
  return {
    tiles,
    cases: [...alone, ...Array.from({ length: numRuns }, randomCells)],
    boardOf: (cells) => own(fillGrid(empty, cells)),
    smallest: (cells, breaks) => shrinkCells(cells, tiles, (other) => other.length === length && breaks(other)),
    mirrors: symmetriesOf(rules).slice(1).map(mirror),
  };
}
