import { declare } from '../../core/contracts/capabilities';
import type { Random } from '../../core/random/source';
import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { isTileValue, largestTile, type Board } from '../rules/board';
import type { SpawnCapabilities, SpawnPolicy } from './contracts';
import { anywhere, behindMovedLines } from './spawn-cells';

/**
 * The options of {@link bagSpawn}.
 *
 * @since 0.2.0
 */
export interface BagOptions {
  /** How many of each tile a full bag holds, such as `{ 1: 4, 2: 4, 3: 4 }`. Up to 100 kinds, and 1,000 of each. */
  readonly tiles: Readonly<Record<number, number>>;
  /** With `'behind'`, a tile enters at the far end of a line that moved. By default `'anywhere'`. */
  readonly entry?: 'anywhere' | 'behind';
  /** Larger tiles that come now and then, without being drawn from the bag. By default there are none. */
  readonly bonus?: BagBonus;
}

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

/** What a bag declares, so that a player can weigh its tiles without making a board for each. */
export interface BagCapabilities extends SpawnCapabilities {
  readonly bag?: {
    readonly entersBehind: boolean;
    /** Each memory that may follow a spawn, when the board's largest tile is `largest`. */
    nextMemories(memory: BagMemory, largest: number): { memory: BagMemory; probability: number }[];
  };
}

const MAX_KINDS = 100;
const MAX_COPIES = 1000;

function checkTiles(tiles: unknown): Record<number, number> {
  const counts = isRecord(tiles) ? Object.entries(tiles) : [];
  if (counts.length === 0)
    refuse('invalid-option', 'tiles', 'a count for each tile, such as { 1: 4, 2: 4, 3: 4 }', tiles);
  checkInteger('the number of kinds in tiles', counts.length, 1, MAX_KINDS);
  for (const [name, count] of counts) {
    checkInteger('a tile in tiles', String(Number(name)) === name ? Number(name) : name, 1);
    checkInteger(`tiles[${name}]`, count, 1, MAX_COPIES);
  }
  return Object.fromEntries(counts) as Record<number, number>;
}

function checkBonus(bonus: BagBonus): BagBonus {
  checkOptions(bonus, ['oneIn', 'smallest', 'divisor', 'shown'], 'bonus');
  return {
    oneIn: checkInteger('bonus.oneIn', bonus.oneIn, 2, 2 ** 32),
    smallest: checkInteger('bonus.smallest', bonus.smallest, 1),
    divisor: checkInteger('bonus.divisor', bonus.divisor, 1),
    shown: checkInteger('bonus.shown', bonus.shown, 1, MAX_KINDS),
  };
}

/** Each run of neighbouring bonus tiles that may be shown. */
function bonusRuns(bonus: BagBonus | undefined, largest: number): number[][] {
  const values: number[] = [];
  if (bonus) for (let value = bonus.smallest; value * bonus.divisor <= largest; value *= 2) values.push(value);
  const length = Math.min(bonus?.shown ?? 0, values.length);
  return length === 0 ? [] : values.slice(length - 1).map((_, first) => values.slice(first, first + length));
}

/** A run that may be shown is the last one on offer when its own largest tile has just come within reach. */
function isBonusRun(bonus: BagBonus | undefined, run: readonly number[]): boolean {
  const largest = run.at(-1);
  return !!bonus && isTileValue(largest) && sameData(run, bonusRuns(bonus, largest * bonus.divisor).at(-1));
}

/**
 * Spawns from a bag that is refilled when it is empty. The next tile is drawn one move ahead, and `game.upcoming` shows
 * it. Start tiles come from the bag too, and go anywhere.
 *
 * @param options - The bag, where its tiles enter, and any bonus tiles.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` for one past its limit.
 * @example
 * ```ts
 * import { bagSpawn, create2048 } from 'tilemerge/2048';
 *
 * const game = create2048({ spawnPolicy: bagSpawn({ tiles: { 2: 2, 4: 1 } }), startTiles: 3 });
 * game.start().board.flat().filter((tile) => tile > 0).sort(); // => [2, 2, 4]
 * ```
 * @since 0.2.0
 */
