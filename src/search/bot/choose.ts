import { seedText, type Seed } from '../../core/random/seed';
import { createBudget, UNLIMITED, type Budget, type Work } from '../budget';
import { suitsAlphaBeta } from '../game/any-game';
import { CheckedGame } from '../game/checked-game';
import { Contest } from '../game/contest';
import { playedStates } from '../game/played-states';
import { LONGEST_PLAYOUT, playOut } from '../monte-carlo/playouts';
import { randomFrom } from '../random';
import type { SolveProgress, Task } from '../task';
import { chooseByExpectation } from './by-expectation';
import { chooseByMinimax } from './by-minimax';
import type { Question } from './question';
import { winScale } from './win-scale';

type Asked = Pick<Question, 'game' | 'state' | 'level' | 'evaluate' | 'history'>;

const SKETCHED_GAMES = 3;

/** JSON refuses a bigint, as in a bitboard, and writes every map and set alike. */
function asJson(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** Tells most states apart, so that one seed for a whole game does not make a bot careless on every move or on none. */
function fingerprint(checked: CheckedGame, state: unknown): string {
  const key = checked.key(state);
  try {
    return String(key ?? JSON.stringify(state, asJson));
  } catch {
    return '';
  }
}

/**
 * The same for a game with chance. Its state or its key may hold the generator, which must not sway a choice, so this
 * goes by the lengths and results of a few random games.
 */
function* sketch(checked: CheckedGame, { state, evaluate }: Asked, budget: Budget): Work<string> {
  const contest = new Contest(checked, checked.game.turn === undefined ? evaluate : undefined, winScale(1));
  const setting = { budget, random: randomFrom('sketch'), playoutPlies: LONGEST_PLAYOUT };
  let text = '';
  for (let count = 0; count < SKETCHED_GAMES; count++)
    text += ` ${yield* playOut(contest, state, setting)} ${budget.nodes}`;
  return text;
}

export function* chooseMove(given: Asked, givenSeed: Seed | undefined, isAsync: boolean): Task<SolveProgress, unknown> {
  const { game, state, history } = given;
  const checked = new CheckedGame(game, false);
  const played = playedStates(game, state, history);
  const text = seedText(givenSeed);
  const moves = checked.legalMoves(state);
  if (moves.length < 2) return moves.length === 0 ? null : moves[0];

  const budget = createBudget({}, isAsync);
  budget.weighsMoves = true;
  const mark = game.outcomes
    ? yield* budget.spend(sketch(checked, given, budget), () => ({ nodes: budget.nodes }), UNLIMITED)
    : fingerprint(checked, state);
  const seed = `${text} ${mark}`;
  const question = { ...given, played, seed, random: randomFrom(`bot ${seed}`), budget };
  return yield* suitsAlphaBeta(game) ? chooseByMinimax(question) : chooseByExpectation(question);
}
