import type { Capabilities } from '../contracts/capabilities';
import type { Strategy, StrategyKind } from '../contracts/strategy';

/**
 * A random number generator, written as pure functions. Implement it to replace the default generator. Its internal
 * state, called its position, is JSON and is stored in the game's state, so the same state and move always give the
 * same result.
 *
 * @typeParam Position - How far the generator has come.
 * @example
 * ```ts
 * import type { RandomSource } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const congruential: RandomSource<number> = {
 *   name: 'congruential',
 *   start: (seed) => [...seed].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) >>> 0, 1),
 *   next(position) {
 *     const value = (Math.imul(position, 1664525) + 1013904223) >>> 0;
 *     return { value, position: value };
 *   },
 * };
 * typeof create2048({ randomSource: congruential }).start('seed').random; // => 'number'
 * ```
 * @see [Writing a random source](../../../docs/custom-rules.md#a-random-source)
 * @since 0.1.0
 */
export interface RandomSource<Position = unknown> extends Strategy {
  /** The first position for a seed. */
  start(seed: string): Position;
  /** Draws one number. */
  next(position: Position): {
    /** A uniformly distributed whole number from 0 to 2³² − 1. */
    readonly value: number;
    /** Where the next draw starts. */
    readonly position: Position;
  };
  /** Whether a value is a position of this source. With it, a damaged save is refused when it is loaded. */
  isPosition?(value: unknown): boolean;
}

/**
 * Random numbers for one move, drawn in order from a {@link RandomSource}.
 *
 * @since 0.1.0
 */
export interface Random {
  /**
   * A whole number from 0 to `count - 1`, each equally likely.
   *
   * @param count - From 1 to 2³².
   * @throws `invalid-option` for an invalid count or a source that returns an invalid draw, `limit-exceeded` past 2³².
   * @example
   * ```ts
   * import { defaultRandomSource, drawFrom } from 'tilemerge';
   *
   * const random = drawFrom(defaultRandomSource, defaultRandomSource.start('seed'));
   * random.integer(6) < 6; // => true
   * ```
   */
  integer(count: number): number;
  /**
   * A number from 0 up to, but not including, 1.
   *
   * @throws `invalid-option` if the source returns an invalid draw.
   * @example
   * ```ts
   * import { defaultRandomSource, drawFrom } from 'tilemerge';
   *
   * const random = drawFrom(defaultRandomSource, defaultRandomSource.start('seed'));
   * const heads = random.fraction() < 0.5;
   * ```
   */
  fraction(): number;
  /**
   * The source's position after the draws so far, frozen, to keep in the next state.
   *
   * @throws `invalid-option` if the position is not plain JSON.
   * @example
   * ```ts
   * import { defaultRandomSource, drawFrom } from 'tilemerge';
   *
   * const random = drawFrom(defaultRandomSource, defaultRandomSource.start('seed'));
   * random.position(); // => defaultRandomSource.start('seed')
   * ```
   */
  position(): unknown;
}

/** A generator in motion: 32 bits a draw, and then its frozen position. */
export interface Cursor {
  next(): number;
  position(): unknown;
}

/** What the built-in source declares. Its draws need no checking, and no position is made for each of them. */
export interface SourceCapabilities extends Capabilities {
  readonly cursor?: (position: unknown) => Cursor;
}

export const RANDOM_SOURCE: StrategyKind = { functions: ['start', 'next'], builtInNames: ['xoroshiro128+'] };
