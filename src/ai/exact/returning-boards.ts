// Where a board can come back, its value depends on itself, and no search reaches an end. So all the boards that can
// follow are listed first, with the moves between them. Their values then rise from 0 until none changes.
import { copyPosition, copyWithSlide, type Position } from '../../2048/engine/position';
import type { Spawner } from '../../2048/engine/spawners';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { spawnCountsIn } from '../../2048/rules/spawn';
import { leftAfter, type PowerUps } from '../../2048/variants/power-up-moves';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget } from '../../search/budget';
import { Next } from './position-keys';
import { powerUpsOn, usePowerUp } from './power-ups';
import type { Solved } from './solved';
import { SolvedBoards } from './solved-boards';

/** Each move costs this share of its value. Otherwise going round in a circle would be as good as getting on. */
const COST_OF_A_MOVE = 2 ** -46;
const MAX_BOARDS = 2 ** 19;
/** In all the rounds together, each outcome counting once a round. */
const MAX_STEPS = 2 ** 31;
const STEPS_PER_PAUSE = 2 ** 17;
const BYTES_PER_BOARD = 600;
const BYTES_PER_OUTCOME = 16;

/** Without a spawn nothing has to be added to the board, and an effect may take anything off. */
export function boardsMayComeBack({ maxMoves, effectRule, spawnCounts }: PlainRules): boolean {
  return !maxMoves && (effectRule !== undefined || spawnCounts[0]!.value === 0);
}

/** It yields in order to pause. */
type Steps<Result = void> = Generator<undefined, Result, unknown>;

/** A board that waits for the player. */
interface Listed {
  readonly position: Position;
  readonly left: PowerUps;
  readonly isSettled: boolean;
  /** For each move, its points and then its outcomes in a row: the number of a board, and then its probability. */
  readonly moves: number[][];
}

export function refuseGame(reason: string): never {
  throw new TilemergeError('limit-exceeded', `a board can come back in this game, and ${reason}: give it maxMoves`);
}

export class ReturningBoards {
  private readonly boards: Listed[] = [];
  private readonly values: number[] = [];
  private readonly numbers: SolvedBoards;

  constructor(
    private readonly solved: Solved,
    private readonly spawner: Spawner,
    private readonly budget: Budget,
  ) {
    const { words, maxBytes, bytes } = solved.values;
    this.numbers = new SolvedBoards(words, maxBytes, bytes);
  }

  /** The value of a board that waits for the player. All that can follow it are solved too. */
  *solve(first: Position, leftAtFirst: PowerUps): Steps<number> {
    const { boards, values } = this;
    this.numberOf(first, leftAtFirst);
    for (const board of boards) if (!board.isSettled) yield* this.listMoves(board);
    yield* this.raiseValues();
    for (const [number, { position, left }] of boards.entries()) {
      if (number % 1000 === 999) yield;
      this.solved.values.set(this.solved.keys.keyOf(position, Next.Player, left), values[number]!);
    }
    return values[0]!;
  }

  private numberOf(given: Position, left: PowerUps): number {
    const { boards, numbers } = this;
    const { objective, engine, keys, values } = this.solved;
    const key = keys.keyOf(given, Next.Player, left);
    const number = numbers.get(key);
    if (number !== undefined) return number;
    if (boards.length === MAX_BOARDS)
      refuseGame(`more than ${MAX_BOARDS} can follow this one, counting each score apart under a goal`);
    numbers.set(key, boards.length);
    numbers.reserve(BYTES_PER_BOARD + given.cells.byteLength);
    const known = values.get(key) ?? (engine.isWon(given) ? objective.win : undefined);
    const position = engine.createPosition();
    copyPosition(given, position);
    this.values.push(known ?? 0);
    return boards.push({ position, left, isSettled: known !== undefined, moves: [] }) - 1;
  }

  private *listMoves({ position, left, moves }: Listed): Steps {
    const { objective, engine } = this.solved;
    const after = engine.createPosition();
    for (let direction = 0; direction < engine.lines.length; direction++) {
      if (!engine.slide(position, direction, after)) continue;
      const outcomes = new Map<number, number>();
      for (const { value: due, probability } of spawnCountsIn(engine.rules, engine.countEmpty(after)))
        yield* this.addSpawns(outcomes, after, left, due, probability);
      this.numbers.reserve(BYTES_PER_OUTCOME * outcomes.size);
      moves.push([objective.isInPoints ? after.points - position.points : 0, ...[...outcomes].flat()]);
    }
    for (const move of powerUpsOn(engine, position, left, moves.length === 0)) {
      const outcomes = new Map<number, number>();
      usePowerUp(engine, position, move, after);
      yield* this.addSpawns(outcomes, after, leftAfter(left, move), 0, 1);
      moves.push([0, ...[...outcomes].flat()]);
    }
  }

  /** Adds each way in which `due` more tiles can spawn. Where a script cannot place one, the game is lost. */
  private *addSpawns(
    outcomes: Map<number, number>,
    waiting: Position,
    left: PowerUps,
    due: number,
    reach: number,
  ): Steps {
    const { engine } = this.solved;
    if (this.budget.mustPause) yield;
    this.budget.nodes++;
    if (due === 0) {
      const number = this.numberOf(waiting, left);
      return void outcomes.set(number, (outcomes.get(number) ?? 0) + reach);
    }
    const spawns = this.spawner.list(waiting);
    const next = engine.createPosition();
    for (const { cell, code, probability, futures } of typeof spawns === 'string' ? [] : spawns) {
      copyWithSlide(waiting, next);
      engine.place(next, cell, code);
      for (const future of futures) {
        next.memory = future.memory;
        yield* this.addSpawns(outcomes, next, left, due - 1, reach * probability * future.probability);
      }
    }
  }

  /** Later boards come first, since most moves lead to one of those. */
  private *raiseValues(): Steps {
    const { boards, values } = this;
    let steps = 0;
    let pauseAt = STEPS_PER_PAUSE;
    for (let hasRisen = true; hasRisen;) {
      hasRisen = false;
      for (let number = boards.length - 1; number >= 0; number--) {
        for (const move of boards[number]!.moves) {
          const value = (1 - COST_OF_A_MOVE) * valueOf(move, values);
          steps += (1 + move.length) / 2;
          if (value <= values[number]!) continue;
          values[number] = value;
          hasRisen = true;
        }
        if (steps < pauseAt) continue;
        if (steps > MAX_STEPS) refuseGame(`its values have not settled after ${MAX_STEPS} steps`);
        pauseAt = steps + STEPS_PER_PAUSE;
        yield;
      }
    }
  }
}

function valueOf(move: readonly number[], values: readonly number[]): number {
  let sum = move[0]!;
  for (let place = 1; place < move.length; place += 2) sum += values[move[place]!]! * move[place + 1]!;
  return sum;
}
