/**
 * Plays and solves games of your own. {@link createBot} makes an opponent with levels for any of them. For two players,
 * {@link solve} finds perfect play, and {@link search} a move within a budget. {@link mcts} and {@link expectimax} also
 * take dice and more players, and {@link solvePuzzle} finds a shortest way through a game for one.
 *
 * @see [The guide to search](../../docs/search.md)
 * @module tilemerge/search
 */
export { analyze, analyzeAsync, type Analysis, type MoveAnalysis } from './minimax/analyze';
export { expectimax, expectimaxAsync, type ExpectimaxOptions } from './expectimax/expectimax';
export type { ExpectimaxResult } from './expectimax/deepen';
export type { ExpectimaxBudget } from './expectimax/limits';
export { createBot, type Bot, type BotOptions } from './bot/bot';
export { mcts, mctsAsync, type MctsOptions, type PlayoutOptions } from './monte-carlo/mcts';
export { createTree, type MctsTree, type TreeOptions } from './monte-carlo/tree';
export type { MctsMove, MctsResult } from './monte-carlo/tree-search';
export { perft } from './minimax/perft';
export type { SolveOptions } from './minimax/problem';
export { search, searchAsync, type SearchResult } from './minimax/search';
export type { SearchOptions } from './minimax/rounds';
export type { AnyGame } from './game/any-game';
export { solvePuzzle, solvePuzzleAsync, type PuzzleOptions, type PuzzleSolution } from './puzzle/solve-puzzle';
export type { RepetitionOptions } from './game/played-states';
export { rankMoves, rankMovesAsync, type MoveRanking, type RankedMove } from './minimax/rank-moves';
export type { GameResult } from './minimax/lines';
export { solve, solveAsync, type Solution } from './minimax/solve';
export { createTable, type TableOptions, type TranspositionTable } from './table/table';
export type { AsyncOptions, SearchProgress, SolveProgress, StopSignal } from './task';
export { whoWins, whoWinsAsync, type WhoWinsResult } from './minimax/who-wins';
