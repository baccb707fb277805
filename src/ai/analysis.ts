import { DIRECTIONS, type Direction } from '../2048/rules/direction';

/**
 * What a player makes of a state.
 *
 * @since 0.1.0
 */
export interface Analysis2048<Move = Direction> {
  /**
   * The direction with the highest value, or `null` when the game is over. Ties go to up, down, left, right.
   * In a game with power-ups it may be one of those.
   */
  readonly bestMove: Move | null;
  /** The value of each direction, higher being better, or `null` for one that is not legal. */
  readonly values: Readonly<Record<Direction, number | null>>;
  /** How many boards the search made, each by a spawn or by a slide that moved. */
  readonly nodes: number;
}

/** `values` is in the order of `DIRECTIONS`. */
export function toAnalysis(values: readonly (number | null)[], nodes: number): Analysis2048 {
  const [up = null, down = null, left = null, right = null] = values;
  const highest = Math.max(...values.filter((value) => value !== null));
  return { bestMove: DIRECTIONS[values.indexOf(highest)] ?? null, values: { up, down, left, right }, nodes };
}
