import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { Twins } from '../game/twins';
import { randomFrom, shuffled } from '../random';
import { compare, createScore, HIGHEST, LOWEST, nextScore, winnerOf, type Score } from '../score';
import { runAsync, runSync, type AsyncOptions, type SearchProgress, type Task } from '../task';
import { lineTo, type GameResult } from './lines';
import { deepeningJob, type Rounds, type SearchOptions } from './rounds';

/**
 * What {@link search} finds.
 *
 * @since 0.1.0
 */
export interface SearchResult<Move> {
  /** The first move of `line`. It is `null` only if the game is over. */
  readonly bestMove: Move | null;
  /**
   * From player 0's point of view: the payoff if `line` ends the game, and otherwise the evaluation of the state that
   * it leads to.
   */
  readonly value: number;
  /** A proven result, or `null`. Unless `exact`, a deeper search might find a larger win for the same winner. */
  readonly outcome: GameResult | null;
  /**
   * How many moves ahead it searched completely. 0 means that the budget ran out first, and `value` is then the
   * evaluation of the state itself.
   */
  readonly depth: number;
  /** The moves that both players are expected to make, in order. */
  readonly line: readonly Move[];
  /** Whether `value` is the payoff of best play, as `solve` would find it. */
  readonly exact: boolean;
  /** How many states the search visited. */
  readonly nodes: number;
}

/** A line of the caller's own moves, and its score. */
interface Choice<Move> {
  readonly score: Score;
  readonly line: Move[];
}

/** One call of `search`. */
class MoveSearch<State, Move> {
  private readonly root: unknown;
  /** Listed once, and only where they are needed: a compact form may stand for a million of them. */
  private listedMoves: readonly Move[] | undefined;

  constructor(private readonly rounds: Rounds<State, Move>) {
    this.root = rounds.problem.encode(rounds.state);
  }

  private get ownMoves(): readonly Move[] {
    return (this.listedMoves ??= this.rounds.problem.ownMoves(this.rounds.state));
  }

  *run(): Task<SearchProgress<SearchResult<Move>>, SearchResult<Move>> {
    const { rounds } = this;
    const { problem, budget } = rounds;
    const moves = problem.checked.legalMoves(this.root);
    if (rounds.isOpenEnded && moves.length === 1 && this.ownMoves.length === 1) budget.hurry();
    const best = yield* rounds.deepen((depth) => this.round(depth, moves));
    if (best !== null) return { ...best, nodes: budget.nodes };
    const place = rounds.seed === undefined ? 0 : randomFrom(rounds.seed).integer(moves.length);
    const bestMove = problem.decodeMove(rounds.state, moves[place]);
    const value = rounds.staticValue();
    return { bestMove, value, outcome: null, depth: 0, line: [bestMove], exact: false, nodes: budget.nodes };
  }

  private *round(depth: number, moves: readonly unknown[]): Work<SearchResult<Move>> {
    const { problem, seed } = this.rounds;
    const best = yield* problem.engine.score(this.root, 0, LOWEST, HIGHEST, moves);
    const { score, line } = yield* seed === undefined || moves.length === 0 ? this.first(best) : this.drawn(best);
    const { value } = score;
    const winner = winnerOf(score);
    const exact = problem.isExact(score);
    return {
      bestMove: line.length > 0 ? line[0]! : null,
      value,
      outcome: exact || winner !== null ? { winner, payoff: value, plies: line.length } : null,
      depth: line.length > 0 ? depth : 0,
      line,
      exact,
      nodes: problem.nodes,
    };
  }

  /** The line that the search found first. */
  private *first(score: Score): Work<Choice<Move>> {
    const { problem, state } = this.rounds;
    return { score, line: yield* lineTo(problem, { state, searched: this.root }, 0, score) };
  }

  /** The first move in a random order that is as good as `best`, which makes all such moves equally likely. */
  private *drawn(best: Score): Work<Choice<Move>> {
    const { problem, state, seed, budget } = this.rounds;
    const sign = problem.checked.sign(this.root);
    const [low, high] = sign > 0 ? [nextScore(best, -1), best] : [best, nextScore(best, 1)];
    const twins = new Twins<number>(problem.checked);
    let tried = 0;
    for (const move of shuffled(this.ownMoves, randomFrom(seed))) {
      if (budget.mustPause) yield 1;
      budget.nodes++;
      const child = problem.after(state, move);
      if (twins.firstOf(child.searched, ++tried) !== tried) continue;
      const bound = yield* problem.engine.score(child.searched, 1, low, high);
      if (sign * compare(bound, best) < 0) continue;
      // A move that merely looks as good as a proven draw is no proof of one.
      const score = createScore(best.value, best.rank, Math.max(best.reach, bound.reach));
      return { score, line: [move, ...(yield* lineTo(problem, child, 1, score))] };
    }
    // Only a game whose keys or evaluation are not truthful gets here.
    return yield* this.first(best);
  }
}

export function bestMoveTask<State, Move>(
  rounds: Rounds<State, Move>,
): Task<SearchProgress<SearchResult<Move>>, SearchResult<Move>> {
  return new MoveSearch(rounds).run();
}

/**
 * Chooses a good move within a budget, for a game that is too large to solve. It looks one move further ahead in each
 * round, and returns the result of the last round that it finished. It always finds a legal move if there is one, and
 * prefers a proven win to any evaluation. The game may have cycles.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - The budget, and how to judge an unfinished game.
 * @throws `invalid-option` for an invalid option, an `evaluate` that gives no number, or a game that breaks its
 * contract; `limit-exceeded` for a depth above 10,000; and whatever the game or `evaluate` throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { search } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * search(game, game.start(), { depth: 2 }).outcome; // => null
 * search(game, game.start(), { depth: 12 }).outcome; // => { winner: 1, payoff: -1, plies: 10 }
 * ```
 * @see [Minimax within a budget](../../../docs/search.md#minimax-within-a-budget)
 * @since 0.1.0
 */
export function search<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> = {},
): SearchResult<Move> {
  return runSync(deepeningJob(game, state, bestMoveTask), options);
}

/**
 * {@link search}, pausing about every 10 ms so that a page or a server stays responsive. Pauses count towards `timeMs`.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - The options of `search`, and `signal` and `onProgress`.
 * @throws Rejects with what `search` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { searchAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { bestMove } = await searchAsync(game, game.start(), { timeMs: 50 });
 * game.play(game.start(), bestMove!).stacks.length; // => 11
 * ```
 * @since 0.1.0
 */
export async function searchAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SearchOptions<State> & AsyncOptions<SearchProgress<SearchResult<Move>>> = {},
): Promise<SearchResult<Move>> {
  return runAsync(deepeningJob(game, state, bestMoveTask), options);
}
