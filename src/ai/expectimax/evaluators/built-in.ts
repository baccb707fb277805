// The evaluator that needs no training: the more a board's lines cost, the less it is worth.
import { Bitboard, fitsBitboard } from '../../../2048/engine/bitboard';
import { MAX_PACKED_CODE } from '../../../2048/engine/packed-board';
import { Form, type Position } from '../../../2048/engine/position';
import type { Engine } from '../../../2048/engine/engine';
import { generalEngine } from '../../../2048/engine/extended-engine';
import { WALL, type Board } from '../../../2048/rules/board';
import type { PlainRules } from '../../../2048/rules/plain-rules';
import { bagOf, uniformTilesOf } from '../../../2048/strategies/shortcuts';
import type { Budget, Work } from '../../../search/budget';
import { firstTiles } from '../../boards/start-tiles';
import { createMergeTest, reachableTiles, tileLevels } from '../../boards/tile-levels';
import { BitboardLookahead } from '../bitboard/bitboard-lookahead';
import { boardCost, costEveryRow, type RowCosts } from '../bitboard/row-costs';
import { createSpawnLister } from '../bitboard/spawns';
import type { TranspositionTable } from '../bitboard/table';
import type { Evaluator, Setup } from '../contracts';
import { createLineCost, lossCost, MARGIN, winCost, type LineCost } from './line-cost';
import { LineTerms } from './line-terms';
import { forPuzzle, isPuzzle } from './puzzle';

/** On a board of more cells, one slide and its cost may take a millisecond. */
const MOST_QUICK_CELLS = 4096;

export interface BuiltInSetup extends Setup {
  /** The bitboard's own lookahead, if the engine is the bitboard and the root is packed. */
  lookaheadAt(root: Position, table: TranspositionTable, budget: Budget): BitboardLookahead | undefined;
}

function setupOn(engine: Engine, lineCost: LineCost, rowCosts?: RowCosts): BuiltInSetup {
  const terms = new LineTerms(engine, lineCost);
  const valueOf = ({ form, top, bottom, cells }: Position): number =>
    form === Form.Packed ? 0 - boardCost(rowCosts!.edgeCosts, rowCosts!.innerCosts, top, bottom) : terms.sum(cells);
  function evaluatorAt(root: Position): Evaluator {
    const rootCost = 0 - valueOf(root);
    const evaluator: Evaluator = {
      isInPoints: false,
      isSlow: root.cells.length > MOST_QUICK_CELLS,
      loss: -lossCost(rootCost),
      floor: -lossCost(rootCost),
      valueOf,
      terms,
      win: (ply) => -winCost(rootCost, ply),
      cutoff: (_, bestResult) => bestResult - MARGIN,
    };
    return isPuzzle(engine.rules) ? forPuzzle(evaluator, engine, root) : evaluator;
  }
  const listSpawns = rowCosts && createSpawnLister(rowCosts.bitboard);
  const lookaheadAt: BuiltInSetup['lookaheadAt'] = (root, table, budget) =>
    root.form === Form.Packed ? new BitboardLookahead(rowCosts!, listSpawns!, table, budget, root) : undefined;
  return { engine, evaluatorAt, lookaheadAt };
}

/** The costs that follow from the tiles which the rules can make. All players of a game share them. */
export class TileCosts {
  private readonly tiles: readonly number[];
  private readonly lineCost: LineCost;
  /** What gets the first codes, and how many of those a bitboard may pack. */
  private readonly firstCoded: readonly number[];
  private readonly maxPackedCode: number;
  /** By the highest code that their bitboard packs, or by 0 for the other engine. */
  private readonly setups = new Map<number, BuiltInSetup>();

  constructor(
    private readonly rules: PlainRules,
    seeds = firstTiles(rules),
  ) {
    this.tiles = reachableTiles(rules, seeds);
    this.lineCost = createLineCost(tileLevels(this.tiles), createMergeTest(rules));
    this.firstCoded = [...(rules.walls ? [WALL] : []), ...this.tiles];
    const isUsualMove = (uniformTilesOf(rules, 'uniform') ?? bagOf(rules)) && !rules.effectRule && !isPuzzle(rules);
    this.maxPackedCode = fitsBitboard(rules) && isUsualMove ? MAX_PACKED_CODE : 0;
  }

  /**
   * For a board that has been checked. `stopAt` is the tile that would stop the game, or Infinity. The bitboard's
   * lookahead knows no wins, so that tile is treated as too large to pack, and the lookahead hands over when it meets
   * one.
   */
  *setupFor(board: Board, stopAt: number): Work<BuiltInSetup> {
    const { rules, tiles, firstCoded } = this;
    // A script, or a board that was set up, may have tiles that the first spawns do not lead to.
    const strays = new Set<number>();
    for (const cells of board) for (const tile of cells) if (tile > 0 && !tiles.includes(tile)) strays.add(tile);
    yield 0; // Each pass over a large board takes a while.
    if (strays.size > 0) return yield* new TileCosts(rules, [...tiles, ...strays]).setupUpTo(0);
    return yield* this.setupUpTo(firstCoded.slice(0, this.maxPackedCode).filter((tile) => tile < stopAt).length);
  }

  private *setupUpTo(maxCode: number): Work<BuiltInSetup> {
    const { rules, firstCoded, lineCost, setups } = this;
    if (!setups.has(maxCode)) {
      const bitboard = maxCode > 0 ? new Bitboard(rules, firstCoded, maxCode) : undefined;
      const rowCosts = bitboard && (yield* costEveryRow(bitboard, lineCost));
      setups.set(maxCode, setupOn(bitboard ?? generalEngine(rules, firstCoded), lineCost, rowCosts));
    }
    return setups.get(maxCode)!;
  }
}

export function createTileCosts(rules: PlainRules): TileCosts {
  return new TileCosts(rules);
}
