import type { Seed } from '../../core/random/seed';
import { checkOptions, refuse } from '../../core/validation/checks';
import { checkAnyGame, type AnyGame } from '../game/any-game';
import { checkEvaluateFor } from '../game/contest';
import type { RepetitionOptions } from '../game/played-states';
import { runAsync, runSync, type AsyncOptions, type Job, type SolveProgress, type Task } from '../task';
import { chooseMove } from './choose';
import { LEVELS } from './levels';

/**
 * The options of {@link createBot}.
 *
 * @typeParam Estimate - What `evaluate` gives: a list in a game with `payoffs`, and otherwise a number.
 * @since 0.2.0
 */
export interface BotOptions<State, Estimate = number> {
  /** How well it plays, from 1, a beginner, to 5, the strongest. 3 by default. */
  readonly level?: number;
  /**
   * Estimates how good an unfinished game is for player 0, or with `payoffs` for each player, on any scale. Without it,
   * the bot judges moves by playing random games. A game for one player must have it, and there it judges the end too.
   */
  readonly evaluate?: (state: State) => Estimate;
}

/**
 * A computer opponent, made by {@link createBot}. It remembers nothing between moves, and its functions can be passed
 * around on their own.
 *
 * @since 0.2.0
 */
export interface Bot<State, Move> {
  /** The level that it was made with. */
  readonly level: number;
  /**
   * Chooses a move for whoever is to move, or gives `null` if the game is over.
   *
   * @param state - A state of the game.
   * @param seed - The same state and seed give the same move on every machine. One seed can serve a whole game.
   * @param options - For a game in which a repetition is a draw.
   * @throws `invalid-option` for an invalid seed or option, or a game or `evaluate` that breaks its contract;
   * `limit-exceeded` without an `evaluate` for a state with more than 65,536 moves; and whatever the game throws.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   * import { createBot } from 'tilemerge/search';
   *
   * const game = createBabylon();
   * const move = createBot(game, { level: 2 }).move(game.start(), 'first game');
   * game.whyIllegal(game.start(), move!); // => null
   * ```
   */
  move(state: State, seed?: Seed, options?: RepetitionOptions<State>): Move | null;
  /**
   * The same move, pausing about every 10 ms so that a page or a server stays responsive.
   *
   * @param state - A state of the game.
   * @param seed - As for `move`.
   * @param options - The options of `move`, and `signal` and `onProgress`.
   * @throws Rejects with what `move` throws, or with the signal's reason.
   * @example
   * ```ts
   * import { createBabylon } from 'tilemerge/babylon';
   * import { createBot } from 'tilemerge/search';
   *
   * const game = createBabylon();
   * const bot = createBot(game, { level: 4 });
   * const move = await bot.moveAsync(game.start(), 7, { signal: AbortSignal.timeout(60_000) });
   * move; // => bot.move(game.start(), 7)
   * ```
   */
  moveAsync(
    state: State,
    seed?: Seed,
    options?: RepetitionOptions<State> & AsyncOptions<SolveProgress>,
  ): Promise<Move | null>;
}

/**
 * Makes a computer opponent for a game with any number of players, with or without chance, and picks the search that
 * suits it. Every level plays a move that wins at once. The lower levels look less far ahead, and sometimes overlook
 * the reply to their move, as a person might.
 *
 * @param game - The rules, with `outcomes` if there is chance.
 * @param options - The level, and an evaluation if you have one.
 * @throws `invalid-option` for an invalid game or option.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createBot } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const bots = [createBot(game, { level: 1 }), createBot(game, { level: 5 })];
 * let state = game.start();
 * while (!game.isOver(state)) state = game.play(state, bots[state.turn]!.move(state, 'match')!);
 * game.winner(state); // => 1
 * ```
 * @see [Make an opponent](../../../docs/search.md#make-an-opponent)
 * @since 0.2.0
 */
export function createBot<State, Move>(
  game: AnyGame<State, Move>,
  options: BotOptions<State, number | readonly number[]> = {},
): Bot<State, Move> {
  const members = checkAnyGame(game);
  checkOptions(options, ['level', 'evaluate']);
  const { level: number = 3, evaluate } = options;
  const level =
    (Number.isInteger(number) && LEVELS[number - 1]) ||
    refuse('invalid-option', 'level', `a whole number from 1 to ${LEVELS.length}`, number);
  checkEvaluateFor(members, evaluate);

  const job = (state: State, seed: Seed | undefined): Job<RepetitionOptions<State>, SolveProgress, Move | null> => ({
    optionNames: ['repetition', 'previous'],
    start: ({ repetition, previous }, isAsync) =>
      chooseMove({ game: members, state, level, evaluate, history: { repetition, previous } }, seed, isAsync) as Task<
        SolveProgress,
        Move | null
      >,
  });
  return Object.freeze<Bot<State, Move>>({
    level: number,
    move: (state, seed, given = {}) => runSync(job(state, seed), given),
    moveAsync: (state, seed, given = {}) => runAsync(job(state, seed), given),
  });
}
