// The engine's functions that the innermost loops of a search call. The build puts the engine in a file of its own, and
// V8 checks an imported name at every call, which would cost a search a tenth of its speed. It does not check these.
import * as lineCache from '../../2048/engine/line-cache';
import * as packedBoard from '../../2048/engine/packed-board';

export const keyOf = lineCache.keyOf;
export const countEmpty = packedBoard.countEmpty;
export const emptyCells = packedBoard.emptyCells;
export const flipBlocks = packedBoard.flipBlocks;
export const leftColumns = packedBoard.leftColumns;
export const rightColumns = packedBoard.rightColumns;
export const slidHalf = packedBoard.slidHalf;
