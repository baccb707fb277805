import type { Game2048 } from '../../2048/api';
import { fastestEngine } from '../../2048/engine/extended-engine';
import { largestTileIn } from '../../2048/engine/engine';
import { cachedFor, plainRulesOf } from '../../2048/game-cache';
import { largestTile } from '../../2048/rules/board';
import type { Direction } from '../../2048/geometry/grid';
import type { State2048 } from '../../2048/rules/state';
import type { PowerUp } from '../../2048/variants/power-up-moves';
import { powerUpsOf } from '../../2048/variants/power-up-rules';
import { replacedIn } from '../../core/contracts/copies';
import { isOver, whyIllegal } from '../../core/contracts/legality';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { QuickRandom } from './quick-random';
import { RandomPlay } from './random-play';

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
}

const MAX_GAMES = 10_000_000;
const DEFAULT_CELLS_PER_GAME = 2 ** 26;

/** Plays one game, to its end or to `maxMoves`. */
type PlayGame = (index: number, maxMoves: number) => { score: number; largest: number; moves: number };

function engineGames(game: Game2048, random: QuickRandom): PlayGame {
  const engine = cachedFor(game, fastestEngine);
  const [play, position] = [new RandomPlay(engine, random), engine.createPosition()];
  return (_, maxMoves) => {
    play.start(position);
    const moves = play.playOn(position, maxMoves);
    const score = checkInteger('the score', engine.scoreOf(position), 0);
    return { score, largest: largestTileIn(engine, position), moves };
  };
}

function plainGames(game: Game2048, seed: string, choose: (state: State2048) => Direction | null): PlayGame {
  return (index, maxMoves) => {
    let state = game.start(`${seed}/${index}`);
    let moves = 0;
    for (; moves < maxMoves && !isOver(game, state); moves++) {
      const move = choose(state)!;
      const reason = whyIllegal(game, state, move);
      if (reason !== null) {
        throw new TilemergeError(
          'illegal-move',
          `the policy's move ${moves + 1} in game ${index + 1} is illegal: ${reason}`,
        );
      }
      state = game.play(state, move);
    }
    return { score: state.score, largest: largestTile(state.board), moves };
  };
}

/** The policy is shown each state with a generator that has nothing to do with the game's, and another each time. */
function blindGames(game: Game2048, seed: string, choose: (state: State2048) => Direction | null): PlayGame {
  const { randomSource } = game.options;
  let shown = 0;
  return plainGames(game, seed, (state) =>
    choose(Object.freeze({ ...state, random: own(randomSource.start(`shown ${shown++}`)) })),
  );
}

function gamesOf(game: Game2048, seed: string, policy: SimulateOptions['policy'] = 'random'): PlayGame {
  if (typeof policy === 'function') return blindGames(game, seed, policy);
  if (isRecord(policy) && typeof policy.bestMove === 'function')
    return blindGames(game, seed, (state) => policy.bestMove(state));
  if (policy !== 'random') refuse('invalid-option', 'policy', '"random", a player or a function', policy);
  const random = new QuickRandom(seed);
  if (game.capabilities && !replacedIn(game) && !powerUpsOf(game).addsMoves) return engineGames(game, random);
  return plainGames(game, seed, (state) => {
    const moves = game.legalMoves(state);
    return moves[random.integer(moves.length)]!;
  });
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
 * const { scores, largestTiles } = simulate(create2048(), { games: 1000, seed: 1, policy: 'random' });
 * [scores.length, largestTiles.includes(2048)]; // => [1000, false]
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
  const simulated = game as unknown as Game2048;
  const rules = plainRulesOf(simulated);
  const { size } = rules;
  checkOptions(options, ['games', 'seed', 'policy', 'maxMoves']);
  const { games = 100, seed, policy, maxMoves } = options as unknown as SimulateOptions;
  checkInteger('games', games, 0, MAX_GAMES);
  if (maxMoves !== undefined && maxMoves !== Infinity) checkInteger('maxMoves', maxMoves, 0);
  if (rules.spawnsPerMove === 0 && (maxMoves ?? rules.maxMoves) === undefined)
    throw new TilemergeError('invalid-option', 'without spawns a game never has to end: give maxMoves');
  const limit = Math.floor(DEFAULT_CELLS_PER_GAME / (size.rows * size.columns));
  const playGame = gamesOf(simulated, seedText(seed), policy);

  const simulation = { scores: [] as number[], largestTiles: [] as number[], moves: [] as number[] };
  for (let index = 0; index < games; index++) {
    const { score, largest, moves } = playGame(index, maxMoves ?? limit + 1);
    if (maxMoves === undefined && moves > limit) {
      throw new TilemergeError('limit-exceeded', `game ${index + 1} has not ended after ${limit} moves: give maxMoves`);
    }
    simulation.scores.push(score);
    simulation.largestTiles.push(largest);
    simulation.moves.push(moves);
  }
  return simulation;
}
