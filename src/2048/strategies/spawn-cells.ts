// Where a built-in policy lets a tile appear. Each list is in reading order, which the game of a seed depends on.
import { cellsWhere, WALL, type Cell } from '../rules/board';
import { isVertical } from '../rules/direction';
import type { SpawnContext } from './contracts';

export function anywhere({ board }: SpawnContext): Cell[] {
  return cellsWhere(board, (value) => value === 0);
}

function emptyOrAnywhere(context: SpawnContext, cells: readonly Cell[]): Cell[] {
  const empty = cells.filter(({ row, column }) => context.board[row]![column] === 0);
  return empty.length > 0 ? empty.sort((a, b) => a.row - b.row || a.column - b.column) : anywhere(context);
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
      edge.push(cell);
      break;
    }
  }
  return emptyOrAnywhere(context, edge);
}

export function behindMovedLines(context: SpawnContext): Cell[] {
  const ends = (context.movedLines ?? []).map(({ last }) => last);
  return emptyOrAnywhere(context, ends);
}
