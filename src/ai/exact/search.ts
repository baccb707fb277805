import type { Engine } from '../../2048/engine/engine';
import { copyPosition, copyWithSlide, type Position } from '../../2048/engine/position';
import { createSpawner, type Spawner } from '../../2048/engine/spawners';
import { hasOneSpawn, spawnCountsIn } from '../../2048/rules/spawn';
import { hasAnyLeft, leftAfter, type PowerUp, type PowerUps } from '../../2048/variants/power-up-moves';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../../search/budget';
import { startMemories } from '../boards/start-tiles';
import type { Objective } from './objective';
import { Next } from './position-keys';
import { powerUpsOn, usePowerUp } from './power-ups';
import { boardsMayComeBack, ReturningBoards } from './returning-boards';
import type { Solved } from './solved';

/** The line being searched is in memory: this many boards at most, and this many cells in all. */
const MAX_LINE_MOVES = 100_000;
const MAX_LINE_CELLS = 2 ** 20;
const CELLS_PER_PAUSE = 32_768;

/** Works out a value. It yields another question for each one that it needs, or nothing in order to pause. */
type Question = Generator<Question | undefined, number, number>;

/** `best` is the value of the best move, or -Infinity if there is none. A score can fall, so it may be below 0. */
function orGameOver(best: number): number {
  return best === -Infinity ? 0 : best;
}

/**
 * Expectimax to the end of the game. Under uniform spawns, each board that waits for a spawn is solved once. Other spawns
 * may depend on the slide, so there it is each board that waits for the player.
 */
export class ExactSearch {
  readonly engine: Engine;
  readonly objective: Objective;
  private readonly spawners: Record<Next.StartTile | Next.Spawn, Spawner>;
  /** Positions that no open question is using. */
  private readonly spare: Position[] = [];
  private readonly boardsMayComeBack: boolean;

  constructor(
    private readonly solved: Solved,
    readonly budget: Budget,
  ) {
    const engine = (this.engine = solved.engine);
    this.objective = solved.objective;
    this.spawners = [createSpawner(engine, true), createSpawner(engine)];
    this.boardsMayComeBack = boardsMayComeBack(engine.rules);
    budget.longestStride = Math.ceil(CELLS_PER_PAUSE / (engine.rules.size.rows * engine.rules.size.columns));
  }

  /** The value of a legal move. */
  *afterMove(position: Position, move: string | PowerUp, left: PowerUps): Work<number> {
    yield 0; // Each pass over a large board takes a while.
    if (typeof move !== 'string') return yield* this.run(this.afterPowerUp(position, move, left));
    const slid = this.take();
    this.slide(position, this.engine.rules.directions.indexOf(move), slid);
    return (
      this.gain(position, slid) + (this.afterSlide(slid, left) ?? (yield* this.run(this.beforeSpawns(slid, left))))
    );
  }

  /** In points, it includes what the start tiles score. */
  *fromStart(powerUps: PowerUps): Work<number> {
    const { rules } = this.engine;
    const empty = this.engine.createPosition();
    const points = this.objective.isInPoints ? this.engine.scoreOf(empty) : 0;
    if (rules.startTiles === 0) return points + (this.ending(empty) ?? 0);
    let total = 0;
    let all = 0;
    for (const { memory, probability } of startMemories(rules)) {
      empty.memory = memory;
      const known = this.lookUp(empty, Next.StartTile, powerUps);
      total +=
        probability * (known ?? (yield* this.run(this.beforeTile(empty, Next.StartTile, rules.startTiles, powerUps))));
      all += probability;
    }
    return points + this.withoutCosts(total / all);
  }

  /** Where boards can come back, each move has a cost. That is so small that rounding takes it out. */
  withoutCosts(value: number): number {
    return this.boardsMayComeBack ? Number(value.toPrecision(11)) : value;
  }

  /** Keeps the open questions on a stack of its own, since a line is as long as a game. */
  private *run(first: Question): Work<number> {
    const { rows, columns } = this.engine.rules.size;
    const maxLine = Math.min(MAX_LINE_MOVES, Math.floor(MAX_LINE_CELLS / (rows * columns)));
    const stack = [first];
    let answer = 0;
    while (stack.length > 0) {
      const step = stack[stack.length - 1]!.next(answer);
      if (step.done) {
        answer = step.value;
        stack.pop();
      } else if (!step.value) {
        yield 1;
      } else if (stack.push(step.value) > maxLine) {
        throw new TilemergeError(
          'limit-exceeded',
          `a line of play passes the limit of moves, which is ${maxLine} on this board: it is too large, or its rules let a game go on for ever, which maxMoves would prevent`,
        );
      }
    }
    return answer;
  }

  private take(): Position {
    return this.spare.pop() ?? this.engine.createPosition();
  }

  private slide(from: Position, direction: number, to: Position): boolean {
    const moved = this.engine.slide(from, direction, to);
    if (moved) this.budget.nodes++;
    return moved;
  }

  private gain(from: Position, to: Position): number {
    return this.objective.isInPoints ? this.engine.scoreOf(to) - this.engine.scoreOf(from) : 0;
  }

  /** The value of a position that is won, if the search ends there. */
  private ending(position: Position): number | undefined {
    const { win } = this.objective;
    return win !== undefined && this.engine.isWon(position) ? win : undefined;
  }

  private lookUp(position: Position, next: Next, left: PowerUps): number | undefined {
    return this.solved.values.get(this.solved.keys.keyOf(position, next, left));
  }

  private store(position: Position, next: Next, left: PowerUps, value: number): void {
    this.solved.values.set(this.solved.keys.keyOf(position, next, left), value);
  }

