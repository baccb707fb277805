import type { Game2048 } from '../../2048/api';
import type { GameOfOptions } from '../../2048/game-cache';
import { reaches } from '../../2048/rules/board';
import { legalMoves, slideState } from '../../2048/rules/move';
import { outcomes } from '../../2048/rules/outcomes';
import { checkMemory } from '../../2048/rules/spawn';
import { checkMovesLeft, checkState, stopsAtWin, type State2048 } from '../../2048/rules/state';
import { usablePowerUps, type PowerUp } from '../../2048/variants/power-up-moves';
import { powerUpsOf } from '../../2048/variants/power-up-rules';
import { checkInteger, checkOptions, refuse } from '../../core/validation/checks';
import { isPastLimit } from '../../core/validation/errors';
import { Budget, checkLimit, type Work } from '../../search/budget';
import { runAsync, runSync, type Job, type SolveProgress, type Task } from '../../search/task';
import { toAnalysis } from '../analysis';
import { playerRulesOf } from '../player-rules';
import type { ExactAnalysis, ExactOptions, ExactPlayer, ExactScorePlayer } from './api';
import { defaultMaxNodes } from './default-limit';
import { SCORE, SCORE_UNTIL_WIN, WIN, type Objective } from './objective';
import { boardsMayComeBack, refuseGame } from './returning-boards';
import { ExactSearch } from './search';
import { createSolved, type Solved } from './solved';

const DEFAULT_BYTES = 2 ** 30;
const MAX_BYTES = 2 ** 34;

/**
 * {@link createExactPlayer} for the highest expected score, in place of the likeliest win.
 *
 * @param game - The game.
 * @param options - The objective, and limits on memory and work.
 * @throws `invalid-option` for a wrong game, strategy or option; `limit-exceeded` for `maxBytes` past 16 GiB, or for a
 * score of the whole board in a game whose boards can come back.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { createExactPlayer } from 'tilemerge/ai';
 *
 * createExactPlayer(create2048({ size: 2 }), { objective: 'score' }).startValue().toFixed(2); // => '66.96'
 * ```
 * @since 0.3.0
 */
export function createExactPlayer<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options: Omit<ExactOptions, 'objective'> & { readonly objective: 'score' },
): ExactScorePlayer<State, Move>;
/**
 * {@link createExactPlayer} for a game with a geometry or power-ups. It uses a power-up wherever that makes a win
 * likelier than any slide.
 *
 * @param game - The game.
 * @param options - Limits on memory and work.
 * @throws `invalid-option` for a wrong game, strategy or option, `limit-exceeded` for `maxBytes` past 16 GiB.
 * @example
 * ```ts
 * import { create2048, withPowerUps } from 'tilemerge/2048';
 * import { createExactPlayer } from 'tilemerge/ai';
 *
 * const game = withPowerUps(create2048({ size: 2, target: 32 }), { remove: 1 });
 * createExactPlayer(game).startProbability() > 0.0829; // => true
 * ```
 * @since 0.2.0
 */
export function createExactPlayer<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  options?: ExactOptions,
): ExactPlayer<State, Move>;
/**
 * Makes a player that solves a small game of 2048: it maximises the probability of a win. It keeps what
 * it has solved, so only its first answer is slow.
 *
 * @param game - The game. Its spawn policy must have `outcomes`, as the built-in ones do.
 * @param options - Limits on memory and work.
 * @throws `invalid-option` for a wrong game, strategy or option, `limit-exceeded` for `maxBytes` past 16 GiB.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { createExactPlayer } from 'tilemerge/ai';
 *
 * const game = create2048({ size: { rows: 2, columns: 3 }, target: 64 });
 * createExactPlayer(game).startProbability().toFixed(4); // => '0.9393'
 * ```
 * @since 0.1.0
 */
