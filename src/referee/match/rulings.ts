// The four things that can happen to a match. Each takes a match that has been checked.
import { produce } from 'immer';
import { checkInteger, isRecord } from '../../core/validation/checks';
import { withoutDraft } from '../../core/validation/drafts';
import { TilemergeError } from '../../core/validation/errors';
import { sameData, type Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import { readMove, returnedJson, seatToMove, whyRefused, type Adapter } from '../adapter';
import { copyClientData, isShortText, SHORT_TEXT, SMALL_JSON } from '../client-data';
import { firstLink, keyOf, nextLink } from '../proof/hashes';
import { accept, reject, type AcceptedMove, type Ruling } from './answers';
import { endingAt, waitingFor, type Ending } from './ending';
import { sealed, type StoredMatch } from './match';
import { append, moveAt } from './move-log';

const NOT_A_PLAYER = 'you are not a player of this match';
const OVER = 'the match is over';

/** `changes` works from a frozen equal of the match, so the result shares nothing that the caller can still change. */
function revise(given: StoredMatch, changes: (match: StoredMatch) => Partial<StoredMatch>): StoredMatch {
  const match = own(withoutDraft(given), 'trust-frozen');
  const changed = own(changes(match), 'trust-frozen');
  const next = produce(match, (draft) => {
    Object.assign(draft, changed);
    draft.revision = checkInteger('the revision', match.revision + 1, -Infinity);
  });
  return sealed(next);
}

function withEnding(adapter: Adapter, state: unknown): { state: unknown; ending: Ending | null } {
  return { state, ending: endingAt(adapter, state) };
}

export function addSeed(adapter: Adapter, match: StoredMatch, player: string, given: unknown): Ruling {
  const seat = match.players.indexOf(player);
  if (seat < 0) return reject(match, 'not-a-player', NOT_A_PLAYER);
  const seed = Number.isFinite(given) ? String(given) : given;
  if (!isShortText(seed)) return reject(match, 'malformed', `a seed must be a finite number, or ${SHORT_TEXT}`);
  if (match.seeds[seat] === seed) return accept(match, {});
  if (match.seeds[seat] !== null) return reject(match, 'stale', 'you have already given another seed');
  if (match.ending) return reject(match, 'game-over', OVER);

  const next = revise(match, ({ commitment, secret, seeds: earlier }) => {
    const seeds = earlier.map((other, index) => (index === seat ? seed : other));
    const link = firstLink(commitment, seeds);
    if (seeds.includes(null)) return { seeds, link };
    const state = returnedJson('start', adapter.start(keyOf(commitment, secret, seeds)));
    if (state === null) throw new TilemergeError('invalid-option', 'adapter.start must not return null');
    return { seeds, link, ...withEnding(adapter, state) };
  });
  return accept(next, {});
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
  const reason = whyRefused(adapter, state, move);
  if (reason !== null) return reject(match, 'illegal', reason);

  checkRecordable(adapter, move);
  const revealed = adapter.reveal ? returnedJson('reveal', adapter.reveal(state, move)) : null;
  const next = revise(match, ({ log, link }) => ({
    log: append(log, { seat, move, revealed }),
    link: nextLink(link, move),
    ...withEnding(adapter, adapter.play(state, move)),
  }));
  return accept(next, { number, revealed });
}

export function resign(match: StoredMatch, player: string): Ruling {
  if (!match.players.includes(player)) return reject(match, 'not-a-player', NOT_A_PLAYER);
  const ending: Ending = { reason: 'resigned', by: [player] };
  if (match.ending) return sameData(match.ending, ending) ? accept(match, {}) : reject(match, 'game-over', OVER);
  const next = revise(match, () => ({ ending }));
  return accept(next, {});
}

export function expire(adapter: Adapter, match: StoredMatch): StoredMatch {
  return match.ending
    ? match
    : revise(match, (owned) => ({ ending: { reason: 'expired', by: waitingFor(adapter, owned) } }));
}
