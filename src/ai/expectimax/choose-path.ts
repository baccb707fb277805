import { packsLines } from '../../2048/fast/shortcuts';
import type { Rules2048 } from '../../2048/options';
import { WALL } from '../../2048/rules/board';
import type { Budget, Work } from '../../search/budget';
import { PACKED_TILES } from '../boards/packed-board';
import { slideEveryRow } from '../boards/packed-slides';
import { firstTiles } from '../boards/spawns';
import { createMergeTest, reachableTiles, tileLevels } from '../boards/tile-levels';
import { createSearchedRules, type SearchedRules } from '../searched-game';
import { createLineCost, type LineCost } from './evaluation';
import type { Root } from './lookahead';
import { costEveryRow, type PackedRows } from './packed/row-costs';
import { PlainLookahead } from './plain-lookahead';

/** What is worked out once for a game, and shared by all its players. */
export interface Evaluator {
  readonly tiles: readonly number[];
  readonly lineCost: LineCost;
  /** By the number of tiles that have a code, which is lower while the game would stop at its target. */
  readonly packedRows: Map<number, PackedRows>;
}

function evaluatorFor(rules: SearchedRules, seeds: readonly number[]): Evaluator {
  const tiles = reachableTiles(rules, seeds);
  const lineCost = createLineCost(tileLevels(tiles), createMergeTest(rules));
  return { tiles, lineCost, packedRows: new Map() };
}

export function createEvaluator(options: Rules2048): Evaluator {
  const rules = createSearchedRules(options);
  return evaluatorFor(rules, firstTiles(rules));
}

export function plainLookahead(rules: SearchedRules, evaluator: Evaluator, root: Root, budget: Budget): PlainLookahead {
  const { tiles } = evaluator;
  // A script, or a board that was set up, may have tiles that the first spawns do not lead to.
  const strays = [...new Set(root.cells)].filter((tile) => tile > 0 && !tiles.includes(tile));
  const { lineCost } = strays.length > 0 ? evaluatorFor(rules, [...tiles, ...strays]) : evaluator;
  return new PlainLookahead(rules, lineCost, budget, root);
}

/**
 * The rows for the fast path, or `null` unless the rules and the tiles allow it. A tile that would stop the game gets no
 * code, so a search that comes within sight of the win hands over, as one does that makes a tile too large.
 */
export function* packedRowsFor(
  rules: SearchedRules,
  evaluator: Evaluator,
  { cells, stopAt }: Root,
): Work<PackedRows | null> {
  const { uniform = [], bag, walls } = rules;
  if (!packsLines(rules) || (uniform.length === 0 && !bag)) return null;
  const { lineCost, packedRows } = evaluator;
  const tiles = [...(walls ? [WALL] : []), ...evaluator.tiles].slice(0, PACKED_TILES).filter((tile) => tile < stopAt);
  const fits = (tile: number): boolean => tile === 0 || tiles.includes(tile);
  if (!cells.every(fits) || !uniform.every(({ value }) => fits(value))) return null;
  if (!packedRows.has(tiles.length)) {
    packedRows.set(tiles.length, yield* costEveryRow(yield* slideEveryRow(rules, tiles), uniform, lineCost));
  }
  return packedRows.get(tiles.length)!;
}