export function createExactPlayer(game: Game2048, options?: ExactOptions): ExactPlayer;
export function createExactPlayer(
  game: GameOfOptions,
  options: Omit<ExactOptions, 'objective'> & { readonly objective?: string } = {},
): unknown {
  const rules = playerRulesOf(game);
  checkOptions(options, ['objective', 'maxBytes', 'maxNodes']);
  const { objective: asked = 'win' } = options;
  if (asked !== 'win' && asked !== 'score') refuse('invalid-option', 'objective', '"win" or "score"', asked);
  if (asked === 'score' && rules.scoreRule?.scoreBoard && boardsMayComeBack(rules))
    refuseGame('its score may rise and fall for ever');
  const maxBytes =
    options.maxBytes === undefined ? DEFAULT_BYTES : checkInteger('maxBytes', options.maxBytes, 1, MAX_BYTES);
  const givenMaxNodes = checkLimit('maxNodes', options.maxNodes);
  const powerUps = powerUpsOf(game);
  let kept: (Solved & { readonly maxNodes: number }) | undefined;

  function* withinLimits<Result>(
    keepPlaying: boolean,
    work: (search: ExactSearch) => Work<Result>,
    isAsync: boolean,
  ): Task<SolveProgress, Result> {
    const objective: Objective = asked === 'win' ? WIN : stopsAtWin(rules, true, keepPlaying) ? SCORE_UNTIL_WIN : SCORE;
    const hadSolved = kept?.objective === objective;
    if (!kept || !hadSolved) {
      const maxNodes = givenMaxNodes ?? defaultMaxNodes(rules, objective);
      kept = { ...createSolved(rules, objective, powerUps.atStart, maxBytes), maxNodes };
    }
    const budget = new Budget(kept, isAsync);
    const search = new ExactSearch(kept, budget);
    try {
      return yield* budget.finish(work(search), 'createExpectimaxPlayer');
    } catch (error) {
      if (!isPastLimit(error)) throw error;
      // Gives the memory back. If earlier answers took up the room, this one may fit alone.
      kept = undefined;
      if (!hadSolved || budget.nodes >= budget.maxNodes) throw error;
      return yield* withinLimits(keepPlaying, work, isAsync);
    }
  }

  function* analysis(search: ExactSearch, state: State2048): Work<ExactAnalysis<string | PowerUp>> {
    const { board, spawnCount, score } = state;
    const { isInPoints, most } = search.objective;
    const isSettled = state.won && !isInPoints;
    const position = search.engine.createPosition();
    search.engine.load(position, { board, score, spawnCount, movesLeft: checkMovesLeft(rules, state.movesLeft) });
    position.memory = checkMemory(rules.spawnPolicy, state.memory, 'invalid-state');
    const left = powerUps.leftIn(state);
    yield 0; // Each pass over a large board takes a while.
    const { directions } = rules;
    const values = directions.map((): number | null => null);
    for (const move of legalMoves(rules, state)) {
      values[directions.indexOf(move)] = isSettled ? 1 : yield* search.afterMove(position, move, left);
    }
    let bestMove: string | PowerUp | null = toAnalysis(directions, values, 0).bestMove;
    let highest = bestMove ? values[directions.indexOf(bestMove)]! : Number(isSettled);
    for (const move of state.over ? [] : usablePowerUps(board, left)) {
      if (bestMove && highest === most) break;
      const value = isSettled ? 1 : yield* search.afterMove(position, move, left);
      if (!bestMove || value > highest) [bestMove, highest] = [move, value];
    }
    const shown = values.map((value) => value && search.withoutCosts(value));
    const result = { ...toAnalysis(directions, shown, search.budget.nodes), bestMove };
    return (isInPoints ? result : { ...result, probability: search.withoutCosts(highest) }) as ExactAnalysis<string>;
  }

  const job = (state: State2048): Job<object, SolveProgress, ExactAnalysis<string | PowerUp>> => ({
    optionNames: [],
    start: (_, isAsync) => withinLimits(checkState(state).keepPlaying, (search) => analysis(search, state), isAsync),
  });

  function bestMove(state: State2048): string | PowerUp | null {
    try {
      return runSync(job(state), {}).bestMove;
    } catch (error) {
      if (!isPastLimit(error) || asked === 'score') throw error;
      // No move betters a win at once, so the others need no value.
      const winner = legalMoves(rules, state).find((move) =>
        rules.goal
          ? outcomes(rules, state, move).every((outcome) => outcome.state.won)
          : reaches(slideState(rules, state, move)!.board, rules.target),
      );
      if (winner === undefined) throw error;
      return winner;
    }
  }

  function startValue(): number {
    return runSync(
      { optionNames: [], start: () => withinLimits(false, (search) => search.fromStart(powerUps.atStart), false) },
      {},
    );
  }

  const player = {
    bestMove,
    analyze: (state) => runSync(job(state), {}),
    analyzeAsync: (state, options = {}) => runAsync(job(state), options),
  } satisfies Omit<ExactPlayer<State2048, string | PowerUp>, 'startProbability'>;
  return Object.freeze(asked === 'score' ? { ...player, startValue } : { ...player, startProbability: startValue });
}
