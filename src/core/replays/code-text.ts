// The text of a replay code: a version, numbers packed into bits, and a check against typing mistakes.
import { hashSeed } from '../random/seed';
import { refuse } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { bitReader, BITS_PER_CHARACTER, packBits } from '../saves/bits';

const VERSION = '1';
const MAX_LENGTH = 1_000_000;
const CHECK_LENGTH = 6;
export const HASH_BITS = 30;
export const MAX_CODE_BITS = (MAX_LENGTH - VERSION.length - CHECK_LENGTH) * BITS_PER_CHARACTER;
/** A number is written in groups of this many bits, each followed by a bit that says whether more come. */
const GROUP_BITS = 7;
const MAX_GROUPS = 4;

export function hashOf(text: string): number {
  return hashSeed(text)[0]! >>> (32 - HASH_BITS);
}

/** Only letters and digits, because chat programs drop a `-` or `_` from the end of a link. */
function withCheck(text: string): string {
  return text + hashOf(text).toString(36).padStart(CHECK_LENGTH, '0');
}

function refuseLength(length: number | string): never {
  throw new TilemergeError(
    'limit-exceeded',
    `a replay code may have at most ${MAX_LENGTH} characters, but has ${length}`,
  );
}

export class CodeWriter {
  private readonly bits: boolean[] = [];

  add(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++) this.bits.push(((value >>> bit) & 1) === 1);
    if (this.bits.length > MAX_CODE_BITS) refuseLength('more');
  }

  addNumber(value: number): void {
    const rest = value >>> GROUP_BITS;
    this.add(value, GROUP_BITS);
    this.add(Number(rest > 0), 1);
    if (rest > 0) this.addNumber(rest);
  }

  finish(): string {
    return withCheck(VERSION + packBits(this.bits));
  }
}

export class CodeReader {
  private readonly nextBit: () => boolean;
  private bitsLeft: number;

  constructor(given: unknown) {
    if (typeof given !== 'string') refuse('invalid-save', 'a replay code', 'a string', given);
    if (given.length > MAX_LENGTH) refuseLength(given.length);
    // A mail program may have broken it into lines.
    const code = given.replace(/\s/g, '');
    const stray = /[^\w-]/u.exec(code)?.[0];
    if (stray) refuse('invalid-save', 'each character of a replay code', 'a letter, a digit, - or _', stray);
    const text = code.slice(0, -CHECK_LENGTH);
    if (text === '' || withCheck(text) !== code)
      throw new TilemergeError('invalid-save', `the replay code is ${code ? 'cut short or mistyped' : 'empty'}`);
    if (!text.startsWith(VERSION))
      throw new TilemergeError('invalid-save', `the replay code has the newer version ${text[0]}: upgrade tilemerge`);
    this.nextBit = bitReader(text.slice(VERSION.length));
    this.bitsLeft = (text.length - VERSION.length) * BITS_PER_CHARACTER;
  }

  take(width: number): number {
    if ((this.bitsLeft -= width) < 0) this.refuse();
    let value = 0;
    for (let bit = 0; bit < width; bit++) if (this.nextBit()) value += 2 ** bit;
    return value;
  }

  takeNumber(groupsLeft = MAX_GROUPS): number {
    if (groupsLeft === 0) this.refuse();
    const low = this.take(GROUP_BITS);
    return this.take(1) ? low + this.takeNumber(groupsLeft - 1) * 2 ** GROUP_BITS : low;
  }

  /** Only the zeros that fill the last character may be left. */
  finish(): void {
    if (this.bitsLeft >= BITS_PER_CHARACTER || this.take(this.bitsLeft) !== 0) this.refuse();
  }

  /** The text has passed its check, so what does not fit was written for another game. */
  refuse(): never {
    throw new TilemergeError('invalid-save', 'the replay code was made for another game, or under other rules');
  }
}
