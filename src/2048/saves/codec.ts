import { isBuiltIn } from '../../core/contracts/strategy';
import type { Codec } from '../../core/saves/savable-game';
import { isRecord, refuse } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';
import { directionOf, type PlainRules } from '../rules/plain-rules';
import { checkFlag, checkParts, checkState, isWin, restoreState, type State2048 } from '../rules/state';
import { MERGE_RULE, SLIDE_RULE } from '../strategies/contracts';

export function createCodec(rules: PlainRules): Codec<State2048, string> {
  const { directions, mergeRule, slideRule } = rules;
  // Under the built-in rules a tile never shrinks, so only an edit after `keepPlaying` takes a win off the board.
  const winMayVanish =
    rules.goal ??
    rules.effectRule ??
    (!isBuiltIn(mergeRule, MERGE_RULE) || (slideRule && !isBuiltIn(slideRule, SLIDE_RULE)));
  const hiddenWin = winMayVanish ? 'wonEarlier' : 'wonBeforeEdit';
  return Object.freeze({
    encodeState(state: State2048): Json {
      const { won, ...data } = checkParts(rules, checkState(state));
      const hidesWin = won && (winMayVanish || data.keepPlaying) && !isWin(rules, data.board, data.score);
      return { ...data, ...(hidesWin && { [hiddenWin]: true }) } as Json;
    },
    decodeState(data: unknown): State2048 {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      return restoreState(rules, { ...data, won: checkFlag(hiddenWin, data[hiddenWin] ?? false) });
    },
    decodeMove(data: unknown): string {
      const isTyped = typeof data === 'string' && !directions.includes(data);
      return directions[directionOf(rules, isTyped ? data.trim().toLowerCase() : data)]!;
    },
    size: (state: State2048) => checkState(state) && rules.workPerMove,
  });
}
