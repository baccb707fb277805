import type { Engine } from '../../2048/engine/engine';
import { copyPosition, copyWithSlide, Form, type Position } from '../../2048/engine/position';
import { createSpawner, type CodedSpawn, type NoSpawn, type Spawner } from '../../2048/engine/spawners';
import { addsToSlide } from '../../2048/engine/extended-engine';
import { hasOneSpawn, spawnCountsIn } from '../../2048/rules/spawn';
import type { Budget, Work } from '../../search/budget';
import { nodesPerSpawn, type Evaluator, type Horizon, type Lookahead, type Values } from './contracts';
import { evenSample } from './even-sample';
import { RepeatedSlide } from './repeated-slide';

/** With fewer spawns, it is quicker to slide the whole board for each. */
const LEAST_REPEATS = 3;

/**
 * Several spawns can fall in very many ways. A sample of at least this many stands for those of all but the last tile.
 */
const LEAST_WAYS = 8;

/** A slide that moved. */
interface Choice {
  readonly direction: number;
  readonly position: Position;
  repeated: RepeatedSlide | undefined;
  /** The points that it scored, if the evaluator counts them. */
  gain: number;
  /** Its gain, and what the evaluator makes of it as it stands. */
  value: number;
  /** Whether it wins as it stands. A goal may still be spoilt by the spawns. */
  wins: boolean;
}

/** One level of the line that is being searched: a board after its spawn, and its slides. */
interface Ply {
  readonly spawned: Position;
  /** By direction. */
  readonly choices: readonly Choice[];
  /** The first `count` are those that move, with the highest value first. */
  readonly ranked: Choice[];
  count: number;
}

/** Stands for the spawn of a move that has none. */
function noTile({ memory }: Position): CodedSpawn {
  return { cell: -1, code: 0, probability: 1, futures: [{ memory, probability: 1 }] };
}

/** Expectimax for any board, rules and evaluator. */
export class GeneralLookahead implements Lookahead {
  cutShort = false;
  private spawner: Spawner | undefined;
  private readonly plies: Ply[] = [];
  private readonly playsForWin: boolean;
  private readonly winsAreSure: boolean;
  private readonly mayRepeatSlides: boolean;
  private horizon!: Horizon;

  constructor(
    private readonly engine: Engine,
    private readonly evaluator: Evaluator,
    private readonly budget: Budget,
    private readonly root: Position,
    playsForWin: boolean,
  ) {
    this.playsForWin = playsForWin && evaluator.win !== undefined;
    this.winsAreSure = !engine.rules.goal;
    this.mayRepeatSlides = !addsToSlide(engine.rules);
  }

  *values(horizon: Horizon): Work<Values> {
    const { evaluator, budget } = this;
    const ply = this.plyAt(0);
    const values: Values = this.engine.lines.map(() => null);
    this.horizon = horizon;
    this.cutShort = horizon.depth === 1;
    yield nodesPerSpawn(this.engine);
    copyPosition(this.root, ply.spawned);
    ply.count = 0;
    for (let direction = 0; direction < values.length; direction++) {
      if (evaluator.isSlow && budget.mustPause) yield 0;
      this.addChoice(ply, direction, 1);
    }
    const choices = ply.ranked.slice(0, ply.count);
    const takesWins = this.winsAreSure || horizon.depth === 1;
    do {
      for (const { direction, position, gain, value, wins } of choices) {
        if (wins && takesWins) continue;
        values[direction] = horizon.depth === 1 ? value : gain + (yield* this.afterSlide(position, 1, 1));
      }
    } while (evaluator.rescale?.() && horizon.depth > 1);
    // One slide can change the value of a large board by more than a win is worth.
    const aboveTheRest = Math.max(...values.map((value) => (value ?? -Infinity) + 1));
    for (const { direction, wins } of choices)
      if (wins && takesWins) values[direction] = Math.max(evaluator.win!(1), aboveTheRest);
    return values;
  }

  /** The expected value of a board that has just slid, `depth` slides into a line of this probability. */
  private afterSlide(slid: Position, depth: number, probability: number): Work<number> {
    return hasOneSpawn(this.engine.rules)
      ? this.beforeLastTile(slid, 1, depth, probability)
      : this.overSpawnCounts(slid, depth, probability);
  }

  private *overSpawnCounts(slid: Position, depth: number, probability: number): Work<number> {
    const { prunes, minProbability } = this.horizon;
    const ways = prunes ? Math.max(LEAST_WAYS, minProbability && probability / minProbability / LEAST_WAYS) : Infinity;
    let total = 0;
    for (const { value: due, probability: chance } of spawnCountsIn(this.engine.rules, this.engine.countEmpty(slid)))
      total += chance * (yield* this.beforeTiles(slid, due, ways, depth, probability * chance));
    return total;
  }

  /**
   * The same for a board on which exactly `due` more tiles spawn. It follows about `ways` for all but the last of them.
   */
  private *beforeTiles(waiting: Position, due: number, ways: number, depth: number, probability: number): Work<number> {
    if (due <= 1) return yield* this.beforeLastTile(waiting, due, depth, probability);
    const { engine, budget } = this;
    const listed = (this.spawner ??= createSpawner(engine)).list(waiting);
    if (typeof listed === 'string') return this.withoutSpawn(waiting, listed);
    const all = listed.flatMap((spawn) =>
      spawn.futures.map(({ memory, probability }) => ({
        ...spawn,
        memory,
        probability: spawn.probability * probability,
      })),
    );
    const spawns = all.length > ways ? evenSample(all, Math.floor(ways), budget.nodes) : all;
    this.cutShort ||= spawns !== all;
    const next = engine.createPosition();
    let total = 0;
    for (const { cell, code, memory, probability: chance } of spawns) {
      if (budget.nodes >= budget.pauseAt || budget.mustPause) yield 1;
      budget.nodes++;
      copyWithSlide(waiting, next);
      engine.place(next, cell, code);
      next.memory = memory;
      const rest = yield* this.beforeTiles(
        next,
        due - 1,
        Math.max(1, ways / spawns.length),
        depth,
        probability * chance,
      );
      total += chance * (this.gain(waiting, next) + rest);
    }
    return total;
  }

