/**
 * Players for 2048: {@link createExpectimaxPlayer} for any board, and {@link createExactPlayer} for small ones.
 *
 * @module tilemerge/ai
 */
export type { Analysis2048 } from './analysis';
export type { ExpectimaxAnalysis } from './expectimax/deepen';
export { createExactPlayer, type ExactAnalysis, type ExactOptions, type ExactPlayer } from './exact/player';
export { createExpectimaxPlayer, type ExpectimaxPlayer } from './expectimax/player';
