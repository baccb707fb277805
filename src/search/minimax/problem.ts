import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods } from '../../core/validation/checks';
import { checkLimit } from '../budget';
import { Meter } from '../meter';
import { beside, type Score } from '../score';
import { openTable, type TranspositionTable } from '../table/table';
import type { SolveProgress, Task } from '../task';
import { AlphaBeta } from './engine/alpha-beta';
import { checkGame, Rules } from './engine/checked-game';

/**
 * What `solve`, `whoWins`, `analyze` and `perft` take.
 *
 * @since 0.1.0
 */
export interface SolveOptions {
  /** A table from {@link createTable}, to keep between calls or to choose its size. */
  readonly table?: TranspositionTable;
  /** Throws `limit-exceeded` rather than visit more states than this. There is no limit by default. */
  readonly maxNodes?: number;
}

export const SOLVE_OPTION_NAMES = ['table', 'maxNodes'] as const;

/** One call: a game, the form in which it is searched, and the way back from there to the caller's own moves. */
export class Problem<State, Move> {
  readonly engine: AlphaBeta;
  private readonly form: CompactForm<State, Move> | undefined;

  /** `evaluate` needs the game's own states, so it rules out the compact form. */
  constructor(
    readonly game: TwoPlayerGame<State, Move>,
    root: State,
    { table, maxNodes }: SolveOptions,
    symmetry = true,
    evaluate?: (state: unknown) => number,
  ) {
    checkGame('game', game);
    const meter = new Meter(checkLimit('maxNodes', maxNodes));
    this.form = symmetry && evaluate === undefined ? game.compact?.(root) : undefined;
    if (this.form !== undefined) {
      checkMethods('game.compact(state)', this.form, ['encode', 'decodeMove']);
      checkGame('game.compact(state).game', this.form.game);
    }
    const rules = new Rules(this.form?.game ?? game, symmetry);
    this.engine = new AlphaBeta(rules, meter, openTable(table, rules), evaluate);
  }

  get nodes(): number {
    return this.engine.meter.nodes;
  }

  encode(state: State): unknown {
    return this.form === undefined ? state : this.form.encode(state);
  }

  decodeMove(state: State, move: unknown): Move {
    return this.form === undefined ? (move as Move) : this.form.decodeMove(state, move);
  }

  /** The caller's moves for a line of the searched game. */
  *decodeLine(start: State, line: readonly unknown[]): Task<void, Move[]> {
    if (this.form === undefined) return line as Move[];
    const moves: Move[] = [];
    let state = start;
    for (const move of line) {
      moves.push(this.decodeMove(state, move));
      state = this.game.play(state, moves.at(-1)!);
      yield;
    }
    return moves;
  }

  /**
   * The moves from `start` to the end of the game or the horizon that achieve its exact `score`. Wherever the table cut
   * the line short, it is searched on from the real state, so no move comes from a state that merely has the same key.
   */
  *wholeLine(start: unknown, startPly: number, score: Score): Task<void, unknown[]> {
    const { engine } = this;
    const moves: unknown[] = [];
    let state = start;
    let { line } = score;
    while (startPly + moves.length < engine.horizon) {
      line ??= (yield* engine.score(state, startPly + moves.length, beside(score, -1), beside(score, 1))).line;
      if (line === undefined) break;
      moves.push(line.move);
      state = engine.rules.game.play(state, line.move);
      line = line.rest;
    }
    return moves;
  }

  /** Reports the node count at each pause of `task`. */
  *withProgress<Result>(task: Task<void, Result>): Task<SolveProgress, Result> {
    this.engine.meter.keepTime();
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      yield { nodes: this.nodes };
    }
  }
}
