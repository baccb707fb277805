// The evaluator that needs no training: a board is worth the less, the more its rows and columns cost.
import { Bitboard, fitsBitboard } from '../../2048/engine/bitboard';
import { MAX_PACKED_CODE } from '../../2048/engine/packed-board';
import { Form, type Position } from '../../2048/engine/position';
import { Engine } from '../../2048/engine/engine';
import { WALL, type Board } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { bagOf, uniformTilesOf } from '../../2048/strategies/shortcuts';
import type { Budget, Work } from '../../search/budget';
import { firstTiles } from '../boards/start-tiles';
import { createMergeTest, reachableTiles, tileLevels } from '../boards/tile-levels';
import { BitboardLookahead } from './bitboard/bitboard-lookahead';
import { boardCost, costEveryRow, type RowCosts } from './bitboard/row-costs';
import { createSpawnLister } from './bitboard/spawns';
import type { TranspositionTable } from './bitboard/table';
import type { Evaluator, Judge } from './contracts';
import { createLineCost, lossCost, MARGIN, winCost, type LineCost } from './line-cost';
import { LineTerms } from './line-terms';

/** On a board of more cells, one slide and its cost may take a millisecond. */
const MOST_QUICK_CELLS = 4096;

export interface BuiltInJudge extends Judge {
  /** The bitboard's own lookahead, if the engine is the bitboard and the root is packed. */
  lookaheadAt(root: Position, table: TranspositionTable, budget: Budget): BitboardLookahead | undefined;
}

function judgeOn(engine: Engine, lineCost: LineCost, rowCosts?: RowCosts): BuiltInJudge {
  const terms = new LineTerms(engine, lineCost);
  const valueOf = ({ form, top, bottom, cells }: Position): number =>
    form === Form.Packed ? 0 - boardCost(rowCosts!.edgeCosts, rowCosts!.innerCosts, top, bottom) : terms.sum(cells);
  function evaluatorAt(root: Position): Evaluator {
    const rootCost = 0 - valueOf(root);
    return {
      isInPoints: false,
      isSlow: root.cells.length > MOST_QUICK_CELLS,
      loss: -lossCost(rootCost),
      floor: -lossCost(rootCost),
      valueOf,
      terms,
      win: (ply) => -winCost(rootCost, ply),
      cutoff: (_, bestResult) => bestResult - MARGIN,
    };
  }
  const listSpawns = rowCosts && createSpawnLister(rowCosts.bitboard);
  const lookaheadAt: BuiltInJudge['lookaheadAt'] = (root, table, budget) =>
    root.form === Form.Packed ? new BitboardLookahead(rowCosts!, listSpawns!, table, budget, root) : undefined;
  return { engine, evaluatorAt, lookaheadAt };
}

/** The costs that follow from the tiles which the rules can make. All players of a game share them. */
export class TileCosts {
  private readonly tiles: readonly number[];
  private readonly lineCost: LineCost;
  /** What gets the first codes, and how many of those a bitboard may pack. */
  private readonly coded: readonly number[];
  private readonly packable: number;
  /** By the highest code that their bitboard packs, or by 0 for the other engine. */
  private readonly judges = new Map<number, BuiltInJudge>();

  constructor(
    private readonly rules: PlainRules,
    seeds = firstTiles(rules),
  ) {
    this.tiles = reachableTiles(rules, seeds);
    this.lineCost = createLineCost(tileLevels(this.tiles), createMergeTest(rules));
    this.coded = [...(rules.walls ? [WALL] : []), ...this.tiles];
    this.packable = fitsBitboard(rules) && (uniformTilesOf(rules, 'uniform') ?? bagOf(rules)) ? MAX_PACKED_CODE : 0;
  }

  /**
   * For a board that has been checked. `stopAt` is the tile that would stop the game, or Infinity. It is not packed, since
   * the bitboard's lookahead knows no wins: within sight of one it hands over, as it does for a tile that is too large.
   */
  *judgeFor(board: Board, stopAt: number): Work<BuiltInJudge> {
    const { rules, tiles, coded } = this;
    // A script, or a board that was set up, may have tiles that the first spawns do not lead to.
    const strays = new Set<number>();
    for (const cells of board) for (const tile of cells) if (tile > 0 && !tiles.includes(tile)) strays.add(tile);
    yield 0; // Each pass over a large board takes a while.
    if (strays.size > 0) return yield* new TileCosts(rules, [...tiles, ...strays]).judgeUpTo(0);
    return yield* this.judgeUpTo(coded.slice(0, this.packable).filter((tile) => tile < stopAt).length);
  }

  private *judgeUpTo(maxCode: number): Work<BuiltInJudge> {
    const { rules, coded, lineCost, judges } = this;
    if (!judges.has(maxCode)) {
      const bitboard = maxCode > 0 ? new Bitboard(rules, coded, maxCode) : undefined;
      const rowCosts = bitboard && (yield* costEveryRow(bitboard, lineCost));
      judges.set(maxCode, judgeOn(bitboard ?? new Engine(rules, coded), lineCost, rowCosts));
    }
    return judges.get(maxCode)!;
  }
}

export function createTileCosts(rules: PlainRules): TileCosts {
  return new TileCosts(rules);
}
