import type { Game } from '../contracts/game';
import { checkMethods } from '../validation/checks';
import type { Json } from '../validation/json';
import { checkDescription, type GameDescription } from './description';

/**
 * How a game's states and moves are written into a save and read back. Moves are written as they are.
 *
 * @since 0.1.0
 */
export interface Codec<State, Move> {
  /** What a save keeps of a state. It must be plain JSON, which `checkGame` tests. */
  encodeState<Data extends Json = Json>(state: State): Data;
  /**
   * The same. With two signatures TypeScript accepts any result, such as a state whose type is an interface, which it
   * would not take for JSON.
   */
  encodeState<Data extends Json = Json>(state: State): Data;
  /** The state that saved data stands for. Throws a `TilemergeError` if it stands for none. */
  decodeState(data: unknown): State;
  /** The move that data stands for, legal or not. Throws a `TilemergeError` if it stands for none. */
  decodeMove(data: unknown): Move;
  /** About how much work one move from this state is, such as the number of cells. It bounds a replay. */
  size(state: State): number;
}

/**
 * A game whose histories and replays can be saved. Both built-in games are.
 *
 * @since 0.1.0
 */
export interface SavableGame<State, Move> extends Game<State, Move> {
  /** The game and its rules, as plain JSON. */
  readonly description: GameDescription;
  /** Writes and reads its states and moves. */
  readonly codec: Codec<State, Move>;
}

export function checkSavable<State, Move>(game: SavableGame<State, Move>): void {
  checkMethods('game', game, ['legalMoves', 'play']);
  checkMethods('game.codec', game.codec, ['encodeState', 'decodeState', 'decodeMove', 'size']);
  checkDescription('game.description', game.description);
}
