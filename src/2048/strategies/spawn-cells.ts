// Where a built-in policy lets a tile appear. Each list is in reading order, which the game of a seed depends on.
import { farEdgeOfGrid } from '../geometry/grid';
import { cellsWhere, WALL, type Board, type Cell } from '../rules/board';
import type { SpawnContext } from './contracts';

export function anywhere({ board }: SpawnContext): Cell[] {
  return cellsWhere(board, (value) => value === 0);
}

/** Adds a cell if it is empty. Without walls cells come in order, and a call of `sort` would take a tenth of a move. */
function addIfEmpty(empty: Cell[], board: Board, cell: Cell): void {
  if (board[cell.row]![cell.column] !== 0) return;
  let at = empty.length;
  for (; at > 0 && (empty[at - 1]!.row - cell.row || empty[at - 1]!.column - cell.column) > 0; at--)
    empty[at] = empty[at - 1]!;
  empty[at] = cell;
}

/** In each line, whole as the geometry has it, the cell furthest from where the tiles went that is not a wall. */
export function onFarEdge(context: SpawnContext): Cell[] {
  const { board, direction, geometry } = context;
  if (direction === null) return anywhere(context);
  const lastOpen = (line: readonly Cell[]): Cell[] =>
    line.filter(({ row, column }) => board[row]![column] !== WALL).slice(-1);
  const edge: Cell[] = [];
  for (const cell of geometry?.lines[direction]!.flatMap(lastOpen) ?? farEdgeOfGrid(board, direction))
    addIfEmpty(edge, board, cell);
  return edge.length > 0 ? edge : anywhere(context);
}

export function behindMovedLines(context: SpawnContext): Cell[] {
  const ends: Cell[] = [];
  for (const { last } of context.movedLines ?? []) addIfEmpty(ends, context.board, last);
  return ends.length > 0 ? ends : anywhere(context);
}
