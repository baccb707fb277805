import { hashSeed } from '../../core/random/seed';
import type { Random } from '../../core/random/source';
import { checkInteger } from '../../core/validation/checks';

/** Chris Doty-Humphrey's sfc32. No state keeps its position, so it can be quicker than a game's generator. */
export class QuickRandom {
  private readonly words: Int32Array;

  constructor(seed: string) {
    this.words = Int32Array.from(hashSeed(seed));
  }

  fraction(): number {
    const { words } = this;
    const second = words[1]!;
    const third = words[2]!;
    const drawn = (words[0]! + second + words[3]!) | 0;
    words[0] = second ^ (second >>> 9);
    words[1] = third + (third << 3);
    words[2] = ((third << 21) | (third >>> 11)) + drawn;
    words[3]!++;
    return (drawn >>> 0) / 4294967296;
  }

  /** For a count up to 2³¹. Each number is off its share by at most 2⁻³². */
  integer(count: number): number {
    return (this.fraction() * count) | 0;
  }

  position(): null {
    return null;
  }
}

/** The same draws for a user's spawn policy, which may ask for any count that a game's generator takes. */
export function checkedDraws(random: QuickRandom): Random {
  return {
    fraction: () => random.fraction(),
    integer: (count) => Math.floor(random.fraction() * checkInteger('count', count, 1, 2 ** 32)),
    position: () => null,
  };
}

/** For each set of directions, as bits, those that are in it. */
const MEMBERS = /* @__PURE__ */ Array.from({ length: 16 }, (_, set) => [0, 1, 2, 3].filter((bit) => set & (1 << bit)));

/** One of a set of directions, each as likely. */
export function drawDirection(set: number, random: QuickRandom): number {
  if (set === 15) return random.integer(4);
  const directions = MEMBERS[set]!;
  return directions[random.integer(directions.length)]!;
}
