// Where a built-in policy lets a tile appear. Each list is in reading order, which the game of a seed depends on.
import { cellsWhere, WALL, type Board, type Cell } from '../rules/board';
import { isVertical } from '../rules/direction';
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

/** In each row or column, the cell furthest from where the tiles went that is not a wall. */
export function onFarEdge(context: SpawnContext): Cell[] {
  const { board, direction } = context;
  if (direction === null) return anywhere(context);
  const vertical = isVertical(direction);
  const count = vertical ? board[0]!.length : board.length;
  const last = (vertical ? board.length : board[0]!.length) - 1;
  const edge: Cell[] = [];
  for (let line = 0; line < count; line++) {
    for (let inwards = 0; inwards <= last; inwards++) {
      const place = direction === 'up' || direction === 'left' ? last - inwards : inwards;
      const cell = vertical ? { row: place, column: line } : { row: line, column: place };
      if (board[cell.row]![cell.column] === WALL) continue;
      addIfEmpty(edge, board, cell);
      break;
    }
  }
  return edge.length > 0 ? edge : anywhere(context);
}

export function behindMovedLines(context: SpawnContext): Cell[] {
  const ends: Cell[] = [];
  for (const { last } of context.movedLines ?? []) addIfEmpty(ends, context.board, last);
  return ends.length > 0 ? ends : anywhere(context);
}
