import { capabilitiesOf } from '../contracts/capabilities';
import { checkInteger, checkMethods, refuse } from '../validation/checks';
import type { ErrorCode } from '../validation/errors';
import { checkJson } from '../validation/json';
import { show } from '../validation/show';
import type { Cursor, Random, RandomSource, SourceCapabilities } from './source';

const RANGE = 2 ** 32;
/** A fair source is rejected less than half the time, so this many rejections in a row mean a broken one. */
const MAX_REJECTIONS = 200;

/** Draws from any source through its pure functions, checking each answer. */
function checkedCursor(source: RandomSource, position: unknown, code: ErrorCode): Cursor {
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
    position: () => checkJson(`a position of randomSource ${show(source.name)}`, position, code),
  };
}

const DRAWING = ['next'];

/** The source's own cursor, if it declares one. That keeps nothing of the position that it is given. */
function declaredCursor(source: RandomSource, position: unknown): Cursor | undefined {
  return capabilitiesOf<SourceCapabilities>(source, DRAWING)?.cursor?.(position);
}

export class Draws implements Random {
  readonly #source: RandomSource;
  readonly #cursor: Cursor;

  constructor(
    source: RandomSource,
    position: unknown,
    cursor = declaredCursor(source, position) ?? checkedCursor(source, position, 'invalid-option'),
  ) {
    this.#source = source;
    this.#cursor = cursor;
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

function refuseForeignPosition(source: RandomSource, position: unknown): void {
  if (position === undefined || source.isPosition?.(position) === false) {
    refuse('invalid-state', 'random', `a position of randomSource ${show(source.name)}`, position);
  }
}

/** Checks the position in a caller's state, and gives a frozen equal. */
export function checkRandom(source: RandomSource, position: unknown): unknown {
  refuseForeignPosition(source, position);
  return (declaredCursor(source, position) ?? checkedCursor(source, position, 'invalid-state')).position();
}

/** Gives a function that checks the position in a caller's state, and draws on from there. */
export function createResumer(source: RandomSource): (position: unknown) => Draws {
  const cursorAt = capabilitiesOf<SourceCapabilities>(source, DRAWING)?.cursor;
  return (position) => {
    refuseForeignPosition(source, position);
    return cursorAt
      ? new Draws(source, position, cursorAt(position))
      : new Draws(source, checkRandom(source, position));
  };
}

/**
 * Gives your own game random numbers that undo and saves can reproduce. It draws from a source, starting at a position
 * that you keep in the game's state.
 *
 * @param source - The generator.
 * @param position - Where to start: `source.start(seed)`, or a position kept in a state.
 * @throws `invalid-option` if `source` is not a random source or returns an invalid draw, `invalid-state` if `position`
 * is not one of its positions.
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
  refuseForeignPosition(source, position);
  return new Draws(source, position);
}
