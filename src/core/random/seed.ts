import { refuse } from '../validation/checks';
import { TilemergeError } from '../validation/errors';

/**
 * A number or text that decides a game's random numbers. It is read as `String(seed)`, so `7` and `'7'` give the same
 * game.
 *
 * @since 0.1.0
 */
export type Seed = number | string;

export function seedText(seed: unknown = 0): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('invalid-option', 'seed', 'a finite number or a string', seed);
  }
  return String(seed);
}

/** MurmurHash3's finaliser (Austin Appleby): each bit of the input flips about half the bits of the output. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Four 32-bit words, unrelated even for seeds that differ in one character. Changing this changes every seed's game. */
export function hashSeed(seed: string): number[] {
  const words = [1, 2, 3, 4];
  const absorb = (unit: number): void => {
    for (let lane = 0; lane < 4; lane++) words[lane] = mix(words[lane]! + words[(lane + 3) % 4]! + unit + 0x9e3779b9);
  };
  for (let index = 0; index < seed.length; index++) absorb(seed.charCodeAt(index));
  absorb(seed.length);
  return words;
}

/**
 * Returns a new, unpredictable seed. It is not pure, so call it outside reducers and keep the result.
 *
 * @throws `invalid-option` where there is no `crypto.getRandomValues`, as in React Native without a polyfill.
 * @example
 * ```ts
 * import { randomSeed } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const state = create2048().start(randomSeed());
 * ```
 * @since 0.1.0
 */
export function randomSeed(): string {
  return randomDigits('pass a seed of your own');
}

/** 32 unpredictable hexadecimal digits. `alternative` says what the caller's user can do without them. */
export function randomDigits(alternative: string): string {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    throw new TilemergeError(
      'invalid-option',
      `there is no crypto.getRandomValues here: install a polyfill for it (in React Native, react-native-get-random-values), or ${alternative}`,
    );
  }
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
