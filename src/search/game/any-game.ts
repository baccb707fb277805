// The kinds of game that the searches take.
import type { ChanceGame } from '../../core/contracts/chance-game';
import { refuseLapsed } from '../../core/contracts/copies';
import type { MultiplayerGame } from '../../core/contracts/multiplayer-game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods, checkOptionalMethods, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';

/**
 * A game that {@link createBot}, {@link mcts} and {@link expectimax} take: for two players or more, with or without
 * chance, or for one player against chance. A game that has `outcomes` needs no `play`.
 *
 * @see [Which function for which game](../../../docs/search.md)
 * @since 0.3.0
 */
export type AnyGame<State, Move> =
  | TwoPlayerGame<State, Move>
  | MultiplayerGame<State, Move>
  | (Omit<ChanceGame<State, Move>, 'play'> &
      Partial<NoInfer<TwoPlayerGame<State, Move> | MultiplayerGame<State, Move>>>);

/** Any of those games, as a search holds it. Which of these members are there depends on its kind. */
export type Members = TwoPlayerGame<unknown, unknown> & Partial<Pick<MultiplayerGame<unknown, unknown>, 'payoffs'>>;

const OPTIONAL_METHODS = ['key', 'symmetricKey', 'minPlies', 'movePriority', 'compact'] as const;

export function checkMembers(field: string, game: Members, required: readonly string[]): void {
  checkMethods(field, game, required);
  checkOptionalMethods(field, game, OPTIONAL_METHODS);
  const { maxPayoff } = game;
  if (maxPayoff !== undefined && !(typeof maxPayoff === 'number' && maxPayoff > 0)) {
    refuse('invalid-option', `${field}.maxPayoff`, 'a number above 0', maxPayoff);
  }
}

export function hasPayoffs(game: Members): boolean {
  return typeof game.payoffs === 'function';
}

/** Whether it is for two players and has no chance. */
export function suitsAlphaBeta(game: Members): boolean {
  return game.outcomes === undefined && !hasPayoffs(game);
}

export function checkAlphaBetaGame(field: string, game: Members): void {
  checkMethods(field, game, ['legalMoves']);
  if (suitsAlphaBeta(game)) return checkMembers(field, game, ['play', 'turn', 'payoff']);
  const reason = hasPayoffs(game)
    ? 'has payoffs, but this search is for two players of whom one wins what the other loses'
    : 'has outcomes, but this search is for games without chance, and by calling play would see every throw coming';
  throw new TilemergeError('invalid-option', `${field} ${reason}: use expectimax, mcts or createBot`);
}

export function checkAnyGame(given: object): Members {
  const game = given as Members;
  checkMethods('game', game, ['legalMoves']);
  const isSolitary = game.turn === undefined && !hasPayoffs(game);
  if (isSolitary && game.outcomes === undefined) {
    throw new TilemergeError(
      'invalid-option',
      'game.turn must be a function, or in a game for one player game.outcomes; without chance, such a game is for solvePuzzle',
    );
  }
  checkMethods('game', game, [game.outcomes === undefined ? 'play' : 'outcomes']);
  refuseLapsed('game', game, 'outcomes');
  checkOptionalMethods('game', game, ['key']);
  if (!isSolitary) checkMembers('game', game, hasPayoffs(game) ? ['turn'] : ['turn', 'payoff']);
  return game;
}
