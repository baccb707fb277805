import { expect } from 'vitest';

/** The message of what a check throws. */
export function failureOf(check) {
  try {
    check();
  } catch (error) {
    return error.message;
  }
  throw new Error('the check passed');
}

export function expectBreach(check, law, detail) {
  const message = failureOf(check);
  expect(message).toContain(`breaks the law "${law}"`);
  expect(message).toContain(detail);
}

/** Takes 1 to 3 from a pile; whoever takes the last wins. */
export const nim = {
  legalMoves: ({ left }) => [1, 2, 3].filter((take) => take <= left),
  play: ({ left, turn }, take) => ({ left: left - take, turn: 1 - turn }),
  turn: ({ turn }) => turn,
  payoff: ({ turn }) => (turn === 0 ? -1 : 1),
  key: ({ left, turn }) => `${left}/${turn}`,
};

const ROWS = ['012', '345', '678', '036', '147', '258', '048', '246'];
const hasRow = (cells, mark) => ROWS.some((row) => [...row].every((cell) => cells[cell] === mark));

/** A state is nine characters. */
export const ticTacToe = {
  legalMoves: (cells) =>
    ticTacToe.payoff(cells) ? [] : [...cells].flatMap((mark, cell) => (mark === '.' ? [cell] : [])),
  play: (cells, cell) => cells.slice(0, cell) + 'XO'[ticTacToe.turn(cells)] + cells.slice(cell + 1),
  turn: (cells) => cells.replaceAll('.', '').length % 2,
  payoff: (cells) => hasRow(cells, 'X') - hasRow(cells, 'O'),
};
