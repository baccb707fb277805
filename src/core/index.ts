/**
 * What every game shares: the interfaces that a game implements, the error type, undo and redo, saves, replays and
 * random numbers.
 *
 * @see [Undo and saves](../../docs/undo-and-saves.md)
 * @module tilemerge
 */
export type { Capabilities } from './contracts/capabilities';
export type { ChanceGame, Outcome } from './contracts/chance-game';
export type { Game } from './contracts/game';
export type { GameLike } from './contracts/game-like';
export type { RefereeAdapter, RefereedGame } from './contracts/refereed-game';
export type { Strategy } from './contracts/strategy';
export type { MultiplayerGame } from './contracts/multiplayer-game';
export type { CompactForm, TwoPlayerGame } from './contracts/two-player-game';
export { withHistory, type HistoryOptions } from './history/history';
export type { GameHistory } from './history/timeline';
export type { Undoable, UndoableWithStep } from './history/undoable';
export { drawFrom } from './random/draws';
export { randomSeed, type Seed } from './random/seed';
export type { Random, RandomSource } from './random/source';
export { defaultRandomSource } from './random/xoroshiro';
export type { GameDescription } from './saves/description';
export { loadHistory, saveHistory } from './saves/history-save';
export {
  loadReplay,
  playReplay,
  saveReplay,
  type LoadedReplay,
  type Replay,
  type ReplayOptions,
} from './replays/replay';
export { decodeReplay, encodeReplay, type DecodedReplay, type SeededReplay } from './replays/code';
export type { Codec, SavableGame } from './saves/savable-game';
export { describeSave, type SaveDescription } from './saves/save';
export { TilemergeError, type ErrorCode } from './validation/errors';
export type { Json } from './validation/json';