  private withoutSpawn(waiting: Position, reason: NoSpawn): number {
    const { evaluator } = this;
    // If the script's cell is taken, `play` would throw, which is worse than losing.
    return reason === 'ended' ? evaluator.valueOf(waiting) : evaluator.loss - (evaluator.win?.(1) ?? 0);
  }

  /** The same where `due` is 1 or 0, so that the next slide follows. */
  private *beforeLastTile(slid: Position, due: number, depth: number, probability: number): Work<number> {
    const { engine, evaluator, budget, horizon } = this;
    const nodes = nodesPerSpawn(engine);
    if (budget.mustPause) yield nodes;
    const spawns = due > 0 ? (this.spawner ??= createSpawner(engine)).list(slid) : [noTile(slid)];
    if (typeof spawns === 'string') return this.withoutSpawn(slid, spawns);

    const ply = this.plyAt(depth);
    const { spawned, choices, ranked } = ply;
    let repeats = this.mayRepeatSlides && slid.form === Form.Cells && spawns.length >= LEAST_REPEATS;
    for (let direction = 0; repeats && direction < choices.length; direction++) {
      if (evaluator.isSlow && budget.mustPause) yield 0;
      const choice = choices[direction]!;
      repeats = (choice.repeated ??= new RepeatedSlide(engine, evaluator, direction, choice.position)).begin(slid);
    }
    let total = 0;
    for (let next = 0; next < spawns.length; next++) {
      const spawn = spawns[next]!;
      if (budget.nodes + nodes > budget.pauseAt) yield nodes;
      budget.nodes++;
      copyPosition(slid, spawned);
      if (due > 0) engine.place(spawned, spawn.cell, spawn.code);
      if (this.playsForWin && engine.isWon(spawned)) {
        total += spawn.probability * evaluator.win!(depth);
        continue;
      }
      if (spawned.movesLeft === 0) {
        if (evaluator.isSlow && budget.mustPause) yield 0;
        total += spawn.probability * (this.gain(slid, spawned) + evaluator.valueOf(spawned));
        continue;
      }
      ply.count = 0;
      for (let direction = 0; direction < choices.length; direction++) {
        if (evaluator.isSlow && budget.mustPause) yield 0;
        this.addChoice(ply, direction, depth + 1, repeats ? spawn : undefined);
      }
      const spawnGain = this.gain(slid, spawned);
      // The slides are the same whatever the policy remembers next, so they were made only once.
      for (let future = 0; future < spawn.futures.length; future++) {
        const chance = spawn.probability * spawn.futures[future]!.probability;
        const reach = probability * chance;
        const isLast = depth + 1 === horizon.depth || reach < horizon.minProbability;
        let best = ply.count === 0 ? evaluator.loss : evaluator.floor;
        for (let index = 0; index < ply.count; index++) {
          const { direction, position, gain, value, wins } = ranked[index]!;
          if (index > 0 && (isLast || (horizon.prunes && value < evaluator.cutoff(ranked[0]!.value, best)))) break;
          const isFinal = wins && this.winsAreSure;
          this.cutShort ||= isLast && !isFinal;
          if (isLast || isFinal) {
            best = Math.max(best, value);
            continue;
          }
          // The next spawn may ask what a repeated slide leaves out, such as the lines that moved.
          if (repeats) engine.slide(spawned, direction, position);
          position.memory = spawn.futures[future]!.memory;
          best = Math.max(best, gain + (yield* this.afterSlide(position, depth + 1, reach)));
        }
        total += chance * (spawnGain + best);
      }
    }
    return total;
  }

  /**
   * Slides the ply's board, which is slide number `depth` of its line. If that moves, it is ranked among the choices.
   * `spawn` is given if the slide is a repeated one.
   */
  private addChoice(ply: Ply, direction: number, depth: number, spawn?: CodedSpawn): void {
    const { engine, evaluator } = this;
    const { spawned, ranked } = ply;
    const choice = ply.choices[direction]!;
    const { position, repeated } = choice;
    if (!(spawn ? repeated!.slide(spawned, spawn) : engine.slide(spawned, direction, position))) return;
    this.budget.nodes++;
    choice.wins = this.playsForWin && engine.isWon(position);
    choice.gain = this.gain(spawned, position);
    if (choice.wins) choice.value = evaluator.win!(depth);
    else choice.value = choice.gain + (spawn ? repeated!.value() : evaluator.valueOf(position));
    let rank = ply.count++;
    for (; rank > 0 && ranked[rank - 1]!.value < choice.value; rank--) ranked[rank] = ranked[rank - 1]!;
    ranked[rank] = choice;
  }

  private gain(from: Position, to: Position): number {
    return this.evaluator.isInPoints ? this.engine.scoreOf(to) - this.engine.scoreOf(from) : 0;
  }

  private plyAt(depth: number): Ply {
    const { engine } = this;
    return (this.plies[depth] ??= {
      spawned: engine.createPosition(),
      choices: engine.lines.map((_, direction) => ({
        direction,
        position: engine.createPosition(),
        repeated: undefined,
        gain: 0,
        value: 0,
        wins: false,
      })),
      ranked: [],
      count: 0,
    });
  }
}
