/**
 * Players for 2048: {@link createExpectimaxPlayer} for any board, {@link createExactPlayer} for small ones, and
 * {@link trainNetwork}, which learns any rules. {@link reviewGame} tells where a game was lost.
 *
 * @module tilemerge/ai
 */
export type { Analysis2048 } from './analysis';
export type { ExpectimaxAnalysis } from './expectimax/deepen';
export type { ExactAnalysis, ExactOptions, ExactPlayer, ExactScorePlayer } from './exact/api';
export { createExactPlayer } from './exact/player';
export { createExpectimaxPlayer, type ExpectimaxPlayer, type ExpectimaxPlayerOptions } from './expectimax/player';
export type { Network } from './learning/network';
export { loadNetwork, saveNetwork } from './learning/network-file';
export { trainNetwork, trainNetworkAsync, type TrainOptions, type TrainProgress } from './learning/train';
export { reviewGame, reviewGameAsync, type ReviewOptions, type ReviewProgress, type SeenBoards } from './review/review';
export type { Review } from './review/result';
export {
  simulate,
  simulateAsync,
  type SimulateOptions,
  type SimulateProgress,
  type Simulation,
} from './simulation/simulate';
