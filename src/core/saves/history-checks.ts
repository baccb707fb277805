// What a saved history must keep to. Saving checks it too, so that no text is handed out that cannot be loaded.
import { whyIllegal } from '../contracts/legality';
import { TilemergeError, type ErrorCode } from '../validation/errors';
import { sameData } from '../validation/json';
import { isPlain, MAX_DEPTH } from '../validation/own';
import { show } from '../validation/show';
import { checkPartCount, MAX_PARTS } from '../validation/text';
import type { SavableGame } from './savable-game';

/** A short text may stand for a large state, so the limit on the text alone does not bound the memory. */
export function createSizeCheck(): (stateOrMove: unknown) => void {
  let containers = 0;
  // The count is checked as it grows, because counting a state that contains itself in two places would never end.
  function count(value: unknown, depth: number): void {
    if (depth > 0 && (!isPlain(value) || depth > MAX_DEPTH)) return;
    if (++containers > MAX_PARTS) checkPartCount('a history', containers);
    const items: unknown[] = Array.isArray(value) ? value : isPlain(value) ? Object.values(value) : [];
    for (let index = 0; index < items.length; index++) count(items[index], depth + 1);
  }
  return (value) => count(value, 0);
}

function leadsTo<State, Move>(game: SavableGame<State, Move>, state: State, move: Move, next: State): boolean {
  try {
    const played = game.play(state, move);
    return !sameData(played, state) && sameData(game.codec.encodeState(played), game.codec.encodeState(next));
  } catch {
    return false;
  }
}

/**
 * The next state cannot be required to follow from its move, since `amend` may have replaced it. But where it does
 * follow, the move stands: a history also records moves that a game's `play` takes without listing them.
 */
export function checkMoves<State, Move>(
  game: SavableGame<State, Move>,
  states: readonly State[],
  moves: readonly Move[],
  code: ErrorCode,
): void {
  moves.forEach((move, index) => {
    const state = states[index] as State;
    const reason = whyIllegal(game, state, move);
    if (reason === null || leadsTo(game, state, move, states[index + 1] as State)) return;
    throw new TilemergeError(code, `move ${index + 1}, ${show(move)}, is illegal: ${reason}`);
  });
}
