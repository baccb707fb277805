import { declare } from '../core/contracts/capabilities';
import { openSave, parseSave, saveState } from '../core/saves/save';
import type { BabylonGame } from './api';
import { codec } from './codec';
import { compactForms, withPromises } from './compact/forms';
import { symmetricKey } from './compact/grouped';
import { canMove, legalMoves, play, whyIllegal, winnerAtEnd } from './moves';
import { formatStacks, parseStacks } from './notation';
import { resolveOptions, type BabylonOptions } from './options';
import { createAdapter } from './referee-adapter';
import { stackOf } from './stack';
import { checkState, stateOf, type BabylonState } from './state';

/**
 * Makes a game of Babylon, Bruno Faidutti's game of piling stacks. A player with no move loses.
 *
 * @param options - The tiles, the merge rule, and `misere`.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` past 1,000 tiles.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ tiles: { R: 2, B: 1 } });
 * const state = game.play(game.start(), { from: 0, onto: 1 });
 * [game.format(state), game.winner(state)]; // => ['RR B', 0]
 * ```
 * @see [The guide to Babylon](../../docs/babylon.md)
 * @since 0.1.0
 */
export function createBabylon(options: BabylonOptions = {}): BabylonGame {
  const { options: resolved, description } = resolveOptions(options);
  const { tiles, mergeRule, misere } = resolved;
  const start = stateOf(
    Object.entries(tiles).flatMap(([color, count]) => Array.from({ length: count }, () => stackOf([color]))),
  );

  const promisingRule = withPromises(mergeRule);
  const compactForm = compactForms(promisingRule, (turn) => 1 - 2 * winnerAtEnd(turn, misere));

  function winner(given: BabylonState): 0 | 1 | null {
    const state = checkState(given);
    return canMove(mergeRule, state) ? null : winnerAtEnd(state.turn, misere);
  }

  const game: BabylonGame = {
    options: resolved,
    description,
    codec,
    start: () => start,
    play: (state, move) => play(mergeRule, checkState(state), move),
    legalMoves: (state) => legalMoves(mergeRule, checkState(state)),
    whyIllegal: (state, move) => whyIllegal(mergeRule, checkState(state), move),
    isOver: (state) => winner(state) !== null,
    winner,
    turn: (state) => checkState(state).turn,
    payoff(state) {
      const player = winner(state);
      return player === null ? 0 : 1 - 2 * player;
    },
    key: (state) => `${game.format(state)}/${state.turn}`,
    compact(root) {
      const { compact, legalMoves, play, turn, payoff } = game;
      return { ...compactForm(checkState(root)), madeFor: { compact, legalMoves, play, turn, payoff } };
    },
    parse: parseStacks,
    format: (state) => formatStacks(checkState(state)),
    save: (state) => saveState(description, codec, state),
    load: (text) => openSave(description, 'state', parseSave(text), (save) => codec.decodeState(save.state)),
    forReferee: () => createAdapter(game),
  };
  // Not enumerable, so that a copy has them only if it names them, and thereby vouches for them.
  const promises = {
    maxPayoff: { value: 1 },
    symmetricKey: { value: (state: BabylonState) => symmetricKey(promisingRule, checkState(state)) },
  };
  return Object.freeze(Object.defineProperties({ ...declare(game) }, promises));
}
