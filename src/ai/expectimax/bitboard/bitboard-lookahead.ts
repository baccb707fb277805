import { UNFIT } from '../../../2048/engine/packed-board';
import type { Position } from '../../../2048/engine/position';
import { bagOf } from '../../../2048/strategies/shortcuts';
import type { Budget, Work } from '../../../search/budget';
import type { Horizon, Lookahead, Values } from '../contracts';
import { countEmpty, emptyCells, flipBlocks, leftColumns, rightColumns, slidHalf } from '../innermost';
import { lossCost, MARGIN } from '../evaluators/line-cost';
import { lesser, RankedSlides } from './ranked-slides';
import { boardCost, type RowCosts } from './row-costs';
import { countMarks, type PackedSpawns, type SpawnLister } from './spawns';
import type { TranspositionTable } from './table';

/** The spawn itself, and four slides. */
const NODES_PER_SPAWN = 5;

/** How far `expand` had come when it paused. */
interface Place {
  readonly cells: number;
  readonly spawn: number;
  /** -1 if the spawn's slides have not been made yet. */
  readonly future: number;
  readonly index: number;
  readonly cheapest: number;
  readonly total: number;
}

/** One level of the line being searched. */
interface Frame {
  readonly slides: RankedSlides;
  pausedAt: Place | undefined;
}

function pause(frame: Frame, place: Place): number {
  frame.pausedAt = place;
  return 0;
}

/**
 * The general lookahead written out for a packed board and the built-in evaluator, which makes it several times as fast.
 * It works in costs, and takes uniform spawns or a bag. For the first it has a transposition table.
 */
export class BitboardLookahead implements Lookahead {
  cutShort = false;
  readonly usesTable: boolean;
  private readonly lossCost: number;
  /** By the depth that is left. */
  private readonly frames: Frame[] = [];
  /** While the search is pausing, the most nodes that its next step can take; otherwise 0. */
  private needed = 0;
  private horizon!: Horizon;
  private metUnfitTile = false;

  constructor(
    private readonly rows: RowCosts,
    private readonly listSpawns: SpawnLister,
    private readonly table: TranspositionTable,
    private readonly budget: Budget,
    private readonly root: Position,
  ) {
    // The table knows a position by its board alone.
    this.usesTable = !bagOf(rows.bitboard.rules);
    this.lossCost = lossCost(boardCost(rows.edgeCosts, rows.innerCosts, root.top, root.bottom));
  }

  *values(horizon: Horizon): Work<Values | 'unfit'> {
    const { depth } = (this.horizon = horizon);
    const { frames, budget, rows, root } = this;
    while (frames.length <= depth) frames.push({ slides: new RankedSlides(rows), pausedAt: undefined });
    const { slides } = frames[depth]!;
    if (this.usesTable) this.table.clear(horizon);
    yield NODES_PER_SPAWN;
    const values: Values = [null, null, null, null];
    if (!slides.fill(root.top, root.bottom)) return 'unfit';
    budget.nodes += slides.count;
    this.cutShort = depth === 1;
    for (let index = 0; index < slides.count; index++) {
      const direction = slides.direction(index);
      let cost = slides.cost(index);
      while (depth > 1) {
        this.needed = 0;
        const spawns = this.listSpawns(slides, direction, root.memory);
        cost = this.expand(slides.tops[direction]!, slides.bottoms[direction]!, spawns, depth - 1, 1);
        if (this.metUnfitTile) return 'unfit';
        if (this.needed === 0) break;
        yield this.needed;
      }
      values[direction] = 0 - cost;
    }
    return values;
  }

  /** Whether the next step, of up to this many nodes, has to wait. */
  private mustPause(nodes: number): boolean {
    if (this.budget.nodes + nodes > this.budget.pauseAt) this.needed = nodes;
    return this.needed > 0;
  }

