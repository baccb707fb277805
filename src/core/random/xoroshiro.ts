import { declare } from '../contracts/capabilities';
import { isRecord } from '../validation/checks';
import { hashSeed } from './seed';
import type { Cursor, RandomSource } from './source';

/** The generator's four 32-bit words. An object, because V8 reads a frozen array several times more slowly. */
type Words = Readonly<Record<'a' | 'b' | 'c' | 'd', number>>;

function isWord(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

/** `a` and `b` are the high and low halves of the first 64-bit word, and `c` and `d` those of the second. */
class Xoroshiro implements Cursor {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  constructor(words: Words) {
    ({ a: this.a, b: this.b, c: this.c, d: this.d } = words);
  }

  next(): number {
    const { a, b, c, d } = this;
    const high = a ^ c;
    const low = b ^ d;
    // The first word turns left by 24, and takes in the mixed word, as it is and shifted left by 16.
    this.a = ((a << 24) | (b >>> 8)) ^ high ^ ((high << 16) | (low >>> 16));
    this.b = ((b << 24) | (a >>> 8)) ^ low ^ (low << 16);
    // The second word is the mixed one, turned left by 37.
    this.c = (low << 5) | (high >>> 27);
    this.d = (high << 5) | (low >>> 27);
    return (b + d) | 0;
  }

  position(): Words {
    const { a, b, c, d } = this;
    return Object.freeze({ a, b, c, d });
  }
}

function cursorAt(words: Words): Cursor {
  return new Xoroshiro(words);
}

/**
 * The generator that games use unless told otherwise: xoroshiro128+, by Blackman and Vigna. It is fast and its output can be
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
      const [a, b, c, d] = hashSeed(seed) as [number, number, number, number];
      return { a, b, c, d: d | 1 }; // The generator never leaves the state of all zeros.
    },
    next(position: Words) {
      const cursor = cursorAt(position);
      return { value: cursor.next() >>> 0, position: cursor.position() };
    },
    isPosition(value: unknown): boolean {
      if (!isRecord(value)) return false;
      const { a, b, c, d } = value;
      return isWord(a) && isWord(b) && isWord(c) && isWord(d) && Boolean(a || b || c || d);
    },
  },
  { cursor: cursorAt },
);
