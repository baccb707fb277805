import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { declare } from '../contracts/capabilities';
import { isRecord } from '../validation/checks';
import { hashSeed } from './seed';
import type { Cursor, RandomSource } from './source';

/** The generator's four 32-bit words. An object, because V8 reads a frozen array several times more slowly. */
type Words = Readonly<Record<'a' | 'b' | 'c' | 'd', number>>;

function isWord(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

function toWords(words: readonly number[]): Words {
  return { a: words[0]!, b: words[1]!, c: words[2]!, d: words[3]! };
}

/** Keeps one generator for all the draws of a move, which saves making a position for each. */
class XoroshiroCursor implements Cursor {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor({ a, b, c, d }: Words) {
    this.#generator = xoroshiro128plusFromState([a, b, c, d]);
  }

  next(): number {
    return this.#generator.next();
  }

  position(): Words {
    return Object.freeze(toWords(this.#generator.getState()));
  }
}

/**
 * The generator that games use unless told otherwise: xoroshiro128+, from pure-rand. It is fast and its output can be
 * predicted, so a match with something at stake belongs in `tilemerge/referee`.
 *
 * @example
 * ```ts
 * import { defaultRandomSource } from 'tilemerge';
 *
 * const position = defaultRandomSource.start('7');
 * defaultRandomSource.next(position); // => defaultRandomSource.next(position)
 * ```
 * @since 0.1.0
 */
export const defaultRandomSource: RandomSource = /* @__PURE__ */ declare(
  {
    name: 'xoroshiro128+',
    start(seed: string): Words {
      const words = hashSeed(seed);
      words[3]! |= 1; // The generator never leaves the state of all zeros.
      return toWords(words);
    },
    next(position: Words) {
      const cursor = new XoroshiroCursor(position);
      return { value: cursor.next() >>> 0, position: cursor.position() };
    },
    isPosition(value: unknown): boolean {
      if (!isRecord(value)) return false;
      const { a, b, c, d } = value;
      return isWord(a) && isWord(b) && isWord(c) && isWord(d) && Boolean(a || b || c || d);
    },
  },
  { cursor: (position: unknown) => new XoroshiroCursor(position as Words) },
);
