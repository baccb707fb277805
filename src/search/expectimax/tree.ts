import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../budget';
import type { Contest } from '../game/contest';
import { bestPlace, plus, type Worth } from '../game/worth';
import type { Key } from '../table/shard';

export const MAX_DEPTH = 1000;
const MAX_ENTRIES = 2 ** 20;

interface Entry {
  readonly worth: Worth;
  readonly depth: number;
  readonly probability: number;
  readonly cutShort: boolean;
  readonly cutByDepth: boolean;
}

/**
 * The walk of one expectimax search: each player takes the move that is best for them, and chance is averaged over. A
 * `depth` of Infinity goes to the end.
 */
export class ChanceTree {
  /** Whether some line was evaluated while it could still go on. */
  cutShort = false;
  /** Whether the depth was all that stopped one of those lines, so that a deeper search could learn more. */
  cutByDepth = false;
  /** By depth, since with dice a state comes up at many. Under Infinity are the entries that saw the end of every line. */
  private readonly tables = new Map<number, Map<Key, Entry>>();
  private entries = 0;

  constructor(
    private readonly contest: Contest,
    private readonly minProbability: number,
    private readonly budget: Budget,
  ) {}

  /** The expected worth of each move, `ply` moves into a line that has this `probability`. */
  *moveWorths(state: unknown, moves: readonly unknown[], depth: number, probability = 1, ply = 1): Work<Worth[]> {
    if (ply > MAX_DEPTH) {
      throw new TilemergeError(
        'limit-exceeded',
        `a line goes on for more than ${MAX_DEPTH} moves: give a finite depth, timeMs or maxNodes for a game that is this deep, or cyclic`,
      );
    }
    const { budget } = this;
    const worths: Worth[] = [];
    for (const move of moves) {
      if (budget.mustPause) yield 0;
      let total: Worth = 0;
      for (const outcome of this.contest.outcomes(state, move)) {
        if (budget.mustPause) yield 1;
        budget.nodes++;
        const reach = probability * outcome.probability;
        const worth =
          depth === 1 || reach < this.minProbability
            ? this.leafWorth(outcome.state, reach)
            : yield* this.stateWorth(outcome.state, depth - 1, reach, ply);
        total = plus(total, worth, outcome.probability);
      }
      worths.push(total);
    }
    return worths;
  }

  private legalMoves(state: unknown): readonly unknown[] {
    const moves = this.contest.checked.legalMoves(state);
    this.budget.countMoves(moves.length);
    return moves;
  }

  private leafWorth(state: unknown, probability: number): Worth {
    const { contest } = this;
    const isRare = probability < this.minProbability;
    // For one player, the end is judged like any other state, so it need only be known that some line was cut.
    if (contest.isSolitary && (isRare ? this.cutShort : this.cutByDepth)) return contest.estimate(state);
    if (this.legalMoves(state).length === 0) return contest.ending(state);
    this.cutShort = true;
    this.cutByDepth ||= !isRare;
    return contest.estimate(state);
  }

  private *stateWorth(state: unknown, depth: number, probability: number, ply: number): Work<Worth> {
    const { contest } = this;
    const key = contest.checked.key(state);
    const known = key === undefined ? undefined : this.lookUp(key, depth, probability);
    if (known) {
      this.cutShort ||= known.cutShort;
      this.cutByDepth ||= known.cutByDepth;
      return known.worth;
    }
    const moves = this.legalMoves(state);
    if (moves.length === 0) return contest.ending(state);

    const mover = contest.mover(state);
    const { cutShort: cutShortBefore, cutByDepth: cutByDepthBefore } = this;
    this.cutShort = this.cutByDepth = false;
    const worths = yield* this.moveWorths(state, moves, depth, probability, ply + 1);
    const worth = worths[bestPlace(worths, mover)]!;
    const { cutShort, cutByDepth } = this;
    if (key !== undefined) this.store(key, { worth, depth, probability, cutShort, cutByDepth });
    this.cutShort ||= cutShortBefore;
    this.cutByDepth ||= cutByDepthBefore;
    return worth;
  }

  private lookUp(key: Key, depth: number, probability: number): Entry | undefined {
    const whole = this.tables.get(Infinity)?.get(key);
    if (whole && !whole.cutShort && whole.depth <= depth) return whole;
    const cut = this.tables.get(depth)?.get(key);
    // More of a rarer line was cut off, so its value cannot stand in for that of a likelier one.
    return cut && (this.minProbability === 0 || cut.probability >= probability) ? cut : undefined;
  }

  private store(key: Key, entry: Entry): void {
    const { tables } = this;
    if (++this.entries % MAX_ENTRIES === 0) tables.clear();
    const depth = entry.cutShort ? entry.depth : Infinity;
    tables.set(depth, (tables.get(depth) ?? new Map<Key, Entry>()).set(key, entry));
  }
}
