import type { Game } from '../contracts/game';
import { checkMethods } from '../validation/checks';
import type { Json } from '../validation/json';
import { checkDescription, type GameDescription } from './description';

/**
 * Writes the states of your own game into a save, and checks states and moves when they are read back. It is the
 * `codec` of a {@link SavableGame}. Moves are written as they are, so they must be JSON.
 *
 * @example
 * ```ts
 * import { TilemergeError, type Codec } from 'tilemerge';
 *
 * function readText(data: unknown): string {
 *   if (typeof data !== 'string') throw new TilemergeError('invalid-save', 'expected a string');
 *   return data;
 * }
 *
 * // The state is a set of guessed letters, which JSON cannot hold as it is.
 * const codec: Codec<Set<string>, string> = {
 *   encodeState: (letters) => [...letters].join(''),
 *   decodeState: (data) => new Set(readText(data)),
 *   decodeMove: readText,
 *   size: (letters) => letters.size + 1,
 * };
 * codec.decodeState(codec.encodeState(new Set(['a', 'b']))); // => new Set(['a', 'b'])
 * ```
 * @see [Saving a game of your own](../../../docs/undo-and-saves.md#saving-a-game-of-your-own)
 * @since 0.1.0
 */
export interface Codec<State, Move> {
  /** Returns the data to save for a state. It must be plain JSON, which `checkGame` tests. */
  encodeState<Data extends Json = Json>(state: State): Data;
  /**
   * The same function. This second signature only makes TypeScript accept a result whose type is an interface, which it
   * would otherwise not treat as JSON.
   */
  encodeState<Data extends Json = Json>(state: State): Data;
  /** Turns saved data back into a state. Throws a `TilemergeError` if the data is not a valid state. */
  decodeState(data: unknown): State;
  /** Turns saved data back into a move, whether legal or not. Throws a `TilemergeError` if it is not a move at all. */
  decodeMove(data: unknown): Move;
  /** Estimates the work of one move from this state, such as the number of cells. A replay's `maxWork` uses it. */
  size(state: State): number;
  /**
   * The work that it took to reach this very state, where that may be far more than its `size`.
   *
   * @internal
   */
  workAt?(state: State): number;
}

/**
 * A game whose histories and replays can be saved. Both built-in games implement it, and yours can too.
 *
 * @example
 * ```ts
 * import { loadReplay, saveReplay, TilemergeError, type SavableGame } from 'tilemerge';
 *
 * function readCount(data: unknown): number {
 *   if (typeof data === 'number' && Number.isInteger(data) && data >= 0) return data;
 *   throw new TilemergeError('invalid-save', 'a count must be a whole number, 0 or more');
 * }
 *
 * const countdown: SavableGame<number, number> = {
 *   legalMoves: (left) => [1, 2].filter((take) => take <= left),
 *   play: (left, take) => left - take,
 *   description: { game: 'countdown', rules: {} },
 *   codec: { encodeState: (left) => left, decodeState: readCount, decodeMove: readCount, size: () => 1 },
 * };
 * loadReplay(countdown, saveReplay(countdown, { start: 10, moves: [2, 1] })).state; // => 7
 * ```
 * @see [Saving a game of your own](../../../docs/undo-and-saves.md#saving-a-game-of-your-own)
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
