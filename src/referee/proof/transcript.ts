import type { GameDescription } from '../../core/saves/description';
import { envelopeOf, readEnvelope, writeEnvelope, type Envelope } from '../../core/saves/envelope';
import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { checkJson, sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { parseJson } from '../../core/validation/text';
import { resultOf, type Adapter } from '../adapter';
import { linksOf } from '../match/check';
import type { StoredMatch } from '../match/match';
import { allMoves } from '../match/move-log';
import { checkOf } from './hashes';
import { refuseRepeatedNames } from './repeated-names';

const HEADER = ['format', 'version', 'kind', 'game', 'rules'];
const CONTENT = ['players', 'commitment', 'secret', 'seeds', 'ending', 'result', 'moves', 'checks'] as const;

/** A transcript whose content is yet to be checked. */
export type ParsedTranscript = Envelope & Readonly<Record<(typeof CONTENT)[number], unknown>>;

export function writeTranscript(adapter: Adapter, match: StoredMatch): string {
  const { players, commitment, secret, seeds, ending } = match;
  if (!ending) {
    throw new TilemergeError(
      'invalid-state',
      'a transcript reveals the secret, so the match must be over: play it out, or resign or expire it',
    );
  }
  const moves = allMoves(match.log).map(({ move }) => move);
  const checks = linksOf(match, moves).map(checkOf);
  const result = resultOf(adapter, own(match.state, 'trust-frozen'));
  const content = { players, commitment, secret, seeds, ending, result, moves, checks };
  // The rules are those that the commitment covers. Where they are the adapter's, its order of names is kept.
  const { game, rules } = match;
  const description = sameData({ game, rules }, adapter.description) ? adapter.description : match;
  return writeEnvelope('transcript', envelopeOf('transcript', description), content);
}

export function parseTranscript(text: string): ParsedTranscript {
  const transcript = readEnvelope('transcript', ['transcript'], 'invalid-save', parseJson('the transcript', text));
  refuseRepeatedNames(text);
  // The digest covers no other field, so one could make a false claim inside a transcript that verifies.
  const known = [...HEADER, ...CONTENT];
  const unknown = Object.keys(transcript).find((name) => !known.includes(name));
  if (unknown !== undefined) refuse('invalid-save', 'a field of the transcript', `one of ${known.join(', ')}`, unknown);
  const missing = CONTENT.find((name) => !Object.hasOwn(transcript, name));
  if (missing) throw new TilemergeError('invalid-save', `the transcript lacks its field "${missing}"`);
  return transcript as unknown as ParsedTranscript;
}

/**
 * Reads which game and rules a transcript claims to have, without verifying it. Do not use it for a leaderboard: verify
 * with your own game there, so that a match played under easier rules fails.
 *
 * @param text - The transcript.
 * @throws `invalid-save` if it is no transcript or comes from a newer release, `limit-exceeded` past 64 MiB.
 * @example
 * ```ts
 * import { create2048, rebuild2048 } from 'tilemerge/2048';
 * import { createReferee, describeTranscript, keyedRandomSource } from 'tilemerge/referee';
 *
 * const referee = createReferee(create2048({ size: 5 }));
 * const text = referee.transcript(referee.expire(referee.start({ players: ['ann'] })));
 * const game = rebuild2048(describeTranscript(text), { randomSource: keyedRandomSource });
 * game.options.size; // => { rows: 5, columns: 5 }
 * ```
 * @since 0.1.0
 */
export function describeTranscript(text: string): GameDescription {
  const { game, rules } = parseTranscript(text);
  return checkJson("the transcript's rules", { game, rules }, 'invalid-save') as unknown as GameDescription;
}
