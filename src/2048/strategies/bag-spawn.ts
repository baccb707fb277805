import { declare } from '../../core/contracts/capabilities';
import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { own } from '../../core/validation/own';
import { largestTile } from '../rules/board';
import { createBagMemories, type BagBonus, type BagMemories, type BagMemory } from './bag-memories';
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

/** What a bag declares, so that the engine can weigh its tiles without making a board for each. */
export interface Bag {
  readonly entersBehind: boolean;
  readonly nextMemories: BagMemories['list'];
}

export interface BagCapabilities extends SpawnCapabilities {
  readonly bag?: Bag;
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
  const cellsFor = entry === 'behind' ? behindMovedLines : anywhere;
  const memories = createBagMemories(full, bonus);

  const policy: SpawnPolicy<BagMemory> = {
    name: 'tilemerge/bag',
    parameters: own({ tiles: full, entry, ...(bonus && { bonus: { ...bonus } }) }),
    startMemory: (board, random) => memories.draw(full, largestTile(board), random),
    spawn(context, random) {
      const { bag, next } = context.memory!;
      const cells = cellsFor(context);
      const { row, column } = cells[random.integer(cells.length)]!;
      const value = next[random.integer(next.length)]!;
      return { row, column, value, memory: memories.draw(bag, largestTile(context.board), random) };
    },
    outcomes(context) {
      const { next } = context.memory!;
      const cells = cellsFor(context);
      const following = memories.list(context.memory!, largestTile(context.board));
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
    isMemory: memories.isMemory,
    upcoming: ({ next }) => next,
  };
  return declare(policy, { bag: { entersBehind: entry === 'behind', nextMemories: memories.list } });
}
