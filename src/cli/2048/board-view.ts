import { WALL, type Board } from '../../2048/index';
import { cellText } from '../../2048/notation/cells';
import type { Paint } from '../terminal/host';

/** Backgrounds by the tile's power of two: pale, then warm, then cool from 4096 on. */
const BACKGROUNDS = [231, 255, 223, 215, 209, 203, 196, 229, 228, 227, 226, 220, 114, 80, 75, 141, 213];
const EMPTY_BACKGROUND = 239;
const WALL_BACKGROUND = 233;

function paintTile(paint: Paint, text: string, tile: number): string {
  if (tile === WALL) return paint(text, WALL_BACKGROUND, 'light');
  if (tile === 0) return paint(text, EMPTY_BACKGROUND, 'light');
  // Rounded up, which tells most neighbouring Fibonacci tiles apart too.
  return paint(text, BACKGROUNDS[Math.min(Math.ceil(Math.log2(tile)), BACKGROUNDS.length - 1)]!, 'dark');
}

function digitsOf(board: Board): number {
  return String(Math.max(0, ...board.map((row) => Math.max(...row)))).length;
}

/** A line a row. Without colour it is the notation that `parseBoard` reads. */
export function smallBoard(board: Board, paint: Paint): string[] {
  const width = digitsOf(board);
  return board.map((row) => row.map((tile) => paintTile(paint, cellText(tile).padStart(width), tile)).join(' '));
}

function largeBoard(board: Board, paint: Paint, width: number): string[] {
  const centred = (text: string): string => text.padStart((width + text.length) >> 1).padEnd(width);
  return board
    .flatMap((row) => {
      const line = (label: (tile: number) => string): string =>
        row.map((tile) => paintTile(paint, centred(label(tile)), tile)).join('  ');
      return ['', line(() => ''), line((tile) => cellText(tile)), line(() => '')];
    })
    .slice(1);
}

/** The largest picture that fits the room, or else the board's top left corner. */
export function boardWithin(board: Board, paint: Paint, room: { rows: number; columns: number }): string[] {
  const digits = digitsOf(board);
  const width = Math.max(7, digits + 2);
  const columns = board[0]!.length;
  if (4 * board.length - 1 <= room.rows && (width + 2) * columns - 2 <= room.columns)
    return largeBoard(board, paint, width);
  const columnsShown = Math.max(1, Math.floor((room.columns + 1) / (digits + 1)));
  if (board.length <= room.rows && columns <= columnsShown) return smallBoard(board, paint);
  const corner = board.slice(0, Math.max(1, room.rows - 1)).map((row) => row.slice(0, columnsShown));
  return [...smallBoard(corner, paint), 'The window is too small for the whole board.'];
}
