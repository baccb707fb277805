import type { Budget, Work } from '../../../search/budget';
import { countEmpty, emptyCells, flipBlocks, leftColumns, packHalf, rightColumns } from '../../boards/packed-board';
import { slidHalf, UNFIT } from '../../boards/packed-slides';
import { lossCost } from '../evaluation';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead } from '../lookahead';
import { lesser, RankedSlides } from './ranked-slides';
import { boardCost, type PackedRows } from './row-costs';
import type { PackedTable } from './table';

/** One level of the line being searched: its slides, and its place while the search pauses. */
class Frame {
  readonly slides: RankedSlides;
  isPaused = false;
  cells = 0;
  spawn = 0;
  index = 0;
  cheapest = 0;
  total = 0;
  hasSlides = false;

  constructor(rows: PackedRows) {
    this.slides = new RankedSlides(rows);
  }

  pause(cells: number, spawn: number, index: number, cheapest: number, total: number, hasSlides: boolean): number {
    Object.assign(this, { isPaused: true, cells, spawn, index, cheapest, total, hasSlides });
    return 0;
  }
}

/** Expectimax on a packed 4×4 board, for spawns that fall on any empty cell alike. */
export class PackedLookahead implements Lookahead {
  cutShort = false;
  private readonly lossCost: number;
  private readonly top: number;
  private readonly bottom: number;
  /** By the depth that is left. */
  private readonly frames: Frame[] = [];
  /** While the search is pausing, the most nodes that its next step can take; otherwise 0. */
  private needed = 0;
  private horizon!: Horizon;
  private metUnfitTile = false;

  constructor(
    private readonly rows: PackedRows,
    private readonly table: PackedTable,
    private readonly budget: Budget,
    cells: readonly number[],
  ) {
    this.top = packHalf(cells.slice(0, 8), rows.codes);
    this.bottom = packHalf(cells.slice(8), rows.codes);
    this.lossCost = lossCost(boardCost(rows.edgeCosts, rows.innerCosts, this.top, this.bottom));
  }

  *costs(horizon: Horizon): Work<Costs | 'unfit'> {
    const { depth } = (this.horizon = horizon);
    const { frames, budget } = this;
    while (frames.length <= depth) frames.push(new Frame(this.rows));
    this.table.clear(horizon);
    yield NODES_PER_SPAWN;
    const costs: Costs = [null, null, null, null];
    const { slides } = frames[depth]!;
    if (!slides.fill(this.top, this.bottom)) return 'unfit';
    budget.nodes += slides.count;
    this.cutShort = depth === 1;
    for (let index = 0; index < slides.count; index++) {
      const direction = slides.direction(index);
      let cost = slides.cost(index);
      while (depth > 1) {
        this.needed = 0;
        cost = this.expand(slides.tops[direction]!, slides.bottoms[direction]!, depth - 1, 1);
        if (this.metUnfitTile) return 'unfit';
        if (this.needed === 0) break;
        yield this.needed;
      }
      costs[direction] = cost;
    }
    return costs;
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
  private expand(top: number, bottom: number, depth: number, probability: number): number {
    const { minProbability, margin } = this.horizon;
    const { spawnCodes, spawnChances } = this.rows;
    const frame = this.frames[depth]!;
    const { slides } = frame;
    const empty = countEmpty(top, bottom);
    // The empty cells of the bottom half are marked one bit higher.
    let cells = emptyCells(top) | (emptyCells(bottom) << 1);
    let spawn = 0;
    let index = 0;
    let cheapest = this.lossCost;
    let total = 0;
    let hasSlides = false;
    if (frame.isPaused) ({ cells, spawn, index, cheapest, total, hasSlides } = frame);
    frame.isPaused = false;

    for (; cells !== 0; cells &= cells - 1, spawn = 0) {
      const inTop = cells & -cells & 0x11111111;
      const inBottom = ((cells & -cells) >>> 1) & 0x11111111;
      for (; spawn < spawnCodes.length; spawn++) {
        const chance = spawnChances[spawn]! / empty;
        const reach = probability * chance;
        if (!hasSlides) {
          if (this.mustPause(NODES_PER_SPAWN)) return frame.pause(cells, spawn, 0, this.lossCost, total, false);
          const spawnedTop = top | Math.imul(inTop, spawnCodes[spawn]!);
          const spawnedBottom = bottom | Math.imul(inBottom, spawnCodes[spawn]!);
          if (depth === 1 || reach < minProbability) {
            total += chance * this.cheapestSlide(spawnedTop, spawnedBottom);
            continue;
          }
          if (!slides.fill(spawnedTop, spawnedBottom)) this.metUnfitTile = true;
          this.budget.nodes += 1 + slides.count;
          index = 0;
          cheapest = this.lossCost;
        }
        hasSlides = false;
        for (; index < slides.count && (index === 0 || slides.cost(index) - margin <= cheapest); index++) {
          const direction = slides.direction(index);
          const cost = this.expandOnce(slides.tops[direction]!, slides.bottoms[direction]!, depth - 1, reach);
          if (this.needed > 0) return frame.pause(cells, spawn, index, cheapest, total, true);
          if (cost < cheapest) cheapest = cost;
        }
        total += chance * cheapest;
      }
    }
    return total;
  }

  /** `expand`, through the transposition table. */
  private expandOnce(top: number, bottom: number, depth: number, probability: number): number {
    const { table, rows } = this;
    const empty = countEmpty(top, bottom);
    // Where even the likeliest spawn is too rare, one slide is left, whatever the depth.
    const left = probability * (rows.likeliestSpawn / empty) < this.horizon.minProbability ? 1 : depth;
    const slot = table.slot(top, bottom, left);
    if (table.holds(slot, top, bottom, left)) return table.costs[slot]!;
    if (left === 1 && this.mustPause(empty * rows.spawnCodes.length * NODES_PER_SPAWN)) return 0;
    const cost = left === 1 ? this.lastSpawn(top, bottom) / empty : this.expand(top, bottom, left, probability);
    if (this.needed === 0) table.store(slot, top, bottom, left, cost);
    return cost;
  }

  /** `expand` at depth 1, summed over the empty cells. Most nodes are here, and it never pauses. */
  private lastSpawn(top: number, bottom: number): number {
    const { spawnCodes, spawnChances } = this.rows;
    let total = 0;
    for (let spawn = 0; spawn < spawnCodes.length; spawn++) {
      const code = spawnCodes[spawn]!;
      let sum = 0;
      for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1) {
        sum += this.cheapestSlide(top | Math.imul(cells & -cells, code), bottom);
      }
      for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1) {
        sum += this.cheapestSlide(top, bottom | Math.imul(cells & -cells, code));
      }
      total += sum * spawnChances[spawn]!;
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
