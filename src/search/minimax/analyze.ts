import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { Twins } from '../game/twins';
import { winnerOf } from '../score';
import { runAsync, runSync, type AsyncOptions, type SolveProgress } from '../task';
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
  /** How many states the search visited. */
  readonly nodes: number;
}

function* resultAfterMove<State, Move>(problem: Problem<State, Move>, child: unknown): Work<GameResult> {
  const score = yield* exactScore(problem.engine, child, 1);
  return { winner: winnerOf(score), payoff: score.value, plies: yield* problem.pliesVia(child, score) };
}

function* analysis<State, Move>(problem: Problem<State, Move>, state: State): Work<Analysis<Move>> {
  const { budget } = problem.engine;
  const twins = new Twins<number>(problem.checked);
  const moves: MoveAnalysis<Move>[] = [];
  for (const move of problem.ownMoves(state)) {
    if (budget.mustPause) yield 1;
    budget.nodes++;
    const child = problem.childAfter(state, move);
    const { winner, payoff, plies } =
      moves[twins.firstOf(child, moves.length)] ?? (yield* resultAfterMove(problem, child));
    moves.push({ move, winner, payoff, plies });
  }
  return { moves, nodes: problem.nodes };
}

/**
 * Solves every legal move, so that you can show for each who then wins, by how much and how soon.
 *
 * @param game - Any two-player game.
 * @param state - The state whose moves are analysed.
 * @param options - A table to reuse, and a limit on the work for all the moves together.
 * @throws The same as {@link solve}: `limit-exceeded`, `invalid-option`, and whatever the game throws.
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
 * @param options - The options of `analyze`, and `signal` and `onProgress`.
 * @throws Rejects with what `analyze` throws, or with the signal's reason.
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
