// What a bag remembers between spawns: what is left in it, and the next tile.
import type { Random } from '../../core/random/source';
import { isRecord } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { isTileValue } from '../rules/board';

/**
 * The bonus tiles of {@link bagSpawn}. They are `smallest` and its doublings, up to the board's largest tile divided by
 * `divisor`.
 *
 * @since 0.2.0
 */
export interface BagBonus {
  /** How rare bonus tiles are: one tile in this many, once the board allows any. At least 2. */
  readonly oneIn: number;
  /** The smallest bonus tile. */
  readonly smallest: number;
  /** A bonus tile is at most the board's largest tile divided by this. */
  readonly divisor: number;
  /** How many consecutive bonus values the player is shown. The tile is one of them. */
  readonly shown: number;
}

/**
 * What {@link bagSpawn} keeps in a state's `memory`.
 *
 * @since 0.2.0
 */
export interface BagMemory {
  /** How many of each tile are left in the bag, not counting the next tile. */
  readonly bag: Readonly<Record<number, number>>;
  /** The values that the next tile may have, all equally likely. */
  readonly next: readonly number[];
}

type Counts = BagMemory['bag'];

interface Future {
  readonly memory: BagMemory;
  readonly probability: number;
}

/** `largest` is the largest tile on the board. */
export interface BagMemories {
  draw(bag: Counts, largest: number, random: Random): BagMemory;
  /** Each memory that may follow a spawn. */
  list(memory: BagMemory, largest: number): readonly Future[];
  isMemory(value: unknown): boolean;
}

/** A bag with what has been worked out for it, which saves making and checking a new memory at each move. */
interface KnownBag {
  readonly bag: Counts;
  /** In the order of the kinds of tile. */
  readonly counts: readonly number[];
  readonly size: number;
  /** The memory after each kind has been taken. */
  readonly taken: BagMemory[];
  /** By the number of bonus tiles that the board allows. */
  readonly futures: Future[][];
}

/** Threes has 124 bags. A larger one could have more than fit in memory, so they are forgotten at this many. */
const MAX_KNOWN_BAGS = 5000;

function countBonusTiles(bonus: BagBonus | undefined, largest: number): number {
  let count = 0;
  if (bonus) for (let value = bonus.smallest; value * bonus.divisor <= largest; value *= 2) count++;
  return count;
}

/** Each run of neighbouring bonus tiles that may be shown, while the board allows `count` of them. */
function bonusRuns({ smallest, shown }: BagBonus, count: number): number[][] {
  const values = Array.from({ length: count }, (_, doublings) => smallest * 2 ** doublings);
  const length = Math.min(shown, count);
  return values.slice(length - 1).map((_, first) => values.slice(first, first + length));
}

/** Whether some board shows this run. If any does, then so does the smallest board that allows the run's last tile. */
function isBonusRun(bonus: BagBonus | undefined, run: readonly number[]): boolean {
  const last = run.at(-1);
  if (!bonus || !isTileValue(last)) return false;
  return sameData(run, bonusRuns(bonus, countBonusTiles(bonus, last * bonus.divisor)).at(-1));
}

export function createBagMemories(full: Counts, bonus: BagBonus | undefined): BagMemories {
  const kinds = Object.keys(full)
    .map(Number)
    .sort((a, b) => a - b);
  const countsOf = (bag: Counts): number[] => kinds.map((tile) => bag[tile]!);
  /** Each is listed twice: by its `bag`, and by the text of its counts. */
  const known = new Map<Counts | string, KnownBag>();

  function withCounts(counts: readonly number[]): KnownBag {
    const text = counts.join();
    if (!known.has(text)) {
      if (known.size >= 2 * MAX_KNOWN_BAGS) known.clear();
      const bag = own(Object.fromEntries(kinds.map((tile, kind) => [tile, counts[kind]!])));
      const made = { bag, counts, size: counts.reduce((sum, count) => sum + count), taken: [], futures: [] };
      known.set(text, made).set(bag, made);
    }
    return known.get(text)!;
  }
  const knownAs = (bag: Counts): KnownBag => known.get(bag) ?? withCounts(countsOf(bag));

  function afterTaking({ counts, size, taken }: KnownBag, kind: number): BagMemory {
    return (taken[kind] ??= Object.freeze({
      bag: withCounts(size === 1 ? countsOf(full) : counts.map((count, other) => count - +(other === kind))).bag,
      next: Object.freeze([kinds[kind]!]),
    }));
  }

  function futuresOf(from: KnownBag, bonusTiles: number): Future[] {
    const runs = bonusTiles > 0 ? bonusRuns(bonus!, bonusTiles) : [];
    const bonusChance = bonusTiles > 0 ? 1 / bonus!.oneIn : 0;
    const chancePerTile = (1 - bonusChance) / from.size;
    return [
      ...from.counts.flatMap((count, kind) =>
        count > 0 ? { memory: afterTaking(from, kind), probability: count * chancePerTile } : [],
      ),
      ...runs.map((next) => ({ memory: own({ bag: from.bag, next }), probability: bonusChance / runs.length })),
    ];
  }

  return {
    draw(bag, largest, random) {
      const bonusTiles = countBonusTiles(bonus, largest);
      if (bonusTiles > 0 && random.integer(bonus!.oneIn) === 0) {
        const runs = bonusRuns(bonus!, bonusTiles);
        return { bag, next: runs[random.integer(runs.length)]! };
      }
      const from = knownAs(bag);
      let kind = 0;
      for (let left = random.integer(from.size); left >= from.counts[kind]!; kind++) left -= from.counts[kind]!;
      return afterTaking(from, kind);
    },
    list({ bag }, largest) {
      const from = knownAs(bag);
      const bonusTiles = countBonusTiles(bonus, largest);
      return (from.futures[bonusTiles] ??= futuresOf(from, bonusTiles));
    },
    isMemory(memory) {
      if (!isRecord(memory) || !isRecord(memory.bag) || !Array.isArray(memory.next)) return false;
      const { bag, next } = memory as unknown as BagMemory;
      const counts = countsOf(bag);
      const isCount = (count: number, kind: number): boolean =>
        Number.isInteger(count) && count >= 0 && count <= full[kinds[kind]!]!;
      const isFromBag = next.length === 1 && kinds.includes(next[0]!);
      return counts.every(isCount) && counts.some(Boolean) && (isFromBag || isBonusRun(bonus, next));
    },
  };
}
