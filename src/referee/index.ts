/**
 * Matches that a server runs and a client cannot cheat, with chance that anyone can verify afterwards. Start with
 * {@link createReferee}.
 *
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
