import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { randomFrom, shuffled } from '../random';
import { compare, HIGHEST, LOWEST, winnerOf, type Score } from '../score';
import { runAsync, runSync, type AsyncOptions, type SearchProgress, type Task } from '../task';
import type { Place } from '../game/searched-game';
import { Twins } from '../game/twins';
import { PLAYED_TWINS, resultVia, type GameResult } from './lines';
import type { Problem } from './problem';
import { deepeningJob, type Rounds, type SearchOptions } from './rounds';

/**
 * What {@link rankMoves} found out about one move.
 *
 * @since 0.2.0
 */
export interface RankedMove<Move> {
  /** A legal move. */
  readonly move: Move;
  /** From player 0's point of view: a payoff if there is an `outcome`, and otherwise an evaluation. */
  readonly value: number;
  /** A proven result, or `null`. Its `plies` count the move itself. */
  readonly outcome: GameResult | null;
}

/**
 * What {@link rankMoves} finds.
 *
 * @since 0.2.0
 */
export interface MoveRanking<Move> {
  /** Every legal move, the best for the player to move first. Equal moves keep their order, unless there is a `seed`. */
  readonly moves: readonly RankedMove<Move>[];
  /**
   * How many moves ahead it searched completely. 0 means that the budget ran out first, and each value is then the
   * evaluation of the state itself.
   */
  readonly depth: number;
  /** Whether every value is the payoff of best play, as `analyze` would find it. */
  readonly exact: boolean;
  /** How many states the search visited. */
  readonly nodes: number;
}

interface Verdict {
  readonly score: Score;
  readonly outcome: GameResult | null;
  readonly exact: boolean;
}

function* verdictOn<State, Move>(problem: Problem<State, Move>, child: Place<State>): Work<Verdict> {
  const score = yield* problem.engine.score(child.searched, 1, LOWEST, HIGHEST);
  const exact = problem.isExact(score);
  const isProven = exact || winnerOf(score) !== null;
  return { score, outcome: isProven ? yield* resultVia(problem, child, score) : null, exact };
}

export function* rankingTask<State, Move>(
  rounds: Rounds<State, Move>,
): Task<SearchProgress<MoveRanking<Move>>, MoveRanking<Move>> {
  const { problem, state, budget, seed } = rounds;
  const { checked } = problem;
  const legal = problem.ownMoves(state);
  if (legal.length === 0) return { moves: [], depth: 0, exact: true, nodes: budget.nodes };
  const moves = seed === undefined ? legal : [...shuffled(legal, randomFrom(seed))];
  const sign = checked.sign(problem.encode(state));
  /** For each move, the place of the first move that leads to the same state. */
  const firstTwins: number[] = [];
  const twins = new Twins<number>(checked);
  const verdicts: Verdict[] = [];

  function* childAt(place: number): Work<Place<State>> {
    if (budget.mustPause) yield 1;
    budget.nodes++;
    return problem.after(state, moves[place]!);
  }

  function* judge(place: number): Work<Verdict> {
    const firstSeen = firstTwins[place] === undefined ? yield* childAt(place) : undefined;
    if (firstSeen) firstTwins[place] = twins.firstOf(firstSeen.searched, place);
    if (firstTwins[place] === place) return yield* verdictOn(problem, firstSeen ?? (yield* childAt(place)));

    const verdict = verdicts[firstTwins[place]!]!;
    const isNewlyProven = verdict.outcome && !verdicts[place]?.outcome;
    if (isNewlyProven && place < PLAYED_TWINS)
      yield* resultVia(problem, firstSeen ?? (yield* childAt(place)), { ...verdict.score, line: undefined });
    return verdict;
  }

  function* round(depth: number): Work<MoveRanking<Move>> {
    for (let place = 0; place < moves.length; place++)
      if (!verdicts[place]?.exact) verdicts[place] = yield* judge(place);
    const ranked = verdicts
      .map((verdict, place) => ({ ...verdict, move: moves[place]! }))
      .sort((a, b) => sign * compare(b.score, a.score))
      .map(({ move, score, outcome }) => ({ move, value: score.value, outcome }));
    return { moves: ranked, depth, exact: verdicts.every(({ exact }) => exact), nodes: budget.nodes };
  }

  const best = yield* rounds.deepen(round);
  if (best !== null) return { ...best, nodes: budget.nodes };
  const value = rounds.staticValue();
  return { moves: moves.map((move) => ({ move, value, outcome: null })), depth: 0, exact: false, nodes: budget.nodes };
}

/**
 * Rates every legal move within a budget, so that you can show hints or label the moves. All are searched to the same
 * depth, and each value is what plain minimax gives at that depth.
 *
 * @param game - Any two-player game.
 * @param state - The state whose moves are ranked.
 * @param options - The options of {@link search}. The budget is for all the moves together.
 * @throws The same as {@link search}: `invalid-option`, `limit-exceeded`, and whatever the game or `evaluate` throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { rankMoves } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { moves } = rankMoves(game, game.parse('Y Y W'), { depth: 2 });
 * moves.map(({ value }) => value); // => [1, 1, 1, 1, -1, -1]
 * moves[0]!.outcome; // => { winner: 0, payoff: 1, plies: 1 }
 * ```
 * @since 0.2.0
 */
export function rankMoves<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> = {},
): MoveRanking<Move> {
  return runSync(deepeningJob(game, state, rankingTask), options);
}

/**
 * {@link rankMoves}, pausing about every 10 ms so that a page or a server stays responsive.
 *
 * @param game - Any two-player game.
 * @param state - The state whose moves are ranked.
 * @param options - The options of `rankMoves`, and `signal` and `onProgress`.
 * @throws Rejects with what `rankMoves` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { rankMovesAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { moves } = await rankMovesAsync(game, game.start(), { timeMs: 50 });
 * moves.length; // => 132
 * ```
 * @since 0.2.0
 */
export async function rankMovesAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> & AsyncOptions<SearchProgress<MoveRanking<Move>>> = {},
): Promise<MoveRanking<Move>> {
  return runAsync(deepeningJob(game, state, rankingTask), options);
}
