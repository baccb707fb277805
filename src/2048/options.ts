import { describeStrategy } from '../core/contracts/strategy';
import { RANDOM_SOURCE, type RandomSource } from '../core/random/source';
import { defaultRandomSource } from '../core/random/xoroshiro';
import type { GameDescription } from '../core/saves/description';
import { checkInteger, checkMethods, checkOptions, isRecord, refuse } from '../core/validation/checks';
import { own } from '../core/validation/own';
import { checkSide, type Size } from './rules/board';
import type { MergeRule } from './rules/slide-line';
import type { SpawnPolicy } from './rules/spawn';
import { classicMerge, MERGE_RULE } from './strategies/merge-rules';
import { SPAWN_POLICY, weightedSpawn } from './strategies/spawn-policies';

/**
 * The options of {@link create2048}.
 *
 * @since 0.1.0
 */
export interface Options2048 {
  /** The side of a square board, or rows and columns, each from 2 to 1,024. By default 4. */
  readonly size?: number | Size;
  /** The game is won, for good, once a tile is at least this. By default 2048. */
  readonly target?: number;
  /** With `'stop'`, a won game is over until `keepPlaying`. By default `'continue'`. */
  readonly afterWin?: 'continue' | 'stop';
  /** How many tiles `start` spawns. By default 2. */
  readonly startTiles?: number;
  /** Which tiles merge. By default {@link classicMerge}. */
  readonly mergeRule?: MergeRule;
  /** Which tile appears, and where. By default `weightedSpawn({ 2: 0.9, 4: 0.1 })`. */
  readonly spawnPolicy?: SpawnPolicy;
  /** Where the spawn policy's random numbers come from. By default {@link tilemerge!defaultRandomSource}. */
  readonly randomSource?: RandomSource;
}

/**
 * A game's options with the defaults filled in.
 *
 * @since 0.1.0
 */
export interface Rules2048 extends Required<Options2048> {
  /** The board's rows and columns. */
  readonly size: Size;
}

function checkSize(size: unknown): Size {
  if (!isRecord(size)) return { rows: checkSide('size', size), columns: size as number };
  checkOptions(size, ['rows', 'columns'], 'size');
  return { rows: checkSide('size.rows', size.rows), columns: checkSide('size.columns', size.columns) };
}

export function resolveOptions(options: Options2048): { rules: Rules2048; description: GameDescription } {
  checkOptions(options, ['size', 'target', 'afterWin', 'startTiles', 'mergeRule', 'spawnPolicy', 'randomSource']);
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
  const cells = size.rows * size.columns;
  if (!Number.isInteger(startTiles) || startTiles < 0 || startTiles > cells) {
    refuse('invalid-option', 'startTiles', `a whole number from 0 to ${cells}`, startTiles);
  }
  const settings = { size, target, afterWin, startTiles };
  const strategies = {
    mergeRule: describeStrategy('mergeRule', mergeRule, MERGE_RULE),
    spawnPolicy: describeStrategy('spawnPolicy', spawnPolicy, SPAWN_POLICY),
    randomSource: describeStrategy('randomSource', randomSource, RANDOM_SOURCE),
  };
  if (spawnPolicy.outcomes !== undefined) checkMethods('spawnPolicy', spawnPolicy, ['outcomes']);
  if (randomSource.isPosition !== undefined) checkMethods('randomSource', randomSource, ['isPosition']);
  return {
    rules: Object.freeze({ ...settings, mergeRule, spawnPolicy, randomSource }),
    description: own({ game: '2048', rules: { ...settings, ...strategies } }),
  };
}
