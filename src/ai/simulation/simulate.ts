import type { Game2048 } from '../../2048/api';
import { plainRulesOf } from '../../2048/game-cache';
import type { Direction } from '../../2048/geometry/grid';
import type { State2048 } from '../../2048/rules/state';
import type { PowerUp } from '../../2048/variants/power-up-moves';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../search/task';
import { gamesOf } from './games';
import { summarize } from './summary';

/**
 * The options of {@link simulate}.
 *
 * @since 0.2.0
 */
export interface SimulateOptions<State = State2048, Move = Direction> {
  /** How many games to play, up to 10 million. By default 100. */
  readonly games?: number;
  /** The same seed gives the same games. By default 0. */
  readonly seed?: Seed;
  /**
   * Who plays: `'random'` (the default), which takes each legal move as often; a player; or a function of your own. The
   * state that it gets has another generator than the game's, so `play` does not tell it the coming tile.
   */
  readonly policy?:
    | 'random'
    | {
        /** The player's move. */
        bestMove(state: State): Move | null;
      }
    | ((state: State) => Move | null);
  /**
   * Stops each game after this many moves. Without it, a game that passes 2²⁶ moves divided by the number of cells is
   * refused, since play on a large board hardly ever ends. A game without spawns needs this limit or its own.
   */
  readonly maxMoves?: number;
}

/**
 * What {@link simulate} found. Each list has an entry for each game.
 *
 * @since 0.2.0
 */
export interface Simulation {
  /** The score at the end. */
  readonly scores: readonly number[];
  /** The largest tile at the end. */
  readonly largestTiles: readonly number[];
  /** How many moves were played. */
  readonly moves: readonly number[];
  /** All the games in a few figures. */
  readonly summary: {
    /** The mean of the scores, or `NaN` without games. */
    readonly meanScore: number;
    /** The standard error of that mean, or `NaN` with fewer than two games. */
    readonly standardError: number;
    /**
     * By tile, the share of the games whose largest tile was at least that. It has the target, and the tiles of the
     * rules from those of a start to the largest of any game.
     */
    readonly reached: Readonly<Record<number, number>>;
  };
}

/**
 * How far {@link simulateAsync} has come.
 *
 * @since 0.3.0
 */
export interface SimulateProgress {
  /** How many games have ended. */
  readonly games: number;
  /** The moves of all games so far. */
  readonly moves: number;
}

const MAX_GAMES = 10_000_000;
const DEFAULT_CELLS_PER_GAME = 2 ** 26;

function simulation(game: Game2048): Job<SimulateOptions, SimulateProgress, Simulation> {
  return {
    optionNames: ['games', 'seed', 'policy', 'maxMoves'],
    *start({ games: count = 100, seed, policy, maxMoves }, isAsync) {
      const rules = plainRulesOf(game);
      checkInteger('games', count, 0, MAX_GAMES);
      if (maxMoves !== undefined && maxMoves !== Infinity) checkInteger('maxMoves', maxMoves, 0);
      if (rules.spawnsPerMove === 0 && (maxMoves ?? rules.maxMoves) === undefined)
        throw new TilemergeError('invalid-option', 'without spawns a game never has to end: give maxMoves');
      const limit = Math.floor(DEFAULT_CELLS_PER_GAME / (rules.size.rows * rules.size.columns));
      const games = gamesOf(game, seedText(seed), policy);
      const [longest, movesPerPart] = [maxMoves ?? limit + 1, isAsync ? games.movesPerPause : Infinity];

      const results = { scores: [] as number[], largestTiles: [] as number[], moves: [] as number[] };
      for (let index = 0, movesInAll = 0; index < count; index++) {
        games.start(index);
        let moves = 0;
        for (let played = movesPerPart; played === movesPerPart;) {
          played = games.playOn(Math.min(movesPerPart, longest - moves));
          moves += played;
          movesInAll += played;
          if (isAsync) yield { games: index, moves: movesInAll };
        }
        if (maxMoves === undefined && moves > limit)
          throw new TilemergeError(
            'limit-exceeded',
            `game ${index + 1} has not ended after ${limit} moves: give maxMoves`,
          );
        results.scores.push(games.score());
        results.largestTiles.push(games.largestTile());
        results.moves.push(moves);
      }
      return { ...results, summary: summarize(rules, results.scores, results.largestTiles) };
    },
  };
}

/**
 * Plays many games of 2048, to compare players or to see how hard a variant is. Random games make no states, and so are
 * several times as fast as `play`. With any other policy, game `i` starts from the seed `` `${seed}/${i}` ``.
 *
 * @param game - The game.
 * @param options - How many games, their seed, and who plays.
 * @throws `invalid-option` for a wrong game or option, `illegal-move` if the policy gives one, `limit-exceeded` past a
 * limit.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { simulate } from 'tilemerge/ai';
 *
 * const { scores, summary } = simulate(create2048(), { games: 1000, seed: 1, policy: 'random' });
 * [scores.length, summary.reached[2048]]; // => [1000, 0]
 * ```
 * @since 0.2.0
 */
export function simulate<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  // Naming the kinds of move keeps the result of `() => 'left'` from being widened to `string` before `Move` is known.
  options: SimulateOptions<
    NoInfer<State>,
    NoInfer<Move> | (NoInfer<Move> & (Direction | (string & {}) | PowerUp))
  > = {},
): Simulation {
  return runSync(simulation(game as unknown as Game2048), options as unknown as SimulateOptions);
}

/**
 * {@link simulate} that lets other work run between two moves, reports its progress and can be aborted.
 *
 * @param game - The game.
 * @param options - Those of `simulate`, with `signal` and `onProgress`.
 * @throws Rejects as {@link simulate} throws, and with the signal's reason once that is aborted.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { simulate, simulateAsync } from 'tilemerge/ai';
 *
 * const game = create2048();
 * const simulation = await simulateAsync(game, { games: 1000, onProgress: ({ games }) => console.log(games) });
 * simulation; // => simulate(game, { games: 1000 })
 * ```
 * @since 0.3.0
 */
export function simulateAsync<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options: SimulateOptions<NoInfer<State>, NoInfer<Move> | (NoInfer<Move> & (Direction | (string & {}) | PowerUp))> &
    AsyncOptions<SimulateProgress> = {},
): Promise<Simulation> {
  return runAsync(simulation(game as unknown as Game2048), options as unknown as SimulateOptions);
}
