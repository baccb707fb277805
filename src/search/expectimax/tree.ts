import type { ChanceGame, Outcome } from '../../core/contracts/chance-game';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Budget, Work } from '../budget';
import { ChangeWatch } from '../game/change-watch';

export const MAX_DEPTH = 1000;
const MAX_ENTRIES = 2 ** 20;

interface Entry {
  readonly value: number;
  readonly depth: number;
  readonly probability: number;
  readonly cutShort: boolean;
  readonly cutByDepth: boolean;
}

/** The walk of one expectimax search, with its transposition table. A `depth` of Infinity goes to the end. */
export class ChanceTree<State, Move> {
  /** Whether some line was evaluated while it could still go on. */
  cutShort = false;
  /** Whether the depth was all that stopped one of those lines, so that a deeper search could learn more. */
  cutByDepth = false;
  readonly changes: ChangeWatch;
  private readonly table = new Map<string | number, Entry>();

  constructor(
    private readonly game: Omit<ChanceGame<State, Move>, 'play'>,
    private readonly evaluate: (state: State) => number,
    private readonly minProbability: number,
    private readonly budget: Budget,
  ) {
    this.changes = new ChangeWatch(game, 'outcomes');
  }

  legalMoves(state: State): readonly Move[] {
    const moves = this.game.legalMoves(state);
    if (!Array.isArray(moves)) refuse('invalid-option', 'the result of game.legalMoves', 'a list', moves);
    return moves;
  }

  staticValue(state: State): number {
    const { evaluate } = this;
    const value = evaluate(state);
    if (!Number.isFinite(value)) refuse('invalid-option', 'the result of evaluate', 'a finite number', value);
    return value;
  }

  /** The expected value of each move, `ply` moves into a line that has this `probability`. */
  *moveValues(state: State, moves: readonly Move[], depth: number, probability = 1, ply = 1): Work<number[]> {
    if (ply > MAX_DEPTH) {
      throw new TilemergeError(
        'limit-exceeded',
        `a line goes on for more than ${MAX_DEPTH} moves: give a finite depth, timeMs or maxNodes for a game that is this deep, or cyclic`,
      );
    }
    const { budget } = this;
    const values: number[] = [];
    for (const move of moves) {
      if (budget.mustPause) yield 0;
      let total = 0;
      for (const outcome of this.outcomes(state, move)) {
        if (outcome.probability === 0) continue;
        if (budget.mustPause) yield 1;
        budget.nodes++;
        const reach = probability * outcome.probability;
        total += outcome.probability * (yield* this.stateValue(outcome.state, depth - 1, reach, ply));
      }
      values.push(total);
    }
    return values;
  }

  private *stateValue(state: State, depth: number, probability: number, ply: number): Work<number> {
    const { table } = this;
    const isRare = probability < this.minProbability;
    if (depth === 0 || isRare) {
      const isNews = isRare ? !this.cutShort : !this.cutByDepth;
      if (isNews && this.legalMoves(state).length > 0) {
        this.cutShort = true;
        this.cutByDepth ||= !isRare;
      }
      return this.staticValue(state);
    }
    const key = this.key(state);
    const known = key === undefined ? undefined : table.get(key);
    if (known && this.answers(known, depth, probability)) {
      this.cutShort ||= known.cutShort;
      this.cutByDepth ||= known.cutByDepth;
      return known.value;
    }
    const moves = this.legalMoves(state);
    if (moves.length === 0) return this.staticValue(state);

    const { cutShort: cutShortBefore, cutByDepth: cutByDepthBefore } = this;
    this.cutShort = this.cutByDepth = false;
    const value = (yield* this.moveValues(state, moves, depth, probability, ply + 1)).reduce((a, b) => Math.max(a, b));
    if (key !== undefined) {
      if (table.size >= MAX_ENTRIES) table.clear();
      table.set(key, { value, depth, probability, cutShort: this.cutShort, cutByDepth: this.cutByDepth });
    }
    this.cutShort ||= cutShortBefore;
    this.cutByDepth ||= cutByDepthBefore;
    return value;
  }

  private answers(known: Entry, depth: number, probability: number): boolean {
    // A value that saw the end of every line holds for any deeper search too.
    if (!known.cutShort) return known.depth <= depth;
    // More of a rarer line was cut off, so its value cannot stand in for that of a likelier one.
    return known.depth === depth && (this.minProbability === 0 || known.probability >= probability);
  }

  private key(state: State): string | number | undefined {
    if (!this.game.key) return undefined;
    const key = this.game.key(state);
    if (typeof key === 'string' || Number.isFinite(key)) return key;
    return refuse('invalid-option', 'the result of game.key', 'a string or a finite number', key);
  }

  private outcomes(state: State, move: Move): readonly Outcome<State>[] {
    const field = 'the result of game.outcomes';
    const list = (): readonly Outcome<State>[] => this.game.outcomes(state, move);
    const outcomes = this.changes.isDue() ? this.changes.watch(state, list) : list();
    if (!Array.isArray(outcomes)) refuse('invalid-option', field, 'a list of { state, probability }', outcomes);
    let total = 0;
    for (const outcome of outcomes) {
      const probability = isRecord(outcome) && 'state' in outcome ? outcome.probability : undefined;
      if (typeof probability !== 'number' || !(probability >= 0)) {
        refuse(
          'invalid-option',
          `an item in ${field}`,
          '{ state, probability }, with a probability from 0 to 1',
          outcome,
        );
      }
      total += probability;
    }
    if (Math.abs(total - 1) > 1e-9) refuse('invalid-option', `the total probability in ${field}`, '1', total);
    return outcomes;
  }
}
