import type { Worth } from '../game/worth';
import type { KeySpace } from '../table/entries';
import type { Key } from '../table/shard';

const MAX_TALLIES = 2 ** 19;
const MAX_KEY_CHARACTERS = 2 ** 25;

interface Owner extends KeySpace {
  readonly evaluate: unknown;
}

/** What is known of a state. */
export class Tally {
  visits = 0;
  /** The sum of the results of the playouts through it. */
  total: Worth = 0;
  /** With chance or `payoffs`, once its moves have been tried: what the best of them is worth. */
  best: Worth | undefined = undefined;
  /** The result of best play once that is known, and in how many plies it can be forced. */
  proof: Worth | undefined = undefined;
  plies = 0;
}

/** The least and the most that any player has been seen to gain. */
export class Range {
  low = Infinity;
  high = -Infinity;

  /** `ceiling` is a gain that nothing betters, and `isOpposed` whether a number stands for a loss to player 1 too. */
  constructor(
    readonly ceiling: number,
    private readonly isOpposed: boolean,
  ) {
    if (ceiling < Infinity) this.include(ceiling);
  }

  include(worth: Worth): void {
    if (typeof worth !== 'number') return worth.forEach((gain) => this.include(gain));
    this.low = Math.min(this.low, this.isOpposed ? -Math.abs(worth) : worth);
    this.high = Math.max(this.high, this.isOpposed ? Math.abs(worth) : worth);
  }

  /** 1 for a win, which is a gain that nothing has bettered yet, -1 for a loss, and 0 for anything in between. */
  sideOf(gain: number): number {
    if (this.low === this.high) return Math.sign(gain);
    return Number(gain >= this.high) - Number(gain <= this.low);
  }
}

/**
 * The tallies of the states that have a key. All the nodes of one state share its tally, and so does a later search.
 * Once there are too many, those go that have not been asked for since the last time that happened.
 */
export class Tallies {
  private recent = new Map<Key, Tally>();
  private older = new Map<Key, Tally>();
  private characters = 0;

  constructor(
    private readonly owner: Owner,
    readonly range: Range,
    private readonly maxEntries: number,
  ) {}

  belongTo({ game, keyName, evaluate }: Owner): boolean {
    return this.owner.game === game && this.owner.keyName === keyName && this.owner.evaluate === evaluate;
  }

  of(key: Key): Tally {
    const known = this.recent.get(key);
    if (known) return known;
    const tally = this.older.get(key) ?? new Tally();
    if (this.recent.size >= Math.min(this.maxEntries, MAX_TALLIES) || this.characters > MAX_KEY_CHARACTERS) {
      [this.older, this.recent, this.characters] = [this.recent, new Map(), 0];
    }
    if (typeof key === 'string') this.characters += key.length;
    this.recent.set(key, tally);
    return tally;
  }
}
