/**
 * Minimax for any game of two players: solve it, ask who wins, or choose a move within a budget. Also expectimax,
 * for games of one player against chance.
 *
 * @module tilemerge/search
 */
export { analyze, analyzeAsync, type Analysis, type MoveAnalysis } from './minimax/analyze';
export { expectimax, expectimaxAsync, type ExpectimaxOptions, type ExpectimaxResult } from './expectimax/expectimax';
export type { ExpectimaxBudget } from './expectimax/limits';
export { perft } from './minimax/perft';
export type { SolveOptions } from './minimax/problem';
export { search, searchAsync, type SearchOptions, type SearchResult } from './minimax/search';
export { solve, solveAsync, type GameResult, type Solution } from './minimax/solve';
export { createTable, type TableOptions, type TranspositionTable } from './table/table';
export type { AsyncOptions, SearchProgress, SolveProgress, StopSignal } from './task';
export { whoWins, whoWinsAsync, type WhoWinsResult } from './minimax/who-wins';
