import { CUBE, HEXAGON } from '../../2048/geometry/shapes';
import { WALL, type Board } from '../../2048/index';
import { cellText } from '../../2048/notation/cells';
import type { Paint } from '../terminal/host';
import type { Game } from './setup';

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

/** Lays out one row of a board. `draw` gives the text of a cell, which is `width` wide. */
function drawRow(
  game: Game,
  board: Board,
  row: number,
  width: number,
  gap: number,
  draw: (tile: number) => string,
): string {
  const shape = game.options.geometry?.name;
  const cells = board[row]!;
  if (shape === CUBE)
    return cells
      .map((tile, column) => (column > 0 && column % board.length === 0 ? '  ' : '') + draw(tile))
      .join(' '.repeat(gap));
  if (shape !== HEXAGON) return cells.map(draw).join(' '.repeat(gap));
  // Each row lies half a cell aside from the next, without the walls that fill the board's corners.
  const half = Math.ceil((width + gap) / 2);
  const middle = (board.length - 1) / 2;
  const shown = cells.filter((tile, column) => tile !== WALL || Math.abs(row - column) <= middle);
  return ' '.repeat(half * (cells.length - shown.length)) + shown.map(draw).join(' '.repeat(2 * half - width));
}

/** A line a row. Without colour it is a notation that `hint` reads. */
export function smallBoard(game: Game, board: Board, paint: Paint): string[] {
  const width = digitsOf(board);
  return board.map((_, row) =>
    drawRow(game, board, row, width, 1, (tile) => paintTile(paint, cellText(tile).padStart(width), tile)),
  );
}

function largeBoard(game: Game, board: Board, paint: Paint): string[] {
  const width = Math.max(7, digitsOf(board) + 2);
  const centred = (text: string): string => text.padStart((width + text.length) >> 1).padEnd(width);
  return board
    .flatMap((_, row) => {
      const line = (label: (tile: number) => string): string =>
        drawRow(game, board, row, width, 2, (tile) => paintTile(paint, centred(label(tile)), tile));
      return ['', line(() => ''), line((tile) => cellText(tile)), line(() => '')];
    })
    .slice(1);
}

/** The largest picture that fits the room, or else the board's top left corner. */
export function boardWithin(game: Game, board: Board, paint: Paint, room: { rows: number; columns: number }): string[] {
  const fits = (picture: typeof smallBoard): boolean => {
    const lines = picture(game, board, (text) => text);
    return lines.length <= room.rows && lines.every(({ length }) => length <= room.columns);
  };
  const picture = board.length <= room.rows ? [largeBoard, smallBoard].find(fits) : undefined;
  if (picture) return picture(game, board, paint);
  const width = digitsOf(board);
  const columnsShown = Math.max(1, Math.floor((room.columns + 1) / (width + 1)));
  const corner = board.slice(0, Math.max(1, room.rows - 1)).map((cells) => cells.slice(0, columnsShown));
  const rows = corner.map((cells) =>
    cells.map((tile) => paintTile(paint, cellText(tile).padStart(width), tile)).join(' '),
  );
  return [...rows, 'The window is too small for the whole board.'];
}
