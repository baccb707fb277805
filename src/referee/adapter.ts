// What the referee asks of a game, with the defaults filled in and the game's answers checked.
import { isReplaced, type Declaring } from '../core/contracts/capabilities';
import { isInherited, refuseCopy, refuseLapsed, withoutLapsed } from '../core/contracts/copies';
import { isListed } from '../core/contracts/legality';
import type { RefereeAdapter, RefereedGame } from '../core/contracts/refereed-game';
import { checkDescription, descriptionOf, type GameDescription } from '../core/saves/description';
import { checkInteger, checkMethods, checkOptionalMethods, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import { checkJson, sameData, type Json } from '../core/validation/json';
import { show } from '../core/validation/show';
import { copyClientData, SMALL_JSON } from './client-data';
import { keyedRandomSource } from './proof/keyed-source';

/** The referee only carries states, moves and views about, so inside it their types do not matter. */
export interface Adapter extends RefereeAdapter<unknown, unknown, unknown, unknown, unknown> {
  /** What earlier releases stored the matches of a copy under, before it had a mark or the game's own name. */
  readonly formerDescription?: GameDescription;
}

const REQUIRED = ['start', 'legalMoves', 'play', 'turn', 'view', 'decodeMove', 'result'] as const;
const OPTIONAL = ['whyIllegal', 'publicView', 'reveal', 'isOver', 'work'] as const;
const MAX_PLAYERS = 1000;

/** A copy of a built-in game that has a name of its own passes it on to the adapter that it inherits the name in. */
function nameOf(game: Declaring & { readonly description?: GameDescription }, adapter: Adapter): GameDescription {
  if (!isReplaced(game, 'description') || !isInherited(adapter, 'description')) return descriptionOf(adapter);
  const { description } = game;
  checkDescription('game.description', description);
  const original = game.capabilities!.madeFor.description as GameDescription;
  const adapterRules = Object.entries(adapter.description.rules).filter(
    ([name, rule]) => !sameData(rule, original.rules[name]),
  );
  return { game: description!.game, rules: { ...description!.rules, ...Object.fromEntries(adapterRules) } };
}

export function adapterOf(game: RefereedGame<unknown, unknown, unknown, unknown, unknown>): Adapter {
  checkMethods('game', game, ['forReferee']);
  if (isInherited(game, 'forReferee')) {
    refuseCopy(game, 'the referee', 'replace forReferee too, with one whose adapter has your functions');
  }
  const adapter = game.forReferee(keyedRandomSource);
  checkMethods('adapter', adapter, REQUIRED);
  checkOptionalMethods('adapter', adapter, OPTIONAL);
  refuseLapsed('adapter', adapter, 'reveal');
  checkInteger('adapter.players', adapter.players, 1, MAX_PLAYERS);
  checkDescription('adapter.description', adapter.description);
  const description = nameOf(game as Declaring, adapter);
  checkJson('adapter.description.rules', description.rules, 'invalid-option');
  const formerDescription = adapter.description;
  return withoutLapsed(description === formerDescription ? adapter : { ...adapter, description, formerDescription });
}

/** A frozen copy of what a method of the adapter returned. The error leaves the value out: it may hold the key. */
export function returnedJson(method: string, value: unknown): Json {
  try {
    return checkJson(method, value, 'invalid-option');
  } catch {
    throw new TilemergeError('invalid-option', `adapter.${method} must return plain JSON`);
  }
}

export function seatToMove(adapter: Adapter, state: unknown): number {
  const seat = adapter.turn(state);
  if (!Number.isInteger(seat) || seat < 0 || seat >= adapter.players) {
    refuse('invalid-option', 'the result of adapter.turn', `a seat from 0 to ${adapter.players - 1}`, seat);
  }
  return seat + 0;
}

/** `null` until the game has started. */
export function resultOf(adapter: Adapter, state: unknown): Json {
  return state === null ? null : returnedJson('result', adapter.result(state));
}

/** Unlike a replay's reason, it does not list the legal moves, which may tell a player what is hidden. */
export function whyRefused(adapter: Adapter, state: unknown, move: Json): string | null {
  if (adapter.whyIllegal) return adapter.whyIllegal(state, move);
  return isListed(adapter.legalMoves(state), move) ? null : `${show(move)} is not a legal move`;
}

/**
 * Runs the game on what a client chose. That may make it throw, as a spawn script does that names a taken cell, so the
 * error is given back.
 */
export function attempt<Value>(action: () => Value): { value: Value } | { error: unknown } {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
}

/** The move that untrusted data stands for, or why it stands for none. */
export function readMove(adapter: Adapter, data: unknown): { move: Json } | { problem: string } {
  const copy = copyClientData(data);
  if (copy === undefined) return { problem: `a move must be ${SMALL_JSON}` };
  try {
    const move = copyClientData(adapter.decodeMove(copy));
    if (move !== undefined) return { move };
  } catch (error) {
    if (error instanceof TilemergeError) return { problem: error.message };
  }
  return { problem: `${show(copy)} is not a move` };
}

/** A game's error may quote its state, and servers log errors, so the key is struck out. */
export function withoutKey(error: unknown): unknown {
  if (!(error instanceof TilemergeError)) return error;
  const message = error.message.replace(/[0-9a-f]{32,}/g, '(hidden)');
  return message === error.message ? error : new TilemergeError(error.code, message);
}
