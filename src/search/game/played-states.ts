import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Key } from '../table/shard';
import type { Members } from './any-game';
import { CheckedGame } from './checked-game';

/**
 * How a search treats a state that comes up again.
 *
 * @example
 * ```ts
 * import { search } from 'tilemerge/search';
 *
 * const ring = {
 *   legalMoves: () => [1],
 *   play: (cell: number, step: number) => (cell + step) % 4,
 *   turn: (cell: number) => (cell % 2 === 0 ? 0 : 1),
 *   payoff: () => 0,
 *   key: (cell: number) => cell,
 * };
 * search(ring, 2, { repetition: 'draw', previous: [0, 1] }).outcome; // => { winner: null, payoff: 0, plies: 2 }
 * ```
 * @since 0.2.0
 */
export interface RepetitionOptions<State> {
  /** With `'draw'`, a state whose `key` has occurred before counts as a draw. */
  readonly repetition?: 'draw';
  /** The states played so far, oldest first, with or without the present one. It needs `repetition`. */
  readonly previous?: readonly State[];
}

/** The key by which a repeated state is known. */
export function repetitionKey(checked: CheckedGame, state: unknown): Key {
  const key = checked.key(state);
  if (key !== undefined) return key;
  throw new TilemergeError(
    'invalid-option',
    "repetition: 'draw' needs a game.key that names the whole state, to know a state when it comes up again",
  );
}

/** The keys of the root and of the states before it, or `undefined` if a repetition is no draw. */
export function playedStates<State>(
  game: Members,
  root: State,
  { repetition, previous }: RepetitionOptions<State>,
): ReadonlySet<Key> | undefined {
  if (repetition === undefined && previous === undefined) return undefined;
  if (repetition !== 'draw') {
    refuse(
      'invalid-option',
      'repetition',
      previous === undefined ? "'draw'" : "'draw' to go with previous",
      repetition,
    );
  }
  if (previous !== undefined && !Array.isArray(previous)) {
    refuse('invalid-option', 'previous', 'a list of states', previous);
  }
  // A mirror image is no repetition, so `symmetricKey` will not do.
  const checked = new CheckedGame(game, false);
  return new Set([...(previous ?? []), root].map((state) => repetitionKey(checked, state)));
}
