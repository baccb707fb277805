import { describeStrategy, isBuiltIn } from '../core/contracts/strategy';
import { RANDOM_SOURCE, type RandomSource } from '../core/random/source';
import { defaultRandomSource } from '../core/random/xoroshiro';
import type { GameDescription } from '../core/saves/description';
import { checkInteger, checkOptionalMethods, checkOptions, isRecord, refuse } from '../core/validation/checks';
import { own } from '../core/validation/own';
import { cellsWhere, checkSide, emptyGrid, isEmptyCell, WALL, type Cell, type Size } from './rules/board';
import {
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

/**
 * The options of {@link create2048}.
 *
 * @see [Options](../../docs/2048.md#options)
 * @since 0.1.0
 */
export interface Options2048 {
  /** The side of a square board, or rows and columns, each from 2 to 1,024. By default 4. */
  readonly size?: number | Size;
  /** The game is won once a tile reaches this value, and then stays won. By default 2048. */
  readonly target?: number;
  /** With `'stop'`, the game pauses at the win until you call `keepPlaying`. By default `'continue'`. */
  readonly afterWin?: 'continue' | 'stop';
  /** How many tiles `start` spawns. By default 2. */
  readonly startTiles?: number;
  /** Which tiles merge. By default {@link classicMerge}. */
  readonly mergeRule?: MergeRule;
  /** How the tiles of a line move. By default {@link fullSlide}. */
  readonly slideRule?: SlideRule;
  /** What the score counts. By default {@link mergeScore}. */
  readonly scoreRule?: ScoreRule;
  /** Cells that no tile enters or crosses. The board holds {@link WALL} in them. By default there are none. */
  readonly walls?: readonly Cell[];
  /** Which tile appears, and where. By default `weightedSpawn({ 2: 0.9, 4: 0.1 })`. */
  readonly spawnPolicy?: SpawnPolicy;
  /** Where the spawn policy's random numbers come from. By default {@link tilemerge!defaultRandomSource}. */
  readonly randomSource?: RandomSource;
}

/**
 * A game's options with the defaults filled in. `slideRule`, `scoreRule` and `walls` are left out at their defaults.
 *
 * @since 0.1.0
 */
export interface Rules2048
  extends
    Required<Omit<Options2048, 'slideRule' | 'scoreRule' | 'walls'>>,
    Pick<Options2048, 'slideRule' | 'scoreRule' | 'walls'> {
  /** The board's rows and columns. */
  readonly size: Size;
}

function checkSize(size: unknown): Size {
  if (!isRecord(size)) return { rows: checkSide('size', size), columns: size as number };
  checkOptions(size, ['rows', 'columns'], 'size');
  return { rows: checkSide('size.rows', size.rows), columns: checkSide('size.columns', size.columns) };
}

/** Each wall once, in reading order, so that one shape has one description. */
export function checkWalls(walls: unknown = [], size: Size): readonly Cell[] {
  if (!Array.isArray(walls)) refuse('invalid-option', 'walls', 'a list', walls);
  if (walls.length === 0) return walls;
  const grid = emptyGrid({ size });
  for (const [index, wall] of walls.entries()) {
    if (!isEmptyCell(grid, wall))
      refuse('invalid-option', `walls[${index}]`, '{ row, column } of a cell, counting from 0', wall);
  }
  return own(cellsWhere(emptyGrid({ size, walls }), (value) => value === WALL));
}

const STRATEGIES = {
  mergeRule: MERGE_RULE,
  spawnPolicy: SPAWN_POLICY,
  randomSource: RANDOM_SOURCE,
  slideRule: SLIDE_RULE,
  scoreRule: SCORE_RULE,
};

export function checkScoreKind(field: string, rule: ScoreRule): void {
  if (!rule.scoreMerge === !rule.scoreBoard)
    refuse('invalid-option', field, 'a rule with scoreMerge or scoreBoard', rule);
}

export function resolveOptions(options: Options2048): { rules: Rules2048; description: GameDescription } {
  checkOptions(options, ['size', 'target', 'afterWin', 'startTiles', 'walls', ...Object.keys(STRATEGIES)]);
  const {
    size: givenSize = 4,
    target = 2048,
    afterWin = 'continue',
    startTiles = 2,
    mergeRule = classicMerge,
    spawnPolicy = weightedSpawn(),
    randomSource = defaultRandomSource,
  } = options;
  const size = Object.freeze(checkSize(givenSize));
  checkInteger('target', target, 1);
  if (afterWin !== 'continue' && afterWin !== 'stop')
    refuse('invalid-option', 'afterWin', '"continue" or "stop"', afterWin);
  const walls = checkWalls(options.walls, size);
  const cells = size.rows * size.columns - walls.length;
  if (!Number.isInteger(startTiles) || startTiles < 0 || startTiles > cells) {
    refuse('invalid-option', 'startTiles', `a whole number from 0 to ${cells}`, startTiles);
  }
  // What is new since release 0.1.0 is left out at its default, so that old saves and digests stay valid.
  const settings = { size, target, afterWin, startTiles, ...(walls[0] && { walls }) };
  const given = { ...options, mergeRule, spawnPolicy, randomSource };
  const rules: Record<string, unknown> = { ...settings };
  const described: Record<string, unknown> = { ...settings };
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
    rules: Object.freeze(rules) as unknown as Rules2048,
    description: own({ game: '2048', rules: described }) as GameDescription,
  };
}
