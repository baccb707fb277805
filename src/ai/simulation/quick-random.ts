import { hashSeed } from '../../core/random/seed';
import type { Random } from '../../core/random/source';
import { checkInteger } from '../../core/validation/checks';

/** Chris Doty-Humphrey's sfc32. No state keeps its position, so it can be quicker than a game's generator. */
export class QuickRandom implements Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: string) {
    const words = Int32Array.from(hashSeed(seed));
    [this.a, this.b, this.c, this.counter] = [words[0]!, words[1]!, words[2]!, words[3]!];
  }

  fraction(): number {
    const { a, b, c, counter } = this;
    const drawn = (a + b + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    this.counter = (counter + 1) | 0;
    return (drawn >>> 0) / 4294967296;
  }

  /** Each number is off its share by at most 2⁻³². */
  integer(count: number): number {
    if (count > 0 && (count | 0) === count) return (this.fraction() * count) | 0;
    // Only a user's spawn policy asks for anything else.
    return Math.floor(this.fraction() * checkInteger('count', count, 1, 2 ** 32));
  }

  position(): null {
    return null;
  }
}
