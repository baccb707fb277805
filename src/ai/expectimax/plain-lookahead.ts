import { DIRECTIONS } from '../../2048/rules/direction';
import type { Budget, Work } from '../../search/budget';
import { slideCells } from '../boards/flat-board';
import { spawnsOn } from '../boards/spawns';
import type { SearchedRules } from '../searched-game';
import { lossCost, type LineCost } from './evaluation';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead, type Root } from './lookahead';

interface Slid {
  readonly cells: number[];
  readonly direction: number;
  /** The cost as it stands. */
  readonly cost: number;
  readonly won: boolean;
}

/** Expectimax for any size, merge rule, spawn policy and tile. It assumes no symmetry. */
export class PlainLookahead implements Lookahead {
  cutShort = false;
  private readonly lossCost: number;
  private horizon!: Horizon;

  constructor(
    private readonly rules: SearchedRules,
    private readonly lineCost: LineCost,
    private readonly budget: Budget,
    private readonly root: Root,
  ) {
    this.lossCost = lossCost(this.boardCost(root.cells));
  }

  *costs(horizon: Horizon): Work<Costs> {
    this.horizon = horizon;
    this.cutShort = false;
    yield NODES_PER_SPAWN;
    const costs: Costs = [null, null, null, null];
    for (const slid of this.slides(this.root.cells, 0)) costs[slid.direction] = yield* this.expected(slid, 1, 1);
    return costs;
  }

  /** The expected cost of a board that waits for its spawn, `ply` slides into a line of this probability. */
  private *expected(slid: Slid, ply: number, probability: number): Work<number> {
    const { budget, horizon, root } = this;
    if (slid.won || ply === horizon.depth) return this.endLine(slid);
    const { cells } = slid;
    const spawns = spawnsOn(this.rules, cells, DIRECTIONS[slid.direction]!, root.spawnCount + ply - 1);
    if (spawns === 'ended') return slid.cost;
    // `play` would throw, which is worse than losing.
    if (spawns === 'blocked') return 2 * this.lossCost;

    let total = 0;
    for (const spawn of spawns) {
      if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt) yield NODES_PER_SPAWN;
      budget.nodes++;
      if (spawn.value >= root.stopAt) {
        total += spawn.probability * this.winCost(ply);
        continue;
      }
      cells[spawn.cell] = spawn.value;
      const slides = this.slides(cells, ply);
      cells[spawn.cell] = 0;
      const reach = probability * spawn.probability;
      const isLast = ply + 1 === horizon.depth || reach < horizon.minProbability;
      let cheapest = this.lossCost;
      for (const next of isLast ? slides : slides.sort((a, b) => a.cost - b.cost)) {
        if (!isLast && next !== slides[0] && next.cost - horizon.margin > cheapest) break;
        cheapest = Math.min(cheapest, isLast ? this.endLine(next) : yield* this.expected(next, ply + 1, reach));
      }
      total += spawn.probability * cheapest;
    }
    return total;
  }

  private endLine({ cost, won }: Slid): number {
    this.cutShort ||= !won;
    return cost;
  }

  /** A win is as good as a loss is bad, and better the sooner it comes. */
  private winCost(ply: number): number {
    return -this.lossCost * (1 + 1 / ply);
  }

  private slides(before: readonly number[], ply: number): Slid[] {
    const { stopAt } = this.root;
    const slides: Slid[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const cells = before.slice();
      if (!slideCells(this.rules, before, this.rules.flatLines[direction]!, cells)) continue;
      const won = stopAt < Infinity && cells.some((tile) => tile >= stopAt);
      slides.push({ cells, direction, won, cost: won ? this.winCost(ply + 1) : this.boardCost(cells) });
    }
    this.budget.nodes += slides.length;
    return slides;
  }

  private boardCost(cells: readonly number[]): number {
    const { rows, columns } = this.rules.size;
    const { lineCost } = this;
    let cost = 0;
    for (let row = 0; row < rows; row++)
      cost += lineCost(cells, row * columns, 1, columns, row === 0 || row === rows - 1);
    for (let column = 0; column < columns; column++) {
      cost += lineCost(cells, column, columns, rows, column === 0 || column === columns - 1);
    }
    return cost;
  }
}
