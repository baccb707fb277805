import type { Budget, Work } from '../../search/budget';
import { Position } from '../simulation/coded-rules';
import { NODES_PER_SPAWN, type Costs, type Horizon, type Lookahead, type Root } from './lookahead';
import type { Valuation } from './valuation';

/** Below the root, a network's slide is dropped if it promises this share fewer points than the best one. */
const MARGIN = 0.002;
/** Where values have no unit, an ending counts this many times the largest value of the shallower searches. */
const ENDING_WEIGHT = 1000;
/** An ending has to count at least this many times any value, or the search is made again. */
const LEAST_ENDING_WEIGHT = 100;

/** A board after a spawn, the values of its slides, and the slide that is being followed. */
interface Ply {
  readonly spawned: Position;
  readonly slid: Position;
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
    const costs = yield* this.search(horizon);
    const weighsEndings = !this.valuation.isInPoints && horizon.depth > 1;
    return weighsEndings && this.ending < LEAST_ENDING_WEIGHT * this.largestValue ? yield* this.search(horizon) : costs;
  }

  private *search(horizon: Horizon): Work<Costs> {
    this.horizon = horizon;
    this.cutShort = horizon.depth === 1;
    this.ending = ENDING_WEIGHT * (this.largestValue || 1);
    yield NODES_PER_SPAWN;
    const ply = this.plyAt(0);
    ply.spawned.copy(this.start);
    if (this.valuation.isInPoints) this.valueSlides(ply);
    else yield* this.evaluateSlides(ply);
    const before = this.valuation.isInPoints ? this.start.score : 0;
    const costs: Costs = [null, null, null, null];
    for (let direction = 0; direction < 4; direction++) {
      if (ply.values[direction] === -Infinity) continue;
      const wins = this.wins(ply, direction);
      const value =
        wins || horizon.depth === 1 ? ply.values[direction]! : yield* this.expected(this.slide(ply, direction), 1, 1);
      costs[direction] = before - (wins ? ENDING_WEIGHT * (this.largestValue || 1) : value);
    }
    return costs;
  }

  private plyAt(depth: number): Ply {
    const { rules } = this.valuation.game;
    return (this.plies[depth] ??= {
      spawned: new Position(rules),
      slid: new Position(rules),
      values: new Float64Array(4),
    });
  }

  private slide({ spawned, slid }: Ply, direction: number): Position {
    this.valuation.game.coded.slide(spawned, direction, slid);
    return slid;
  }

  /** A network plays for points, as if the game went on after a win. */
  private wins(ply: Ply, direction: number): boolean {
    const { stopAt } = this.root;
    const { isInPoints, game } = this.valuation;
    return !isInPoints && stopAt < Infinity && game.coded.largestTile(this.slide(ply, direction)) >= stopAt;
  }

  private lossAt({ score }: Position): number {
    return this.valuation.isInPoints ? score : -this.ending;
  }

  /** Has a network value the slides, and counts those that move. */
  private valueSlides({ spawned, values }: Ply): number {
    this.valuation.valueSlides!(spawned, values);
    let count = 0;
    for (let direction = 0; direction < 4; direction++) if (values[direction] !== -Infinity) count++;
    this.budget.nodes += count;
    return count;
  }

  /** The same for the user's `evaluate`, which may be slow: no call of it begins after the deadline. */
  private *evaluateSlides({ spawned, slid, values }: Ply): Work<number> {
    const { budget, valuation } = this;
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      values[direction] = -Infinity;
      if (!valuation.game.coded.slide(spawned, direction, slid)) continue;
      if (budget.mustPause) yield 1;
      budget.nodes++;
      values[direction] = valuation.valueOf(slid);
      this.largestValue = Math.max(this.largestValue, Math.abs(values[direction]!));
      count++;
    }
    return count;
  }

  /** The expected value of a board that waits for its spawn, `depth` slides into a line of this probability. */
  private *expected(slid: Position, depth: number, probability: number): Work<number> {
    const { budget, horizon, valuation } = this;
    if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt || budget.mustPause) yield NODES_PER_SPAWN;
    const spawns = valuation.game.spawner.list(slid);
    if (spawns === 'ended') return valuation.valueOf(slid);
    if (spawns === 'blocked') return this.lossAt(slid);

    const ply = this.plyAt(depth);
    const { spawned, values } = ply;
    // The sooner a win comes, the better.
    const win = this.ending / (depth + 1);
    // Only what comes on top of the score is averaged, so that rounding cannot bring the mean below it.
    const base = valuation.isInPoints ? slid.score : 0;
    let total = 0;
    for (const spawn of spawns) {
      if (budget.nodes + NODES_PER_SPAWN > budget.pauseAt) yield NODES_PER_SPAWN;
      budget.nodes++;
      spawned.copy(slid);
      valuation.game.coded.place(spawned, spawn.cell, spawn.code);
      // The slides are the same whatever the policy remembers next, so they are valued once.
      const count = valuation.isInPoints ? this.valueSlides(ply) : yield* this.evaluateSlides(ply);
      let highest = count === 0 ? this.lossAt(spawned) : -Infinity;
      for (let direction = 0; direction < 4; direction++) {
        if (values[direction] !== -Infinity)
          highest = Math.max(highest, this.wins(ply, direction) ? win : values[direction]!);
      }
      const prunes = valuation.isInPoints && horizon.margin < Infinity;
      const least = prunes ? highest - MARGIN * Math.abs(highest - spawned.score) : -Infinity;
      for (const future of spawn.futures) {
        const chance = spawn.probability * future.probability;
        const isLast = count === 0 || depth + 1 === horizon.depth || probability * chance < horizon.minProbability;
        this.cutShort ||= isLast && count > 0;
        let best = isLast ? highest : -Infinity;
        spawned.memory = future.memory;
        for (let direction = 0; !isLast && direction < 4; direction++) {
          if (values[direction] === -Infinity || values[direction]! < least) continue;
          if (this.wins(ply, direction)) best = Math.max(best, win);
          else best = Math.max(best, yield* this.expected(this.slide(ply, direction), depth + 1, probability * chance));
        }
        total += chance * (best - base);
      }
    }
    return base + total;
  }
}
