// Copies of built-in games, as users write them. Stored files were made with these, so their rules must stay.
import { asDuel, create2048, withPowerUps } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';

export const small = create2048({ size: 3, target: 64 });
export const babylon = createBabylon({ tiles: { Y: 2, W: 2, G: 1 } });
export const powered = withPowerUps(small, { remove: 1 });
export const duel = asDuel(create2048({ size: 2, target: 16 }));

const withoutUp = (game) => (state) => game.legalMoves(state).filter((move) => move !== 'up');

export const noUp = { ...small, legalMoves: withoutUp(small) };

export const spawnsTwice = {
  ...small,
  play(state, move) {
    const next = small.play(state, move);
    const row = next.board.findIndex((cells) => cells.includes(0));
    if (next === state || row < 0) return next;
    const board = next.board.map((cells) => [...cells]);
    board[row][board[row].indexOf(0)] = 2;
    return { ...next, ...small.fromBoard(board, { score: next.score }), random: next.random };
  },
};

const tiny = create2048({ size: 2 });

export const copies = {
  notToday: { ...tiny, whyIllegal: (state, move) => (move === 'up' ? 'not today' : tiny.whyIllegal(state, move)) },
  noUp,
  spawnsTwice,
  wrapped: { ...small, play: (state, move) => small.play(state, move) },
  counting: { ...small, play: (state, move) => ({ ...small.play(state, move), moves: (state.moves ?? 0) + 1 }) },
  easyWin: { ...small, hasWon: ({ score }) => score >= 8 },
  renamed: { ...noUp, description: { game: 'no-up', rules: small.description.rules } },
  poweredNoUp: { ...powered, legalMoves: withoutUp(powered) },
  misere: { ...babylon, payoff: (state) => 0 - babylon.payoff(state) },
  shortBabylon: { ...babylon, start: () => babylon.parse('Y Y Y W') },
};
