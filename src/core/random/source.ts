import type { Strategy } from '../saves/description';
import { checkInteger, checkMethods, refuse } from '../validation/checks';
import type { ErrorCode } from '../validation/errors';
import { checkJson } from '../validation/json';
import { show } from '../validation/show';
import { defaultRandomSource, XoroshiroCursor, type Words } from './xoroshiro';

/**
 * A generator of random numbers as pure functions. Its position is JSON and lives in the game's state, so the same
 * state and move always give the same result.
 *
 * @typeParam Position - How far the generator has come.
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
   * @throws `invalid-option` for a wrong count or a source that draws nonsense, `limit-exceeded` past 2³².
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
   * @throws `invalid-option` if the source draws nonsense.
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
interface Cursor {
  next(): number;
  position(): unknown;
}

const RANGE = 2 ** 32;
/** A fair source is rejected less than half the time, so this many rejections in a row mean a broken one. */
const MAX_REJECTIONS = 200;

/** Draws from any source through its pure functions, checking each answer. */
function cursorOf(source: RandomSource, position: unknown): Cursor {
  return {
    next() {
      const drawn = source.next(position);
      const value = drawn?.value;
      if (typeof value !== 'number' || value >>> 0 !== value) {
        const field = `a draw of randomSource ${show(source.name)}`;
        refuse('invalid-option', field, '{ value, position } with a 32-bit unsigned value', drawn);
      }
      position = drawn.position;
      return value;
    },
    position: () => ownPosition(source, position, 'invalid-option'),
  };
}

export class Draws implements Random {
  readonly #source: RandomSource;
  readonly #cursor: Cursor;

  constructor(source: RandomSource, position: unknown) {
    this.#source = source;
    this.#cursor = source === defaultRandomSource ? new XoroshiroCursor(position as Words) : cursorOf(source, position);
  }

  integer(count: number): number {
    if (!Number.isInteger(count) || count < 1 || count > RANGE) checkInteger('count', count, 1, RANGE);
    // Equal buckets and a rejected remainder: no bias, and the high bits decide, which are a generator's best.
    const bucket = Math.floor(RANGE / count);
    for (let tries = 0; tries < MAX_REJECTIONS; tries++) {
      const index = Math.floor((this.#cursor.next() >>> 0) / bucket);
      if (index < count) return index;
    }
    return refuse('invalid-option', 'randomSource', 'a source that draws from its whole range', this.#source.name);
  }

  fraction(): number {
    return (this.#cursor.next() >>> 0) / RANGE;
  }

  position(): unknown {
    return this.#cursor.position();
  }
}

export function checkPosition(source: RandomSource, position: unknown, code: ErrorCode): void {
  if (position === undefined || source.isPosition?.(position) === false) {
    refuse(code, 'random', `a position of randomSource ${show(source.name)}`, position);
  }
}

/** A frozen copy of a position. */
export function ownPosition(source: RandomSource, position: unknown, code: ErrorCode): unknown {
  // The first way saves the general walk over JSON.
  return source === defaultRandomSource
    ? new XoroshiroCursor(position as Words).position()
    : checkJson(`a position of randomSource ${show(source.name)}`, position, code);
}

/**
 * Draws random numbers from a position of a source, for the moves of a game of your own.
 *
 * @param source - The generator.
 * @param position - Where to start: `source.start(seed)`, or a position kept in a state.
 * @throws `invalid-option` if `source` is not a random source or draws nonsense, `invalid-state` if `position` is not
 * one of its positions.
 * @example
 * ```ts
 * import { defaultRandomSource, drawFrom } from 'tilemerge';
 *
 * const position = defaultRandomSource.start('dice');
 * const random = drawFrom(defaultRandomSource, position);
 * const roll = random.integer(6);
 * const state = { roll, random: random.position() };
 * drawFrom(defaultRandomSource, position).integer(6); // => state.roll
 * ```
 * @since 0.1.0
 */
export function drawFrom(source: RandomSource, position: unknown): Random {
  checkMethods('source', source, ['start', 'next']);
  checkPosition(source, position, 'invalid-state');
  return new Draws(source, position);
}
