import { ownWinnerSearch, type TwoPlayerGame, type WinnerSearch } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { DRAW, nextScore, winnerOf } from '../score';
import { runAsync, runSync, type AsyncOptions, type SolveProgress } from '../task';
import type { AlphaBeta } from './engine/alpha-beta';
import { lineToWinner } from './lines';
import { exactJob, type Problem, type SolveOptions } from './problem';

/**
 * What {@link whoWins} finds.
 *
 * @since 0.1.0
 */
export interface WhoWinsResult<Move> {
  /** `null` for a draw. */
  readonly winner: 0 | 1 | null;
  /**
   * A move that keeps the win or the draw, though it may not be the quickest. In a lost game it is any move, and in a
   * finished game `null`.
   */
  readonly bestMove: Move | null;
  /** How many states the search visited. */
  readonly nodes: number;
}

function* generalSearch(engine: AlphaBeta, root: unknown): ReturnType<WinnerSearch<unknown>> {
  // Only a draw fits in this window, so a win of any size and at any distance ends the search of a state.
  const score = yield* engine.score(root, 0, nextScore(DRAW, -1), nextScore(DRAW, 1));
  return { winner: winnerOf(score), line: score.line };
}

function* verdict<State, Move>(
  problem: Problem<State, Move>,
  state: State,
  { table }: SolveOptions,
): Work<WhoWinsResult<Move>> {
  const { engine, checked } = problem;
  const root = problem.at(state);
  // A game's own search would leave nothing in the caller's table.
  const ownSearch = table === undefined ? ownWinnerSearch(checked.game, root.searched) : undefined;
  const { winner, line } = yield* ownSearch?.(engine.budget) ?? generalSearch(engine, root.searched);
  // Without a key or a compact form, every line was played in the real game.
  if (problem.isCompact || checked.keyName) yield* lineToWinner(problem, root, winner, line);
  return { winner, bestMove: line === undefined ? null : problem.decodeMove(state, line.move), nodes: problem.nodes };
}

/**
 * Finds who wins with perfect play. It is faster than {@link solve}, because it does not work out by how much or how
 * soon. For Babylon it uses a special, still faster method, unless you pass a `table`.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - A table to reuse, and a limit on the work.
 * @throws The same as {@link solve}: `limit-exceeded`, `invalid-option`, and whatever the game throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { whoWins } from 'tilemerge/search';
 *
 * const game = createBabylon({ tiles: { Y: 4, W: 4, G: 4, B: 4 } });
 * whoWins(game, game.start()).winner; // => 0
 * ```
 * @since 0.1.0
 */
export function whoWins<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions = {},
): WhoWinsResult<Move> {
  return runSync(exactJob(game, state, verdict), options);
}

/**
 * {@link whoWins}, pausing about every 10 ms so that a page or a server stays responsive.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - The options of `whoWins`, and `signal` and `onProgress`.
 * @throws Rejects with what `whoWins` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { whoWinsAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { winner } = await whoWinsAsync(game, game.start());
 * winner; // => 1
 * ```
 * @since 0.1.0
 */
export async function whoWinsAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions & AsyncOptions<SolveProgress> = {},
): Promise<WhoWinsResult<Move>> {
  return runAsync(exactJob(game, state, verdict), options);
}
