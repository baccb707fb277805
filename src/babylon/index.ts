/**
 * Babylon, in which two players take turns to put one stack on another of the same height or top colour. Start with
 * {@link createBabylon}.
 *
 * @see [The guide to Babylon](../../docs/babylon.md)
 * @module tilemerge/babylon
 */
export type { BabylonGame } from './api';
export { createBabylon } from './game';
export { sameColor, sameHeight, sameHeightOrColor, type StackMergeRule } from './merge-rules';
export type { BabylonMove } from './moves';
export type { BabylonOptions } from './options';
export { rebuildBabylon } from './rebuild';
export type { Stack } from './stack';
export type { BabylonState } from './state';
