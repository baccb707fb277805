import type { Engine } from '../../2048/engine/engine';
import { copyPosition, copyWithSlide, type Position } from '../../2048/engine/position';
import { createSpawner, type Spawner } from '../../2048/engine/spawners';
import { hasOneSpawn, spawnCountsIn } from '../../2048/rules/spawn';
import { hasAnyLeft, leftAfter, type PowerUp, type PowerUps } from '../../2048/variants/power-up-moves';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../../search/budget';
import { startMemories } from '../boards/start-tiles';
import { Next } from './position-keys';
import { powerUpsOn, usePowerUp } from './power-ups';
import { boardsMayComeBack, ReturningBoards } from './returning-boards';
import type { Solved } from './solved';

/** The line being searched is in memory: this many boards at most, and this many cells in all. */
const MAX_LINE_MOVES = 100_000;
const MAX_LINE_CELLS = 2 ** 20;
const CELLS_PER_PAUSE = 32_768;

/** Works out a probability. It yields another question for each one that it needs, or nothing in order to pause. */
type Question = Generator<Question | undefined, number, number>;

/**
 * Expectimax to the end of the game. Under uniform spawns, each board that waits for a spawn is solved once. Other spawns
 * may depend on the slide, so there it is each board that waits for the player.
 */
export class ExactSearch {
  readonly engine: Engine;
  private readonly spawners: Record<Next.StartTile | Next.Spawn, Spawner>;
  /** Positions that no open question is using. */
  private readonly spare: Position[] = [];
  private readonly boardsMayComeBack: boolean;

  constructor(
    private readonly solved: Solved,
    readonly budget: Budget,
  ) {
    const engine = (this.engine = solved.engine);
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
    return this.afterSlide(slid, left) ?? (yield* this.run(this.beforeSpawns(slid, left)));
  }

  *fromStart(powerUps: PowerUps): Work<number> {
    const { rules } = this.engine;
    const empty = this.engine.createPosition();
    if (rules.startTiles === 0) return Number(this.engine.isWon(empty));
    let wins = 0;
    let all = 0;
    for (const { memory, probability } of startMemories(rules)) {
      empty.memory = memory;
      const known = this.lookUp(empty, Next.StartTile, powerUps);
      wins +=
        probability * (known ?? (yield* this.run(this.beforeTile(empty, Next.StartTile, rules.startTiles, powerUps))));
      all += probability;
    }
    return this.toProbability(wins / all);
  }

  /** A value is the probability of a win, less any cost of the moves. That is so small that rounding takes it out. */
  toProbability(value: number): number {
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

  private lookUp(position: Position, next: Next, left: PowerUps): number | undefined {
    return this.solved.probabilities.get(this.solved.keys.keyOf(position, next, left));
  }

  private store(position: Position, next: Next, left: PowerUps, probability: number): void {
    this.solved.probabilities.set(this.solved.keys.keyOf(position, next, left), probability);
  }

  /** The probability of a win after a slide, if it is known without a search. */
  private afterSlide(slid: Position, left: PowerUps): number | undefined {
    if (!this.solved.keys.isUniform) return undefined;
    return this.engine.isWon(slid) ? 1 : this.lookUp(slid, Next.Spawn, left);
  }

  /** The probability of a win from a board that has just slid. */
  private beforeSpawns(slid: Position, left: PowerUps): Question {
    return hasOneSpawn(this.engine.rules)
      ? this.beforeTile(slid, Next.Spawn, 1, left)
      : this.overSpawnCounts(slid, left);
  }

  private *overSpawnCounts(slid: Position, left: PowerUps): Question {
    let wins = 0;
    let all = 0;
    for (const { value: due, probability } of spawnCountsIn(this.engine.rules, this.engine.countEmpty(slid))) {
      const known = due === 0 ? this.lookUp(slid, Next.Player, left) : undefined;
      wins +=
        probability *
        (known ?? (yield due > 0 ? this.beforeTile(slid, Next.Spawn, due, left) : this.beforeMove(slid, left)));
      all += probability;
    }
    return wins / all;
  }

  /** The probability of a win from a board that waits for `due` tiles. */
  private *beforeTile(position: Position, next: Next.StartTile | Next.Spawn, due: number, left: PowerUps): Question {
    const { engine, budget } = this;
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
    const target = engine.rules.goal ? Infinity : engine.rules.target;
    if (due === 1 && !engine.rules.goal && engine.isWon(position)) return 1;
    const [spawned, slid] = [this.take(), this.take()];
    let wins = 0;
    let all = 0;
    for (let index = 0; index < spawns.length; index++) {
      const { cell, code, probability, futures } = spawns[index]!;
      (due > 1 ? copyWithSlide : copyPosition)(position, spawned);
      engine.place(spawned, cell, code);
      for (let future = 0; future < futures.length; future++) {
        if (budget.mustPause) yield;
        budget.nodes++;
        spawned.memory = futures[future]!.memory;
        let best = 0;
        if (due > 1) {
          const known = next === Next.StartTile ? this.lookUp(spawned, next, left) : undefined;
          best = known ?? (yield this.beforeTile(spawned, next, due - 1, left));
        } else if (engine.codes.tiles[code]! >= target) {
          best = 1;
        } else if (!isUniform || hasAnyLeft(left)) {
          best = this.lookUp(spawned, Next.Player, left) ?? (yield this.beforeMove(spawned, left));
        } else {
          // As `beforeMove` does it, which saves a generator and an entry for each spawn.
          for (let direction = 0; direction < engine.lines.length && best < 1; direction++) {
            if (this.slide(spawned, direction, slid))
              best = Math.max(best, this.afterSlide(slid, left) ?? (yield this.beforeSpawns(slid, left)));
          }
        }
        wins += probability * futures[future]!.probability * best;
        all += probability * futures[future]!.probability;
      }
    }
    this.spare.push(spawned, slid);
    // `all` is 1 but for rounding. Dividing by it makes a certain win exactly 1, which ends the search for a better move.
    if (isUniform || next === Next.StartTile) this.store(position, next, left, wins / all);
    return wins / all;
  }

  /** The probability of a win when the player may slide or use a power-up. */
  private *beforeMove(position: Position, left: PowerUps): Question {
    const { engine } = this;
    if (engine.isWon(position)) return 1;
    if (position.movesLeft === 0) return 0;
    if (this.boardsMayComeBack)
      return yield* new ReturningBoards(this.solved, this.spawners[Next.Spawn], this.budget).solve(position, left);
    const slid = this.take();
    let best = 0;
    let isStuck = true;
    for (let direction = 0; direction < engine.lines.length && best < 1; direction++) {
      if (!this.slide(position, direction, slid)) continue;
      isStuck = false;
      best = Math.max(best, this.afterSlide(slid, left) ?? (yield this.beforeSpawns(slid, left)));
    }
    this.spare.push(slid);
    for (const move of powerUpsOn(engine, position, left, isStuck)) {
      if (best < 1) best = Math.max(best, yield this.afterPowerUp(position, move, left));
    }
    this.store(position, Next.Player, left, best);
    return best;
  }

  private *afterPowerUp(before: Position, move: PowerUp, leftBefore: PowerUps): Question {
    if (this.budget.mustPause) yield;
    this.budget.nodes++;
    const [after, left] = [this.take(), leftAfter(leftBefore, move)];
    usePowerUp(this.engine, before, move, after);
    const probability = this.lookUp(after, Next.Player, left) ?? (yield this.beforeMove(after, left));
    this.spare.push(after);
    return probability;
  }
}
