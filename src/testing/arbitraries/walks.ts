import * as fc from 'fast-check';
import type { Game } from '../../core/contracts/game';
import type { GameLike } from '../../core/contracts/game-like';
import { checkInteger, checkMethods, checkOptions, refuse } from '../../core/validation/checks';
import { snapshot } from '../snapshot';

/**
 * How far into a game to play.
 *
 * @since 0.1.0
 */
export interface WalkOptions {
  /** The most moves from the start, up to 100,000. By default 200. */
  readonly maxMoves?: number;
}

/** More than Babylon's 999,000 moves at its limit, so that each can be chosen. */
const CHOICES = 2 ** 20;

/** Picks from a list whose length is not yet known. */
export function choices(): fc.Arbitrary<number> {
  return fc.nat(CHOICES - 1);
}

/** Scaled, not taken modulo the length, so that a smaller choice is never a later item and shrinking can bisect. */
export function choose(choice: number, list: readonly unknown[]): number {
  return Math.floor((choice * list.length) / CHOICES);
}

/** Checks what every walk needs, and gives its greatest length. */
export function checkWalk(game: unknown, start: unknown, { maxMoves = 200 }: WalkOptions): number {
  checkMethods('game', game, ['legalMoves', 'play']);
  if (start === undefined || typeof start === 'function') {
    refuse('invalid-state', 'start', 'a state of the game, such as game.start()', start);
  }
  return checkInteger('maxMoves', maxMoves, 0, 100_000);
}

function walks<State, Move>(
  game: Game<State, Move>,
  start: State,
  options: WalkOptions,
): fc.Arbitrary<{ moves: Move[]; state: State }> {
  checkOptions(options, ['maxMoves']);
  const maxLength = checkWalk(game, start, options);
  // Most lists of choices outlast a short game, so without a cut nearly every walk would stop at the game's end.
  const keptSixteenths = fc.integer({ min: 1, max: 20 });
  return fc.tuple(fc.array(choices(), { maxLength, size: 'max' }), keptSixteenths).map(([chosen, kept]) => {
    const moves: Move[] = [];
    const states = [snapshot(start)];
    for (const choice of chosen) {
      const state = states.at(-1) as State;
      const legal = game.legalMoves(state);
      if (legal.length === 0) break;
      const move = legal[choose(choice, legal)] as Move;
      moves.push(move);
      states.push(game.play(state, move));
    }
    const length = Math.min(moves.length, Math.ceil((moves.length * kept) / 16));
    return { moves: moves.slice(0, length), state: states[length] as State };
  });
}

/**
 * Generates legal sequences of moves from `start`, for any game. They shrink towards fewer moves, and towards the first
 * move that `legalMoves` lists.
 *
 * @param game - The game.
 * @param start - The state before the first move. It is neither changed nor frozen.
 * @param options - The greatest length.
 * @throws `invalid-option` for an invalid game or option, `invalid-state` if `start` is missing, `limit-exceeded` past
 * 100,000 moves.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { createBabylon } from 'tilemerge/babylon';
 * import { moveSequences } from 'tilemerge/testing';
 *
 * const game = createBabylon();
 * await fc.assert(fc.property(moveSequences(game, game.start()), (moves) => moves.length <= 11));
 * ```
 * @since 0.1.0
 */
export function moveSequences<State, Move>(
  game: GameLike<State, Move>,
  start: NoInfer<State>,
  options: WalkOptions = {},
): fc.Arbitrary<readonly Move[]> {
  return walks(game, start, options).map(({ moves }) => moves);
}

/**
 * Generates states that legal play reaches from `start`, for any game: early, late and finished ones. They shrink
 * towards `start`.
 *
 * @param game - The game.
 * @param start - The state to play from. It is neither changed nor frozen.
 * @param options - The most moves to play.
 * @throws What {@link moveSequences} throws.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { create2048 } from 'tilemerge/2048';
 * import { reachableStates } from 'tilemerge/testing';
 *
 * const game = create2048();
 * await fc.assert(fc.property(reachableStates(game, game.start(1)), ({ score }) => score % 4 === 0));
 * ```
 * @since 0.1.0
 */
export function reachableStates<State, Move>(
  game: GameLike<State, Move>,
  start: NoInfer<State>,
  options: WalkOptions = {},
): fc.Arbitrary<State> {
  return walks(game, start, options).map(({ state }) => state);
}
