import type { Game2048 } from '../2048/api';
import type { Rules2048 } from '../2048/options';
import { DIRECTIONS, type Direction } from '../2048/rules/direction';
import { isRecord, refuse } from '../core/validation/checks';
import { show } from '../core/validation/show';

/**
 * What a player makes of a position.
 *
 * @since 0.1.0
 */
export interface Analysis2048 {
  /** The direction with the highest value, or `null` when the game is over. Ties go to up, down, left, right. */
  readonly bestMove: Direction | null;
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

/** The rules of a game that a player can search. */
export function rulesOf(game: Game2048): Rules2048 {
  if (!isRecord(game) || !isRecord(game.options) || !isRecord(game.options.spawnPolicy)) {
    refuse('invalid-option', 'game', 'a game from create2048', game);
  }
  const { spawnPolicy } = game.options;
  if (typeof spawnPolicy.outcomes !== 'function') {
    const field = `outcomes in spawnPolicy ${show(spawnPolicy.name)}`;
    refuse(
      'invalid-option',
      field,
      'a function that lists what may spawn, for a player to weigh',
      spawnPolicy.outcomes,
    );
  }
  return game.options;
}
