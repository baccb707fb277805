import type { Budget, Work } from '../../search/budget';
import { Position } from '../simulation/coded-rules';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead, type Root } from './lookahead';
import type { Valuation } from './valuation';

/** Below the root, a network's slide is dropped if it promises this share fewer points than the best one. */
const MARGIN = 0.002;
/** Where values have no unit, an ending counts this many times the largest value of the shallower searches. */
const ENDING_WEIGHT = 1000;

/** A board after a spawn, and its slides that move. */
interface Ply {
  readonly spawned: Position;
  readonly slides: Position[];
  readonly values: Float64Array;
}

/** Expectimax on a network's values, or on those of the user's `evaluate`. Its costs are those values, negated. */
export class ValueLookahead implements Lookahead {
  cutShort = false;
  private readonly start: Position;
  private readonly plies: Ply[] = [];
  private horizon!: Horizon;
  private largestValue = 0;
  private ending = 0;

  constructor(
    private readonly valuation: Valuation,
    private readonly budget: Budget,
    private readonly root: Root,
  ) {
    this.start = valuation.game.positionOf(root.cells, root);
  }

  *costs(horizon: Horizon): Work<Costs> {
    this.horizon = horizon;
    this.cutShort = horizon.depth === 1;
    this.ending = ENDING_WEIGHT * (this.largestValue || 1);
    yield NODES_PER_SPAWN;
    const ply = this.plyAt(0);
    ply.spawned.copy(this.start);
    const count = this.makeSlides(ply);
    const before = this.valuation.isInPoints ? this.start.score : 0;
    const costs: Costs = [null, null, null, null];
    for (let index = 0; index < count; index++) {
      const slid = ply.slides[index]!;
      const value = horizon.depth === 1 ? ply.values[index]! : yield* this.expected(slid, 1, 1);
      costs[slid.direction] = before - (this.wins(slid) ? ENDING_WEIGHT * (this.largestValue || 1) : value);
    }
    return costs;
  }

  private plyAt(depth: number): Ply {
    const make = (): Position => new Position(this.valuation.game.rules);
    return (this.plies[depth] ??= {
      spawned: make(),
      slides: [make(), make(), make(), make()],
      values: new Float64Array(4),
    });
  }

  /** A network plays for points, as if the game went on after a win. */
  private wins(slid: Position): boolean {
    const { stopAt } = this.root;
    return !this.valuation.isInPoints && stopAt < Infinity && this.valuation.game.coded.largestTile(slid) >= stopAt;
  }

  private lossAt({ score }: Position): number {
    return this.valuation.isInPoints ? score : -this.ending;
  }

  private makeSlides({ spawned, slides, values }: Ply): number {
    const { valuation } = this;
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (!valuation.game.coded.slide(spawned, direction, slides[count]!)) continue;
      const value = valuation.valueOf(slides[count]!);
      this.largestValue = Math.max(this.largestValue, Math.abs(value));
      values[count++] = value;
    }
    this.budget.nodes += count;
    return count;
  }

  /** The expected value of a board that waits for its spawn, `depth` slides into a line of this probability. */
  private *expected(slid: Position, depth: number, probability: number): Work<number> {
    const { budget, horizon, valuation } = this;
    // The sooner a win comes, the better.
    if (this.wins(slid)) return this.ending / depth;
    if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt) yield NODES_PER_SPAWN;
    const spawns = valuation.game.spawner.list(slid);
    if (spawns === 'ended') return valuation.valueOf(slid);
    if (spawns === 'blocked') return this.lossAt(slid);

    const ply = this.plyAt(depth);
    const { spawned, slides, values } = ply;
    let total = 0;
    for (const spawn of spawns) {
      if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt) yield NODES_PER_SPAWN;
      budget.nodes++;
      spawned.copy(slid);
      valuation.game.coded.place(spawned, spawn.cell, spawn.code);
      // The slides are the same whatever the policy remembers next, so they are made once.
      const count = this.makeSlides(ply);
      let highest = count === 0 ? this.lossAt(spawned) : -Infinity;
      for (let index = 0; index < count; index++)
        highest = Math.max(highest, this.wins(slides[index]!) ? this.ending / (depth + 1) : values[index]!);
      const prunes = valuation.isInPoints && horizon.margin < Infinity;
      const least = prunes ? highest - MARGIN * Math.abs(highest - spawned.score) : -Infinity;
      for (const future of spawn.futures) {
        const chance = spawn.probability * future.probability;
        const isLast = count === 0 || depth + 1 === horizon.depth || probability * chance < horizon.minProbability;
        this.cutShort ||= isLast && count > 0;
        let best = isLast ? highest : -Infinity;
        for (let index = 0; !isLast && index < count; index++) {
          if (values[index]! < least) continue;
          slides[index]!.memory = future.memory;
          best = Math.max(best, yield* this.expected(slides[index]!, depth + 1, probability * chance));
        }
        total += chance * best;
      }
    }
    return total;
  }
}
