// The rules of Connect Four, with a key and an evaluation for the search.
import type { TwoPlayerGame } from 'tilemerge';

export const COLUMNS = 7;
export const ROWS = 6;
const CENTER_FIRST = [3, 2, 4, 1, 5, 0, 6];
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export interface Position {
  /**
   * One number per column. From the lowest bit up, each bit is the player of a stone, and then comes a 1 to mark
   * the top: 0b1 is empty, and 0b110 is a stone of player 1 on one of player 0.
   */
  readonly columns: readonly number[];
  readonly stones: number;
  /** Whether the last stone made four in a row. */
  readonly won: boolean;
}

export const emptyPosition: Position = { columns: Array(COLUMNS).fill(1), stones: 0, won: false };

export const heightOf = (column: number) => 31 - Math.clz32(column);
const turn = ({ stones }: Position) => (stones % 2 === 0 ? 0 : 1);

/** How many stones of `player` follow the cell (x, y) in one direction. */
function run(columns: readonly number[], player: number, x: number, y: number, dx: number, dy: number): number {
  let length = 0;
  for (x += dx, y += dy; x >= 0 && x < COLUMNS && y >= 0; x += dx, y += dy) {
    const fromHere = columns[x]! >> y;
    if (fromHere <= 1 || (fromHere & 1) !== player) break;
    length++;
  }
  return length;
}

export function makesFour(columns: readonly number[], player: number, x: number, y: number): boolean {
  for (const direction of DIRECTIONS) {
    const dx = direction[0];
    const dy = direction[1];
    if (run(columns, player, x, y, dx, dy) + run(columns, player, x, y, -dx, -dy) >= 3) return true;
  }
  return false;
}

/** A move is a column, from 0 to 6. */
export const connectFour: TwoPlayerGame<Position, number> = {
  legalMoves: ({ columns, won }) => (won ? [] : CENTER_FIRST.filter((x) => heightOf(columns[x]!) < ROWS)),
  play(position, x) {
    const player = turn(position);
    const columns = position.columns.slice();
    const y = heightOf(columns[x]!);
    columns[x]! += (1 + player) << y;
    return { columns, stones: position.stones + 1, won: makesFour(columns, player, x, y) };
  },
  turn,
  payoff: (position) => (!position.won ? 0 : turn(position) === 1 ? 1 : -1),
  // Seven columns of seven bits fit a number exactly.
  key: ({ columns }) => columns.reduce((key, column) => key * 128 + column, 0),
  // Nothing beats a win, so once the search has found one it looks only for quicker ones.
  maxPayoff: 1,
};

/** Reads the columns that were played, counted from 1: "4453". */
export function parsePosition(moves: string): Position {
  return [...moves].reduce((position, digit) => connectFour.play(position, Number(digit) - 1), emptyPosition);
}

/** For each cell, column by column, how many rows of four go through it. */
const ROWS_THROUGH = [
  [3, 4, 5, 5, 4, 3],
  [4, 6, 8, 8, 6, 4],
  [5, 8, 11, 11, 8, 5],
  [7, 10, 13, 13, 10, 7],
  [5, 8, 11, 11, 8, 5],
  [4, 6, 8, 8, 6, 4],
  [3, 4, 5, 5, 4, 3],
];

/** A guess at player 0's lead: a stone is worth as much as the rows of four that it could be part of. */
export function evaluate({ columns }: Position): number {
  let lead = 0;
  columns.forEach((column, x) => {
    for (let y = 0; y < heightOf(column); y++) lead += ((column >> y) & 1 ? -1 : 1) * ROWS_THROUGH[x]![y]!;
  });
  return lead;
}
