import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import type { Budget, Work } from '../budget';
import type { CheckedGame } from '../game/checked-game';
import type { Key } from '../table/shard';
import { bytesBeside, nameOf } from './state-names';

/** A larger estimate counts as this one, which is still not too high. */
const LARGEST_ESTIMATE = 10_000;
/** For the way to a state and its place in the map. */
const BYTES_PER_ENTRY = 160;
/** The size of one state in so many is measured, and stands for the next ones. */
const MEASURED_EVERY = 64;

/** How a state was reached. It holds the state only while that waits to be searched. */
interface Way {
  readonly before: Way | undefined;
  readonly move: unknown;
  readonly length: number;
  readonly key: Key;
  readonly stateBytes: number;
  state: unknown;
}

export interface Puzzle {
  readonly checked: CheckedGame;
  readonly goal: (state: never) => unknown;
  readonly estimate: ((state: never) => unknown) | undefined;
  readonly maxBytes: number;
}

/**
 * A* search. A state that is no goal needs at least one more move, so without an estimate this goes breadth first, and
 * the first goal that comes into view is at the end of a shortest way.
 */
export class ShortestWay {
  private readonly shortest = new Map<Key, Way>();
  /** The states that wait, by the least length that a way through them can have. */
  private readonly waiting = new Map<number, Way[]>();
  private bytes = 0;
  private stateBytes = 0;
  private moveBytes = 0;
  private untilMeasured = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {}

  *from(start: unknown): Work<unknown[] | null> {
    const { budget, waiting, shortest } = this;
    const { checked } = this.puzzle;
    if (this.isGoal(start)) return [];
    this.reach(start, undefined, undefined, 0);
    for (let least = 0; waiting.size > 0; waiting.delete(least++)) {
      // The latest first, since among equal ones it is the nearest to a goal.
      for (let way; (way = waiting.get(least)?.pop());) {
        const { state } = way;
        for (const move of shortest.get(way.key) === way ? checked.legalMoves(state) : []) {
          if (budget.mustPause) yield 1;
          budget.nodes++;
          const next = checked.play(state, move);
          if (this.isGoal(next)) return yield* this.confirmed(start, [...movesOf(way), move]);
          this.reach(next, way, move, least);
        }
        way.state = undefined;
        this.bytes -= way.stateBytes;
      }
    }
    return null;
  }

  private isGoal(state: unknown): boolean {
    const answer = this.puzzle.goal(state as never);
    return typeof answer === 'boolean'
      ? answer
      : refuse('invalid-option', 'the result of goal', 'true or false', answer);
  }

  /** At least how many moves a state that is no goal still needs. */
  private movesLeft(state: unknown): number {
    const { estimate } = this.puzzle;
    const moves = estimate ? estimate(state as never) : 1;
    if (typeof moves !== 'number' || !(moves >= 0))
      refuse('invalid-option', 'the result of estimate', 'a number from 0', moves);
    // Less a little, for an estimate that is a whole number but for rounding.
    return moves === Infinity ? moves : Math.max(1, Math.min(LARGEST_ESTIMATE, Math.ceil(moves - 1e-9)));
  }

  /** Lets a state wait, unless it has been reached as quickly before. `least` holds for the state before it. */
  private reach(state: unknown, before: Way | undefined, move: unknown, least: number): void {
    const { checked, maxBytes } = this.puzzle;
    // With chance, equal keys promise only equal odds, but here it matters what the generator is going to give.
    const key = (checked.game.outcomes ? undefined : checked.key(state)) ?? nameOf(state);
    const length = before ? before.length + 1 : 0;
    if (length >= (this.shortest.get(key)?.length ?? Infinity)) return;
    const whole = Math.max(least, length + this.movesLeft(state));
    if (whole === Infinity) return;

    if (before && this.untilMeasured-- === 0) {
      this.stateBytes = bytesBeside(state, before.state);
      this.moveBytes = bytesBeside(move, before.state);
      this.untilMeasured = MEASURED_EVERY;
    }
    const way = { before, move, length, key, state, stateBytes: this.stateBytes };
    this.shortest.set(key, way);
    if (!this.waiting.get(whole)?.push(way)) this.waiting.set(whole, [way]);
    this.bytes += BYTES_PER_ENTRY + this.moveBytes + way.stateBytes + (typeof key === 'string' ? 2 * key.length : 0);
    if (this.bytes <= maxBytes) return;
    throw new TilemergeError(
      'limit-exceeded',
      `the puzzle needs more than maxBytes, which is ${maxBytes}, and no way has fewer than ${least} moves; raise it, or give a closer estimate or a short game.key`,
    );
  }

  /** Plays the moves once more, which shows a game that is not pure, and an estimate that is too high on the way. */
  private *confirmed(start: unknown, moves: unknown[]): Work<unknown[]> {
    let state = start;
    for (const [played, move] of moves.entries()) {
      const left = moves.length - played;
      if (this.movesLeft(state) > left) {
        const allowed = `at most the moves that a state needs, which is ${left} for ${show(state)}`;
        refuse('invalid-option', 'the result of estimate', allowed, this.puzzle.estimate!(state as never));
      }
      if (played % 1000 === 999) yield 0;
      state = this.puzzle.checked.play(state, move);
    }
    if (this.isGoal(state)) return moves;
    throw new TilemergeError(
      'invalid-option',
      `the search found the moves ${show(moves)}, but played again they miss the goal. So the game is not pure: checkGame from tilemerge/testing finds such faults`,
    );
  }
}

function movesOf(last: Way): unknown[] {
  const moves: unknown[] = [];
  for (let way = last; way.before; way = way.before) moves.push(way.move);
  return moves.reverse();
}
