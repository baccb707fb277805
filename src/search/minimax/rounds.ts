// What `search` and `rankMoves` share: their options, and looking one ply deeper each round.
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { seedText, type Seed } from '../../core/random/seed';
import { refuse } from '../../core/validation/checks';
import { checkLimit, checkTime, createBudget, DEFAULT_TIME_MS, FIRST_ANSWER, type Budget, type Work } from '../budget';
import { checkAlphaBetaGame } from '../game/any-game';
import { checkNumber } from '../game/checked-game';
import { checkEvaluateFor } from '../game/contest';
import { playedStates, type RepetitionOptions } from '../game/played-states';
import { MAX_PLIES } from '../score';
import type { TranspositionTable } from '../table/table';
import type { Job, SearchProgress, Task } from '../task';
import { Problem } from './problem';

/**
 * The options of {@link search} and {@link rankMoves}. They stop at the first of `depth`, `timeMs` and `maxNodes` that
 * they reach, or after a second if none of them is given.
 *
 * @since 0.1.0
 */
export interface SearchOptions<State> extends RepetitionOptions<State> {
  /** The most moves to look ahead, counting both players', from 1 to 10,000. */
  readonly depth?: number;
  /**
   * The most milliseconds to take. The first round may take 25 ms whatever the limit, and a call to your game is never
   * interrupted.
   */
  readonly timeMs?: number;
  /** The most states to visit. Reaching it ends the search, and is not an error. */
  readonly maxNodes?: number;
  /** How good an unfinished game looks for player 0, where a draw is 0. Without it, every such state counts as 0. */
  readonly evaluate?: (state: State) => number;
  /**
   * Whether to use the game's `symmetricKey` and, without an `evaluate`, its `compact` form. By default it is off if
   * there is an `evaluate`, which might tell symmetric states apart. Under `repetition` it is always off.
   */
  readonly symmetry?: boolean;
  /** A table from {@link createTable}, to keep between calls or to choose its size. */
  readonly table?: TranspositionTable;
  /**
   * With a seed, it chooses at random among equally good moves. The same seed gives the same move at the same depth.
   *
   * @since 0.2.0
   */
  readonly seed?: Seed;
}

/** One call of a search that deepens, with its options checked. */
export class Rounds<State, Move> {
  readonly problem: Problem<State, Move>;
  readonly seed: Seed | undefined;
  /** Whether only the clock would stop it. */
  readonly isOpenEnded: boolean;
  private readonly maxDepth: number;
  private readonly estimate: ((state: unknown) => number) | undefined;

  constructor(
    game: TwoPlayerGame<State, Move>,
    readonly state: State,
    options: SearchOptions<State>,
    readonly budget: Budget,
  ) {
    const { depth, maxNodes, evaluate, symmetry = evaluate === undefined, table, seed } = options;
    this.maxDepth = Math.min(checkLimit('depth', depth, MAX_PLIES) ?? Infinity, MAX_PLIES);
    this.isOpenEnded = depth === undefined && maxNodes === undefined;
    this.seed = seed === undefined ? undefined : seedText(seed);
    checkAlphaBetaGame('game', game);
    checkEvaluateFor(game, evaluate);
    if (typeof symmetry !== 'boolean') refuse('invalid-option', 'symmetry', 'true or false', symmetry);
    this.estimate = evaluate && ((leaf) => checkNumber('evaluate', evaluate(leaf as State)));
    const played = playedStates(game, state, options);
    this.problem = new Problem(game, state, budget, { table, symmetry, evaluate: this.estimate, played });
  }

  /** What the state is worth without looking ahead. */
  staticValue(): number {
    return this.estimate?.(this.state) ?? 0;
  }

  /** The result of the deepest round that the budget allows, or `null` if it allows none. */
  *deepen<Result extends { readonly exact: boolean }>(
    round: (depth: number) => Work<Result>,
  ): Task<SearchProgress<Result>, Result | null> {
    const { budget, problem } = this;
    let best = null as Result | null;
    const progress = (): SearchProgress<Result> => ({ nodes: budget.nodes, best });
    for (let depth = 1; depth <= this.maxDepth && !best?.exact; depth++) {
      problem.engine.horizon = depth;
      const result = yield* budget.spend(round(depth), progress, depth === 1 ? FIRST_ANSWER : {});
      problem.confirmUnchanged();
      if (result === undefined) break;
      best = result;
    }
    return best;
  }
}

const OPTION_NAMES = ['depth', 'timeMs', 'maxNodes', 'evaluate', 'symmetry', 'table', 'seed', 'repetition', 'previous'];

export function deepeningJob<State, Move, Result>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  task: (rounds: Rounds<State, Move>) => Task<SearchProgress<Result>, Result>,
): Job<SearchOptions<State>, SearchProgress<Result>, Result> {
  return {
    optionNames: OPTION_NAMES,
    start(options, isAsync) {
      const { depth, maxNodes } = options;
      const timeMs = checkTime(options.timeMs) ?? ((depth ?? maxNodes) === undefined ? DEFAULT_TIME_MS : Infinity);
      return task(new Rounds(game, state, options, createBudget({ maxNodes, timeMs }, isAsync)));
    },
  };
}
