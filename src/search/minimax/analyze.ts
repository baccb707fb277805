import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { Twins } from '../game/twins';
import { finalScoreOf } from '../score';
import { runAsync, runSync, type AsyncOptions, type SolveProgress } from '../task';
import { exactScore } from './engine/exact-score';
import { PLAYED_TWINS, resultVia, type GameResult } from './lines';
import { exactJob, type Problem, type SolveOptions } from './problem';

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

function* analysis<State, Move>(problem: Problem<State, Move>, state: State): Work<Analysis<Move>> {
  const { engine } = problem;
  const twins = new Twins<number>(problem.checked);
  const moves: MoveAnalysis<Move>[] = [];
  for (const move of problem.ownMoves(state)) {
    if (engine.budget.mustPause) yield 1;
    engine.budget.nodes++;
    const child = problem.after(state, move);
    const twin = moves[twins.firstOf(child.searched, moves.length)];
    if (twin && moves.length >= PLAYED_TWINS) {
      moves.push({ ...twin, move });
      continue;
    }
    const score = twin ? finalScoreOf(twin.payoff, twin.plies) : yield* exactScore(engine, child.searched, 1);
    moves.push({ move, ...(yield* resultVia(problem, child, score)) });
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
