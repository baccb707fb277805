// What a user plugs into a game of 2048.
import type { Capabilities } from '../../core/contracts/capabilities';
import type { Strategy, StrategyKind } from '../../core/contracts/strategy';
import type { Random } from '../../core/random/source';
import type { TileMerge } from '../events/events';
import type { Geometry } from '../geometry/geometry';
import type { Direction } from '../geometry/grid';
import type { Line } from '../geometry/lines';
import type { Board, Tile } from '../rules/board';

/**
 * Decides which neighbouring tiles merge in 2048, and into what. Pass it to {@link create2048} as `mergeRule`. The
 * order of the two tiles may matter.
 *
 * @example
 * ```ts
 * import { create2048, type MergeRule } from 'tilemerge/2048';
 *
 * // A tile merges with an equal tile, and also with its half.
 * const halves: MergeRule = {
 *   name: 'halves',
 *   merge: (a, b) => (a === b || a === 2 * b || b === 2 * a ? a + b : null),
 * };
 * create2048({ size: 2, mergeRule: halves }).slide([[2, 4], [8, 8]], 'left').board; // => [[6, 0], [16, 0]]
 * ```
 * @see [Writing a merge rule](../../../docs/custom-rules.md#a-merge-rule)
 * @since 0.1.0
 */
export interface MergeRule extends Strategy {
  /**
   * Returns the tile that two tiles become, or `null` if they do not merge. `front` is the one nearer the edge that
   * they slide towards. It must be pure, because its results are cached.
   */
  merge(front: number, back: number): number | null;
}

/**
 * What a {@link SlideRule} returns for a line. Tiles must keep their order, and never move away from index 0. Tiles
 * that end at the same index have merged, and every other tile must keep its value.
 *
 * @since 0.2.0
 */
export interface LineSlide {
  /** The line after the slide, with the same length as before. */
  readonly tiles: readonly number[];
  /** For each index of the old line, the index where its tile ends up. Entries for empty cells are ignored. */
  readonly destinations: readonly number[];
}

/**
 * Decides how the tiles of a row, a column or another line move in 2048. Pass it to {@link create2048} as `slideRule`.
 * Legal moves, game over, events, undo and the computer players all use it.
 *
 * @example
 * ```ts
 * import { create2048, fullSlide, type SlideRule } from 'tilemerge/2048';
 *
 * // A line that holds a 64 is frozen. Any other line slides as usual.
 * const frozen: SlideRule = {
 *   name: 'frozen',
 *   slide: (line, merge) =>
 *     line.includes(64) ? { tiles: line, destinations: [...line.keys()] } : fullSlide.slide(line, merge),
 * };
 * create2048({ size: 2, slideRule: frozen }).slide([[0, 64], [0, 2]], 'left').board; // => [[0, 64], [2, 0]]
 * ```
 * @see [Writing a slide rule](../../../docs/custom-rules.md#a-slide-rule)
 * @since 0.2.0
 */
export interface SlideRule extends Strategy {
  /**
   * Slides a line towards index 0. The line has two or more cells, with 0 for an empty one, and never holds a wall.
   * Call `merge` to ask the game's merge rule about two cells; it returns `null` if either is empty. `slide` must be
   * pure, because its results are cached.
   */
  slide(line: readonly number[], merge: MergeRule['merge']): LineSlide;
}

/**
 * Decides how points are counted in 2048. Pass it to {@link create2048} as `scoreRule`. Give it one of the two
 * functions, which must be pure and return a whole number, 0 or more.
 *
 * @example
 * ```ts
 * import { create2048, type ScoreRule } from 'tilemerge/2048';
 *
 * const onePerMerge: ScoreRule = { name: 'one-per-merge', scoreMerge: () => 1 };
 * create2048({ size: 2, scoreRule: onePerMerge }).slide([[2, 2], [8, 8]], 'left').gained; // => 2
 * ```
 * @see [Writing a score rule](../../../docs/custom-rules.md#a-score-rule)
 * @since 0.2.0
 */
