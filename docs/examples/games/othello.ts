// The rules of Othello, on a board of any even size.
import type { TwoPlayerGame } from 'tilemerge';

export interface Position {
  /** The cells, row by row: X for player 0, O for player 1, or a dot for an empty one. */
  readonly board: string;
  readonly turn: 0 | 1;
}

/** The number of an empty cell. A player who has none to play must pass, which is a move like any other. */
export type Move = number | 'pass';

const DISCS = 'XO';
const DIRECTIONS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy }))).filter(({ dx, dy }) => dx || dy);

/** Othello on a board with an even `size`. The payoff is player 0's lead in discs; empty cells count for nobody. */
export function createOthello(size = 8): TwoPlayerGame<Position, Move> & { start: Position } {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  /** For each cell, the cells from there to the edge in each direction. */
  const rays = cells.map((cell) =>
    DIRECTIONS.map(({ dx, dy }) => {
      const ray: number[] = [];
      let x = (cell % size) + dx;
      let y = Math.floor(cell / size) + dy;
      for (; x >= 0 && x < size && y >= 0 && y < size; x += dx, y += dy) ray.push(y * size + x);
      return ray;
    }),
  );

  /** How many discs along `ray` the player would turn over. */
  function flipCount(board: string, player: number, ray: number[]): number {
    const end = ray.findIndex((cell) => board[cell] !== DISCS[1 - player]);
    return end > 0 && board[ray[end]!] === DISCS[player] ? end : 0;
  }
  const placements = (board: string, player: number) =>
    cells.filter((cell) => board[cell] === '.' && rays[cell]!.some((ray) => flipCount(board, player, ray) > 0));

  const corner = (size / 2 - 1) * (size + 1);
  const center = { [corner]: 'O', [corner + 1]: 'X', [corner + size]: 'X', [corner + size + 1]: 'O' };

  return {
    start: { board: cells.map((cell) => center[cell] ?? '.').join(''), turn: 0 },
    legalMoves({ board, turn }) {
      const moves = placements(board, turn);
      return moves.length > 0 || placements(board, 1 - turn).length === 0 ? moves : ['pass'];
    },
    play({ board, turn }, move) {
      const next = [...board];
      if (move !== 'pass') {
        const flipped = rays[move]!.flatMap((ray) => ray.slice(0, flipCount(board, turn, ray)));
        for (const cell of [move, ...flipped]) next[cell] = DISCS[turn]!;
      }
      return { board: next.join(''), turn: turn === 0 ? 1 : 0 };
    },
    turn: ({ turn }) => turn,
    payoff: ({ board }) => board.split('X').length - board.split('O').length,
    key: ({ board, turn }) => board + turn,
  };
}

/** A guess at player 0's lead. A corner is never turned over, and a disc beside an empty corner gives it away. */
export function evaluate({ board }: Position): number {
  const size = Math.sqrt(board.length);
  const nearestEdge = (place: number) => (place < size / 2 ? 0 : size - 1);
  let lead = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] === '.') continue;
    const [x, y] = [cell % size, Math.floor(cell / size)];
    const [dx, dy] = [Math.abs(x - nearestEdge(x)), Math.abs(y - nearestEdge(y))];
    const opensCorner = dx <= 1 && dy <= 1 && board[nearestEdge(y) * size + nearestEdge(x)] === '.';
    const worth = dx + dy === 0 ? 50 : opensCorner ? -15 : dx * dy === 0 ? 5 : 1;
    lead += board[cell] === DISCS[0] ? worth : -worth;
  }
  return lead;
}
