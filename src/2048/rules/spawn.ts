import type { Capabilities } from '../../core/contracts/capabilities';
import type { Strategy } from '../../core/contracts/strategy';
import type { Random } from '../../core/random/source';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { Board, Tile } from './board';
import type { Direction } from './direction';

/**
 * What a spawn policy decides from.
 *
 * @since 0.1.0
 */
export interface SpawnContext {
  /** The board after the slide. It has an empty cell. */
  readonly board: Board;
  /** The move that was made, or `null` for a start tile. */
  readonly direction: Direction | null;
  /** How many tiles have spawned so far, start tiles included. */
  readonly spawnCount: number;
}

/**
 * A tile that may spawn.
 *
 * @since 0.1.0
 */
export interface SpawnOutcome extends Tile {
  /** How likely it is: above 0 and at most 1. */
  readonly probability: number;
}

/**
 * Which tile appears, and where. Its functions must be pure.
 *
 * @since 0.1.0
 */
export interface SpawnPolicy extends Strategy {
  /** Chooses an empty cell and a value. All chance must come from `random`. */
  spawn(context: SpawnContext, random: Random): Tile;
  /** Everything that `spawn` may choose, with probabilities that add up to 1. The players of `tilemerge/ai` need it. */
  outcomes?(context: SpawnContext): readonly SpawnOutcome[];
  /** What the policy promises about these very functions. The built-in policies fill it in. */
  readonly capabilities?: SpawnCapabilities;
}

/**
 * What a {@link SpawnPolicy} may declare. Fast paths then do without its functions, so each promise must be true.
 *
 * @since 0.2.0
 */
export interface SpawnCapabilities extends Capabilities {
  /** After a move, it spawns and draws just as `weightedSpawn` does with these weights. */
  readonly uniform?: Readonly<Record<number, number>>;
  /** The same for the start tiles. */
  readonly uniformAtStart?: Readonly<Record<number, number>>;
  /** It follows a script, which may run out or name an occupied cell. A player takes that as the end of a line of play. */
  readonly scripted?: boolean;
}

/** Checks a policy's choice, and copies it. */
export function checkSpawn(policy: SpawnPolicy, board: Board, tile: unknown): Tile {
  const { row, column, value } = (isRecord(tile) ? tile : {}) as unknown as Tile;
  const onEmptyCell = Number.isInteger(row) && Number.isInteger(column) && board[row]?.[column] === 0;
  if (onEmptyCell && Number.isSafeInteger(value) && value > 0) return { row: row + 0, column: column + 0, value };
  const field = `the tile from spawnPolicy ${show(policy.name)}`;
  if (onEmptyCell) checkInteger(`the value of ${field}`, value, 1);
  return refuse('invalid-option', field, '{ row, column, value } in a cell of the board that is not occupied', tile);
}

/** A policy's outcomes, checked. */
export function listSpawns(policy: SpawnPolicy, context: SpawnContext): SpawnOutcome[] {
  const field = `the outcomes of spawnPolicy ${show(policy.name)}`;
  const listed = policy.outcomes?.(context);
  if (!Array.isArray(listed)) refuse('invalid-option', field, 'listed by its outcomes function', listed);
  let total = 0;
  const outcomes = listed.map((outcome: SpawnOutcome) => {
    const tile = checkSpawn(policy, context.board, outcome);
    const { probability } = outcome;
    if (!(Number.isFinite(probability) && probability >= 0)) {
      refuse('invalid-option', `a probability in ${field}`, 'from 0 to 1', probability);
    }
    total += probability;
    return { ...tile, probability };
  });
  if (Math.abs(total - 1) > 1e-9) refuse('invalid-option', `the total probability of ${field}`, '1', total);
  return outcomes.filter(({ probability }) => probability > 0);
}
