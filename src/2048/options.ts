import { describeStrategy, isBuiltIn } from '../core/contracts/strategy';
import { RANDOM_SOURCE, type RandomSource } from '../core/random/source';
import { defaultRandomSource } from '../core/random/xoroshiro';
import type { GameDescription } from '../core/saves/description';
import {
  checkInteger,
  checkList,
  checkOptionalMethods,
  checkOptions,
  isRecord,
  refuse,
} from '../core/validation/checks';
import { sameData } from '../core/validation/json';
import { own } from '../core/validation/own';
import { checkedGeometry, describeGeometry, type Geometry } from './geometry/geometry';
import type { Direction } from './geometry/grid';
import { cellsWhere, checkCell, checkSize, emptyGrid, WALL, type Cell, type Size } from './rules/board';
import {
  EFFECT_RULE,
  GOAL,
  type EffectRule,
  type Goal,
  MERGE_RULE,
  SCORE_RULE,
  SLIDE_RULE,
  SPAWN_POLICY,
  type MergeRule,
  type ScoreRule,
  type SlideRule,
  type SpawnPolicy,
} from './strategies/contracts';
import { classicMerge } from './strategies/merge-rules';
import { weightedSpawn } from './strategies/spawn-policies';
import { toChances, type Chance } from './strategies/weights';

/**
 * The options of {@link create2048}.
 *
 * @typeParam Move - The names of the directions, which follow from `geometry`.
 * @see [Options](../../docs/2048.md#options)
 * @since 0.1.0
 */
export interface Options2048<Move extends string = Direction> {
  /** The side of a square board, or rows and columns, each from 2 to 1,024. By default 4. */
  readonly size?: number | Size;
  /**
   * The shape of the board and its directions, in place of `size`: {@link hexagon}, {@link cube}, {@link diagonalGrid}
   * or your own. By default rows and columns, with up, down, left and right.
   *
   * @since 0.3.0
   */
  readonly geometry?: Geometry<Move>;
  /** The game is won once a tile reaches this value, and then stays won. By default 2048. */
  readonly target?: number;
  /**
   * What wins the game in place of `target`, such as {@link scoreGoal}.
   *
   * @since 0.3.0
   */
  readonly goal?: Goal;
  /**
   * The game is over after this many moves, and its states count them down in `movesLeft`. By default there is no limit.
   *
   * @since 0.3.0
   */
  readonly maxMoves?: number;
  /** With `'stop'`, the game pauses at the win until you call `keepPlaying`. By default `'continue'`. */
  readonly afterWin?: 'continue' | 'stop';
  /** How many tiles `start` spawns. By default 2. */
  readonly startTiles?: number;
  /**
   * How many tiles spawn after a move, from 0 to 256, or a weight for each number, such as `{ 1: 3, 2: 2 }`. Spawning
   * stops when the board is full. By default 1.
   *
   * @since 0.3.0
   */
  readonly spawnsPerMove?: number | Readonly<Record<number, number>>;
  /** Which tiles merge. By default {@link classicMerge}. */
  readonly mergeRule?: MergeRule;
  /** How the tiles of a line move. By default {@link fullSlide}. */
  readonly slideRule?: SlideRule;
  /** What the score counts. By default {@link mergeScore}. */
  readonly scoreRule?: ScoreRule;
  /**
   * What happens to the board after each slide, before the spawns. By default nothing.
   *
   * @since 0.3.0
   */
  readonly effectRule?: EffectRule<NoInfer<Move>>;
  /** Cells that no tile enters or crosses. The board holds {@link WALL} in them. By default there are none. */
  readonly walls?: readonly Cell[];
  /** Which tile appears, and where. By default `weightedSpawn({ 2: 0.9, 4: 0.1 })`. */
  readonly spawnPolicy?: SpawnPolicy<unknown, NoInfer<Move> | Direction>;
  /** Where the spawn policy's random numbers come from. By default {@link tilemerge!defaultRandomSource}. */
  readonly randomSource?: RandomSource;
}

/**
 * A game's options with the defaults filled in. Those that are not listed here are left out at their defaults. `walls`
 * includes the cells that the geometry has on no line.
 *
 * @typeParam Move - The names of the directions.
 * @since 0.1.0
 */
export interface Rules2048<Move extends string = Direction> extends Options2048<Move> {
  /** The board's rows and columns. */
  readonly size: Size;
  /** The tile that wins, unless there is a `goal`. */
  readonly target: number;
  /** Whether the game pauses at the win. */
  readonly afterWin: 'continue' | 'stop';
  /** How many tiles `start` spawns. */
  readonly startTiles: number;
  /** Which tiles merge. */
  readonly mergeRule: MergeRule;
  /** Which tile appears, and where. */
  readonly spawnPolicy: SpawnPolicy<unknown, Move | Direction>;
  /** Where the spawn policy's random numbers come from. */
  readonly randomSource: RandomSource;
}

