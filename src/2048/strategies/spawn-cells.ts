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
  const [rows, columns] = [board.length, board[0]!.length];
  const vertical = isVertical(direction);
  const [count, length] = vertical ? [columns, rows] : [rows, columns];
  const edge = Array.from({ length: count }, (_, line) => {
    for (let inwards = 0; ; inwards++) {
      const place = direction === 'up' || direction === 'left' ? length - 1 - inwards : inwards;
      const [row, column] = vertical ? [place, line] : [line, place];
      if (board[row]![column] !== WALL || inwards === length - 1) return { row, column };
    }
  });
  return emptyOrAnywhere(context, edge);
}

export function behindMovedLines(context: SpawnContext): Cell[] {
  const ends = (context.movedLines ?? []).map(({ last }) => last);
  return emptyOrAnywhere(context, ends);
}
