import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { endingPly, winnerOf } from '../score';
import type { Key } from '../table/shard';
import { runAsync, runSync, type AsyncOptions, type SolveProgress } from '../task';
import { CheckedGame } from './engine/checked-game';
import { exactScore } from './engine/exact-score';
import { exactJob, type Problem, type SolveOptions } from './problem';
import type { GameResult } from './solve';

/**
 * How the game ends after one move, with best play from there on. `plies` counts the move itself.
 *
 * @since 0.1.0
 */
export interface MoveAnalysis<Move> extends GameResult {
  /** A legal move. */
  readonly move: Move;
}

/**
 * What {@link analyze} finds.
 *
 * @since 0.1.0
 */
export interface Analysis<Move> {
  /** Every legal move, in the order of `legalMoves`. */
  readonly moves: readonly MoveAnalysis<Move>[];
  /** The states visited. */
  readonly nodes: number;
}

function* resultAfterMove<State, Move>(problem: Problem<State, Move>, child: unknown): Work<GameResult> {
  const score = yield* exactScore(problem.engine, child, 1);
  const winner = winnerOf(score);
  // Nobody hurries towards a draw, so its score holds no distance.
  const plies = winner === null ? 1 + (yield* problem.wholeLine(child, 1, score)).length : endingPly(score.rank);
  return { winner, payoff: score.value, plies };
}

function* analysis<State, Move>(problem: Problem<State, Move>, state: State): Work<Analysis<Move>> {
  const { budget, checked } = problem.engine;
  const results = new Map<Key, GameResult>();
  const moves: MoveAnalysis<Move>[] = [];
  for (const move of new CheckedGame(problem.game, false).legalMoves(state) as readonly Move[]) {
    if (budget.mustPause) yield 1;
    budget.nodes++;
    const child = problem.encode(problem.game.play(state, move));
    const key = checked.key(child);
    const result = (key === undefined ? undefined : results.get(key)) ?? (yield* resultAfterMove(problem, child));
    if (key !== undefined) results.set(key, result);
    moves.push({ move, ...result });
  }
  return { moves, nodes: problem.nodes };
}

/**
 * Solves every legal move, for hints: who then wins, by how much and how soon.
 *
 * @param game - Any two-player game.
 * @param state - The state whose moves are analysed.
 * @param options - A table to reuse, and a limit on the work for all the moves together.
 * @throws As {@link solve} does: `limit-exceeded`, `invalid-option`, and whatever the game throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { analyze } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { moves } = analyze(game, game.parse('Y Y W'));
 * moves[0]; // => { move: { from: 0, onto: 1 }, winner: 0, payoff: 1, plies: 1 }
 * ```
 * @since 0.1.0
 */
export function analyze<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions = {},
): Analysis<Move> {
  return runSync(exactJob(game, state, analysis), options);
}

/**
 * {@link analyze}, pausing about every 10 ms so that a page or a server stays responsive.
 *
 * @param game - Any two-player game.
 * @param state - The state whose moves are analysed.
 * @param options - Those of `analyze`, and `signal` and `onProgress`.
 * @throws Rejects as `analyze` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { analyzeAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { moves } = await analyzeAsync(game, game.start());
 * moves.every(({ winner }) => winner === 1); // => true
 * ```
 * @since 0.1.0
 */
export async function analyzeAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions & AsyncOptions<SolveProgress> = {},
): Promise<Analysis<Move>> {
  return runAsync(exactJob(game, state, analysis), options);
}
