import { isReplaced } from '../contracts/capabilities';
import { refuseLapsed } from '../contracts/copies';
import type { Game } from '../contracts/game';
import type { GameLike } from '../contracts/game-like';
import { whyIllegal } from '../contracts/legality';
import { checkInteger, checkMethods, checkOptions, refuse } from '../validation/checks';
import { withoutDraft } from '../validation/drafts';
import { TilemergeError } from '../validation/errors';
import { sameData } from '../validation/json';
import { own } from '../validation/own';
import { show } from '../validation/show';
import { dropOldest, emptyPile, pop, push } from './pile';
import { checkEntry, checkTimeline, type GameHistory, type Timeline } from './timeline';
import { replayOf } from './to-replay';
import type { Undoable, UndoableWithStep } from './undoable';

/**
 * The options of {@link withHistory}.
 *
 * @since 0.1.0
 */
export interface HistoryOptions {
  /** How many moves can be taken back; older ones are forgotten. By default there is no limit. */
  readonly limit?: number;
}

/**
 * Adds undo and redo to a game that has a `step` function, such as 2048. The result has a `step` too.
 *
 * @param game - The game.
 * @param options - The depth limit.
 * @throws `invalid-option` for an invalid game or option.
 * @example
 * ```ts
 * import { withHistory } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const undoable = withHistory(game, { limit: 100 });
 * const history = undoable.play(undoable.start(game.start(1)), 'left');
 * undoable.undo(history).present; // => game.start(1)
 * ```
 * @since 0.1.0
 */
export function withHistory<State, Move, Step extends Readonly<Record<'state', State>>>(
  game: Game<State, Move> & Readonly<Record<'step', (state: State, move: Move) => Step>>,
  options?: HistoryOptions,
): UndoableWithStep<State, Move, Step>;
/**
 * Adds undo and redo to any game. A move costs the same however long the history is.
 *
 * @param game - The game.
 * @param options - The depth limit.
 * @throws `invalid-option` for an invalid game or option.
 * @example
 * ```ts
 * import { withHistory } from 'tilemerge';
 *
 * const counter = withHistory({ legalMoves: () => [1, 2], play: (total: number, add: number) => total + add });
 * counter.undo([1, 2].reduce(counter.play, counter.start(0))).present; // => 1
 * ```
 * @see [Undo and saves](../../../docs/undo-and-saves.md#history)
 * @since 0.1.0
 */
export function withHistory<State, Move>(game: GameLike<State, Move>, options?: HistoryOptions): Undoable<State, Move>;
export function withHistory<State, Move>(
  game: Game<State, Move> & { step?(state: State, move: Move): { state: State } },
  options: HistoryOptions = {},
): Undoable<State, Move> {
  checkMethods('game', game, ['legalMoves', 'play']);
  checkOptions(options, ['limit']);
  const { limit = Infinity } = options;
  if (limit !== Infinity) checkInteger('limit', limit, 0);

  // It is for `play` to turn down a move, but a built-in one knows nothing of what a copy has forbidden.
  const forbidsMore = isReplaced(game, 'legalMoves') || isReplaced(game, 'whyIllegal');
  const whyForbidden = (state: State, move: Move): string | null =>
    forbidsMore ? whyIllegal(game, state, move) : null;

  /** Frozen parts are trusted: walking them all would make a move cost more as the history grows. */
  function open(history: GameHistory<State>): Timeline<State, Move> {
    return own(withoutDraft(checkTimeline<State, Move>(history)), 'trust-frozen');
  }

  function record(
    history: GameHistory<State>,
    timeline: Timeline<State, Move>,
    move: Move,
    next: State,
  ): GameHistory<State> {
    if (sameData(next, timeline.present)) return history;
    let past = push(timeline.past, Object.freeze({ state: timeline.present, move: own(withoutDraft(move)) }));
    while (past.size > limit) past = dropOldest(past);
    const future = timeline.future.size > 0 ? emptyPile() : timeline.future;
    return Object.freeze({ ...timeline, present: own(withoutDraft(next), 'trust-frozen'), past, future });
  }

  function travel(history: GameHistory<State>, from: 'past' | 'future', to: 'past' | 'future'): GameHistory<State> {
    if (checkTimeline(history)[from].size === 0) return history;
    const timeline = open(history);
    const [entry, rest] = pop(timeline[from]);
    const { state, move } = checkEntry(entry);
    const passed = push(timeline[to], Object.freeze({ state: timeline.present, move }));
    return Object.freeze({ ...timeline, present: state, [from]: rest, [to]: passed });
  }

  function checkState(state: State): State {
    if (state === undefined) refuse('invalid-state', 'state', 'a state of the game', state);
    return own(withoutDraft(state));
  }

  const undoable: Undoable<State, Move> = {
    start: (state) => Object.freeze({ present: checkState(state), past: emptyPile(), future: emptyPile() }),
    legalMoves: (history) => game.legalMoves(checkTimeline(history).present),
    whyIllegal: (history, move) => whyIllegal(game, checkTimeline(history).present, move),
    play(history, move) {
      const timeline = open(history);
      const next = game.play(timeline.present, move);
      return whyForbidden(timeline.present, move) === null ? record(history, timeline, move, next) : history;
    },
    undo: (history) => travel(history, 'past', 'future'),
    redo: (history) => travel(history, 'future', 'past'),
    jump(history, moves) {
      if (!Number.isInteger(moves) && moves !== Infinity && moves !== -Infinity)
        refuse('invalid-option', 'moves', 'a whole number or ±Infinity', moves);
      const [from, to] = moves < 0 ? (['past', 'future'] as const) : (['future', 'past'] as const);
      for (let left = Math.min(Math.abs(moves), checkTimeline(history)[from].size); left > 0; left--)
        history = travel(history, from, to);
      return history;
    },
    count(history) {
      const { past, future } = checkTimeline(history);
      return Object.freeze({ past: past.size, future: future.size });
    },
    toReplay: (history) => replayOf(game, open(history)),
    canUndo: (history) => checkTimeline(history).past.size > 0,
    canRedo: (history) => checkTimeline(history).future.size > 0,
    nextMove(history) {
      const { future } = checkTimeline<State, Move>(history);
      return future.size === 0 ? null : own(withoutDraft(checkEntry(pop(future)[0]).move));
    },
    amend(history, state) {
      const timeline = open(history);
      const present = checkState(state);
      if (sameData(present, timeline.present)) return history;
      return Object.freeze({ ...timeline, present, future: emptyPile() });
    },
  };

  function step(history: GameHistory<State>, move: Move): { state: GameHistory<State> } {
    refuseLapsed('game', game, 'step');
    const timeline = open(history);
    const events = game.step!(timeline.present, move);
    const state = record(history, timeline, move, events.state);
    const reason = state === history ? null : whyForbidden(timeline.present, move);
    if (reason !== null) throw new TilemergeError('illegal-move', `cannot play ${show(move)}: ${reason}`);
    return Object.freeze({ ...events, state });
  }

  return Object.freeze(typeof game.step === 'function' ? { ...undoable, step } : undoable);
}
