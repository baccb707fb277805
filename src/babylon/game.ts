import { openSave, parseSave, writeSave } from '../core/saves/save';
import type { BabylonGame } from './api';
import { codec } from './codec';
import { compactForms } from './compact/forms';
import { symmetricKey } from './compact/grouped';
import { canMove, decodeMove, legalMoves, play, whyIllegal } from './moves';
import { formatPosition, parsePosition } from './notation';
import { resolveOptions, type BabylonOptions } from './options';
import { stackOf } from './stack';
import { ownState, stateOf, type BabylonState } from './state';

const RULES = ['legalMoves', 'play', 'turn', 'payoff'] as const;

/**
 * Makes a game of Babylon, Bruno Faidutti's game of piling stacks. A player with no move loses.
 *
 * @param options - The tiles and the merge rule.
 * @throws `invalid-option` for a wrong option, `limit-exceeded` past 1,000 tiles.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ tiles: { R: 2, B: 1 } });
 * const state = game.play(game.start(), { from: 0, onto: 1 });
 * [game.format(state), game.winner(state)]; // => ['RR B', 0]
 * ```
 * @since 0.1.0
 */
export function createBabylon(options: BabylonOptions = {}): BabylonGame {
  const { options: resolved, description } = resolveOptions(options);
  const { tiles, mergeRule } = resolved;
  const start = stateOf(
    Object.entries(tiles).flatMap(([color, count]) => Array.from({ length: count }, () => stackOf([color]))),
  );

  const compactForm = compactForms(mergeRule);

  function winner(given: BabylonState): 0 | 1 | null {
    const state = ownState(given);
    if (canMove(mergeRule, state)) return null;
    return state.turn === 0 ? 1 : 0;
  }

  const game: BabylonGame = {
    options: resolved,
    description,
    codec,
    start: () => start,
    play: (state, move) => play(mergeRule, ownState(state), move),
    legalMoves: (state) => legalMoves(mergeRule, ownState(state)),
    whyIllegal: (state, move) => whyIllegal(mergeRule, ownState(state), move),
    isOver: (state) => winner(state) !== null,
    winner,
    turn: (state) => ownState(state).turn,
    payoff(state) {
      const player = winner(state);
      return player === null ? 0 : 1 - 2 * player;
    },
    key: (state) => `${game.format(state)}/${state.turn}`,
    compact(this: BabylonGame | undefined, root) {
      // A variant such as `{ ...game, payoff }` is another game, which the compact form does not stand for.
      const isVariant = this !== undefined && RULES.some((name) => this[name] !== game[name]);
      return isVariant ? undefined : compactForm(ownState(root));
    },
    parse: parsePosition,
    format: (state) => formatPosition(ownState(state)),
    save: (state) => writeSave(description, 'state', { state: codec.encodeState(state) }),
    load: (text) => openSave(description, 'state', parseSave(text), (save) => codec.decodeState(save.state)),
    forReferee: () => ({
      description,
      players: 2,
      start: game.start,
      legalMoves: game.legalMoves,
      whyIllegal: game.whyIllegal,
      play: game.play,
      isOver: game.isOver,
      work: (moves) => start.stacks.length * moves,
      turn: game.turn,
      view: ownState,
      publicView: ownState,
      decodeMove,
      result: (state) => ({ winner: winner(state) }),
    }),
  };
  // Not enumerable, so that a variant does not inherit promises that it may not keep.
  Object.defineProperties(game, {
    maxPayoff: { value: 1 },
    symmetricKey: { value: (state: BabylonState) => symmetricKey(mergeRule, ownState(state)) },
  });
  return Object.freeze(game);
}
