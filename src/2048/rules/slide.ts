import { checkInteger } from '../../core/validation/checks';
import type { MergeRule } from '../strategies/merge-rules';
import type { Board, Cell, Grid } from './board';
import { DIRECTIONS, linesOf, type Direction, type Lines } from './direction';
import { canMerge, mergeLine } from './line';

/** Told of each tile, a line at a time from the wall outwards. */
export type SlideObserver = (from: Cell, to: Cell, value: number, merged: boolean) => void;

function linesOfBoard(board: Board, direction: Direction): Lines {
  return linesOf({ rows: board.length, columns: board[0]!.length }, direction);
}

export function readLine(board: Board, lines: Lines, line: number): number[] {
  const tiles: number[] = [];
  for (let place = 0; place < lines.length; place++) {
    const { row, column } = lines.cell(line, place);
    tiles.push(board[row]![column]!);
  }
  return tiles;
}

export function writeLine(grid: Grid, lines: Lines, line: number, tiles: readonly number[]): void {
  for (let place = 0; place < lines.length; place++) {
    const { row, column } = lines.cell(line, place);
    grid[row]![column] = tiles[place]!;
  }
}

/** Sums past the limit are refused, never rounded. */
export function addScore(score: number, gained: number): number {
  const sum = score + gained;
  return sum <= Number.MAX_SAFE_INTEGER ? sum : checkInteger('the score', sum, 0);
}

/** Slides a grid in place. */
export function slideGrid(
  grid: Grid,
  direction: Direction,
  rule: MergeRule,
  observe?: SlideObserver,
): { gained: number; moved: boolean } {
  const lines = linesOfBoard(grid, direction);
  let gained = 0;
  let moved = false;
  for (let line = 0; line < lines.count; line++) {
    const before = readLine(grid, lines, line);
    const after = mergeLine(
      before,
      rule,
      observe && ((from, to, merged) => observe(lines.cell(line, from), lines.cell(line, to), before[from]!, merged)),
    );
    if (!after.moved) continue;
    writeLine(grid, lines, line, after.tiles);
    gained += after.gained;
    moved = true;
  }
  return { gained: addScore(0, gained), moved };
}

/** Whether a slide would change the board: some tile has a gap, or a tile that it merges with, in front of it. */
export function canSlide(board: Board, direction: Direction, rule: MergeRule): boolean {
  const lines = linesOfBoard(board, direction);
  for (let line = 0; line < lines.count; line++) {
    const tiles = readLine(board, lines, line);
    for (let place = 1; place < lines.length; place++) {
      const front = tiles[place - 1]!;
      const back = tiles[place]!;
      if (back !== 0 && (front === 0 || canMerge(rule, front, back))) return true;
    }
  }
  return false;
}

function hasTileAndGap(board: Board): boolean {
  const startsEmpty = board[0]![0] === 0;
  for (let row = 0; row < board.length; row++) {
    const cells = board[row]!;
    for (let column = 0; column < cells.length; column++) if ((cells[column] === 0) !== startsEmpty) return true;
  }
  return false;
}

export function isStuck(board: Board, rule: MergeRule): boolean {
  // With a tile and a gap some direction moves, which saves reading the board in lines.
  return !hasTileAndGap(board) && !DIRECTIONS.some((direction) => canSlide(board, direction, rule));
}
