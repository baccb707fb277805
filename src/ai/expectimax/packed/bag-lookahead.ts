import type { BagMemory } from '../../../2048/strategies/bag-spawn';
import type { Budget, Work } from '../../../search/budget';
import { BagMemories, type Bag, type KnownBag } from '../../boards/bag-memories';
import type { FlatLine } from '../../boards/flat-board';
import { emptyCells, packHalf } from '../../boards/packed-board';
import type { SearchedRules } from '../../searched-game';
import { lossCost } from '../evaluation';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead, type Root } from '../lookahead';
import { RankedSlides } from './ranked-slides';
import { boardCost, type PackedRows } from './row-costs';

/** The cells of a line in each half of a packed board, and the number of the cell at its far end. */
interface LineMask {
  readonly top: number;
  readonly bottom: number;
  readonly last: number;
}

function maskOf({ first, step, length }: FlatLine): LineMask {
  const halves = [0, 0];
  for (let place = 0, cell = first; place < length; place++, cell += step)
    halves[cell >> 3]! |= 0xf << (4 * (cell & 7));
  return { top: halves[0]!, bottom: halves[1]!, last: first + (length - 1) * step };
}

function largestCode(top: number, bottom: number): number {
  let largest = 0;
  for (let shift = 0; shift < 32; shift += 4)
    largest = Math.max(largest, (top >>> shift) & 0xf, (bottom >>> shift) & 0xf);
  return largest;
}

/** The lowest bit of a cell, as `emptyCells` marks it, and one bit higher for a cell of the bottom half. */
function markOf(cell: number): number {
  return 1 << (4 * (cell & 7) + (cell >> 3));
}

/** Expectimax on a packed 4×4 board, for tiles that come from a bag, as in Threes. */
export class BagLookahead implements Lookahead {
  cutShort = false;
  private readonly top: number;
  private readonly bottom: number;
  private readonly lossCost: number;
  private readonly masks: LineMask[][];
  /** A tile without a code gets -1. */
  private readonly memories: BagMemories;
  /** By ply. */
  private readonly slides: RankedSlides[] = [];
  private horizon!: Horizon;
  private metUnfitTile = false;

  constructor(
    { flatLines }: SearchedRules,
    private readonly bag: Bag,
    private readonly rows: PackedRows,
    private readonly budget: Budget,
    private readonly root: Root,
  ) {
    this.top = packHalf(root.cells.slice(0, 8), rows.codes);
    this.bottom = packHalf(root.cells.slice(8), rows.codes);
    this.lossCost = lossCost(boardCost(rows.edgeCosts, rows.innerCosts, this.top, this.bottom));
    this.memories = new BagMemories(bag, (tile) => rows.codes.get(tile) ?? -1);
    this.masks = flatLines.map((lines) => lines.map(maskOf));
  }

  *costs(horizon: Horizon): Work<Costs | 'unfit'> {
    this.horizon = horizon;
    this.cutShort = horizon.depth === 1;
    while (this.slides.length < horizon.depth) this.slides.push(new RankedSlides(this.rows));
    yield NODES_PER_SPAWN;
    const costs: Costs = [null, null, null, null];
    const slides = this.slides[0]!;
    if (!slides.fill(this.top, this.bottom)) return 'unfit';
    this.budget.nodes += slides.count;
    const known = this.memories.nodeOf(this.root.memory as BagMemory);
    for (let index = 0; index < slides.count; index++) {
      const direction = slides.direction(index);
      costs[direction] =
        horizon.depth === 1 ? slides.cost(index) : yield* this.expected(this.top, this.bottom, direction, known, 1, 1);
    }
    return this.metUnfitTile ? 'unfit' : costs;
  }

  /** The cells where a tile may enter, each as its `markOf`. */
  private entries(beforeTop: number, beforeBottom: number, top: number, bottom: number, direction: number): number {
    const empty = emptyCells(top) | (emptyCells(bottom) << 1);
    if (!this.bag.entersBehind) return empty;
    let ends = 0;
    for (const mask of this.masks[direction]!) {
      if (((top ^ beforeTop) & mask.top) | ((bottom ^ beforeBottom) & mask.bottom)) ends |= markOf(mask.last);
    }
    return ends & empty || empty;
  }

  /** The expected cost of the slide that the last ply made of a board, in a line of play of this probability. */
  private *expected(
    beforeTop: number,
    beforeBottom: number,
    direction: number,
    known: KnownBag,
    ply: number,
    probability: number,
  ): Work<number> {
    const { budget, horizon } = this;
    const top = this.slides[ply - 1]!.tops[direction]!;
    const bottom = this.slides[ply - 1]!.bottoms[direction]!;
    const slides = this.slides[ply]!;
    const following = this.memories.futuresOf(known, this.rows.values[largestCode(top, bottom)]!);
    const entries = this.entries(beforeTop, beforeBottom, top, bottom, direction);
    let choices = 0;
    for (let cells = entries; cells !== 0; cells &= cells - 1) choices += known.codes.length;

    let total = 0;
    for (let cells = entries; cells !== 0; cells &= cells - 1) {
      for (let choice = 0; choice < known.codes.length; choice++) {
        if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt) yield NODES_PER_SPAWN;
        const code = known.codes[choice]!;
        const spawnedTop = top | Math.imul(cells & -cells & 0x11111111, code);
        const spawnedBottom = bottom | Math.imul(((cells & -cells) >>> 1) & 0x11111111, code);
        if ((this.metUnfitTile ||= code < 0 || !slides.fill(spawnedTop, spawnedBottom))) return 0;
        // The slides are the same whichever tile is drawn next, so they are made once.
        budget.nodes += 1 + slides.count;
        for (let draw = 0; draw < following.length; draw++) {
          const chance = following[draw]!.probability / choices;
          const reach = probability * chance;
          const isLast = ply + 1 === horizon.depth || reach < horizon.minProbability;
          let cheapest = this.lossCost;
          if (isLast && slides.count > 0) {
            this.cutShort = true;
            cheapest = Math.min(cheapest, slides.cost(0));
          }
          for (let index = 0; !isLast && index < slides.count; index++) {
            if (index > 0 && slides.cost(index) - horizon.margin > cheapest) break;
            const cost = yield* this.expected(
              spawnedTop,
              spawnedBottom,
              slides.direction(index),
              following[draw]!.memory,
              ply + 1,
              reach,
            );
            cheapest = Math.min(cheapest, cost);
          }
          total += chance * cheapest;
        }
      }
    }
    return total;
  }
}
