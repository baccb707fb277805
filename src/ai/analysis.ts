import type { Direction } from '../2048/geometry/grid';

/**
 * What a player makes of a state.
 *
 * @since 0.1.0
 */
export interface Analysis2048<Move = Direction> {
  /**
   * The direction with the highest value, or `null` when the game is over. Ties go to the first in
   * `game.directions`. In a game with power-ups it may be one of those.
   */
  readonly bestMove: Move | null;
  /** The value of each direction, higher being better, or `null` for one that is not legal. */
  readonly values: Readonly<Record<Extract<Move, string>, number | null>>;
  /** How many boards the search made, each by a spawn or by a slide that moved. */
  readonly nodes: number;
}

/** `values` is in the order of `directions`. Those that it lacks are not legal. */
export function toAnalysis(
  directions: readonly string[],
  values: readonly (number | null)[],
  nodes: number,
): Analysis2048<string> {
  const highest = Math.max(...values.filter((value) => value !== null));
  const named = Object.fromEntries(directions.map((name, direction) => [name, values[direction] ?? null]));
  return { bestMove: directions[values.indexOf(highest)] ?? null, values: named, nodes };
}
