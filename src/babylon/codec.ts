import type { Codec } from '../core/saves/savable-game';
import { refuse } from '../core/validation/checks';
import { decodeMove, type BabylonMove } from './moves';
import { formatStacks, parseStacks } from './notation';
import { countTiles } from './stack';
import { checkState, turnOf, type BabylonState } from './state';

function encodeState(given: BabylonState): string {
  const state = checkState(given);
  // A save holds the position alone, so a turn that was edited by hand would be lost without a word.
  const turn = turnOf(state.stacks);
  if (state.turn !== turn)
    refuse('invalid-state', 'state.turn', `${turn}, which is (tiles - stacks) mod 2`, state.turn);
  return formatStacks(state);
}

export const codec: Codec<BabylonState, BabylonMove> = /* @__PURE__ */ Object.freeze({
  encodeState,
  decodeState: parseStacks,
  decodeMove,
  size: (state: BabylonState) => countTiles(checkState(state).stacks),
});
