import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods } from '../../core/validation/checks';
import { Budget, checkLimit, type Limits, type Work } from '../budget';
import { nextScore, type Score } from '../score';
import { openTable, type TranspositionTable } from '../table/table';
import type { Job, SolveProgress } from '../task';
import { AlphaBeta } from './engine/alpha-beta';
import { CheckedGame, checkGame } from './engine/checked-game';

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

export function createBudget({ maxNodes, timeMs }: Limits, isAsync: boolean): Budget {
  const budget = new Budget({ maxNodes: checkLimit('maxNodes', maxNodes), timeMs }, isAsync);
  budget.nodes = 1; // The root.
  return budget;
}

function compactFormOf<State, Move>(
  game: TwoPlayerGame<State, Move>,
  root: State,
): CompactForm<State, Move> | undefined {
  const form = game.compact?.(root);
  if (form === undefined) return undefined;
  checkMethods('game.compact(state)', form, ['encode', 'decodeMove']);
  checkGame('game.compact(state).game', form.game);
  const standsIn = Object.entries(form.madeFor ?? {}).every(
    ([name, member]) => game[name as keyof typeof game] === member,
  );
  return standsIn ? form : undefined;
}

/** One call: a game, the form in which it is searched, and the way back from there to the caller's own moves. */
export class Problem<State, Move> {
  readonly engine: AlphaBeta;
  private readonly form: CompactForm<State, Move> | undefined;

  /** `evaluate` needs the game's own states, so it checked out the compact form. */
  constructor(
    readonly game: TwoPlayerGame<State, Move>,
    root: State,
    budget: Budget,
    table: TranspositionTable | undefined,
    symmetry = true,
    evaluate?: (state: unknown) => number,
  ) {
    checkGame('game', game);
    this.form = symmetry && evaluate === undefined ? compactFormOf(game, root) : undefined;
    const checked = new CheckedGame(this.form?.game ?? game, symmetry);
    this.engine = new AlphaBeta(checked, budget, openTable(table, checked), evaluate);
  }

  get nodes(): number {
    return this.engine.budget.nodes;
  }

  encode(state: State): unknown {
    return this.form === undefined ? state : this.form.encode(state);
  }

  decodeMove(state: State, move: unknown): Move {
    return this.form === undefined ? (move as Move) : this.form.decodeMove(state, move);
  }

  /** The caller's moves for a line of the searched game. */
  *decodeLine(start: State, line: readonly unknown[]): Work<Move[]> {
    if (this.form === undefined) return line as Move[];
    const moves: Move[] = [];
    let state = start;
    for (const move of line) {
      moves.push(this.decodeMove(state, move));
      state = this.game.play(state, moves.at(-1)!);
      yield 0;
    }
    return moves;
  }

  /**
   * The moves from `start` to the end of the game or the horizon that achieve its exact `score`. Wherever the table cut
   * the line short, it is searched on from the real state, so no move comes from a state that merely has the same key.
   */
  *wholeLine(start: unknown, startPly: number, score: Score): Work<unknown[]> {
    const { engine } = this;
    const moves: unknown[] = [];
    let state = start;
    let { line } = score;
    while (startPly + moves.length < engine.horizon) {
      line ??= (yield* engine.score(state, startPly + moves.length, nextScore(score, -1), nextScore(score, 1))).line;
      if (line === undefined) break;
      moves.push(line.move);
      state = engine.checked.game.play(state, line.move);
      line = line.rest;
    }
    return moves;
  }
}

/** The job of a search that gives an exact answer or none. */
export function exactJob<State, Move, Result>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  work: (problem: Problem<State, Move>, state: State, options: SolveOptions) => Work<Result>,
): Job<SolveOptions, SolveProgress, Result> {
  return {
    optionNames: SOLVE_OPTION_NAMES,
    start({ table, maxNodes }, isAsync) {
      const budget = createBudget({ maxNodes }, isAsync);
      return budget.finish(work(new Problem(game, state, budget, table), state, { table }), 'search for an estimate');
    },
  };
}
