import type { SavableGame } from '../saves/savable-game';
import { sameData } from '../validation/json';
import { show } from '../validation/show';
import { lapsedBy } from './copies';
import type { Game } from './game';

export function isListed<Move>(moves: readonly Move[], move: Move): boolean {
  return moves.some((legal) => sameData(legal, move));
}

/** Why a move is not legal in any game, or `null` if it is. */
export function whyIllegal<State, Move>(game: Game<State, Move>, state: State, move: Move): string | null {
  if (game.whyIllegal && !lapsedBy(game, 'whyIllegal')) return game.whyIllegal(state, move);
  const moves = game.legalMoves(state);
  if (moves.length === 0) return 'the game is over';
  // A built-in game takes a move in other forms than it lists, such as a swap with its cells the other way round.
  const { codec } = game as Partial<SavableGame<State, Move>>;
  const listedForm = codec && game.whyIllegal?.(state, move) === null ? codec.decodeMove(move) : move;
  return isListed(moves, move) || isListed(moves, listedForm)
    ? null
    : `${show(move)} is not among the moves ${show(moves)}`;
}

export function isOver<State, Move>(
  game: Game<State, Move> & { isOver?(state: State): boolean },
  state: State,
): boolean {
  return game.isOver && !lapsedBy(game, 'isOver') ? game.isOver(state) : game.legalMoves(state).length === 0;
}
