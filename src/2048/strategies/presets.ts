import type { Options2048 } from '../options';
import { bagSpawn } from './bag-spawn';
import { cappedMerge, classicMerge, fibonacciMerge, threesMerge } from './merge-rules';
import { threesScore } from './score-rules';
import { oneStepSlide, tripleSlide } from './slide-rules';
import { weightedSpawn } from './spawn-policies';

function makePresets(): Presets {
  const { freeze } = Object;
  return freeze({
    classic: freeze({ target: 2048, mergeRule: classicMerge, spawnPolicy: weightedSpawn() }),
    fibonacci: freeze({ target: 2584, mergeRule: fibonacciMerge, spawnPolicy: weightedSpawn({ 1: 0.9, 2: 0.1 }) }),
    capped: freeze({ target: 2048, mergeRule: cappedMerge(4096), spawnPolicy: weightedSpawn() }),
    threes: freeze({
      target: 6144,
      startTiles: 9,
      mergeRule: threesMerge,
      slideRule: oneStepSlide,
      scoreRule: threesScore,
      spawnPolicy: bagSpawn({
        tiles: { 1: 4, 2: 4, 3: 4 },
        entry: 'behind',
        bonus: { oneIn: 21, smallest: 6, divisor: 8, shown: 3 },
      }),
    }),
    triples: freeze({ target: 2187, slideRule: tripleSlide, spawnPolicy: weightedSpawn({ 3: 0.9, 9: 0.1 }) }),
  });
}

type Presets = typeof presets;

/**
 * Ready-made variants to pass to {@link create2048}. Each is an options object, so you can spread it and change a part.
 *
 * @example
 * ```ts
 * import { create2048, presets } from 'tilemerge/2048';
 *
 * const game = create2048({ ...presets.fibonacci, size: 2 });
 * game.slide([[2, 3], [2, 2]], 'left').board; // => [[5, 0], [2, 2]]
 * ```
 * @see [Variants of 2048](../../../docs/variants.md)
 * @since 0.1.0
 */
export const presets: {
  /** The original game: equal tiles merge, 2s and 4s spawn, and 2048 wins. */
  readonly classic: Omit<Options2048, 'geometry' | 'effectRule'>;
  /** Fibonacci neighbours merge, 1s and 2s spawn, and 2584 wins. */
  readonly fibonacci: Omit<Options2048, 'geometry' | 'effectRule'>;
  /** The original game, except that 4096 is the largest tile and no longer merges. */
  readonly capped: Omit<Options2048, 'geometry' | 'effectRule'>;
  /** Threes!, by Asher Vollmer and Greg Wohlwend. 6144 wins. A board of fewer than nine cells needs fewer `startTiles`. */
  readonly threes: Omit<Options2048, 'geometry' | 'effectRule'>;
  /** Three equal tiles in a row make one, 3s and 9s spawn, and 2187 wins. */
  readonly triples: Omit<Options2048, 'geometry' | 'effectRule'>;
} = /* @__PURE__ */ makePresets();
