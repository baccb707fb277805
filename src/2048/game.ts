import { declare } from '../core/contracts/capabilities';
import { openSave, parseSave, saveState } from '../core/saves/save';
import { within } from '../core/validation/checks';
import { own } from '../core/validation/own';
import type { Game2048 } from './api';
import { createPlay } from './engine/play';
import { spawnUniformly } from './engine/start';
import { traceMove, traceSlide } from './events/trace';
import type { Direction } from './geometry/grid';
import { resolveOptions, type Options2048 } from './options';
import { createAdapter } from './referee-adapter';
import { keepPlaying, legalMoves, upcoming, whyNotMove } from './rules/move';
import { outcomes } from './rules/outcomes';
import { createPlainRules } from './rules/plain-rules';
import { fromBoard, start } from './rules/start';
import { checkState, type State2048 } from './rules/state';
import { fromView } from './rules/view';
import { createCodec } from './saves/codec';
import { isOriginalSave, readOriginalSave } from './saves/original-save';
import { uniformTilesOf } from './strategies/shortcuts';

/**
 * {@link create2048} with a geometry, whose directions are the game's moves.
 *
 * @typeParam Move - The names of the directions.
 * @param options - The geometry, and any other options.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` for one past its limit.
 * @example
 * ```ts
 * import { create2048, hexagon } from 'tilemerge/2048';
 *
 * const game = create2048({ geometry: hexagon(3) });
 * game.play(game.start(1), 'up-left').over; // => false
 * ```
 * @since 0.3.0
 */
export function create2048<Move extends string = Direction>(
  options: Options2048<Move>,
): Game2048<State2048, NoInfer<Move>>;
/**
 * Makes a game of 2048, Gabriele Cirulli's game of sliding and merging tiles.
 *
 * @param options - The board, the target and the strategies.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` for one past its limit, such as a side past 1,024.
 * @example
 * ```ts
 * import { create2048, type Direction } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const moves: Direction[] = ['left', 'up', 'right'];
 * const state = moves.reduce(game.play, game.start('my seed'));
 * game.isOver(state); // => false
 * ```
 * @see [The guide to 2048](../../docs/2048.md)
 * @since 0.1.0
 */
export function create2048(options?: Options2048): Game2048;
export function create2048(options: Options2048<string> = {}): unknown {
  const { rules: resolved, description } = resolveOptions(options);
  const rules = createPlainRules(resolved);
  const codec = createCodec(rules);
  uniformTilesOf(rules, 'uniform'); // Refuses wrong weights now, and not at the first move.
  const uniformAtStart = uniformTilesOf(rules, 'uniformAtStart');

  const game: Game2048<State2048, string> = {
    options: resolved,
    directions: own(rules.directions),
    description,
    codec,
    start: (seed) => start(rules, seed, uniformAtStart && ((draws) => spawnUniformly(rules, draws, uniformAtStart))),
    fromBoard: (board, options) => fromBoard(rules, board, options),
    fromView: (view, options) => fromView(rules, view, options),
    play: createPlay(rules),
    step: (state, direction) => traceMove(rules, state, direction),
    slide: (board, direction) => traceSlide(rules, board, direction),
    legalMoves: (state) => legalMoves(rules, state),
    whyIllegal: (state, direction) => whyNotMove(rules, state, direction),
    outcomes: (state, direction) => outcomes(rules, state, direction),
    isOver: (state) => checkState(state).over,
    hasWon: (state) => checkState(state).won,
    keepPlaying: (state) => keepPlaying(rules, state),
    upcoming: (view) => upcoming(rules, view),
    save: (state) => saveState(description, codec, state),
    load(text) {
      const save = parseSave(text);
      return isOriginalSave(save)
        ? within("the original game's save", 'invalid-save', () => readOriginalSave(rules, description, save))
        : openSave(description, 'state', save, ({ state }) => codec.decodeState(state));
    },
    forReferee: (randomSource) => createAdapter(rules, create2048({ ...resolved, randomSource })),
  };
  return declare(game, { cache: new WeakMap() });
}
