import type { Codec } from '../../core/saves/save';
import { isRecord, refuse } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';
import type { Rules2048 } from '../options';
import { reaches, toBoard, toGrid } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import { ownRandom } from '../rules/move';
import { checkCount, checkFlag, checkState, settle, type State2048 } from '../rules/state';

/** Under these rules a tile never shrinks, so the board alone tells whether the game was won. */
const GROWING_RULES = ['classic', 'fibonacci', 'capped'];

export function createCodec(rules: Rules2048): Codec<State2048, Direction> {
  const { size, target, mergeRule } = rules;
  const tilesMayShrink = !GROWING_RULES.includes(mergeRule.name);
  return Object.freeze({
    encodeState(state: State2048): Json {
      const { score, won, keepPlaying, spawnCount } = checkState(state);
      const board = toGrid(state.board, size);
      const data = { board, score, keepPlaying, spawnCount, random: ownRandom(rules, state.random) as Json };
      return tilesMayShrink && won && !reaches(board, target) ? { ...data, wonEarlier: true } : data;
    },
    decodeState(data: unknown): State2048 {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      return settle(rules, {
        board: toBoard(toGrid(data.board, size)),
        score: checkCount('score', data.score),
        won: tilesMayShrink && checkFlag('wonEarlier', data.wonEarlier ?? false),
        keepPlaying: checkFlag('keepPlaying', data.keepPlaying),
        spawnCount: checkCount('spawnCount', data.spawnCount),
        random: ownRandom(rules, data.random),
      });
    },
    decodeMove: (data: unknown) => checkDirection(typeof data === 'string' ? data.trim().toLowerCase() : data),
    size: (state: State2048) => checkState(state).board.length * size.columns,
  });
}
