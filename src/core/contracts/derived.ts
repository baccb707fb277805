// A derived game, such as `{ ...game, play }`, inherits members that were written for the function that it replaced.
// `legalMoves` and `play` are the game. An inherited member that speaks for one of them is not trusted without a check.
import { isRecord } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { sameData } from '../validation/json';
import { isReplaced, type Declaring } from './capabilities';
import type { Game } from './game';

export function isDerived(game: object): boolean {
  return Object.keys((game as Declaring).capabilities?.madeFor ?? {}).some((name) => isReplaced(game, name));
}

/** The game with the members that it was made with. It must have `capabilities`. */
export function asMade<Made extends object>(game: Made): Made {
  return (game as Declaring).capabilities!.madeFor as unknown as Made;
}

/** Whether `member` was inherited, although the function that it speaks for was replaced. */
export function isOutdated(game: object, member: string, speaksFor: 'legalMoves' | 'play'): boolean {
  return isReplaced(game, speaksFor) && !isReplaced(game, member);
}

export function refuseDerived(replaced: string, consequence: string, supportedWay: string): never {
  throw new TilemergeError(
    'invalid-option',
    `game.${replaced} was replaced by a function that gives other results, ${consequence}: ${supportedWay}`,
  );
}

/** Whether a state has every field of the inherited function's state. It may have more, such as a move counter. */
export function extendsState(state: unknown, inherited: unknown): boolean {
  if (!isRecord(state) || !isRecord(inherited)) return sameData(state, inherited);
  return Object.keys(inherited).every((name) => sameData(state[name], inherited[name]));
}

/** Whether `play` does what the function that the game was made with does. */
export function playsAsMade<State, Move>(game: Game<State, Move>, state: State, move: Move): boolean {
  if (!isReplaced(game, 'play')) return true;
  return extendsState(game.play(state, move), asMade(game).play(state, move));
}

/** `game.step`, whose state is that of `game.play` in a derived game too. */
export function stepOf<State, Move, Step extends { readonly state: State }>(
  game: Game<State, Move> & { step(state: State, move: Move): Step },
  state: State,
  move: Move,
): Step {
  const step = game.step(state, move);
  if (!isOutdated(game, 'step', 'play')) return step;
  const played = game.play(state, move);
  if (!extendsState(played, step.state))
    refuseDerived('play', 'so the events of game.step are wrong', 'replace step too');
  return { ...step, state: played };
}
