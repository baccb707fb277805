// A match comes back from storage, where anything may have happened to it.
import { readEnvelope } from '../../core/saves/envelope';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import type { Adapter } from '../adapter';
import { commitmentOf, firstLink, isHash, keyOf, nextLink, sealOf } from '../proof/hashes';
import { endingAt, isEnding, whyImpossible } from './ending';
import { checkPlayers, checkSecret, damaged, isSeeds, whyOtherRules } from './fields';
import type { StoredMatch } from './match';
import { allMoves, holdsAllMoves, isMoveLog } from './move-log';

/** Checks what needs no knowledge of the game. */
export function checkShape(given: unknown): StoredMatch {
  const { revision, log, link, ending } = readEnvelope('match', ['match'], 'invalid-state', given);
  if (!isMoveLog(log)) damaged('log');
  if (!Number.isSafeInteger(revision)) damaged('revision');
  if (!isHash(link)) damaged('link');
  if (ending !== null && !isEnding(ending)) damaged('ending');
  return given as StoredMatch;
}

/** Every link of a match, from link 0. They must lead to the one that is stored. */
export function linksOf({ commitment, seeds, link: latest }: StoredMatch, moves: readonly unknown[]): string[] {
  let link = firstLink(commitment, seeds);
  const links = [link, ...moves.map((move) => (link = nextLink(link, move)))];
  return link === latest ? links : damaged('log');
}

function followsFromMoves(adapter: Adapter, match: StoredMatch, moves: readonly unknown[]): boolean {
  const { players, commitment, secret, seeds, ending } = match;
  try {
    const first = seeds.includes(null) ? null : adapter.start(keyOf(commitment, secret, seeds));
    const state = moves.reduce((before, move) => adapter.play(before, move), first);
    if (sealOf({ ...match, state }) !== sealOf(match)) return false;
    return ending ? !whyImpossible(adapter, ending, { players, seeds, state }) : !endingAt(adapter, state);
  } catch {
    return false; // The game cannot play these moves.
  }
}

/**
 * The state and the ending must be what the moves lead to. A seal that fits shows it at a cost that does not grow with
 * the match. Release 0.1.0 neither writes a seal nor renews one, so without one that fits the moves are played again.
 */
function checkProgress(adapter: Adapter, match: StoredMatch): void {
  if (match.seal === sealOf({ ...match, state: own(match.state, 'trust-frozen') })) return;
  if (holdsAllMoves(match.log)) {
    const moves = allMoves(match.log).map(({ move }) => move);
    linksOf(match, moves);
    if (followsFromMoves(adapter, match, moves)) return;
  }
  damaged('state or ending');
}

export function checkMatch(adapter: Adapter, given: unknown): StoredMatch {
  const match = checkShape(given);
  const otherGame = whyOtherRules(match, adapter);
  if (otherGame) throw new TilemergeError('invalid-state', otherGame);

  const { seeds, state } = match;
  const players = checkPlayers(match.players, adapter.players, 'invalid-state');
  const secret = checkSecret(match.secret, 'invalid-state');
  if (match.commitment !== commitmentOf(match, players, secret)) damaged('commitment, players or secret');
  if (!isSeeds(seeds, players.length)) damaged('list of seeds');
  if (state === undefined || (state === null) !== seeds.includes(null)) damaged('state');
  checkProgress(adapter, match);
  return match;
}
