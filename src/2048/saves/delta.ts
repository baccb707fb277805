import { refuse, within } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Game2048 } from '../api';
import { rulesInPlaceOf, plainRulesOf, type GameOfOptions } from '../game-cache';
import { toGrid } from '../rules/board';
import type { Direction } from '../geometry/grid';
import { isDirection } from '../rules/plain-rules';
import { checkState, type State2048 } from '../rules/state';
import { readPowerUp, type PowerUp, type PowerUpState } from '../variants/power-up-moves';
import { powerUpsOf } from '../variants/power-up-rules';
import type { PowerUpGame } from '../variants/power-ups';
import { powerUpWithDelta, undoPowerUp } from './power-up-delta';
import { isSlideDelta, slideWithDelta, undoSlide } from './slide-delta';

/**
 * The data that is needed to undo one move. It is frozen plain JSON, and its fields are private.
 *
 * @since 0.1.0
 */
export type MoveDelta = readonly unknown[];

/**
 * {@link playWithDelta} for a game with power-ups or a geometry.
 *
 * @param game - The game.
 * @param state - The state.
 * @param move - A direction or a power-up.
 * @throws What `game.play` throws, and `invalid-option` for an invalid game or a copy with a replaced function.
 * @example
 * ```ts
 * import { create2048, playWithDelta, withPowerUps } from 'tilemerge/2048';
 *
 * const game = withPowerUps(create2048(), { remove: 1 });
 * playWithDelta(game, game.start(1), game.legalMoves(game.start(1)).at(-1)!).state.powerUps.remove; // => 0
 * ```
 * @since 0.2.0
 */
export function playWithDelta<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  state: NoInfer<State>,
  move: NoInfer<Move>,
): {
  /** What `game.play` gives. */
  readonly state: State;
  /** `null` if the move changed nothing. */
  readonly delta: MoveDelta | null;
};
/**
 * Plays a move, and also returns the delta that {@link undoDelta} needs to undo it. On a large board, keeping deltas
 * takes much less memory than keeping states.
 *
 * @param game - The game.
 * @param state - The state.
 * @param direction - The move.
 * @throws What `game.play` throws, and `invalid-option` for an invalid game or a copy with a replaced function.
 * @example
 * ```ts
 * import { create2048, playWithDelta } from 'tilemerge/2048';
 *
 * const game = create2048();
 * playWithDelta(game, game.start(1), 'left').state; // => game.play(game.start(1), 'left')
 * ```
 * @see [Deltas](../../../docs/undo-and-saves.md#deltas)
 * @since 0.1.0
 */
export function playWithDelta(
  game: Game2048,
  state: State2048,
  direction: Direction,
): {
  /** What `game.play` gives. */
  readonly state: State2048;
  /** `null` if the move changed nothing. */
  readonly delta: MoveDelta | null;
};
export function playWithDelta(
  game: GameOfOptions,
  state: State2048,
  move: unknown,
): { state: State2048; delta: MoveDelta | null } {
  const rules = rulesInPlaceOf(game, 'a delta', 'undo with withHistory');
  if (!isDirection(rules, move))
    return powerUpWithDelta(game as PowerUpGame<string>, state as PowerUpState, move as PowerUp);
  const { state: next, delta } = slideWithDelta(rules, state, move);
  return { state: powerUpsOf(game).carry(state, next), delta };
}

/**
 * {@link undoDelta} for a game with power-ups or a geometry.
 *
 * @param game - The game.
 * @param state - The state that the move led to.
 * @param delta - What {@link playWithDelta} gave for that move.
 * @throws `invalid-state` for an invalid state or a delta that does not lead to it, `invalid-option` for an invalid
 * game.
 * @example
 * ```ts
 * import { create2048, playWithDelta, undoDelta, withPowerUps } from 'tilemerge/2048';
 *
 * const game = withPowerUps(create2048(), { remove: 1 });
 * const { state, delta } = playWithDelta(game, game.start(1), game.legalMoves(game.start(1)).at(-1)!);
 * undoDelta(game, state, delta); // => game.start(1)
 * ```
 * @since 0.2.0
 */
export function undoDelta<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  state: NoInfer<State>,
  delta: MoveDelta | null,
): State;
/**
 * Takes a move back exactly, under any rules: board, score, win, generator and the spawn policy's memory.
 *
 * @param game - The game.
 * @param state - The state that the move led to.
 * @param delta - What {@link playWithDelta} gave for that move. With `null`, the result is `state`.
 * @throws `invalid-state` for an invalid state or a delta that does not lead to it, `invalid-option` for an invalid
 * game.
 * @example
 * ```ts
 * import { create2048, playWithDelta, undoDelta } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const { state, delta } = playWithDelta(game, game.start(1), 'left');
 * undoDelta(game, state, delta); // => game.start(1)
 * ```
 * @since 0.1.0
 */
export function undoDelta(game: Game2048, state: State2048, delta: MoveDelta | null): State2048;
export function undoDelta(game: GameOfOptions, state: State2048, delta: MoveDelta | null): State2048 {
  // Every delta was made by the options, so a copy of the game takes it back as the original does.
  const rules = plainRulesOf(game);
  const grid = toGrid(checkState(state).board, rules);
  if (delta === null) return state;
  const { addsMoves, carry } = powerUpsOf(game);
  const isPowerUp = addsMoves && Array.isArray(delta) && readPowerUp(delta[0]) !== undefined;
  if (!isPowerUp && !isSlideDelta(delta)) refuse('invalid-state', 'delta', 'what playWithDelta returned', delta);

  const before = within('the delta does not belong to this state', 'invalid-state', () => {
    const undone = isPowerUp
      ? undoPowerUp(rules, game as PowerUpGame<string>, state as PowerUpState, delta)
      : undoSlide(rules, grid, state, delta);
    if (!undone) throw new TilemergeError('invalid-state', 'its move leads elsewhere. Undo the latest move first');
    return undone;
  });
  return isPowerUp ? before : carry(state, before);
}
