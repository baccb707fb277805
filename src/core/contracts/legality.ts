import { sameData } from '../validation/json';
import { show } from '../validation/show';
import { isOutdated } from './derived';
import type { Game } from './game';

export function isListed<Move>(moves: readonly Move[], move: Move): boolean {
  return moves.some((legal) => sameData(legal, move));
}

/** It leaves the legal moves out, which may tell a player what is hidden. */
export function notLegal(move: unknown): string {
  return `${show(move)} is not a legal move`;
}

/** Why a move is not legal in any game, or `null` if it is. */
export function whyIllegal<State, Move>(game: Game<State, Move>, state: State, move: Move): string | null {
  if (game.whyIllegal) {
    const reason = game.whyIllegal(state, move);
    if (!isOutdated(game, 'whyIllegal', 'legalMoves')) return reason;
    return isListed(game.legalMoves(state), move) ? null : (reason ?? notLegal(move));
  }
  const moves = game.legalMoves(state);
  if (moves.length === 0) return 'the game is over';
  return isListed(moves, move) ? null : `${show(move)} is not among the moves ${show(moves)}`;
}

export function isOver<State, Move>(
  game: Game<State, Move> & { isOver?(state: State): boolean },
  state: State,
): boolean {
  return game.isOver && !isOutdated(game, 'isOver', 'legalMoves')
    ? game.isOver(state)
    : game.legalMoves(state).length === 0;
}
