import { isRecord, refuse } from '../validation/checks';
import { isPile, itemsOf, type Pile } from './pile';

/**
 * The present state, with the moves that can be undone and redone. It is frozen plain JSON, but only `present` is
 * public. To store a history, use {@link saveHistory}.
 *
 * @since 0.1.0
 */
export interface GameHistory<State> {
  /** The state as it is now. */
  readonly present: State;
}

/** A state next to the present or further off, and the move between it and its neighbour towards the present. */
export interface Entry<State, Move> {
  readonly state: State;
  readonly move: Move;
}

export interface Timeline<State, Move> extends GameHistory<State> {
  readonly past: Pile<Entry<State, Move>>;
  readonly future: Pile<Entry<State, Move>>;
}

export function checkTimeline<State, Move>(history: GameHistory<State>): Timeline<State, Move> {
  const value: unknown = history;
  if (!isRecord(value) || !('present' in value) || !isPile(value.past) || !isPile(value.future)) {
    refuse('invalid-state', 'history', 'a history from start(state)', value);
  }
  return history as Timeline<State, Move>;
}

export function checkEntry<State, Move>(entry: Entry<State, Move>): Entry<State, Move> {
  if (!isRecord(entry) || entry.state === undefined) {
    refuse('invalid-state', 'an entry of the history', 'as the library left it', entry);
  }
  return entry;
}

/** Every entry of one side of a history, the furthest from the present first. */
export function entriesOf<State, Move>(pile: Pile<Entry<State, Move>>): Entry<State, Move>[] {
  const entries = itemsOf(pile).map(checkEntry);
  if (entries.length !== pile.size) {
    refuse('invalid-state', 'the number of entries in the history', `its size, ${pile.size}`, entries.length);
  }
  return entries;
}
