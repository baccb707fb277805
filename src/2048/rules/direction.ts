import { refuse } from '../../core/validation/checks';
import type { Cell, Size } from './board';

/**
 * A move of 2048: the wall that the tiles slide to.
 *
 * @since 0.1.0
 */
export type Direction = 'up' | 'down' | 'left' | 'right';

export const DIRECTIONS: readonly Direction[] = /* @__PURE__ */ Object.freeze(['up', 'down', 'left', 'right']);

export function isDirection(value: unknown): value is Direction {
  return value === 'up' || value === 'down' || value === 'left' || value === 'right';
}

export function checkDirection(value: unknown): Direction {
  if (!isDirection(value)) refuse('illegal-move', 'a move', 'up, down, left or right', value);
  return value;
}

/** A board seen as lines that all slide towards place 0. It is all that tells the four directions apart. */
export interface Lines {
  readonly count: number;
  readonly length: number;
  cell(line: number, place: number): Cell;
}

export function linesOf({ rows, columns }: Size, direction: Direction): Lines {
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'down' || direction === 'right';
  const length = vertical ? rows : columns;
  return {
    count: vertical ? columns : rows,
    length,
    cell(line, place) {
      const along = reversed ? length - 1 - place : place;
      return { row: vertical ? along : line, column: vertical ? line : along };
    },
  };
}
