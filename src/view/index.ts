/**
 * Draws any game of 2048 in a web page, with no framework and no stylesheet. Start with {@link mountBoard}.
 *
 * @see [Build a game](../../docs/build-a-game.md)
 * @module tilemerge/view
 */
export type { BoardOptions, MountedBoard } from './api';
export { mountBoard } from './mount';
