import { current, Immer } from 'immer';
import { checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { own } from '../../core/validation/own';
import type { Game2048 } from '../api';
import { rulesInPlaceOf } from '../game-cache';
import { toBoard, toGrid } from '../rules/board';
import { checkState, isWin, restoreState, type State2048 } from '../rules/state';
import { powerUpsOf } from './power-up-rules';

/**
 * The parts of a state that {@link editState} lets a recipe change.
 *
 * @since 0.2.0
 */
export interface StateDraft {
  /** The tiles, as `board[row][column]`. The walls have to stay where they are. */
  board: number[][];
  /** The score. Under a rule that scores the board it follows from the tiles instead. */
  score: number;
}

/** As in immer, a recipe may return the new value. What a one-line assignment returns is ignored. */
function applyRecipe(parts: StateDraft, recipe: (draft: StateDraft) => unknown): StateDraft {
  // By default immer would freeze the caller's own arrays, once the recipe has put them in the draft.
  return new Immer({ autoFreeze: false }).produce(parts, (draft) => {
    const result = recipe(draft);
    if (result instanceof Promise) refuse('invalid-option', 'the result of recipe', 'ready at once', result);
    if (!isRecord(result) || result === draft) return undefined;
    if (current(draft) !== parts)
      refuse('invalid-option', 'the result of a recipe that changes its draft', 'nothing', result);
    return result as unknown as StateDraft;
  });
}

/**
 * Changes the board or the score of a game in progress, with an immer recipe. The generator, the spawn policy's memory,
 * `keepPlaying`, `movesLeft` and any power-ups stay as they are. `won` and `over` are computed again, except that a
 * game stays won once the player has chosen to keep playing.
 *
 * @param game - The game.
 * @param state - The state. It is left as it was, and given back if the recipe changes nothing.
 * @param recipe - Changes the draft, or returns a new `{ board, score }`.
 * @throws `invalid-state` for an invalid state or a wrong board or score in the draft, `invalid-option` for an invalid
 * game or recipe, `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import { create2048, editState } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 2 });
 * const lost = game.fromBoard([[2, 4], [4, 2]], { seed: 7 });
 * const freed = editState(game, lost, (draft) => {
 *   draft.board[0]![0] = 0;
 * });
 * [freed.over, freed.random]; // => [false, lost.random]
 * ```
 * @see [Editing a game in progress](../../../docs/variants.md#editing-a-game-in-progress)
 * @since 0.2.0
 */
export function editState<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  state: NoInfer<State>,
  recipe: (draft: StateDraft) => void,
): State {
  const rules = rulesInPlaceOf(game, 'editState', 'make the new state yourself');
  if (typeof recipe !== 'function') refuse('invalid-option', 'recipe', 'a function', recipe);
  const parts: StateDraft = { board: toGrid(checkState(state).board, rules), score: state.score };
  const changed = applyRecipe(parts, recipe);
  if (changed === parts) return state;
  checkOptions(changed, ['board', 'score'], 'the draft');

  // A win that did not rest on the board is not for an edit to undo.
  const won = state.won && (state.keepPlaying || !isWin(rules, state.board, state.score));
  const board = toBoard(toGrid(changed.board, rules), state.board);
  const restored = restoreState(rules, { ...state, board, score: changed.score, won });
  return own({ ...state, ...powerUpsOf(game).carry(state, restored) }, 'trust-frozen');
}
