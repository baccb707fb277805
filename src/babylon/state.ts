import { isRecord, refuse } from '../core/validation/checks';
import { own } from '../core/validation/own';
import { checkTileCount, countTiles, isColor, type Stack } from './stack';

/**
 * A game of Babylon at one moment, as frozen plain JSON.
 *
 * @since 0.1.0
 */
export interface BabylonState {
  /** The stacks on the table. A move names them by their place in this list. */
  readonly stacks: readonly Stack[];
  /** Who is to move. Player 0 begins. */
  readonly turn: 0 | 1;
}

/** Each move joins two stacks, so their number tells how many moves were made, and with that whose turn it is. */
export function turnOf(stacks: readonly Stack[]): 0 | 1 {
  return (countTiles(stacks) - stacks.length) % 2 === 0 ? 0 : 1;
}

export function stateOf(stacks: Stack[]): BabylonState {
  return Object.freeze({ stacks: Object.freeze(stacks), turn: turnOf(stacks) });
}

function isStack(stack: unknown): stack is Stack {
  if (!isRecord(stack) || !Array.isArray(stack.tiles)) return false;
  const { height, topColor, tiles } = stack;
  checkTileCount(tiles.length);
  for (let index = 0; index < tiles.length; index++) if (!isColor(tiles[index])) return false;
  return height === tiles.length && height > 0 && topColor === tiles[height - 1];
}

/** Checks a caller's state, and gives it or a copy: frozen all the way down, so that rules and results may share it. */
export function checkState(state: BabylonState): BabylonState {
  if (!isRecord(state) || !Array.isArray(state.stacks) || state.stacks.length === 0) {
    refuse('invalid-state', 'state', 'a Babylon state from start, parse or load', state);
  }
  const { stacks, turn } = state as BabylonState;
  if (turn !== 0 && turn !== 1) refuse('invalid-state', 'state.turn', '0 or 1', turn);
  let frozen = Object.isFrozen(state) && Object.isFrozen(stacks);
  let tileCount = 0;
  for (let index = 0; index < stacks.length; index++) {
    const stack = stacks[index];
    if (!isStack(stack)) {
      refuse(
        'invalid-state',
        `state.stacks[${index}]`,
        'tiles (capital letters) with their height and topColor',
        stack,
      );
    }
    checkTileCount((tileCount += stack.height));
    frozen &&= Object.isFrozen(stack) && Object.isFrozen(stack.tiles);
  }
  // The loop has done the walk of `own` for a state that is frozen already.
  return frozen
    ? state
    : own({ stacks: stacks.map(({ height, topColor, tiles }) => ({ height, topColor, tiles })), turn });
}
