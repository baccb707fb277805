/**
 * 2048 on a board of any size, with variants such as Threes, and with rules of your own. Start with {@link create2048}.
 *
 * @see [The guide to 2048](../../docs/2048.md)
 * @module tilemerge/2048
 */
export type { Game2048 } from './api';
export type { Slide, SlideEvents, TileChange, TileMerge, TileSlide } from './events/events';
export type { RevealedTile, Step } from './events/step';
export { moveTiles, trackTiles, type TrackedTile, type TrackedTiles } from './events/tracking';
export { create2048 } from './game';
export type { Geometry } from './geometry/geometry';
export type { Direction } from './geometry/grid';
export type { Line } from './geometry/lines';
export {
  cube,
  diagonalGrid,
  hexagon,
  type CubeDirection,
  type DiagonalDirection,
  type HexagonDirection,
} from './geometry/shapes';
export { formatBoard, parseBoard, type ParseBoardOptions } from './notation/board-text';
export type { Options2048, Rules2048 } from './options';
export { WALL, type Board, type Cell, type Size, type Tile } from './rules/board';
export type { FromBoardOptions } from './rules/start';
export type { State2048, View2048 } from './rules/state';
export type { FromViewOptions } from './rules/view';
export { playWithDelta, undoDelta, type MoveDelta } from './saves/delta';
export { rebuild2048 } from './saves/rebuild';
export type { BagBonus, BagMemory } from './strategies/bag-memories';
export { bagSpawn, type BagOptions } from './strategies/bag-spawn';
export type {
  EffectRule,
  Goal,
  LineSlide,
  MergeRule,
  ScoreRule,
  SlideRule,
  Spawn,
  SpawnCapabilities,
  SpawnContext,
  SpawnOutcome,
  SpawnPolicy,
} from './strategies/contracts';
export { cappedMerge, classicMerge, fibonacciMerge, threesMerge } from './strategies/merge-rules';
export { presets } from './strategies/presets';
export { mergeScore, scoreGoal, threesScore } from './strategies/score-rules';
export { fullSlide, oneStepSlide, tripleSlide } from './strategies/slide-rules';
export { edgeSpawn, scriptedSpawn, weightedSpawn } from './strategies/spawn-policies';
export { asDuel } from './variants/duel';
export type { Duel, DuelState, DuelView } from './variants/duel-api';
export type { VariantDescription } from './variants/description';
export { editState, type StateDraft } from './variants/edit';
export type { PowerUp, PowerUps, PowerUpState } from './variants/power-up-moves';
export { withPowerUps, type PowerUpGame } from './variants/power-ups';
