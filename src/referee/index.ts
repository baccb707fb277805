/**
 * Runs matches on a server so that clients cannot cheat, and anyone can verify the result afterwards. Start with
 * {@link createReferee}.
 *
 * @see [The guide to servers](../../docs/servers.md)
 * @module tilemerge/referee
 */
export type { Accepted, AcceptedMove, Rejection, Ruling } from './match/answers';
export type { Referee } from './api';
export { keyedRandomSource } from './proof/keyed-source';
export type { Ending } from './match/ending';
export type { Match, MatchOptions } from './match/match';
export type { MoveRecord } from './match/move-log';
export { createReferee } from './referee';
export { joinMatch, splitMatch, type MatchParts } from './split';
export { describeTranscript } from './proof/transcript';
export type { FailedVerdict, ValidVerdict, Verdict, VerifyOptions } from './proof/verify';
export type { MatchEnd, MatchView } from './match/view';
