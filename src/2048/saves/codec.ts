import { isBuiltIn } from '../../core/contracts/strategy';
import { checkPosition } from '../../core/random/draws';
import type { Codec } from '../../core/saves/savable-game';
import { isRecord, refuse } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';
import { reaches, toBoard, toGrid } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import type { Ruleset } from '../rules/ruleset';
import { checkCount, checkFlag, checkState, completeState, type State2048 } from '../rules/state';
import { MERGE_RULE } from '../strategies/merge-rules';

export function createCodec(rules: Ruleset): Codec<State2048, Direction> {
  const { size, target, mergeRule, randomSource } = rules;
  // Under the built-in rules a tile never shrinks, so the board alone tells whether the game was won.
  const tilesMayShrink = !isBuiltIn(mergeRule, MERGE_RULE);
  return Object.freeze({
    encodeState(state: State2048): Json {
      const { score, won, keepPlaying, spawnCount } = checkState(state);
      const board = toGrid(state.board, size);
      const data = { board, score, keepPlaying, spawnCount, random: checkPosition(randomSource, state.random) as Json };
      return tilesMayShrink && won && !reaches(board, target) ? { ...data, wonEarlier: true } : data;
    },
    decodeState(data: unknown): State2048 {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      return completeState(rules, {
        board: toBoard(toGrid(data.board, size)),
        score: checkCount('score', data.score),
        won: tilesMayShrink && checkFlag('wonEarlier', data.wonEarlier ?? false),
        keepPlaying: checkFlag('keepPlaying', data.keepPlaying),
        spawnCount: checkCount('spawnCount', data.spawnCount),
        random: checkPosition(randomSource, data.random),
      });
    },
    decodeMove: (data: unknown) => checkDirection(typeof data === 'string' ? data.trim().toLowerCase() : data),
    size: (state: State2048) => checkState(state).board.length * size.columns,
  });
}
