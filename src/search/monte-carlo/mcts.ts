import type { Seed } from '../../core/random/seed';
import { checkInteger } from '../../core/validation/checks';
import { checkLimit, checkTime, createBudget, DEFAULT_TIME_MS } from '../budget';
import { checkAnyGame, type AnyGame } from '../game/any-game';
import { playedStates, type RepetitionOptions } from '../game/played-states';
import { randomFrom } from '../random';
import { runAsync, runSync, type AsyncOptions, type Job, type SolveProgress } from '../task';
import { LONGEST_PLAYOUT } from './playouts';
import { openTree, type MctsTree } from './tree';
import { TreeSearch, type MctsResult } from './tree-search';

/**
 * The options of {@link mcts}. It stops at the first of `playouts`, `timeMs` and `maxNodes` that it reaches, or after a
 * second if none of them is given.
 *
 * @since 0.2.0
 */
export interface MctsOptions {
  /** The most games to play out. */
  readonly playouts?: number;
  /** The most milliseconds to take. The first look for an immediate win or loss may take 25 ms whatever the limit. */
  readonly timeMs?: number;
  /** The most states to visit, in the tree and in the playouts together. With too few, it may miss an immediate win. */
  readonly maxNodes?: number;
  /** The seed of its random moves, by default 0. Without `timeMs`, the same seed gives the same result. */
  readonly seed?: Seed;
  /** A tree from {@link createTree}, to keep between moves or to choose its size. */
  readonly tree?: MctsTree;
}

/**
 * The options of {@link mcts} that are about the states of the game.
 *
 * @since 0.3.0
 */
export interface PlayoutOptions<State> extends RepetitionOptions<State> {
  /**
   * The result of a playout that is cut short, on the scale of a move's `value`. It gives a list in a game with
   * `payoffs`. Without it, that result is 0. A game for one player must have it, and there it judges the end of the
   * game too.
   */
  readonly evaluate?: (state: State) => number | readonly number[];
  /** How many random moves a playout makes before it is cut short. By default 0 with `evaluate`, and otherwise 1,000. */
  readonly playoutPlies?: number;
}

const MAX_PLAYOUT_PLIES = 1_000_000;

function mctsJob<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
): Job<MctsOptions & PlayoutOptions<State>, SolveProgress, MctsResult<Move>> {
  return {
    optionNames: [
      'playouts',
      'timeMs',
      'maxNodes',
      'seed',
      'tree',
      'evaluate',
      'playoutPlies',
      'repetition',
      'previous',
    ],
    start(options, isAsync) {
      const {
        playouts,
        timeMs,
        maxNodes,
        seed,
        tree,
        evaluate,
        playoutPlies = evaluate ? 0 : LONGEST_PLAYOUT,
      } = options;
      const members = checkAnyGame(game);
      const isOpenEnded = playouts === undefined && maxNodes === undefined;
      const limits = { maxNodes, timeMs: checkTime(timeMs) ?? (isOpenEnded ? DEFAULT_TIME_MS : Infinity) };
      return new TreeSearch<Move>(members, state, {
        budget: createBudget(limits, isAsync),
        random: randomFrom(seed),
        store: openTree(tree),
        evaluate,
        playoutPlies:
          playoutPlies === Infinity
            ? MAX_PLAYOUT_PLIES
            : checkInteger('playoutPlies', playoutPlies, 0, MAX_PLAYOUT_PLIES),
        played: playedStates(members, state, options),
        maxPlayouts: checkLimit('playouts', playouts),
        stopsAtLoneMove: isOpenEnded,
      }).run();
    },
  };
}

/**
 * Chooses a move in a game for which you have no evaluation function. It uses Monte Carlo tree search: it plays random
 * games, and spends more of them on the moves that do well. It also proves wins and losses where it can, so even with
 * few `playouts` it takes an immediate win. Between two players and without chance it avoids an immediate loss too, and
 * counts only who wins, not by how much. Where there is chance it draws from `outcomes` with its own seed.
 *
 * @param game - A game for any number of players, with or without chance. It may have extra turns and cycles.
 * @param state - Where to start.
 * @param options - The budget, the seed, a tree to reuse, and how playouts end.
 * @throws `invalid-option` for an invalid option, or a game that breaks its contract; `limit-exceeded` for a state with
 * more than 65,536 moves; and whatever the game throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { mcts } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const state = game.parse('Y Y W');
 * const { bestMove, moves } = mcts(game, state, { playouts: 100, seed: 7 });
 * game.winner(game.play(state, bestMove!)); // => 0
 * [moves[0]!.value, moves[0]!.proven]; // => [1, true]
 * ```
 * @see [Monte Carlo tree search](../../../docs/search.md#monte-carlo-tree-search)
 * @since 0.2.0
 */
export function mcts<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
  options: MctsOptions & PlayoutOptions<State> = {},
): MctsResult<Move> {
  return runSync(mctsJob(game, state), options);
}

/**
 * {@link mcts}, pausing about every 10 ms so that a page or a server stays responsive. Pauses count towards `timeMs`.
 *
 * @param game - A game for any number of players, with or without chance.
 * @param state - Where to start.
 * @param options - The options of `mcts`, and `signal` and `onProgress`.
 * @throws Rejects with what `mcts` throws, or with the signal's reason.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { mctsAsync } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const { playouts } = await mctsAsync(game, game.start(), { playouts: 50 });
 * playouts; // => 50
 * ```
 * @since 0.2.0
 */
export async function mctsAsync<State, Move>(
  game: AnyGame<State, Move>,
  state: State,
  options: MctsOptions & PlayoutOptions<State> & AsyncOptions<SolveProgress> = {},
): Promise<MctsResult<Move>> {
  return runAsync(mctsJob(game, state), options);
}