export interface ScoreRule extends Strategy {
  /** The points for a merge that makes this tile. They add up over the game. */
  scoreMerge?(tile: number): number;
  /** The whole score, computed from the board alone. A wall on the board is -1. */
  scoreBoard?(board: Board): number;
}

/**
 * Changes the board after each slide of 2048, before any tile spawns. Pass it to {@link create2048} as `effectRule`.
 *
 * @typeParam Move - The names of the directions.
 * @example
 * ```ts
 * import { create2048, type EffectRule } from 'tilemerge/2048';
 *
 * // A merge clears its column.
 * const laser: EffectRule = {
 *   name: 'laser',
 *   apply: (board, { merges }) =>
 *     board.map((cells) => cells.map((tile, column) => (merges.some((merge) => merge.column === column) ? 0 : tile))),
 * };
 * create2048({ size: 2, effectRule: laser }).slide([[2, 2], [4, 8]], 'left').board; // => [[0, 0], [0, 8]]
 * ```
 * @see [Writing an effect rule](../../../docs/custom-rules.md#an-effect-rule)
 * @since 0.3.0
 */
export interface EffectRule<Move extends string = string> extends Strategy {
  /**
   * Returns the new board, of the same size and with the same walls. It is called only for a slide that moved a tile, and
   * must be pure.
   */
  apply(
    board: Board,
    slide: {
      /** The move that was made. */
      readonly direction: Move;
      /** The merges of the slide. The board holds their new tiles. */
      readonly merges: readonly TileMerge[];
    },
  ): Board;
}

/**
 * Decides when a game of 2048 is won. Pass it to {@link create2048} as `goal`. A game that has been won stays won.
 *
 * @example
 * ```ts
 * import { create2048, type Goal } from 'tilemerge/2048';
 *
 * const cornered: Goal = { name: 'cornered', reached: ({ board }) => board[0]![0]! >= 64 };
 * create2048({ size: 2, goal: cornered }).fromBoard([[64, 0], [0, 0]]).won; // => true
 * ```
 * @see [Writing a goal](../../../docs/custom-rules.md#a-goal)
 * @since 0.3.0
 */
export interface Goal extends Strategy {
  /** Whether a state wins. It is asked at the start and after each whole move, spawns included, and must be pure. */
  reached(state: {
    /** The tiles. A wall is -1. */
    readonly board: Board;
    /** The score. */
    readonly score: number;
  }): boolean;
}

/**
 * What a spawn policy is told when it chooses a tile. `score` and `movedLines` are optional in the type, but a game
 * always passes them.
 *
 * @typeParam Memory - What the policy remembers.
 * @typeParam Move - The names of the directions.
 * @since 0.1.0
 */
export interface SpawnContext<Memory = unknown, Move extends string = Direction> {
  /** The board after the slide, its effect and any earlier spawns of the move. It has an empty cell. */
  readonly board: Board;
  /** The move that was made, or `null` for a start tile. */
  readonly direction: Move | null;
  /** How many tiles have spawned so far, start tiles included. */
  readonly spawnCount: number;
  /** The score with that board. */
  readonly score?: number;
  /** The lines that the slide changed. For a start tile there are none. */
  readonly movedLines?: readonly Line[];
  /** What the policy remembers, if it has `startMemory`. */
  readonly memory?: Memory;
  /**
   * The game's geometry, if it has one.
   *
   * @since 0.3.0
   */
  readonly geometry?: Geometry<string> | undefined;
}

/**
 * The tile that a spawn policy chooses.
 *
 * @since 0.2.0
 */
