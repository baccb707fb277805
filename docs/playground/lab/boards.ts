import { create2048, WALL, type Board, type Game2048, type Geometry, type State2048 } from 'tilemerge/2048';

/** On a board larger than 12 × 12, the tiles cannot be read on a phone. */
export const MAX_CELLS = 144;

export type AnyGame = Game2048<State2048, string>;

/** A state, with what it takes to draw it without the code and to go on under other code. Older games lack that. */
export interface LabState extends State2048 {
  readonly geometry?: Geometry | undefined;
  /** How many moves have been played. */
  readonly moves?: number;
  /** The version of the code that judged whether it is won. */
  readonly version?: string;
}

/** Two boards with the same size and walls have the same shape, and a game can go on from one to the other. */
export function shapeOf(board: Board): string {
  return board.map((cells) => cells.map((cell) => (cell === WALL ? '#' : '.')).join('')).join('/');
}

/** The reader's game stays in a worker. This one has the same cells and directions, which is all that a drawing needs. */
export function standInFor({ board, geometry }: LabState): AnyGame {
  const size = { rows: board.length, columns: board[0]!.length };
  const walls = board.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === WALL ? [{ row, column }] : [])),
  );
  return create2048<string>({ size, geometry, walls, startTiles: 0 });
}

/** Whether a stored value has a board and a score to show. The game checks the rest when it resumes. */
export function isDrawable(value: unknown): value is LabState {
  try {
    const { board, score, moves = 0 } = value as LabState;
    if (board.length * board[0]!.length > MAX_CELLS) return false;
    standInFor(value as LabState).fromBoard(board);
    return [score, moves].every((count) => Number.isSafeInteger(count) && count >= 0);
  } catch {
    return false;
  }
}
