import { isInherited } from '../../core/contracts/copies';
import { TilemergeError } from '../../core/validation/errors';
import { Fingerprint } from './fingerprint';

/** Calls that go unwatched for each value that a look has read, which keeps the cost of watching near 1%. */
const CALLS_PER_VALUE = 16;

/**
 * Finds out whether a function of a game changes the state that it is given. It watches the first call and a sample of
 * the rest. A change to a list that states share shows in the first state, so it looks at that again in the end.
 */
export class ChangeWatch {
  private callsToSkip: number;
  private first: { readonly state: unknown; readonly hash: number } | undefined;

  constructor(
    game: object,
    private readonly name: 'play' | 'outcomes',
  ) {
    this.callsToSkip = isInherited(game, name) ? Infinity : 0;
  }

  /** Asked once for each call. */
  isDue(): boolean {
    return --this.callsToSkip < 0;
  }

  watch<Result>(state: unknown, call: () => Result): Result {
    if (this.callsToSkip === Infinity) return call();
    const { hash, cost } = new Fingerprint(state);
    this.first ??= { state, hash };
    this.callsToSkip = CALLS_PER_VALUE * cost;
    const result = call();
    if (new Fingerprint(state).hash !== hash) this.refuse();
    return result;
  }

  /** To be called before an answer is given. */
  confirm(): void {
    if (this.first && new Fingerprint(this.first.state).hash !== this.first.hash) this.refuse();
  }

  refuse(): never {
    throw new TilemergeError(
      'invalid-option',
      `game.${this.name} changed the state that it was given, or something inside it, so the search cannot go back to that state: copy whatever a move changes`,
    );
  }
}
