import { emptyPile, push, type Pile } from '../history/pile';
import { checkTimeline, entriesOf, type Entry, type GameHistory, type Timeline } from '../history/timeline';
import { refuse } from '../validation/checks';
import { own } from '../validation/own';
import { checkTextLength } from '../validation/text';
import { descriptionOf } from './description';
import { checkMoves, createSizeCheck } from './history-checks';
import { encodeMove, encodeWhole } from './round-trip';
import { checkSavable, type SavableGame } from './savable-game';
import { decodeList, openSave, parseSave, writeSave } from './save';

/**
 * Writes a history, with everything that can be undone and redone, as JSON text.
 *
 * @param game - The game itself, not the result of `withHistory`.
 * @param history - The history.
 * @throws `invalid-option` if the game cannot be saved, `invalid-state` for an invalid history or one that would not
 * load as it is, `limit-exceeded` past the limits of {@link loadHistory}.
 * @example
 * ```ts
 * import { describeSave, saveHistory, withHistory } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const text = saveHistory(game, withHistory(game).start(game.start()));
 * describeSave(text).kind; // => 'history'
 * ```
 * @since 0.1.0
 */
export function saveHistory<State, Move>(game: SavableGame<State, Move>, history: GameHistory<State>): string {
  checkSavable(game);
  const timeline = checkTimeline<State, Move>(history);
  const extra = Object.keys(timeline).find((name) => !['present', 'past', 'future'].includes(name));
  if (extra !== undefined) refuse('invalid-state', 'a field of a history', 'one that withHistory made', extra);
  const past = entriesOf(timeline.past);
  const future = entriesOf(timeline.future).reverse();
  const states = [...past, { state: timeline.present }, ...future].map(({ state }) => state);
  let length = 0;
  const encoded = states.map((state) => {
    const data = encodeWhole(game.codec, state);
    // Stops at the limit, long before a history of large boards would fill the memory.
    checkTextLength('a save', (length += JSON.stringify(data).length));
    return data;
  });
  const moves = [...past, ...future].map(({ move }, index) => encodeMove(game, states[index] as State, move));
  [...states, ...moves].forEach(createSizeCheck());
  checkMoves(game, states, moves, 'invalid-state');
  return writeSave(descriptionOf(game), 'history', { present: past.length, moves, states: encoded });
}

/**
 * Reads a history that {@link saveHistory} wrote.
 *
 * @param game - A game with the rules that the history was saved under.
 * @param text - The saved history.
 * @throws `invalid-save` if the text is damaged, holds an illegal move, is another kind of save, belongs to another
 * game or other rules, or comes from a newer release; `limit-exceeded` past 64 MiB or 12 million parts;
 * `invalid-option` if the game cannot be saved.
 * @example
 * ```ts
 * import { loadHistory, saveHistory, withHistory } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const undoable = withHistory(game);
 * const text = saveHistory(game, undoable.play(undoable.start(game.start(1)), 'left'));
 * undoable.undo(loadHistory(game, text)).present; // => game.start(1)
 * ```
 * @since 0.1.0
 */
export function loadHistory<State, Move>(game: SavableGame<State, Move>, text: string): GameHistory<State> {
  checkSavable(game);
  return openSave(descriptionOf(game), 'history', parseSave(text), (save): Timeline<State, Move> => {
    const checkSize = createSizeCheck();
    const keep = <Value>(value: Value): Value => {
      checkSize(value);
      return own(value, 'trust-frozen');
    };
    const states = decodeList('state', save.states, (data) => keep(game.codec.decodeState(data)));
    const moves = decodeList('move', save.moves, (data) => keep(game.codec.decodeMove(data)));
    if (states.length !== moves.length + 1) {
      refuse('invalid-save', 'the number of states', `one more than the ${moves.length} moves`, states.length);
    }
    const present = save.present as number;
    if (!Number.isInteger(present) || present < 0 || present > moves.length) {
      refuse('invalid-save', 'present', `a whole number from 0 to ${moves.length}`, present);
    }
    checkMoves(game, states, moves, 'invalid-save');
    const entries = moves.map((move, index) =>
      Object.freeze({ state: states[index < present ? index : index + 1] as State, move }),
    );
    const toPile = (items: Entry<State, Move>[]): Pile<Entry<State, Move>> => items.reduce(push, emptyPile());
    return Object.freeze({
      present: states[present] as State,
      past: toPile(entries.slice(0, present)),
      future: toPile(entries.slice(present).reverse()),
    });
  });
}
