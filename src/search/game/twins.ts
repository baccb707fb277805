import type { Key } from '../table/shard';
import type { CheckedGame } from './checked-game';

/** Keys may be long, and a state may have a million moves. */
const MAX_KEYS = 2 ** 14;

/** Finds the moves of one state that lead to equal keys, so that only the first of them need be searched. */
export class Twins<Item> {
  private readonly firsts = new Map<Key, Item>();

  constructor(private readonly checked: CheckedGame) {}

  /** The item that came with the first state like `child`, which is `item` itself if `child` is new. */
  firstOf(child: unknown, item: Item): Item {
    const key = this.checked.key(child);
    if (key === undefined) return item;
    if (this.firsts.has(key)) return this.firsts.get(key)!;
    if (this.firsts.size < MAX_KEYS) this.firsts.set(key, item);
    return item;
  }
}
