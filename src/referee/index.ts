/**
 * Matches that a server runs and a client cannot cheat, with chance that anyone can verify afterwards. Start with
 * {@link createReferee}.
 *
 * @module tilemerge/referee
 */
export type { Accepted, AcceptedMove, Rejection, Ruling } from './match/answers';
export type { Referee } from './api';
export { keyedRandomSource } from './proof/keyed-source';
export type { Ending, Match, MatchOptions } from './match/match';
export { createReferee } from './referee';
export { describeTranscript } from './proof/transcript';
export type { FailedVerdict, ValidVerdict, Verdict, VerifyOptions } from './proof/verify';
export type { MatchEnd, MatchView } from './match/view';