const MAX_SPAWNS = 256;

export function toSpawnCounts(given: Options2048['spawnsPerMove'] = 1): Chance[] {
  const field = 'spawnsPerMove';
  return toChances(isRecord(given) ? given : { [checkInteger(field, given, 0, MAX_SPAWNS)]: 1 }, field, 0, MAX_SPAWNS);
}

/** Each wall once, in reading order, so that one shape has one description. */
function checkWalls(given: unknown = [], size: Size, geometry?: Geometry<string>): readonly Cell[] {
  const walls = checkList('walls', given, (field, cell) => checkCell(field, cell, size));
  if (!geometry && !walls[0]) return walls;
  const grid = emptyGrid({ size, walls });
  const onLines = emptyGrid({ size, walls: Object.values(geometry?.lines ?? {}).flat(2) });
  return own(cellsWhere(grid, (value, row, column) => value === WALL || (!!geometry && !onLines[row]![column])));
}

const STRATEGIES = {
  mergeRule: MERGE_RULE,
  spawnPolicy: SPAWN_POLICY,
  randomSource: RANDOM_SOURCE,
  slideRule: SLIDE_RULE,
  scoreRule: SCORE_RULE,
  effectRule: EFFECT_RULE,
  goal: GOAL,
};

const SETTINGS = ['size', 'geometry', 'target', 'maxMoves', 'afterWin', 'startTiles', 'spawnsPerMove', 'walls'];

export function checkScoreKind(field: string, rule: ScoreRule): void {
  if (!rule.scoreMerge === !rule.scoreBoard)
    refuse('invalid-option', field, 'a rule with scoreMerge or scoreBoard', rule);
}

export function resolveOptions(options: Options2048<string>): {
  rules: Rules2048<string>;
  description: GameDescription;
} {
  checkOptions(options, [...SETTINGS, ...Object.keys(STRATEGIES)]);
  const geometry = options.geometry === undefined ? undefined : checkedGeometry(options.geometry);
  const {
    size: givenSize = geometry?.size ?? 4,
    target = 2048,
    maxMoves,
    afterWin = 'continue',
    startTiles = 2,
    spawnsPerMove,
    mergeRule = classicMerge,
    spawnPolicy = weightedSpawn(),
    randomSource = defaultRandomSource,
  } = options;
  const size = own(checkSize('size', givenSize));
  if (geometry && !sameData(size, geometry.size))
    refuse('invalid-option', 'size', 'left out beside a geometry', givenSize);
  checkInteger('target', target, 1);
  if (afterWin !== 'continue' && afterWin !== 'stop')
    refuse('invalid-option', 'afterWin', '"continue" or "stop"', afterWin);
  const walls = checkWalls(options.walls, size, geometry);
  const cells = size.rows * size.columns - walls.length;
  if (!Number.isInteger(startTiles) || startTiles < 0 || startTiles > cells) {
    refuse('invalid-option', 'startTiles', `a whole number from 0 to ${cells}`, startTiles);
  }
  const counts = toSpawnCounts(spawnsPerMove);
  const spawns = counts[1] ? own(spawnsPerMove) : counts[0]!.value;
  // What is new since release 0.1.0 is left out at its default, so that old saves and digests stay valid.
  const settings = {
    ...{ size, target, afterWin, startTiles },
    ...(walls[0] && { walls }),
    ...(spawns !== 1 && { spawnsPerMove: spawns }),
    ...(maxMoves !== undefined && { maxMoves: checkInteger('maxMoves', maxMoves, 1) }),
  };
  const given = { ...options, mergeRule, spawnPolicy, randomSource };
  const rules: Record<string, unknown> = { ...settings, ...(geometry && { geometry }) };
  const described: Record<string, unknown> = { ...settings, ...(geometry && { geometry: describeGeometry(geometry) }) };
  if (options.goal) delete described.target;
  for (const [field, kind] of Object.entries(STRATEGIES)) {
    const strategy = given[field as keyof typeof STRATEGIES];
    if (strategy === undefined) continue;
    const identity = describeStrategy(field, strategy, kind);
    if (isBuiltIn(strategy, kind) && 'isDefault' in strategy.capabilities!) continue;
    rules[field] = strategy;
    described[field] = identity;
  }
  if (options.scoreRule) checkScoreKind('scoreRule', options.scoreRule);
  checkOptionalMethods('spawnPolicy', spawnPolicy, ['outcomes', 'isMemory', 'upcoming']);
  checkOptionalMethods('randomSource', randomSource, ['isPosition']);
  return {
    rules: Object.freeze(rules) as unknown as Rules2048<string>,
    description: own({ game: '2048', rules: described }) as GameDescription,
  };
}
