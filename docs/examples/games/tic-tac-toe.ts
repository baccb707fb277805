// The rules of tic-tac-toe, as a two-player game.
import type { TwoPlayerGame } from 'tilemerge';

/** Nine cells, row by row: X, O, or a dot for an empty one. X begins. */
export type Board = string;

export const emptyBoard: Board = '.........';

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const ROWS = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

const hasRow = (board: Board, mark: string) => ROWS.some((row) => row.every((cell) => board[cell] === mark));
const emptyCells = (board: Board) => CELLS.filter((cell) => board[cell] === '.');
const payoff = (board: Board) => (hasRow(board, 'X') ? 1 : hasRow(board, 'O') ? -1 : 0);
const turn = (board: Board) => (emptyCells(board).length % 2 === 1 ? 0 : 1);

/** A move is the number of an empty cell. */
export const ticTacToe: TwoPlayerGame<Board, number> = {
  legalMoves: (board) => (payoff(board) === 0 ? emptyCells(board) : []),
  play: (board, cell) => board.slice(0, cell) + 'XO'[turn(board)] + board.slice(cell + 1),
  turn,
  payoff,
  key: (board) => board,
};
