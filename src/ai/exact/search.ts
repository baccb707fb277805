import { emptyGrid } from '../../2048/rules/board';
import { DIRECTIONS, type Direction } from '../../2048/rules/direction';
import { gridAfter, leftAfter, usablePowerUps, type PowerUp, type PowerUps } from '../../2048/variants/power-up-moves';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../../search/budget';
import { toRows } from '../boards/flat-board';
import { atStart, spawnsOn, startMemories } from '../boards/spawns';
import type { SearchedRules } from '../searched-game';
import { CodedBoards, WINNER } from './coded-boards';
import { PositionKeys, type Situation } from './position-keys';
import { SolvedBoards } from './solved-boards';

/** The line being searched is in memory: this many boards at most, and this many cells in all. */
const MAX_LINE_MOVES = 100_000;
const MAX_LINE_CELLS = 2 ** 20;
const CELLS_PER_PAUSE = 32_768;

/** What a player has solved so far. Only finished boards enter it, so searches can share it and be abandoned. */
export interface Solved {
  readonly boards: CodedBoards;
  readonly keys: PositionKeys;
  readonly probabilities: SolvedBoards;
}

export function createSolved(rules: SearchedRules, hasPowerUps: boolean, maxBytes: number): Solved {
  const keys = new PositionKeys(rules, hasPowerUps);
  return { boards: new CodedBoards(rules), keys, probabilities: new SolvedBoards(keys.words, maxBytes) };
}

/** Works out a probability. It yields another question for each one that it needs, or nothing in order to pause. */
type Question = Generator<Question | undefined, number, number>;

function hasAnyLeft(powerUps: PowerUps | undefined): boolean {
  return powerUps !== undefined && powerUps.remove + powerUps.swap > 0;
}

/** Expectimax to the end of the game, in which each board that waits for a spawn is solved once. */
export class ExactSearch {
  private readonly slid: number[];

  constructor(
    private readonly rules: SearchedRules,
    private readonly solved: Solved,
    readonly budget: Budget,
  ) {
    this.slid = new Array<number>(rules.size.rows * rules.size.columns).fill(0);
    budget.longestStride = Math.ceil(CELLS_PER_PAUSE / this.slid.length);
  }

  /** The probability of a win after a legal move. */
  *afterMove(cells: readonly number[], move: Direction | PowerUp, situation: Situation): Work<number> {
    const { boards } = this.solved;
    const board = cells.map((tile) => boards.encode(tile));
    yield 0; // Each pass over a large board takes a while.
    if (typeof move !== 'string') return yield* this.run(this.afterPowerUp(board, move, situation));
    const next = this.slide(board, DIRECTIONS.indexOf(move), situation)!;
    return this.lookUp(this.slid, next) ?? (yield* this.run(this.afterSlide(this.slid.slice(), next)));
  }

  *fromStart(powerUps: PowerUps | undefined): Work<number> {
    const { rules } = this;
    if (rules.startTiles === 0) return 0;
    const empty = emptyGrid(rules)
      .flat()
      .map((tile) => this.solved.boards.encode(tile));
    let wins = 0;
    let all = 0;
    for (const { memory, probability } of startMemories(rules)) {
      const situation = { ...atStart(memory), isPlayersTurn: false, powerUps };
      wins += probability * (this.lookUp(empty, situation) ?? (yield* this.run(this.afterSlide(empty, situation))));
      all += probability;
    }
    return wins / all;
  }

