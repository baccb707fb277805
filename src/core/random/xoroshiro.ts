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
function cursorAt({ a, b, c, d }: Words): Cursor {
  return {
    next() {
      const drawn = (b + d) | 0;
      const high = a ^ c;
      const low = b ^ d;
      // The first word turns left by 24, and takes in the mixed word, as it is and shifted left by 16.
      const turnedHigh = (a << 24) | (b >>> 8);
      b = ((b << 24) | (a >>> 8)) ^ low ^ (low << 16);
      a = turnedHigh ^ high ^ ((high << 16) | (low >>> 16));
      // The second word is the mixed one, turned left by 37.
      c = (low << 5) | (high >>> 27);
      d = (high << 5) | (low >>> 27);
      return drawn;
    },
    position: () => Object.freeze({ a, b, c, d }),
  };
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