  /** The value of a board that has just slid, if it is known without a search. */
  private afterSlide(slid: Position, left: PowerUps): number | undefined {
    if (!this.solved.keys.isUniform) return undefined;
    return !this.objective.isInPoints && this.engine.isWon(slid) ? 1 : this.lookUp(slid, Next.Spawn, left);
  }

  /** The search for that value. */
  private beforeSpawns(slid: Position, left: PowerUps): Question {
    return hasOneSpawn(this.engine.rules)
      ? this.beforeTile(slid, Next.Spawn, 1, left)
      : this.overSpawnCounts(slid, left);
  }

  private *overSpawnCounts(slid: Position, left: PowerUps): Question {
    let total = 0;
    let all = 0;
    for (const { value: due, probability } of spawnCountsIn(this.engine.rules, this.engine.countEmpty(slid))) {
      const known = due === 0 ? this.lookUp(slid, Next.Player, left) : undefined;
      total +=
        probability *
        (known ?? (yield due > 0 ? this.beforeTile(slid, Next.Spawn, due, left) : this.beforeMove(slid, left)));
      all += probability;
    }
    return total / all;
  }

  /** The value of a board that waits for `due` tiles. */
  private *beforeTile(position: Position, next: Next.StartTile | Next.Spawn, due: number, left: PowerUps): Question {
    const { engine, objective, budget } = this;
    const { isUniform } = this.solved.keys;
    if (isUniform && position.cells.length > CELLS_PER_PAUSE) {
      // Each empty cell will take a node. Where the budget cannot hold them, this saves a long wait for their list.
      const empty = engine.countEmpty(position);
      if (budget.nodes + empty > budget.maxNodes) budget.nodes += empty;
      yield;
    }
    const spawns = this.spawners[next].list(position);
    // Under a script, even the winning slide needs a spawn that can be played.
    if (typeof spawns === 'string') return 0;
    // A goal is asked only when all the tiles are there.
    const target = engine.rules.goal || objective.win === undefined ? Infinity : engine.rules.target;
    const hasTarget = due === 1 && target < Infinity && engine.isWon(position);
    if (hasTarget && !objective.isInPoints) return 1;
    const [spawned, slid] = [this.take(), this.take()];
    let total = 0;
    let all = 0;
    for (let index = 0; index < spawns.length; index++) {
      const { cell, code, probability, futures } = spawns[index]!;
      (due > 1 ? copyWithSlide : copyPosition)(position, spawned);
      engine.place(spawned, cell, code);
      const gain = this.gain(position, spawned);
      for (let future = 0; future < futures.length; future++) {
        if (budget.mustPause) yield;
        budget.nodes++;
        spawned.memory = futures[future]!.memory;
        let best = -Infinity;
        if (due > 1) {
          const known = next === Next.StartTile ? this.lookUp(spawned, next, left) : undefined;
          best = known ?? (yield this.beforeTile(spawned, next, due - 1, left));
        } else if (hasTarget || engine.codes.tiles[code]! >= target) {
          best = objective.win!;
        } else if (!isUniform || hasAnyLeft(left)) {
          best = this.lookUp(spawned, Next.Player, left) ?? (yield this.beforeMove(spawned, left));
        } else {
          // As `beforeMove` does it, which saves a generator and an entry for each spawn.
          for (let direction = 0; direction < engine.lines.length && best < objective.most; direction++) {
            if (!this.slide(spawned, direction, slid)) continue;
            const rest = this.afterSlide(slid, left) ?? (yield this.beforeSpawns(slid, left));
            best = Math.max(best, this.gain(spawned, slid) + rest);
          }
        }
        total += probability * futures[future]!.probability * (gain + orGameOver(best));
        all += probability * futures[future]!.probability;
      }
    }
    this.spare.push(spawned, slid);
    // `all` is 1 but for rounding. Dividing by it makes a certain win exactly 1, which ends the search for a better move.
    if (isUniform || next === Next.StartTile) this.store(position, next, left, total / all);
    return total / all;
  }

  /** The value of a board on which the player may slide or use a power-up. */
  private *beforeMove(position: Position, left: PowerUps): Question {
    const { engine, objective } = this;
    const ending = this.ending(position);
    if (ending !== undefined) return ending;
    if (position.movesLeft === 0) return 0;
    if (this.boardsMayComeBack)
      return yield* new ReturningBoards(this.solved, this.spawners[Next.Spawn], this.budget).solve(position, left);
    const slid = this.take();
    let best = -Infinity;
    for (let direction = 0; direction < engine.lines.length && best < objective.most; direction++) {
      if (!this.slide(position, direction, slid)) continue;
      const rest = this.afterSlide(slid, left) ?? (yield this.beforeSpawns(slid, left));
      best = Math.max(best, this.gain(position, slid) + rest);
    }
    this.spare.push(slid);
    for (const move of powerUpsOn(engine, position, left, best === -Infinity)) {
      if (best < objective.most) best = Math.max(best, yield this.afterPowerUp(position, move, left));
    }
    this.store(position, Next.Player, left, orGameOver(best));
    return orGameOver(best);
  }

  private *afterPowerUp(before: Position, move: PowerUp, leftBefore: PowerUps): Question {
    if (this.budget.mustPause) yield;
    this.budget.nodes++;
    const [after, left] = [this.take(), leftAfter(leftBefore, move)];
    usePowerUp(this.engine, before, move, after);
    const value =
      this.gain(before, after) + (this.lookUp(after, Next.Player, left) ?? (yield this.beforeMove(after, left)));
    this.spare.push(after);
    return value;
  }
}
