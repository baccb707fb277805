import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { utf8ToBytes } from '@noble/hashes/utils';
import type { RandomSource } from '../../core/random/source';
import { checkInteger, isRecord } from '../../core/validation/checks';

interface KeyAndCount {
  readonly key: string;
  readonly count: number;
}

/**
 * The random number generator of every refereed match. The referee puts it into your game itself, so you need it only
 * to rebuild a game of 2048 from {@link describeTranscript}.
 *
 * Draw number `n`, counting from 0, is the first four bytes of HMAC-SHA-256 over `n` in decimal, keyed with the seed.
 * So earlier draws do not reveal the next one.
 *
 * @example
 * ```ts
 * import { keyedRandomSource } from 'tilemerge/referee';
 *
 * keyedRandomSource.next(keyedRandomSource.start('key')).position; // => { key: 'key', count: 1 }
 * ```
 * @since 0.1.0
 */
export const keyedRandomSource: RandomSource = /* @__PURE__ */ Object.freeze({
  name: 'hmac-sha256',
  start: (key: string): KeyAndCount => ({ key, count: 0 }),
  next({ key, count }: KeyAndCount) {
    const bytes = hmac(sha256, utf8ToBytes(key), utf8ToBytes(String(count)));
    const value = ((bytes[0]! << 24) | (bytes[1]! << 16) | (bytes[2]! << 8) | bytes[3]!) >>> 0;
    return { value, position: { key, count: checkInteger('the number of draws', count + 1, 1) } };
  },
  isPosition: (value: unknown): boolean =>
    isRecord(value) && typeof value.key === 'string' && Number.isSafeInteger(value.count) && Number(value.count) >= 0,
});
