// The four things that can happen to a match. Each takes a match that has been checked.
import { checkInteger, isRecord } from '../../core/validation/checks';
import { withoutDraft } from '../../core/validation/drafts';
import { TilemergeError } from '../../core/validation/errors';
import { sameData, type Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import { attempt, readMove, returnedJson, seatToMove, whyRefused, withoutKey, type Adapter } from '../adapter';
import { copyClientData, isShortText, SHORT_TEXT, SMALL_JSON } from '../client-data';
import { firstLink, keyOf, nextLink } from '../proof/hashes';
import { accept, reject, type AcceptedMove, type Ruling } from './answers';
import { endingAt, waitingFor, type Ending } from './ending';
import { sealed, type StoredMatch } from './match';
import { append, moveAt } from './move-log';

const NOT_A_PLAYER = 'you are not a player of this match';
const OVER = 'the match is over';

function owned(match: StoredMatch): StoredMatch {
  return own(withoutDraft(match), 'trust-frozen');
}

/** The result is frozen, and shares nothing that the caller can still change. */
function revise(match: StoredMatch, changes: Partial<StoredMatch>): StoredMatch {
  const revision = checkInteger('the revision', match.revision + 1, -Infinity);
  return sealed({ ...owned(match), ...changes, revision });
}

function unplayable(match: StoredMatch, choice: 'seed' | 'move', error: unknown): Ruling<never> {
  const rejection = reject(match, 'illegal', `the game cannot go on with this ${choice}`);
  return Object.freeze({ ...rejection, error: withoutKey(error) });
}

export function addSeed(adapter: Adapter, match: StoredMatch, player: string, given: unknown): Ruling {
  const seat = match.players.indexOf(player);
  if (seat < 0) return reject(match, 'not-a-player', NOT_A_PLAYER);
  const seed = Number.isFinite(given) ? String(given) : given;
  if (!isShortText(seed)) return reject(match, 'malformed', `a seed must be a finite number, or ${SHORT_TEXT}`);
  if (match.seeds[seat] === seed) return accept(match, {});
  if (match.seeds[seat] !== null) return reject(match, 'stale', 'you have already given another seed');
  if (match.ending) return reject(match, 'game-over', OVER);

  const seeds = match.seeds.map((other, index) => (index === seat ? seed : other));
  const link = firstLink(match.commitment, seeds);
  if (seeds.includes(null)) return accept(revise(match, { seeds, link }), {});

  const started = attempt(() => adapter.start(keyOf(match.commitment, match.secret, seeds)));
  if ('error' in started) return unplayable(match, 'seed', started.error);
  const state = returnedJson('start', started.value);
  if (state === null) throw new TilemergeError('invalid-option', 'adapter.start must not return null');
  return accept(revise(match, { seeds, link, state, ending: endingAt(adapter, state) }), {});
}

function readMessage(adapter: Adapter, data: unknown): { number: number; move: Json } | { problem: string } {
  const message = copyClientData(data);
  if (message === undefined) return { problem: `a message must be ${SMALL_JSON}` };
  if (!isRecord(message) || Object.keys(message).sort().join() !== 'move,number' || message.move === undefined) {
    return { problem: `a message must be { number, move } and no more, but got ${show(message)}` };
  }
  const { number } = message;
  if (typeof number !== 'number' || !Number.isSafeInteger(number) || number < 1) {
    return { problem: `number must be a whole number from 1, but got ${show(number)}` };
  }
  return { number, ...readMove(adapter, message.move) };
}

/** A transcript holds decoded moves, so a game that cannot decode those would play matches that never verify. */
function checkRecordable(adapter: Adapter, move: Json): void {
  if (!sameData(readMove(adapter, move), { move })) {
    throw new TilemergeError('invalid-option', `adapter.decodeMove must give back its own result ${show(move)}`);
  }
}

function play(
  adapter: Adapter,
  before: unknown,
  move: Json,
): { shown: unknown; state: unknown; ending: Ending | null } {
  const shown = adapter.reveal ? adapter.reveal(before, move) : null;
  const state = adapter.play(before, move);
  return { shown, state, ending: endingAt(adapter, state) };
}

export function submit(
  adapter: Adapter,
  match: StoredMatch,
  player: string,
  data: unknown,
): Ruling<AcceptedMove<Json>> {
  const seat = match.players.indexOf(player);
  if (seat < 0) return reject(match, 'not-a-player', NOT_A_PLAYER);
  const message = readMessage(adapter, data);
  if ('problem' in message) return reject(match, 'malformed', message.problem);

  const { number, move } = message;
  const due = match.log.size + 1;
  if (number < due) {
    const entry = moveAt(match.log, number);
    return entry.seat === seat && sameData(entry.move, move)
      ? accept(match, { number, revealed: own(entry.revealed) })
      : reject(match, 'stale', `move ${number} has already been played`);
  }
  if (match.ending) return reject(match, 'game-over', OVER);
  if (match.state === null) return reject(match, 'not-your-turn', 'play starts when every player has given a seed');
  if (number > due) return reject(match, 'stale', `the next move is number ${due}, not ${number}`);

  const state = own(match.state, 'trust-frozen');
  const turn = seatToMove(adapter, state);
  if (turn !== seat) return reject(match, 'not-your-turn', `${show(match.players[turn])} is to move`);
  const judged = attempt(() => whyRefused(adapter, state, move));
  if ('error' in judged) return unplayable(match, 'move', judged.error);
  if (judged.value !== null) return reject(match, 'illegal', judged.value);

  checkRecordable(adapter, move);
  const played = attempt(() => play(adapter, state, move));
  if ('error' in played) return unplayable(match, 'move', played.error);
  const { shown, ...after } = played.value;
  const revealed = returnedJson('reveal', shown);
  const before = owned(match);
  const log = append(before.log, { seat, move, revealed });
  return accept(revise(before, { ...after, log, link: nextLink(match.link, move) }), { number, revealed });
}

export function resign(match: StoredMatch, player: string): Ruling {
  if (!match.players.includes(player)) return reject(match, 'not-a-player', NOT_A_PLAYER);
  const ending: Ending = { reason: 'resigned', by: [player] };
  if (match.ending) return sameData(match.ending, ending) ? accept(match, {}) : reject(match, 'game-over', OVER);
  return accept(revise(match, { ending }), {});
}

export function expire(adapter: Adapter, match: StoredMatch): StoredMatch {
  if (match.ending) return match;
  const before = owned(match);
  return revise(before, { ending: { reason: 'expired', by: waitingFor(adapter, before) } });
}
