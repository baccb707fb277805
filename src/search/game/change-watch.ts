import { isInherited } from '../../core/contracts/copies';
import { TilemergeError } from '../../core/validation/errors';
import { Fingerprint } from './fingerprint';

/** Calls that go unwatched for each value that a look has read, which keeps the cost of watching near 1%. */
const CALLS_PER_VALUE = 16;
/** The most values in a state that is looked at out of turn. */
const SMALL_STATE = 1000;

function refuseChange(what: string): never {
  throw new TilemergeError(
    'invalid-option',
    `${what}, so the search cannot go back to that state: copy whatever a move changes, and keep a cache in a #private field`,
  );
}

/**
 * Finds out whether a function of a game changes the state that it is given. It watches the first call and a sample of
 * the rest. A change to a list that states share shows in the first state, so it looks at that again in the end.
 */
export class ChangeWatch {
  private callsToSkip: number;
  private lastCost = 0;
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

  /** Makes the next call due, unless states are too large for that. */
  watchNext(): void {
    if (this.callsToSkip < Infinity && this.lastCost <= SMALL_STATE) this.callsToSkip = 0;
  }

  watch<Result>(state: unknown, call: () => Result): Result {
    const { hash, cost } = new Fingerprint(state);
    this.first ??= { state, hash };
    this.lastCost = cost;
    this.callsToSkip = CALLS_PER_VALUE * cost;
    const result = call();
    if (new Fingerprint(state).hash === hash) return result;
    return refuseChange(`game.${this.name} changed the state that it was given, or something inside it`);
  }

  /** To be called before an answer is given. */
  confirm(): void {
    if (!this.first || new Fingerprint(this.first.state).hash === this.first.hash) return;
    refuseChange(`game.${this.name} changed the state that the search began with, or another of your functions did`);
  }
}
