import type { RefereeAdapter } from '../core/contracts/refereed-game';
import type { RandomSource } from '../core/random/source';
import { openSave, parseSave, writeSave } from '../core/saves/save';
import { within } from '../core/validation/checks';
import { show } from '../core/validation/show';
import type { Game2048 } from './api';
import { traceSlide } from './events/events';
import { createFastPlay } from './fast/play';
import { resolveOptions, type Options2048, type Rules2048 } from './options';
import { toGrid, type Tile } from './rules/board';
import { checkDirection, isDirection, type Direction } from './rules/direction';
import { keepPlaying, legalMoves, outcomes, play, step } from './rules/move';
import { canSlide } from './rules/slide';
import { fromBoard, start } from './rules/start';
import { checkState, type State2048, type View2048 } from './rules/state';
import { createCodec } from './saves/codec';
import { isOriginalSave, readOriginalSave } from './saves/original-save';

function view({ board, score, won, over }: State2048): View2048 {
  return { board, score, won, over };
}

function forReferee(
  rules: Rules2048,
  randomSource: RandomSource,
): RefereeAdapter<State2048, Direction, View2048, Tile, Pick<View2048, 'score' | 'won'>> {
  const { description, start, legalMoves, whyIllegal, play, step, isOver } = create2048({ ...rules, randomSource });
  return {
    description,
    players: 1,
    start,
    legalMoves,
    whyIllegal,
    play,
    isOver,
    reveal: (state, direction) => step(state, direction).spawn!,
    work: (moves) => rules.size.rows * rules.size.columns * (rules.startTiles + moves),
    turn: () => 0,
    view,
    publicView: view,
    decodeMove: checkDirection,
    result: ({ score, won }) => ({ score, won }),
  };
}

/**
 * Makes a game of 2048, Gabriele Cirulli's game of sliding and merging tiles.
 *
 * @param options - The board, the target and the three strategies.
 * @throws `invalid-option` for a wrong option, `limit-exceeded` for a side past 1,024.
 * @example
 * ```ts
 * import { create2048, type Direction } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const moves: Direction[] = ['left', 'up', 'right'];
 * const state = moves.reduce(game.play, game.start('my seed'));
 * game.isOver(state); // => false
 * ```
 * @since 0.1.0
 */
export function create2048(options: Options2048 = {}): Game2048 {
  const { rules, description } = resolveOptions(options);
  const { size, mergeRule } = rules;
  const codec = createCodec(rules);

  const game: Game2048 = {
    options: rules,
    description,
    codec,
    start: (seed) => start(rules, seed),
    fromBoard: (board, options) => fromBoard(rules, board, options),
    play: size.rows === 4 && size.columns === 4 ? createFastPlay(rules) : (state, move) => play(rules, state, move),
    step: (state, direction) => step(rules, state, direction),
    slide: (board, direction) => traceSlide(board, toGrid(board, size), checkDirection(direction), mergeRule),
    legalMoves: (state) => legalMoves(rules, state),
    whyIllegal(state, direction) {
      const grid = toGrid(checkState(state).board, size);
      if (!isDirection(direction)) return `${show(direction)} is not up, down, left or right`;
      if (state.over) return 'the game is over';
      return canSlide(grid, direction, mergeRule) ? null : `${direction} moves nothing`;
    },
    outcomes: (state, direction) => outcomes(rules, state, direction),
    isOver: (state) => checkState(state).over,
    hasWon: (state) => checkState(state).won,
    keepPlaying: (state) => keepPlaying(rules, state),
    save: (state) => writeSave(description, 'state', { state: codec.encodeState(state) }),
    load(text) {
      const save = parseSave(text);
      return isOriginalSave(save)
        ? within("the original game's save", 'invalid-save', () => readOriginalSave(rules, save))
        : openSave(description, 'state', save, ({ state }) => codec.decodeState(state));
    },
    forReferee: (randomSource) => forReferee(rules, randomSource),
  };
  return Object.freeze(game);
}
