import type { Game } from '../contracts/game';
import type { Replay } from '../replays/replay';
import type { GameHistory } from './timeline';

/**
 * A game with undo and redo, from {@link withHistory}. It is itself a {@link Game}, whose states are histories.
 *
 * @since 0.1.0
 */
export interface Undoable<State, Move> extends Game<GameHistory<State>, Move> {
  /**
   * Starts a history at a state.
   *
   * @param state - A state of the game.
   * @throws `invalid-state` if `state` is missing.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * withHistory(game).start(game.start(1)).present; // => game.start(1)
   * ```
   */
  start(state: State): GameHistory<State>;
  /**
   * The legal moves of the present state.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * const undoable = withHistory(game);
   * undoable.legalMoves(undoable.start(game.start())).length; // => 132
   * ```
   */
  legalMoves(history: GameHistory<State>): readonly Move[];
  /**
   * Plays a move and clears what could be redone. A move that changes nothing gives the same history, and so does one
   * that a copy of a built-in game forbids.
   *
   * @param history - The history.
   * @param move - A move of the game.
   * @throws `invalid-state` if `history` is not one, and whatever the game's `play` throws.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const undoable = withHistory(game);
   * const history = undoable.start(game.fromBoard([[2, 2], [0, 0]]));
   * undoable.play(history, 'left').present.score; // => 4
   * ```
   */
  play(history: GameHistory<State>, move: Move): GameHistory<State>;
  /**
   * Takes the last move back, with everything that it changed. With nothing to undo it gives the same history.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * const history = undoable.play(undoable.start(game.start(1)), 'left');
   * undoable.undo(history).present; // => game.start(1)
   * ```
   */
  undo(history: GameHistory<State>): GameHistory<State>;
  /**
   * Plays the last undone move again. With nothing to redo it gives the same history.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * const history = undoable.play(undoable.start(game.start(1)), 'left');
   * undoable.redo(undoable.undo(history)).present; // => history.present
   * ```
   */
  redo(history: GameHistory<State>): GameHistory<State>;
  /**
   * Undoes or redoes several moves at once. It stops at either end.
   *
   * @param history - The history.
   * @param moves - How many to redo, or below 0 how many to undo. `-Infinity` goes to the oldest state.
   * @throws `invalid-state` if `history` is not one, `invalid-option` if `moves` is no whole number.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * const history = (['left', 'up', 'right'] as const).reduce(undoable.play, undoable.start(game.start(1)));
   * undoable.jump(history, -3).present; // => game.start(1)
   * ```
   * @since 0.3.0
   */
  jump(history: GameHistory<State>, moves: number): GameHistory<State>;
  /**
   * How many moves can be undone, as `past`, and how many redone, as `future`.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * const history = (['left', 'up', 'right'] as const).reduce(undoable.play, undoable.start(game.start(1)));
   * undoable.count(undoable.undo(history)); // => { past: 2, future: 1 }
   * ```
   * @since 0.3.0
   */
  count(history: GameHistory<State>): Readonly<Record<'past' | 'future', number>>;
  /**
   * The replay from the oldest state that is kept to the present. It plays the moves through, to make sure that they
   * lead there.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one, or was amended into a state that its moves do not give. An
   * amendment by `keepPlaying` is part of a replay.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * const history = (['left', 'up', 'right'] as const).reduce(undoable.play, undoable.start(game.start(1)));
   * undoable.toReplay(history); // => { start: game.start(1), moves: ['left', 'up', 'right'] }
   * ```
   * @since 0.3.0
   */
  toReplay(history: GameHistory<State>): Replay<State, Move>;
  /**
   * Whether there is a move to take back.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * undoable.canUndo(undoable.start(game.start())); // => false
   * ```
   */
  canUndo(history: GameHistory<State>): boolean;
  /**
   * Whether there is an undone move to play again.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048();
   * const undoable = withHistory(game);
   * undoable.canRedo(undoable.start(game.start())); // => false
   * ```
   */
  canRedo(history: GameHistory<State>): boolean;
  /**
   * The move that `redo` would play, or `null`. Give it to the game's `step` to animate a redo, or an undo backwards.
   *
   * @param history - The history.
   * @throws `invalid-state` if `history` is not one.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { createBabylon } from 'tilemerge/babylon';
   *
   * const game = createBabylon();
   * const undoable = withHistory(game);
   * const history = undoable.play(undoable.start(game.start()), { from: 0, onto: 1 });
   * undoable.nextMove(undoable.undo(history)); // => { from: 0, onto: 1 }
   * ```
   */
  nextMove(history: GameHistory<State>): Move | null;
  /**
   * Replaces the present state without adding an undo step. Use it for a change that is not a move, such as
   * `keepPlaying`. Like a move, it clears what could be redone.
   *
   * @param history - The history.
   * @param state - The new present.
   * @throws `invalid-state` if `history` is not one or `state` is missing.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2, afterWin: 'stop' });
   * const undoable = withHistory(game);
   * const won = undoable.start(game.fromBoard([[2048, 0], [0, 0]]));
   * undoable.amend(won, game.keepPlaying(won.present)).present.over; // => false
   * ```
   */
  amend(history: GameHistory<State>, state: State): GameHistory<State>;
}

/**
 * What {@link withHistory} gives for a game that has `step`, as 2048 does.
 *
 * @typeParam Step - What the game's `step` returns.
 * @since 0.1.0
 */
export interface UndoableWithStep<State, Move, Step> extends Undoable<State, Move> {
  /**
   * Like `play`, with the events of the game's own `step`. The result's `state` is the new history.
   *
   * @param history - The history.
   * @param move - A move of the game.
   * @throws `invalid-state` if `history` is not one, and whatever the game's `step` throws. For a copy of a built-in
   * game: `illegal-move` for a move that it forbids, and `invalid-option` if it has replaced `play` but not `step`.
   * @example
   * ```ts
   * import { withHistory } from 'tilemerge';
   * import { create2048 } from 'tilemerge/2048';
   *
   * const game = create2048({ size: 2 });
   * const undoable = withHistory(game);
   * const { state: history, merges } = undoable.step(undoable.start(game.fromBoard([[2, 2], [0, 0]])), 'left');
   * [merges.length, undoable.canUndo(history)]; // => [1, true]
   * ```
   */
  step(history: GameHistory<State>, move: Move): Omit<Step, 'state'> & Readonly<Record<'state', GameHistory<State>>>;
}
