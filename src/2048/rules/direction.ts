import { refuse } from '../../core/validation/checks';

/**
 * A move of 2048: the direction in which the tiles slide.
 *
 * @since 0.1.0
 */
export type Direction = 'up' | 'down' | 'left' | 'right';

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

export function checkDirection(value: unknown): Direction {
  if (!isDirection(value)) refuse('illegal-move', 'a move', 'up, down, left or right', value);
  return value;
}

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}
