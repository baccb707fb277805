import { trackTiles, WALL, type Board, type State2048 } from 'tilemerge/2048';

/** On a larger board the tiles cannot be read on a phone. */
export const MAX_SIDE = 12;

/** Two boards with the same size and walls have the same shape, and a game can go on from one to the other. */
export function shapeOf(board: Board): string {
  return board.map((cells) => cells.map((cell) => (cell === WALL ? '#' : '.')).join('')).join('/');
}

/** Whether a stored value has a board and a score to show. The game checks the rest when it resumes. */
export function isDrawable(value: unknown): value is State2048 {
  try {
    const { board, score } = value as State2048;
    trackTiles(board);
    return Number.isSafeInteger(score) && score >= 0 && Math.max(board.length, board[0]!.length) <= MAX_SIDE;
  } catch {
    return false;
  }
}
