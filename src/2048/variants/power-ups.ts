import { declare, isReplaced } from '../../core/contracts/capabilities';
import type { RandomSource } from '../../core/random/source';
import { openSave, parseSave, saveState } from '../../core/saves/save';
import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import type { Game2048 } from '../api';
import type { Step } from '../events/step';
import { create2048 } from '../game';
import { rulesInPlaceOf, type GameOfOptions } from '../game-cache';
import { revealedBy } from '../referee-adapter';
import { toBoard, toGrid, type Board, type Cell } from '../rules/board';
import type { Direction } from '../geometry/grid';
import { isDirection, type PlainRules } from '../rules/plain-rules';
import { isStuck } from '../rules/slide';
import { checkMovesLeft, checkState, restoreState, type State2048, type View2048 } from '../rules/state';
import { shownIn } from '../rules/view';
import type { VariantDescription } from './description';
import {
  addPowerUps,
  cellsOf,
  checkLeft,
  firstFreeing,
  gridAfter,
  leftAfter,
  listMoves,
  readPowerUp,
  usablePowerUps,
  whyNotUsable,
  type PowerUp,
  type PowerUps,
  type PowerUpState,
} from './power-up-moves';
import { powerUpRules, powerUpsOf } from './power-up-rules';

/**
 * 2048 whose moves are directions and power-ups, from {@link withPowerUps}. A power-up that cannot be used throws
 * `illegal-move`, and `legalMoves` throws `limit-exceeded` rather than list more than 2²⁰ moves.
 *
 * @typeParam Move - The names of its directions.
 * @since 0.2.0
 */
export interface PowerUpGame<Move extends string = Direction> extends Game2048<
  PowerUpState,
  Move | PowerUp,
  View2048 & Pick<PowerUpState, 'powerUps'>
> {
  /** The game and its rules, as plain JSON. */
  readonly description: VariantDescription<PowerUpGame<Move>>;
  /** How many of each a game begins with. */
  readonly powerUps: PowerUps;
}

type BaseGame = Game2048<State2048, string>;
type Powered = PowerUpGame<string>;

const MAX_COUNT = 1000;
const MAX_LISTED_MOVES = 2 ** 20;

/** The rules of a game that a variant is built on. The variant has a description of its own, made from the original's. */
export function rulesToExtend(game: BaseGame | Powered, variant: string): PlainRules {
  const rules = rulesInPlaceOf(game, variant, 'copy its result');
  if (isReplaced(game, 'description')) {
    refuse('invalid-option', 'game.description', `the original one: rename the result of ${variant}`, game.description);
  }
  return rules;
}

function decodeMove(base: BaseGame, data: unknown): string | PowerUp {
  if (typeof data === 'string') return base.codec.decodeMove(data);
  return readPowerUp(data) ?? refuse('illegal-move', 'a move', listMoves(base), data);
}

function eventsOf(before: Board, move: PowerUp): Pick<Step, 'slides' | 'removed'> {
  const [one, other] = cellsOf(move) as [Cell, Cell?];
  const valueAt = ({ row, column }: Cell): number => before[row]![column]!;
  if (!other) return { slides: [], removed: { ...one, value: valueAt(one) } };
  return {
    slides: [
      { from: one, to: other, value: valueAt(one) },
      { from: other, to: one, value: valueAt(other) },
    ],
  };
}

function createCodec(base: BaseGame, rules: PlainRules, most: PowerUps): Powered['codec'] {
  return Object.freeze({
    // A removal may take the winning tile, so `won` is kept.
    encodeState: (state: PowerUpState): Json => ({
      ...(base.codec.encodeState(state) as object),
      won: state.won,
      powerUps: { ...checkLeft(state, most) },
    }),
    decodeState(data: unknown): PowerUpState {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      return addPowerUps(rules, restoreState(rules, data), checkLeft(data, most));
    },
    decodeMove: (data: unknown) => decodeMove(base, data),
    size: base.codec.size,
    workAt(state: PowerUpState): number {
      checkLeft(state, most);
      const tried = isStuck(rules, toGrid(state.board, rules)) ? firstFreeing(rules, state).tried : 0;
      return base.codec.size(state) * Math.max(1, tried);
    },
  });
}

/** The same game, drawing from another source. */
export function withSource(game: GameOfOptions, randomSource: RandomSource): BaseGame | Powered {
  const base = create2048({ ...game.options, randomSource });
  const { addsMoves, atStart } = powerUpsOf(game);
  return addsMoves ? withPowerUps(base, atStart) : base;
}

function createAdapter(base: BaseGame, powerUps: PowerUps, source: RandomSource): ReturnType<Powered['forReferee']> {
  const inner = base.forReferee(source);
  const game = withPowerUps(create2048({ ...base.options, randomSource: source }), powerUps);
  const { description, start, legalMoves, whyIllegal, play, isOver } = game;
  const { players, turn, work, result } = inner;
  const view = (state: PowerUpState): ReturnType<typeof adapter.view> => ({
    ...inner.view(state, 0),
    powerUps: state.powerUps,
  });
  const adapter: ReturnType<Powered['forReferee']> = {
    ...{ description, start, legalMoves, whyIllegal, play, isOver, view, publicView: view },
    ...{ players, turn, work, result },
    workAt: game.codec.workAt,
    reveal: (state, move) => revealedBy(game.step(state, move)),
    decodeMove: (data) => (typeof data === 'string' ? inner.decodeMove(data) : decodeMove(base, data)),
  };
  return declare(adapter);
}

