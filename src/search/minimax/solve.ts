import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { winnerOf } from '../score';
import { runAsync, runSync, type AsyncOptions, type SolveProgress } from '../task';
import { exactScore } from './engine/exact-score';
import { lineTo, type GameResult } from './lines';
import { exactJob, type Problem, type SolveOptions } from './problem';

/**
 * What {@link solve} returns: who wins with perfect play, and the moves that get there.
 *
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { solve } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { winner, plies, line } = solve(game, game.start());
 * [winner, plies]; // => [1, 10]
 * game.winner(line.reduce(game.play, game.start())); // => 1
 * ```
 * @see [Solving a game](../../../docs/search.md#solving-a-game)
 * @since 0.1.0
 */
export interface Solution<Move> extends GameResult {
  /** The first move of `line`, or `null` if the game is over. */
  readonly bestMove: Move | null;
  /** The moves of both players, in order, when both play perfectly to the end of the game. */
  readonly line: readonly Move[];
  /** How many states the search visited. */
  readonly nodes: number;
}

function* solution<State, Move>(problem: Problem<State, Move>, state: State): Work<Solution<Move>> {
  const root = problem.at(state);
  const score = yield* exactScore(problem.engine, root.searched, 0);
  const line = yield* lineTo(problem, root, 0, score);
  const bestMove = line.length > 0 ? line[0]! : null;
  return { winner: winnerOf(score), payoff: score.value, plies: line.length, bestMove, line, nodes: problem.nodes };
}

/**
 * Finds who wins with perfect play, and how, by searching to the end of the game. Each player first wants the best
 * payoff. If the payoffs are equal, the winner takes the shortest way and the loser the longest.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - A table to reuse, and a limit on the work.
 * @throws `limit-exceeded` past `maxNodes`, or on meeting a cycle or a line of more than 10,000 plies; `invalid-option`
 * for an invalid option, a game with `outcomes`, or one that is seen to break its contract, as by a false `key` or a
 * `play` that changes its argument; and whatever the game throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { solve } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { winner, plies, line } = solve(game, game.start());
 * winner; // => 1
 * plies; // => 10
 * game.winner(line.reduce(game.play, game.start())); // => 1
 * ```
 * @see [Solving a game](../../../docs/search.md#solving-a-game)
 * @since 0.1.0
 */
export function solve<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions = {},
): Solution<Move> {
  return runSync(exactJob(game, state, solution), options);
}

/**
 * {@link solve}, pausing about every 10 ms so that a page or a server stays responsive.
 *
 * @param game - Any two-player game.
 * @param state - Where to start.
 * @param options - The options of `solve`, and `signal` and `onProgress`.
 * @throws Rejects with what `solve` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { solveAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { plies } = await solveAsync(game, game.start(), { signal: AbortSignal.timeout(60_000) });
 * plies; // => 10
 * ```
 * @since 0.1.0
 */
export async function solveAsync<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  options: SolveOptions & AsyncOptions<SolveProgress> = {},
): Promise<Solution<Move>> {
  return runAsync(exactJob(game, state, solution), options);
}
