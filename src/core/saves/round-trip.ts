// Nothing is written that would not load as it was. A codec knows only its own fields, so it is asked to read them back.
import { within } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { sameData, type Json } from '../validation/json';
import { isPlain } from '../validation/own';
import { printable, show } from '../validation/show';
import type { Codec, SavableGame } from './savable-game';

/** A value as it comes back from a save. */
export function viaJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify([value]))[0];
}

/** Refuses the first part of `given` that `loaded` lacks or has changed. A map or a set shows only its size. */
function checkKept(path: string, given: unknown, loaded: unknown, seen: Set<unknown>): void {
  if (given === undefined || seen.has(given) || sameData(given, loaded) || Object.is(given, loaded)) return;
  if (Object(given) !== given || typeof given !== typeof loaded || !loaded || isPlain(given) !== isPlain(loaded)) {
    const advice = loaded === undefined ? 'leave it out' : "make the state with the game's own functions";
    throw new TilemergeError(
      'invalid-state',
      `${printable(path)} is ${show(given)}, but would load as ${show(loaded)}: ${advice}, or store a history of a game whose codec keeps it`,
    );
  }
  seen.add(given);
  for (const name of [...Object.keys(given as object), 'length', 'size'] as (keyof object)[])
    checkKept(`${path}.${name}`, (given as object)[name], loaded[name], seen);
}

export function encodeWhole<State>(codec: Codec<State, unknown>, state: State): Json {
  const data = codec.encodeState(state);
  const loaded = within('the state would not load', 'invalid-state', () => codec.decodeState(viaJson(data)));
  checkKept('state', state, loaded, new Set());
  return data;
}

/** A codec may write a move in another form, such as a swap with its cells in order, if that plays the same. */
export function encodeMove<State, Move>(game: SavableGame<State, Move>, state: State, move: Move): Move {
  const data = game.codec.decodeMove(move);
  // Most moves are a word or a number, and a replay may have millions.
  if (data === move && (typeof move === 'string' || Number.isFinite(move))) return data;
  const loaded = within('the move would not load', 'invalid-state', () => game.codec.decodeMove(viaJson(data)));
  if (!sameData(loaded, move)) {
    within(`the move ${show(move)} would load as ${show(loaded)}`, 'invalid-state', () =>
      checkKept('the next state', game.play(state, move), game.play(state, loaded), new Set()),
    );
  }
  return data;
}
