// Connect Four with every optional member of a two-player game. None of them changes a result.
import type { CompactForm, TwoPlayerGame } from 'tilemerge';
import { COLUMNS, connectFour, heightOf, makesFour, ROWS, type Position } from './connect-four';

const { legalMoves, play, turn, payoff } = connectFour;

/** The moves with which `player` would make four at once. */
function winningMoves(position: Position, player: number): number[] {
  const { columns } = position;
  return legalMoves(position).filter((x) => makesFour(columns, player, x, heightOf(columns[x]!)));
}

/** The empty cells in which `player` would make four, now or later. */
function threatCount({ columns }: Position, player: number): number {
  let count = 0;
  for (let x = 0; x < COLUMNS; x++) {
    for (let y = heightOf(columns[x]!); y < ROWS; y++) if (makesFour(columns, player, x, y)) count++;
  }
  return count;
}

/** Leaves out the moves that lose at once, unless they all do. With a win at hand, that is the only move. */
function sensibleMoves(position: Position): readonly number[] {
  const player = turn(position);
  const [win] = winningMoves(position, player);
  if (win !== undefined) return [win];
  const [block] = winningMoves(position, 1 - player);
  if (block !== undefined) return [block];
  const { columns } = position;
  const moves = legalMoves(position);
  const safe = moves.filter((x) => {
    const above = heightOf(columns[x]!) + 1;
    return above === ROWS || !makesFour(columns, 1 - player, x, above);
  });
  return safe.length > 0 ? safe : moves.slice(0, 1);
}

const hints = {
  // A position and its mirror image get the smaller of their two keys.
  symmetricKey: ({ columns }) =>
    Math.min(
      columns.reduce((key, column) => key * 128 + column, 0),
      columns.reduceRight((key, column) => key * 128 + column, 0),
    ),
  // Without a win at hand, the game goes on for another move of each player.
  minPlies(position) {
    if (position.won || position.stones === COLUMNS * ROWS) return 0;
    return winningMoves(position, turn(position)).length > 0 ? 1 : Math.min(2, COLUMNS * ROWS - position.stones);
  },
  // The more threats a move leaves the mover with, the better.
  movePriority: (position, x) => threatCount(play(position, x), turn(position)),
} satisfies Partial<TwoPlayerGame<Position, number>>;

/** The stand-in has the same positions and fewer moves. */
const standIn = { ...connectFour, ...hints, legalMoves: sensibleMoves };

function compact(): CompactForm<Position, number, Position, number> {
  return {
    game: standIn,
    encode: (position) => position,
    decodeMove: (_, x) => x,
    // A variant that replaces one of these is searched by its own rules.
    madeFor: { compact, legalMoves, play, turn, payoff },
  };
}

export const tunedConnectFour: TwoPlayerGame<Position, number> = { ...connectFour, ...hints, compact };