  /**
   * The expected cost of a board that waits for its spawn, with `depth` slides to go. To pause, it notes its place in
   * its frame and returns; the same call then goes on from there. That saves making a generator for each node.
   */
  private expand(top: number, bottom: number, spawns: PackedSpawns, depth: number, probability: number): number {
    const { minProbability, prunes } = this.horizon;
    const margin = prunes ? MARGIN : Infinity;
    const frame = this.frames[depth]!;
    const { slides } = frame;
    const { codes, chances, futures } = spawns;
    let cells = spawns.cells ?? emptyCells(top) | (emptyCells(bottom) << 1);
    const cellCount = countMarks(cells);
    let spawn = 0;
    let future = -1;
    let index = 0;
    let cheapest = this.lossCost;
    let total = 0;
    if (frame.pausedAt !== undefined) ({ cells, spawn, future, index, cheapest, total } = frame.pausedAt);
    frame.pausedAt = undefined;
    if (!spawns.fit) this.metUnfitTile = true;

    for (; cells !== 0 && !this.metUnfitTile; cells &= cells - 1, spawn = 0) {
      for (; spawn < codes.length; spawn++, future = -1) {
        const spawnChance = chances[spawn]! / cellCount;
        if (future < 0) {
          if (this.mustPause(NODES_PER_SPAWN)) return pause(frame, { cells, spawn, future, index, cheapest, total });
          const spawnedTop = top | Math.imul(cells & -cells & 0x11111111, codes[spawn]!);
          const spawnedBottom = bottom | Math.imul(((cells & -cells) >>> 1) & 0x11111111, codes[spawn]!);
          if (depth === 1 || probability * spawnChance * spawns.likeliestFuture < minProbability) {
            total += spawnChance * this.cheapestSlide(spawnedTop, spawnedBottom);
            continue;
          }
          // The slides are the same whichever tile a bag draws next, so they are made once.
          if (!slides.fill(spawnedTop, spawnedBottom)) this.metUnfitTile = true;
          this.budget.nodes += 1 + slides.count;
          future = 0;
        }
        for (; future < futures.length; future++, index = 0, cheapest = this.lossCost) {
          const chance = spawnChance * futures[future]!.probability;
          const reach = probability * chance;
          for (; index < slides.count && (index === 0 || slides.cost(index) - margin <= cheapest); index++) {
            let cost = slides.cost(index);
            if (reach < minProbability) this.cutShort = true;
            else cost = this.follow(slides, slides.direction(index), futures[future]!.memory, depth - 1, reach);
            if (this.needed > 0) return pause(frame, { cells, spawn, future, index, cheapest, total });
            if (cost < cheapest) cheapest = cost;
          }
          total += chance * cheapest;
        }
      }
    }
    return total;
  }

  /** `expand` for one of these slides. */
  private follow(slides: RankedSlides, direction: number, memory: unknown, depth: number, probability: number): number {
    const { table } = this;
    const spawns = this.listSpawns(slides, direction, memory);
    const top = slides.tops[direction]!;
    const bottom = slides.bottoms[direction]!;
    if (!this.usesTable) return this.expand(top, bottom, spawns, depth, probability);
    const empty = countEmpty(top, bottom);
    // Where even the likeliest spawn is too rare, one slide is left, whatever the depth.
    const left = probability * (spawns.likeliestTile / empty) < this.horizon.minProbability ? 1 : depth;
    const slot = table.slot(top, bottom, left);
    if (table.holds(slot, top, bottom, left)) return table.costs[slot]!;
    if (left === 1 && this.mustPause(empty * spawns.codes.length * NODES_PER_SPAWN)) return 0;
    const cost =
      left === 1 ? this.lastSpawn(top, bottom, spawns) / empty : this.expand(top, bottom, spawns, left, probability);
    if (this.needed === 0) table.store(slot, top, bottom, left, cost);
    return cost;
  }

  /** `expand` at depth 1 for uniform spawns, summed over the empty cells. Most nodes are here, and it never pauses. */
  private lastSpawn(top: number, bottom: number, { codes, chances }: PackedSpawns): number {
    let total = 0;
    for (let spawn = 0; spawn < codes.length; spawn++) {
      const code = codes[spawn]!;
      let sum = 0;
      for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1) {
        sum += this.cheapestSlide(top | Math.imul(cells & -cells, code), bottom);
      }
      for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1) {
        sum += this.cheapestSlide(top, bottom | Math.imul(cells & -cells, code));
      }
      total += sum * chances[spawn]!;
    }
    return total;
  }

  /** The cost of a board that has just had its spawn, with one slide to go. */
  private cheapestSlide(top: number, bottom: number): number {
    const { slides, edgeCosts, innerCosts } = this.rows;
    let cheapest = this.lossCost;
    let nodes = 1;
    for (let axis = 0; axis < 2; axis++) {
      const first = slides[top & 0xffff]!;
      const second = slides[top >>> 16]!;
      const third = slides[bottom & 0xffff]!;
      const fourth = slides[bottom >>> 16]!;
      if (first === UNFIT || second === UNFIT || third === UNFIT || fourth === UNFIT) this.metUnfitTile = true;
      for (let shift = 0; shift <= 16; shift += 16) {
        const slidTop = slidHalf(first, second, shift);
        const slidBottom = slidHalf(third, fourth, shift);
        if (slidTop === top && slidBottom === bottom) continue;
        nodes++;
        cheapest = lesser(cheapest, boardCost(edgeCosts, innerCosts, slidTop, slidBottom));
      }
      // A board costs the same as its transpose, so the columns slide as rows and are never turned back.
      const flippedTop = flipBlocks(top);
      const flippedBottom = flipBlocks(bottom);
      top = leftColumns(flippedTop, flippedBottom);
      bottom = rightColumns(flippedTop, flippedBottom);
    }
    this.budget.nodes += nodes;
    if (nodes > 1) this.cutShort = true;
    return cheapest;
  }
}
