import { DIRECTIONS } from '../../2048/rules/direction';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../../search/budget';
import { spawnsOn } from '../boards/spawns';
import type { SearchedRules } from '../searched-game';
import { CodedBoards, START, WINNER } from './coded-boards';
import { SolvedBoards } from './solved-boards';

/** The line being searched is in memory: this many boards at most, and this many cells in all. */
const MAX_LINE_MOVES = 100_000;
const MAX_LINE_CELLS = 2 ** 20;
const CELLS_PER_PAUSE = 32_768;

/** What a player has solved so far. Only finished boards enter it, so searches can share it and be abandoned. */
export interface Solved {
  readonly boards: CodedBoards;
  readonly probabilities: SolvedBoards;
}

export function createSolved(rules: SearchedRules, maxBytes: number): Solved {
  const boards = new CodedBoards(rules);
  return { boards, probabilities: new SolvedBoards(boards.words, maxBytes) };
}

/** Works out a probability. It yields another question for each one that it needs, or nothing in order to pause. */
type Question = Generator<Question | undefined, number, number>;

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
  *afterMove(cells: readonly number[], direction: number, spawnCount: number): Work<number> {
    const { boards } = this.solved;
    const board = cells.map((tile) => boards.encode(tile));
    const slid = board.slice();
    boards.slide(board, direction, slid);
    this.budget.nodes++;
    return this.lookUp(slid, direction, spawnCount) ?? (yield* this.run(this.solve(slid, direction, spawnCount)));
  }

  *fromStart(): Work<number> {
    const empty = this.slid.map(() => 0);
    if (this.rules.startTiles === 0) return 0;
    return this.lookUp(empty, START, 0) ?? (yield* this.run(this.solve(empty, START, 0)));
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

  private lookUp(board: readonly number[], direction: number, spawnCount: number): number | undefined {
    const { boards, probabilities } = this.solved;
    // Under a script, even the winning slide needs a spawn that can be played.
    if (boards.isSymmetric && board.includes(WINNER)) return 1;
    return probabilities.get(boards.key(board, direction, spawnCount));
  }

  /** The probability of a win from a board that waits for its spawn. */
  private *solve(board: number[], direction: number, spawnCount: number): Question {
    const { rules, slid } = this;
    const { boards, probabilities } = this.solved;
    const spawns = spawnsOn(rules, boards.decode(board), DIRECTIONS[direction] ?? null, spawnCount);
    if (typeof spawns === 'string') return 0;
    if (board.includes(WINNER)) return 1;
    const next = spawnCount + 1;
    let wins = 0;
    let all = 0;
    for (let index = 0; index < spawns.length; index++) {
      const { cell, value, probability } = spawns[index]!;
      if (this.budget.mustPause) yield;
      this.budget.nodes++;
      let best = 0;
      board[cell] = boards.encode(value);
      if (board[cell] === WINNER) {
        best = 1;
      } else if (direction === START && next < rules.startTiles) {
        best = this.lookUp(board, START, next) ?? (yield this.solve(board.slice(), START, next));
      } else {
        for (let move = 0; move < 4 && best < 1; move++) {
          if (!boards.slide(board, move, slid)) continue;
          this.budget.nodes++;
          best = Math.max(best, this.lookUp(slid, move, next) ?? (yield this.solve(slid.slice(), move, next)));
        }
      }
      board[cell] = 0;
      wins += probability * best;
      all += probability;
    }
    // `all` is 1 but for rounding. Dividing by it makes a certain win exactly 1, which ends the search for a better move.
    probabilities.set(boards.key(board, direction, spawnCount), wins / all);
    return wins / all;
  }
}