export function bagSpawn(options: BagOptions): SpawnPolicy<BagMemory> {
  checkOptions(options, ['tiles', 'entry', 'bonus']);
  const { entry = 'anywhere' } = options;
  if (entry !== 'anywhere' && entry !== 'behind') refuse('invalid-option', 'entry', '"anywhere" or "behind"', entry);
  const full = own(checkTiles(options.tiles));
  const bonus = options.bonus === undefined ? undefined : checkBonus(options.bonus);
  const kinds = Object.keys(full)
    .map(Number)
    .sort((a, b) => a - b);
  const cellsFor = entry === 'behind' ? behindMovedLines : anywhere;
  const sizeOf = (bag: BagMemory['bag']): number => kinds.reduce((size, tile) => size + bag[tile]!, 0);
  const withOneLess = (bag: BagMemory['bag'], tile: number): BagMemory['bag'] => {
    const left: Record<number, number> = {};
    for (const kind of kinds) left[kind] = bag[kind]! - +(kind === tile);
    return Object.freeze(left);
  };
  // Frozen here, so that the game need not copy it.
  const taking = (bag: BagMemory['bag'], tile: number): BagMemory =>
    Object.freeze({ bag: sizeOf(bag) === 1 ? full : withOneLess(bag, tile), next: Object.freeze([tile]) });

  function drawMemory(bag: BagMemory['bag'], board: Board, random: Random): BagMemory {
    const runs = bonusRuns(bonus, largestTile(board));
    if (runs.length > 0 && random.integer(bonus!.oneIn) === 0) return { bag, next: runs[random.integer(runs.length)]! };
    let left = random.integer(sizeOf(bag));
    return taking(
      bag,
      kinds.find((tile) => (left -= bag[tile]!) < 0)!,
    );
  }

  function nextMemories({ bag }: BagMemory, largest: number): { memory: BagMemory; probability: number }[] {
    const runs = bonusRuns(bonus, largest);
    const bonusChance = runs.length > 0 ? 1 / bonus!.oneIn : 0;
    const chancePerTile = (1 - bonusChance) / sizeOf(bag);
    return [
      ...kinds
        .filter((tile) => bag[tile]! > 0)
        .map((tile) => ({ memory: taking(bag, tile), probability: bag[tile]! * chancePerTile })),
      ...runs.map((next) => ({ memory: { bag, next }, probability: bonusChance / runs.length })),
    ];
  }

  const policy: SpawnPolicy<BagMemory> = {
    name: 'tilemerge/bag',
    parameters: own({ tiles: full, entry, ...(bonus && { bonus: { ...bonus } }) }),
    startMemory: (board, random) => drawMemory(full, board, random),
    spawn(context, random) {
      const { bag, next } = context.memory!;
      const cells = cellsFor(context);
      const { row, column } = cells[random.integer(cells.length)]!;
      return { row, column, value: next[random.integer(next.length)]!, memory: drawMemory(bag, context.board, random) };
    },
    outcomes(context) {
      const { next } = context.memory!;
      const cells = cellsFor(context);
      const following = own(nextMemories(context.memory!, largestTile(context.board)));
      return cells.flatMap(({ row, column }) =>
        next.flatMap((value) =>
          following.map(({ memory, probability }) => ({
            row,
            column,
            value,
            memory,
            probability: probability / (cells.length * next.length),
          })),
        ),
      );
    },
    isMemory(memory) {
      if (!isRecord(memory) || !isRecord(memory.bag) || !Array.isArray(memory.next)) return false;
      const { bag, next } = memory as unknown as BagMemory;
      const isCount = (tile: number): boolean =>
        Number.isInteger(bag[tile]) && bag[tile]! >= 0 && bag[tile]! <= full[tile]!;
      const isFromBag = next.length === 1 && kinds.includes(next[0]!);
      return kinds.every(isCount) && sizeOf(bag) > 0 && (isFromBag || isBonusRun(bonus, next));
    },
    upcoming: ({ next }) => next,
  };
  return declare(policy, { bag: { entersBehind: entry === 'behind', nextMemories } });
}
