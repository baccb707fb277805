// What a user plugs into a game of 2048.
import type { Capabilities } from '../../core/contracts/capabilities';
import type { Strategy, StrategyKind } from '../../core/contracts/strategy';
import type { Random } from '../../core/random/source';
import type { Board, Tile } from '../rules/board';
import type { Direction } from '../rules/direction';
import type { Line } from '../rules/geometry';

/**
 * Which neighbouring tiles merge, and into what. It may be asymmetric.
 *
 * @since 0.1.0
 */
export interface MergeRule extends Strategy {
  /**
   * The tile that two tiles become, or `null` if they do not merge. `front` is the one nearer the wall being slid to.
   * It must be pure, because its answers are kept in tables.
   */
  merge(front: number, back: number): number | null;
}

/**
 * What becomes of a line. Tiles keep their order and never move away from place 0. Those that end in one place have
 * merged, and any other tile keeps its value.
 *
 * @since 0.2.0
 */
export interface LineSlide {
  /** The line after the slide, as long as before. */
  readonly tiles: readonly number[];
  /** For each place of the line before, where its tile ends. What it says of an empty cell is ignored. */
  readonly destinations: readonly number[];
}

/**
 * How the tiles of a line move. Legal moves, game over, events, undo and the players all follow from it.
 *
 * @since 0.2.0
 */
export interface SlideRule extends Strategy {
  /**
   * Slides a line towards place 0. The line has two or more cells, with 0 for an empty one, and never a wall. `merge`
   * asks the game's merge rule, and gives `null` for an empty cell. `slide` must be pure, because its answers are kept.
   */
  slide(line: readonly number[], merge: MergeRule['merge']): LineSlide;
}

/**
 * What the score counts. It has one of these two functions, which must be pure and give a whole number, 0 or more.
 *
 * @since 0.2.0
 */
export interface ScoreRule extends Strategy {
  /** The points for a merge that makes this tile. They add up over the game. */
  scoreMerge?(tile: number): number;
  /** The score of a game that has this board, whatever came before. A wall on it is -1. */
  scoreBoard?(board: Board): number;
}

/**
 * What a spawn policy decides from. A game always gives `score` and `movedLines`.
 *
 * @typeParam Memory - What the policy remembers.
 * @since 0.1.0
 */
export interface SpawnContext<Memory = unknown> {
  /** The board after the slide. It has an empty cell. */
  readonly board: Board;
  /** The move that was made, or `null` for a start tile. */
  readonly direction: Direction | null;
  /** How many tiles have spawned so far, start tiles included. */
  readonly spawnCount: number;
  /** The score after the slide. */
  readonly score?: number;
  /** The lines that the slide changed. For a start tile there are none. */
  readonly movedLines?: readonly Line[];
  /** What the policy remembers, if it has `startMemory`. */
  readonly memory?: Memory;
}

/**
 * The tile that a spawn policy chooses.
 *
 * @since 0.2.0
 */
export interface Spawn<Memory = unknown> extends Tile {
  /** What a policy with `startMemory` remembers from here on. Without it, the memory stays as it was. */
  readonly memory?: Memory;
}

/**
 * A tile that may spawn.
 *
 * @since 0.1.0
 */
export interface SpawnOutcome<Memory = unknown> extends Spawn<Memory> {
  /** How likely it is: above 0 and at most 1. */
  readonly probability: number;
}

/**
 * Which tile appears, and where. Its functions must be pure.
 *
 * @typeParam Memory - What it remembers between spawns, such as a bag of tiles. It is JSON, and lives in the state.
 * Players and a referee's clients see it, so it must hold nothing secret: what is left in a bag, but not in which order.
 * @since 0.1.0
 */
export interface SpawnPolicy<Memory = unknown> extends Strategy {
  /** Chooses an empty cell and a value. All chance must come from `random`. */
  spawn(context: SpawnContext<Memory>, random: Random): Spawn<Memory>;
  /** Everything that `spawn` may choose, with probabilities that add up to 1. The players of `tilemerge/ai` need it. */
  outcomes?(context: SpawnContext<Memory>): readonly SpawnOutcome<Memory>[];
  /** The first memory, for a board that is still empty or one that was given to `fromBoard`. */
  startMemory?(board: Board, random: Random): Memory;
  /** Whether a value is a memory of this policy. With it, a damaged save is refused when it is loaded. */
  isMemory?(value: unknown): boolean;
  /** The values that the next tile may have, to show to the player. */
  upcoming?(memory: Memory): readonly number[] | null;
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

export const MERGE_RULE: StrategyKind = { functions: ['merge'], builtInNames: ['classic', 'fibonacci', 'capped'] };
export const SLIDE_RULE: StrategyKind = { functions: ['slide'] };
export const SCORE_RULE: StrategyKind = { optionalFunctions: ['scoreMerge', 'scoreBoard'] };
export const SPAWN_POLICY: StrategyKind = {
  functions: ['spawn'],
  optionalFunctions: ['startMemory'],
  builtInNames: ['weighted', 'edge', 'scripted'],
};
