// Solves tic-tac-toe, and counts every game that can be played.
import assert from 'node:assert/strict';
import { perft, solve } from 'tilemerge/search';
import { emptyBoard, ticTacToe, type Board } from './games/tic-tac-toe';

const { winner, line } = solve(ticTacToe, emptyBoard);
console.log(`Best play is a draw: ${line.reduce(ticTacToe.play, emptyBoard)}`);
assert.equal(winner, null);

// perft counts games of one length. If a finished game goes on with passes, every game is nine plies long.
const IDLE = -1;
const idling = {
  legalMoves(board: Board) {
    const moves = ticTacToe.legalMoves(board);
    return moves.length > 0 ? moves : [IDLE];
  },
  play: (board: Board, move: number) => (move === IDLE ? board : ticTacToe.play(board, move)),
};
const games = perft(idling, emptyBoard, 9);
console.log(`There are ${games} complete games.`);
assert.equal(games, 255_168);
