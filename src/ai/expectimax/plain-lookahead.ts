import { DIRECTIONS } from '../../2048/rules/direction';
import type { Line } from '../../2048/rules/geometry';
import type { Budget, Work } from '../../search/budget';
import { slideCells, type FlatLine } from '../boards/flat-board';
import { spawnsOn, type Circumstances } from '../boards/spawns';
import type { SearchedRules } from '../searched-game';
import { lossCost, winCost, type LineCost } from './evaluation';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead, type Root } from './lookahead';

/** A board that waits for its spawn. */
interface Slid extends Circumstances {
  readonly cells: number[];
  /** The cost as it stands. */
  readonly cost: number;
  readonly won: boolean;
}

/** On a large board, a slide and its cost pause after this many cells. */
const CELLS_PER_STEP = 32_768;

/** Expectimax for any size, rules and tiles. It assumes no symmetry. */
export class PlainLookahead implements Lookahead {
  cutShort = false;
  private rootCost: number | undefined;
  private lossCost = 0;
  private horizon!: Horizon;
  private readonly linesPerStep: number;
  /** For each direction, its lines in as many parts as there are pauses. */
  private readonly steps: FlatLine[][][];

  constructor(
    private readonly rules: SearchedRules,
    private readonly lineCost: LineCost,
    private readonly budget: Budget,
    private readonly root: Root,
  ) {
    const count = (this.linesPerStep = Math.ceil(CELLS_PER_STEP / Math.max(rules.size.rows, rules.size.columns)));
    this.steps = rules.flatLines.map((lines) =>
      Array.from({ length: Math.ceil(lines.length / count) }, (_, part) =>
        lines.slice(part * count, (part + 1) * count),
      ),
    );
  }

  *costs(horizon: Horizon): Work<Costs> {
    const { cells, spawnCount, score, memory } = this.root;
    this.horizon = horizon;
    this.cutShort = false;
    this.lossCost = lossCost((this.rootCost ??= yield* this.boardCost(cells)));
    yield NODES_PER_SPAWN;
    const costs: Costs = [null, null, null, null];
    const slides = yield* this.slides(cells, 0, spawnCount, score, memory);
    for (const slid of slides) costs[DIRECTIONS.indexOf(slid.direction!)] = yield* this.expected(slid, 1, 1);
    // One slide can change the cost of a large board by more than a win is worth.
    const belowTheRest = Math.min(
      ...slides.filter(({ won }) => !won).map(({ direction }) => costs[DIRECTIONS.indexOf(direction!)]! - 1),
    );
    for (const { won, cost, direction } of slides)
      if (won) costs[DIRECTIONS.indexOf(direction!)] = Math.min(cost, belowTheRest);
    return costs;
  }

  /** The expected cost of a board that waits for its spawn, `ply` slides into a line of this probability. */
  private *expected(slid: Slid, ply: number, probability: number): Work<number> {
    const { budget, horizon, root } = this;
    if (slid.won || ply === horizon.depth) return this.endLine(slid);
    const { cells } = slid;
    const spawns = spawnsOn(this.rules, cells, slid);
    if (spawns === 'ended') return slid.cost;
    // `play` would throw, which is worse than losing.
    if (spawns === 'blocked') return this.lossCost + lossCost(Math.abs(this.rootCost!));

    let total = 0;
    for (const spawn of spawns) {
      if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt || budget.mustPause) yield NODES_PER_SPAWN;
      budget.nodes++;
      if (spawn.value >= root.stopAt) {
        total += spawn.probability * winCost(this.rootCost!, ply);
        continue;
      }
      cells[spawn.cell] = spawn.value;
      const slides = yield* this.slides(cells, ply, slid.spawnCount + 1, slid.points, spawn.memory);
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

  private *slides(
    before: readonly number[],
    ply: number,
    spawnCount: number,
    points: number,
    memory: unknown,
  ): Work<Slid[]> {
    const { stopAt } = this.root;
    const isLarge = before.length > CELLS_PER_STEP;
    const slides: Slid[] = [];
    for (let index = 0; index < 4; index++) {
      const cells = before.slice();
      const record = { gained: 0, movedLines: [] as Line[] };
      for (const lines of this.steps[index]!) {
        slideCells(this.rules, cells, lines, record);
        if (isLarge) yield 0;
      }
      const { gained, movedLines } = record;
      if (movedLines.length === 0) continue;
      const won = stopAt < Infinity && cells.some((tile) => tile >= stopAt);
      const cost = won
        ? winCost(this.rootCost!, ply + 1)
        : isLarge
          ? yield* this.boardCost(cells)
          : this.costOfLines(cells, 0, Infinity);
      slides.push({
        cells,
        won,
        cost,
        direction: DIRECTIONS[index]!,
        spawnCount,
        points: points + gained,
        movedLines,
        memory,
      });
    }
    this.budget.nodes += slides.length;
    return slides;
  }

  private *boardCost(cells: readonly number[]): Work<number> {
    const { rows, columns } = this.rules.size;
    let cost = 0;
    for (let first = 0; first < rows + columns; first += this.linesPerStep) {
      if (first > 0) yield 0;
      cost += this.costOfLines(cells, first, first + this.linesPerStep);
    }
    return cost;
  }

  /** The lines are numbered through the rows, and then through the columns. */
  private costOfLines(cells: readonly number[], first: number, end: number): number {
    const { rows, columns } = this.rules.size;
    const { lineCost } = this;
    let cost = 0;
    for (let row = first; row < Math.min(end, rows); row++) {
      cost += lineCost(cells, row * columns, 1, columns, row === 0 || row === rows - 1);
    }
    for (let column = Math.max(0, first - rows); column < Math.min(end - rows, columns); column++) {
      cost += lineCost(cells, column, columns, rows, column === 0 || column === columns - 1);
    }
    return cost;
  }
}
