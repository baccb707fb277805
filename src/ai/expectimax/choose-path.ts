import type { Rules2048 } from '../../2048/options';
import { canMerge } from '../../2048/rules/line';
import { uniformTiles } from '../../2048/strategies/spawn-policies';
import type { ChanceMeter, Metered } from '../../search/expectimax/limits';
import { PACKED_TILES } from '../boards/packed-board';
import { firstTiles } from '../boards/spawns';
import { climbLadder, levelsOn } from '../boards/tile-levels';
import { createLineCost, type LineCost } from './evaluation';
import { PackedLookahead } from './packed/lookahead';
import { buildPackedTables, type PackedTables } from './packed/row-costs';
import type { PackedCache } from './packed/table';
import { PlainLookahead, type Root } from './plain-lookahead';

/** What is worked out once for a game, and shared by all its players. */
interface Derived {
  readonly ladder: readonly number[];
  readonly lineCost: LineCost;
  /** By the number of tiles that they hold, which is lower while the game would stop at its target. */
  readonly tables: Map<number, PackedTables>;
}

const derivedByRules = /* @__PURE__ */ new WeakMap<Rules2048, Derived>();

function deriveFrom({ mergeRule }: Rules2048, seeds: readonly number[]): Derived {
  const ladder = climbLadder(mergeRule, seeds);
  const lineCost = createLineCost(
    levelsOn(ladder),
    (one, other) => canMerge(mergeRule, one, other) || canMerge(mergeRule, other, one),
  );
  return { ladder, lineCost, tables: new Map() };
}

function derive(rules: Rules2048): Derived {
  if (!derivedByRules.has(rules)) derivedByRules.set(rules, deriveFrom(rules, firstTiles(rules)));
  return derivedByRules.get(rules)!;
}

export function plainLookahead(rules: Rules2048, root: Root, meter: ChanceMeter): PlainLookahead {
  const derived = derive(rules);
  const { ladder } = derived;
  // A script, or a board that was set up, may have tiles that the first spawns do not lead to.
  const strays = [...new Set(root.cells)].filter((tile) => tile > 0 && !ladder.includes(tile));
  const { lineCost } = strays.length > 0 ? deriveFrom(rules, [...ladder, ...strays]) : derived;
  return new PlainLookahead(rules, lineCost, meter, root);
}

/**
 * The fast path, if the rules and the tiles allow it. A tile that would stop the game gets no code, so a search that
 * comes within sight of the win hands over, as one does that makes a tile too large.
 */
export function* packedLookahead(
  rules: Rules2048,
  { cells, stopAt }: Root,
  meter: ChanceMeter,
  getCache: () => PackedCache,
): Metered<PackedLookahead | undefined> {
  const { size, spawnPolicy, mergeRule } = rules;
  const spawns = uniformTiles(spawnPolicy);
  if (!spawns || size.rows !== 4 || size.columns !== 4) return undefined;
  const { ladder, lineCost, tables } = derive(rules);
  const tiles = ladder.slice(0, PACKED_TILES).filter((tile) => tile < stopAt);
  const fits = (tile: number): boolean => tile === 0 || tiles.includes(tile);
  if (!cells.every(fits) || !spawns.every(({ value }) => fits(value))) return undefined;
  if (!tables.has(tiles.length)) tables.set(tiles.length, yield* buildPackedTables(tiles, spawns, mergeRule, lineCost));
  return new PackedLookahead(tables.get(tiles.length)!, getCache(), meter, cells);
}
