import { create2048, type Goal } from 'tilemerge/2048';

// Hold two tiles of 32 or more at once, within 40 moves.
const goal: Goal = {
  name: 'two-large-tiles',
  reached: ({ board }) =>
    board.flat().filter((tile) => tile >= 32).length >= 2,
};

export const game = create2048({
  goal,
  maxMoves: 40,
  // One new tile, or in one move of four, two.
  spawnsPerMove: { 1: 3, 2: 1 },
  afterWin: 'stop',
});