export interface Spawn<Memory = unknown> extends Tile {
  /** The new memory, for a policy with `startMemory`. Leave it out to keep the old one. */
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
 * Decides which new tile appears after a move in 2048, and where. Pass it to {@link create2048} as `spawnPolicy`. Its
 * functions must be pure.
 *
 * @typeParam Memory - What it remembers between spawns, such as a bag of tiles. It is JSON, and lives in the state.
 * Players and a referee's clients see it, so it must hold nothing secret: what is left in a bag, but not in which order.
 * @typeParam Move - The names of the directions.
 * @example
 * ```ts
 * import { create2048, type SpawnPolicy } from 'tilemerge/2048';
 *
 * // An 8 appears in a random empty cell.
 * const eights: SpawnPolicy = {
 *   name: 'eights',
 *   spawn({ board }, random) {
 *     const empty = board.flatMap((cells, row) => cells.flatMap((tile, column) => (tile ? [] : [{ row, column }])));
 *     return { ...empty[random.integer(empty.length)]!, value: 8 };
 *   },
 * };
 * create2048({ spawnPolicy: eights }).start().board.flat().filter(Boolean); // => [8, 8]
 * ```
 * @see [Writing a spawn policy](../../../docs/custom-rules.md#a-spawn-policy)
 * @since 0.1.0
 */
export interface SpawnPolicy<Memory = unknown, Move extends string = Direction> extends Strategy {
  /** Chooses an empty cell and a value. Take all random numbers from `random`. */
  spawn(context: SpawnContext<Memory, Move>, random: Random): Spawn<Memory>;
  // The type of a method, by which a policy with any memory is a `SpawnPolicy`, yet one that may be given as `undefined`.
  /** Everything that `spawn` may choose, with probabilities that add up to 1. The players of `tilemerge/ai` need it. */
  outcomes?: { list(context: SpawnContext<Memory, Move>): readonly SpawnOutcome<Memory>[] }['list'] | undefined;
  /** The first memory, for a board that is still empty or one that was given to `fromBoard`. */
  startMemory?(board: Board, random: Random): Memory;
  /** Whether a value is a memory of this policy. With it, a damaged save is refused when it is loaded. */
  isMemory?(value: unknown): boolean;
  /** The values that the next tile may have, to show to the player. */
  upcoming?(memory: Memory): readonly number[] | null;
  /**
   * Optional promises about these functions, which let the library take a shortcut. The built-in policies have them.
   */
  readonly capabilities?: SpawnCapabilities;
}

/**
 * Promises that a {@link SpawnPolicy} may make about itself. The library may then take a shortcut and not call its
 * functions, so each promise must be true.
 *
 * @example
 * ```ts
 * import { weightedSpawn, type SpawnCapabilities } from 'tilemerge/2048';
 * import { checkSpawnPolicy } from 'tilemerge/testing';
 *
 * const { spawn, outcomes } = weightedSpawn({ 2: 1 });
 * const capabilities: SpawnCapabilities = { madeFor: { spawn, outcomes }, uniform: { 2: 1 } };
 * checkSpawnPolicy({ name: 'twos', spawn, outcomes, capabilities });
 * ```
 * @see [Capabilities](../../../docs/custom-rules.md#capabilities)
 * @since 0.2.0
 */
export interface SpawnCapabilities extends Capabilities {
  /**
   * After a move, the policy spawns tiles and uses random numbers exactly as `weightedSpawn` does with these weights.
   */
  readonly uniform?: Readonly<Record<number, number>>;
  /** The same for the start tiles. */
  readonly uniformAtStart?: Readonly<Record<number, number>>;
  /**
   * The policy follows a script, which may run out or name an occupied cell. A computer player stops looking ahead
   * there.
   */
  readonly scripted?: boolean;
}

export const MERGE_RULE: StrategyKind = { functions: ['merge'], builtInNames: ['classic', 'fibonacci', 'capped'] };
export const SLIDE_RULE: StrategyKind = { functions: ['slide'] };
export const SCORE_RULE: StrategyKind = { optionalFunctions: ['scoreMerge', 'scoreBoard'] };
export const EFFECT_RULE: StrategyKind = { functions: ['apply'] };
export const GOAL: StrategyKind = { functions: ['reached'] };
export const SPAWN_POLICY: StrategyKind = {
  functions: ['spawn'],
  optionalFunctions: ['startMemory'],
  builtInNames: ['weighted', 'edge', 'scripted'],
};
