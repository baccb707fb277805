/**
 * 2048 on a board of any size, with your own merge rules and spawn policies. Start with {@link create2048}.
 *
 * @module tilemerge/2048
 */
export type { Game2048 } from './api';
export type { Board, Cell, Size, Tile } from './rules/board';
export { playWithDelta, undoDelta, type MoveDelta } from './saves/delta';
export type { Direction } from './rules/direction';
export type { Slide, SlideEvents, Step, TileMerge, TileSlide } from './events/events';
export { create2048 } from './game';
export { cappedMerge, classicMerge, fibonacciMerge } from './strategies/merge-rules';
export { formatBoard, parseBoard } from './notation';
export type { Options2048, Rules2048 } from './options';
export { presets } from './strategies/presets';
export { rebuild2048 } from './saves/rebuild';
export type { MergeRule } from './rules/slide-line';
export type { SpawnCapabilities, SpawnContext, SpawnOutcome, SpawnPolicy } from './rules/spawn';
export { edgeSpawn, scriptedSpawn, weightedSpawn } from './strategies/spawn-policies';
export type { FromBoardOptions } from './rules/start';
export type { State2048, View2048 } from './rules/state';
export { moveTiles, trackTiles, type TrackedTile, type TrackedTiles } from './events/tracking';
