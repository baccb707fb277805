/**
 * What every game shares: the contracts, the error, undo and redo, saves, replays and random numbers.
 *
 * @module tilemerge
 */
export type { ChanceGame, Outcome } from './contracts/chance-game';
export type { GameDescription, Strategy } from './saves/description';
export { TilemergeError, type ErrorCode } from './validation/errors';
export type { Game } from './contracts/game';
export { withHistory, type HistoryOptions } from './history/history';
export { loadHistory, saveHistory } from './saves/history-save';
export type { GameHistory } from './history/timeline';
export type { Json } from './validation/json';
export { drawFrom, type Random, type RandomSource } from './random/source';
export type { RefereeAdapter, RefereedGame } from './contracts/refereed-game';
export { loadReplay, playReplay, saveReplay, type LoadedReplay, type Replay, type ReplayOptions } from './saves/replay';
export { describeSave, type Codec, type SavableGame, type SaveDescription } from './saves/save';
export { randomSeed, type Seed } from './random/seed';
export type { CompactForm, TwoPlayerGame } from './contracts/two-player-game';
export type { Undoable, UndoableWithStep } from './history/undoable';
export { defaultRandomSource } from './random/xoroshiro';
