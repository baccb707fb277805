import { sameData } from '../validation/json';
import { show } from '../validation/show';
import type { Game } from './game';

/** Why a move is not legal in any game, or `null` if it is. */
export function whyIllegal<State, Move>(game: Game<State, Move>, state: State, move: Move): string | null {
  if (game.whyIllegal) return game.whyIllegal(state, move);
  const moves = game.legalMoves(state);
  if (moves.length === 0) return 'the game is over';
  return moves.some((legal) => sameData(legal, move)) ? null : `${show(move)} is not among the moves ${show(moves)}`;
}