/**
 * {@link withPowerUps} for a game with a geometry.
 *
 * @typeParam Move - The names of its directions.
 * @param game - The game.
 * @param counts - How many of each the player has.
 * @throws What it throws for any other game.
 * @example
 * ```ts
 * import { create2048, hexagon, withPowerUps } from 'tilemerge/2048';
 *
 * withPowerUps(create2048({ geometry: hexagon(3) }), { swap: 1 }).start().powerUps; // => { remove: 0, swap: 1 }
 * ```
 * @since 0.3.0
 */
export function withPowerUps<Move extends string>(
  game: Game2048<State2048, Move> | PowerUpGame<Move>,
  counts: Partial<PowerUps>,
): PowerUpGame<Move>;
/**
 * Adds two power-ups to a game: removing a tile, and swapping two tiles. They are ordinary moves, so they work with
 * histories, replays and the referee, and count towards `maxMoves`.
 *
 * @param game - The game. If it has power-ups already, these counts replace its own.
 * @param counts - How many of each the player has, up to 1,000. One that is left out is 0.
 * @throws `invalid-option` for an invalid game, a copy with a replaced member or a wrong count, `limit-exceeded` for a
 * count past 1,000.
 * @example
 * ```ts
 * import { create2048, withPowerUps } from 'tilemerge/2048';
 *
 * const game = withPowerUps(create2048({ size: 2 }), { remove: 1 });
 * const stuck = game.fromBoard([[2, 4], [4, 2]]);
 * stuck.over; // => false
 * game.play(stuck, { type: 'remove', cell: { row: 0, column: 0 } }).board; // => [[0, 4], [4, 2]]
 * ```
 * @see [Power-ups](../../../docs/variants.md#power-ups)
 * @since 0.2.0
 */
export function withPowerUps(game: Game2048 | PowerUpGame, counts: Partial<PowerUps>): PowerUpGame;
export function withPowerUps(game: BaseGame | Powered, counts: Partial<PowerUps>): unknown {
  const rules = rulesToExtend(game, 'withPowerUps');
  checkOptions(counts, ['remove', 'swap'], 'the power-ups');
  const { remove = 0, swap = 0 } = counts;
  const powerUps = Object.freeze({
    remove: checkInteger('remove', remove, 0, MAX_COUNT),
    swap: checkInteger('swap', swap, 0, MAX_COUNT),
  });
  const base = create2048(game.options);
  const description = own({ game: '2048', rules: { ...base.description.rules, powerUps } });
  const codec = createCodec(base, rules, powerUps);
  const { carry } = powerUpRules(rules, powerUps);

  function whyIllegal(state: PowerUpState, move: string | PowerUp): string | null {
    const grid = toGrid(checkState(state).board, rules);
    const left = checkLeft(state, powerUps);
    if (isDirection(rules, move)) return base.whyIllegal(state, move);
    const powerUp = readPowerUp(move);
    if (!powerUp) return `a move must be ${listMoves(rules)}, but got ${show(move)}`;
    return state.over ? 'the game is over' : whyNotUsable(grid, left, powerUp);
  }

  function use(state: PowerUpState, move: PowerUp): Step<PowerUpState> {
    const reason = whyIllegal(state, move);
    if (reason !== null) throw new TilemergeError('illegal-move', `cannot play ${show(move, 3)}: ${reason}`);
    const powerUp = readPowerUp(move)!;
    const board = toBoard(gridAfter(state.board, powerUp), state.board);
    const used = restoreState(rules, { ...state, board, movesLeft: checkMovesLeft(rules, state.movesLeft, 1) });
    const next = addPowerUps(rules, used, leftAfter(checkLeft(state, powerUps), powerUp));
    return {
      state: next,
      spawn: null,
      spawns: [],
      gained: next.score - state.score,
      moved: true,
      merges: [],
      changes: [],
      ...eventsOf(state.board, powerUp),
    };
  }

  const powered: Powered = {
    options: base.options,
    directions: base.directions,
    powerUps,
    description,
    codec,
    start: (seed) => addPowerUps(rules, base.start(seed), powerUps),
    fromBoard: (board, options) => addPowerUps(rules, base.fromBoard(board, options), powerUps),
    fromView: (view, options) => addPowerUps(rules, base.fromView(view, options), checkLeft(shownIn(view), powerUps)),
    play: (state, move) => (isDirection(rules, move) ? carry(state, base.play(state, move)) : use(state, move).state),
    step(state, move) {
      if (!isDirection(rules, move)) return use(state, move);
      const step = base.step(state, move);
      return { ...step, state: carry(state, step.state) };
    },
    slide: base.slide,
    legalMoves(state) {
      const moves: (string | PowerUp)[] = [...base.legalMoves(state)];
      const left = checkLeft(state, powerUps);
      for (const move of state.over ? [] : usablePowerUps(state.board, left)) {
        if (moves.push(move) > MAX_LISTED_MOVES)
          checkInteger('the number of legal moves', moves.length, 0, MAX_LISTED_MOVES);
      }
      return moves;
    },
    whyIllegal,
    outcomes: (state, move) =>
      isDirection(rules, move)
        ? base.outcomes(state, move).map((outcome) => ({ ...outcome, state: carry(state, outcome.state) }))
        : [{ state: use(state, move).state, probability: 1 }],
    isOver: base.isOver,
    hasWon: base.hasWon,
    keepPlaying: (state) => carry(state, base.keepPlaying(state)),
    upcoming: base.upcoming,
    save: (state) => saveState(description, codec, state),
    load: (text) => openSave(description, 'state', parseSave(text), (save) => codec.decodeState(save.state)),
    forReferee: (source) => createAdapter(base, powerUps, source),
  };
  // It shares the cache of the game that it is built on.
  return declare(powered, game.capabilities);
}