  /** Keeps the open questions on a stack of its own, since a line is as long as a game. */
  private *run(first: Question): Work<number> {
    const cells = this.slid.length;
    const maxLine = Math.min(MAX_LINE_MOVES, Math.floor(MAX_LINE_CELLS / cells));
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
          `a line of play passes the limit of moves, which is ${maxLine} on this board: it is too large, or its rules let a game go on for ever`,
        );
      }
    }
    return answer;
  }

  /** Slides a board into `this.slid`, and gives the situation that follows, or `undefined` if nothing moves. */
  private slide(board: readonly number[], direction: number, before: Situation): Situation | undefined {
    const { boards, keys } = this.solved;
    const record = keys.isUniform ? undefined : { gained: 0, movedLines: [] };
    if (!boards.slide(board, direction, this.slid, record)) return undefined;
    this.budget.nodes++;
    // Uniform spawns go by none of what a slide changes, which saves making a situation for each.
    if (!record && before.direction !== null && !before.isPlayersTurn) return before;
    const { spawnCount, points, memory, powerUps } = before;
    const { gained = 0, movedLines = [] } = record ?? {};
    return {
      direction: DIRECTIONS[direction]!,
      spawnCount,
      points: points + gained,
      movedLines,
      memory,
      isPlayersTurn: false,
      powerUps,
    };
  }

  private lookUp(board: readonly number[], situation: Situation): number | undefined {
    const { keys, probabilities } = this.solved;
    // Under a script, even the winning slide needs a spawn that can be played.
    if (keys.isUniform && board.includes(WINNER)) return 1;
    return probabilities.get(keys.keyOf(board, situation));
  }

  /** The probability of a win from a board that waits for its spawn. */
  private *afterSlide(board: number[], situation: Situation): Question {
    const { rules, slid } = this;
    const { boards, keys, probabilities } = this.solved;
    if (board.length > CELLS_PER_PAUSE && keys.isUniform) {
      // Each empty cell will take a node. Where the budget cannot hold them, this saves a long wait for their list.
      const empty = board.reduce((count, code) => (code === 0 ? count + 1 : count), 0);
      if (this.budget.nodes + empty > this.budget.maxNodes) this.budget.nodes += empty;
      yield;
    }
    const spawns = spawnsOn(rules, boards.decode(board), situation, keys.watch);
    if (typeof spawns === 'string') return 0;
    if (board.includes(WINNER)) return 1;
    const isStart = situation.direction === null;
    let wins = 0;
    let all = 0;
    for (let index = 0; index < spawns.length; index++) {
      const { cell, value, probability, memory } = spawns[index]!;
      if (this.budget.mustPause) yield;
      this.budget.nodes++;
      const spawned =
        keys.isUniform && !isStart ? situation : { ...situation, spawnCount: situation.spawnCount + 1, memory };
      let best = 0;
      board[cell] = boards.encode(value);
      if (board[cell] === WINNER) {
        best = 1;
      } else if (isStart && spawned.spawnCount < rules.startTiles) {
        best = this.lookUp(board, spawned) ?? (yield this.afterSlide(board.slice(), spawned));
      } else if (hasAnyLeft(spawned.powerUps)) {
        best = yield this.withChoice(board, spawned);
      } else {
        // As `withChoice` does it, which saves a generator for each spawn.
        for (let move = 0; move < 4 && best < 1; move++) {
          const next = this.slide(board, move, spawned);
          if (next) best = Math.max(best, this.lookUp(slid, next) ?? (yield this.afterSlide(slid.slice(), next)));
        }
      }
      board[cell] = 0;
      wins += probability * best;
      all += probability;
    }
    // `all` is 1 but for rounding. Dividing by it makes a certain win exactly 1, which ends the search for a better move.
    probabilities.set(keys.keyOf(board, situation), wins / all);
    return wins / all;
  }

  /** The probability of a win when the player may slide or use a power-up. */
  private *withChoice(board: readonly number[], before: Situation): Question {
    const { boards, keys, probabilities } = this.solved;
    const situation = { ...before, movedLines: [], isPlayersTurn: true };
    let best = this.lookUp(board, situation);
    if (best !== undefined) return best;
    best = 0;
    for (let move = 0; move < 4 && best < 1; move++) {
      const next = this.slide(board, move, situation);
      if (next) best = Math.max(best, this.lookUp(this.slid, next) ?? (yield this.afterSlide(this.slid.slice(), next)));
    }
    for (const move of usablePowerUps(toRows(boards.decode(board), this.rules.size), situation.powerUps!)) {
      if (best < 1) best = Math.max(best, yield this.afterPowerUp(board, move, situation));
    }
    probabilities.set(keys.keyOf(board, situation), best);
    return best;
  }

  private *afterPowerUp(board: readonly number[], move: PowerUp, before: Situation): Question {
    if (this.budget.mustPause) yield;
    this.budget.nodes++;
    const after = gridAfter(toRows(board, this.rules.size), move).flat();
    return yield this.withChoice(after, { ...before, powerUps: leftAfter(before.powerUps!, move) });
  }
}
