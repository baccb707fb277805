import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { createBudget, type Budget, type Work } from '../budget';
import { checkAlphaBetaGame } from '../game/any-game';
import { SearchedGame } from '../game/searched-game';
import { BEYOND_REACH, winnerOf, type Score } from '../score';
import type { Key } from '../table/shard';
import { openTable, type TranspositionTable } from '../table/table';
import type { Job, SolveProgress } from '../task';
import { AlphaBeta } from './engine/alpha-beta';
import { Repetitions } from './engine/repetitions';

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

interface Setting {
  readonly table?: TranspositionTable;
  readonly symmetry?: boolean;
  readonly evaluate?: (state: unknown) => number;
  /** The keys of the states played so far, if a repetition is a draw. */
  readonly played?: ReadonlySet<Key>;
}

/** One call of minimax: a game in the form in which it is searched, and the engine that searches it. */
export class Problem<State, Move> extends SearchedGame<State, Move> {
  readonly engine: AlphaBeta;

  constructor(game: TwoPlayerGame<State, Move>, root: State, budget: Budget, setting: Setting) {
    const { table, evaluate, played } = setting;
    const symmetry = (setting.symmetry ?? true) && played === undefined;
    // `evaluate` needs the game's own states, so it rules out the compact form.
    super(game, root, { symmetry, compact: symmetry && evaluate === undefined });
    const { checked } = this;
    // Scores under a repetition rule hold for this call alone, so they are filed under a game that nobody else has.
    const view = openTable(table, played === undefined ? checked : { game: {}, keyName: checked.keyName });
    this.engine = new AlphaBeta(
      checked,
      budget,
      played === undefined ? view : new Repetitions(played, view!),
      evaluate,
    );
  }

  get nodes(): number {
    return this.engine.budget.nodes;
  }

  /** Whether a score that was searched to the horizon is the payoff of best play. */
  isExact(score: Score): boolean {
    // Only a quicker win could better one of the largest payoff, and that would have been within the horizon too.
    const isLargestWin = winnerOf(score) !== null && Math.abs(score.value) === this.checked.maxPayoff;
    return isLargestWin || score.reach !== BEYOND_REACH;
  }
}

function* confirmed<State, Move, Result>(problem: Problem<State, Move>, work: Work<Result>): Work<Result> {
  const result = yield* work;
  problem.confirmUnchanged();
  return result;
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
      checkAlphaBetaGame('game', game);
      const problem = new Problem(game, state, budget, { table });
      return budget.finish(confirmed(problem, work(problem, state, { table })), 'search for an estimate');
    },
  };
}
