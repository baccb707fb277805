import type { State2048 } from '../../2048/index';
import type { Past } from '../files/open';
import type { Game } from './setup';

/** A state does not count its moves, but under most rules they follow from what it does count. Otherwise it is 0. */
function movesBefore({ options }: Game, { movesLeft, spawnCount }: State2048): number {
  const { maxMoves, startTiles, spawnsPerMove } = options;
  if (maxMoves !== undefined) return maxMoves - movesLeft!;
  // A game that began on a given board has had no start tiles.
  return spawnsPerMove === undefined ? Math.max(0, spawnCount - startTiles) : 0;
}

/** How many moves a game has behind it when it is opened. */
export function countMoves(game: Game, { oldest, moves }: Past<State2048>): number {
  return movesBefore(game, oldest) + moves;
}
