import type { Game } from '../contracts/game';
import type { GameLike } from '../contracts/game-like';
import { whyIllegal } from '../contracts/legality';
import { checkMethods, checkOptions, isRecord, refuse, within } from '../validation/checks';
import { withoutDraft } from '../validation/drafts';
import { TilemergeError } from '../validation/errors';
import { sameData } from '../validation/json';
import { own } from '../validation/own';
import { same } from '../validation/same';
import { createWorkCheck } from '../validation/work';
import { descriptionOf } from '../saves/description';
import { encodeMove, encodeWhole, viaJson } from '../saves/round-trip';
import { checkSavable, type SavableGame } from '../saves/savable-game';
import { decodeList, openSave, parseSave, writeSave } from '../saves/save';

/**
 * A game as its first state and its moves: the smallest way to keep one.
 *
 * @since 0.1.0
 */
export interface Replay<State, Move> {
  /** The state before the first move. */
  readonly start: State;
  /** The moves in order. Each must be legal, so leave out directions that moved nothing. */
  readonly moves: readonly Move[];
  /** For 2048: whether the player went on after winning. It is the last state's `keepPlaying`. */
  readonly keepPlaying?: boolean;
}

/**
 * A replay that {@link loadReplay} has read and played through.
 *
 * @since 0.1.0
 */
export interface LoadedReplay<State, Move> extends Replay<State, Move> {
  /** The state after the last move. */
  readonly state: State;
}

/**
 * The options of the replay functions.
 *
 * @since 0.1.0
 */
export interface ReplayOptions {
  /**
   * A limit on the number of cells (or Babylon tiles) times the number of moves, by default 10⁹. Each board that is
   * tried to see whether a power-up can free a stuck one counts as a move. Lower it for replays from strangers.
   */
  readonly maxWork?: number;
}

export type ReplayedGame<State, Move> = Game<State, Move> &
  Partial<SavableGame<State, Move>> & { keepPlaying?(state: State): State };

/** Refuses at once a replay that is too long, and gives the check that counts the work of each move as it comes. */
export function limitWork<State, Move>(
  { codec }: ReplayedGame<State, Move>,
  start: State,
  moves: number,
  options: ReplayOptions,
): (state: State, atLeast?: number) => void {
  checkOptions(options, ['maxWork']);
  const count = createWorkCheck('replay', options.maxWork, (codec?.size(start) ?? 1) * moves);
  return (state, atLeast = 0) => count(Math.max(atLeast, codec?.workAt?.(state) ?? codec?.size(state) ?? 1));
}

export function goOn<State, Move>(game: ReplayedGame<State, Move>, state: State, keepPlaying: boolean): State {
  return keepPlaying && game.keepPlaying ? game.keepPlaying(state) : state;
}

/** The `keepPlaying` of a replay that ends in this state. */
export function wentOn(state: unknown): boolean {
  return isRecord(state) && state.keepPlaying === true;
}

/** A codec also sees what a state keeps in private fields. */
export function isSameState<State, Move>({ codec }: ReplayedGame<State, Move>, one: State, other: State): boolean {
  return sameData(one, other) || (same(one, other) && same(codec?.encodeState(one), codec?.encodeState(other)));
}

/** All the unnamed copies of a game share one mark, so only the last state, as plain JSON, tells their replays apart. */
export function endOfCopy<State, Move>(game: SavableGame<State, Move>, end: State): State | undefined {
  if (descriptionOf(game).rules.builtIn !== false) return undefined;
  try {
    return viaJson(end);
  } catch (cause) {
    const advice = 'give the copy a description of its own';
    throw new TilemergeError('invalid-state', `the states of this copy of a game are not JSON: ${advice}`, { cause });
  }
}

/** Gives each move with the state that it is played in, once it has proved legal, and returns the last state. */
export function* turnsOf<State, Move>(
  game: ReplayedGame<State, Move>,
  replay: Replay<State, Move>,
  options: ReplayOptions = {},
): Generator<{ state: State; move: Move }, State> {
  checkMethods('game', game, ['legalMoves', 'play']);
  if (!isRecord(replay) || !Array.isArray(replay.moves)) refuse('invalid-option', 'replay', '{ start, moves }', replay);
  checkOptions(replay, ['start', 'moves', 'keepPlaying', 'state'], 'replay');
  const { start, moves, keepPlaying = false } = replay as Replay<State, Move>;
  if (typeof keepPlaying !== 'boolean') refuse('invalid-option', 'replay.keepPlaying', 'true or false', keepPlaying);
  const countWork = limitWork(game, start, moves.length, options);

  let state = goOn(game, own(withoutDraft(start)), keepPlaying);
  for (const [index, move] of moves.entries()) {
    countWork(state);
    const reason = whyIllegal(game, state, move);
    if (reason !== null)
      throw new TilemergeError('illegal-move', `move ${index + 1} of the replay is illegal: ${reason}`);
    yield { state, move };
    state = goOn(game, game.play(state, move), keepPlaying);
  }
  return state;
}

export function playThrough<State, Move>(
  game: ReplayedGame<State, Move>,
  replay: Replay<State, Move>,
  options: ReplayOptions,
  visit?: (state: State, move: Move) => void,
): State {
  for (const turns = turnsOf(game, replay, options); ;) {
    const { done, value } = turns.next();
    if (done) return value;
    visit?.(value.state, value.move);
  }
}

/**
 * Plays a replay of any game to its end. Unlike `moves.reduce(game.play, start)`, it refuses every move that is not
 * legal.
 *
 * @param game - The game.
 * @param replay - The first state and the moves.
 * @param options - The limit on work.
 * @throws `illegal-move` with the move's number, counting from 1; `limit-exceeded` past `maxWork`; `invalid-option` for
 * an invalid game, replay or option; `invalid-state` for an invalid start.
 * @example
 * ```ts
 * import { playReplay } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 2 });
 * const start = game.fromBoard([[2, 2], [0, 0]]);
 * playReplay(game, { start, moves: ['left'] }).score; // => 4
 * playReplay(game, { start, moves: ['up'] }); // throws: move 1 of the replay is illegal
 * ```
 * @since 0.1.0
 */
export function playReplay<State, Move>(
  game: GameLike<State, Move>,
  replay: Replay<NoInfer<State>, NoInfer<Move>>,
  options: ReplayOptions = {},
): State {
  return playThrough<State, Move>(game, replay, options);
}

/**
 * Writes a replay as JSON text, after playing it through to make sure that it will load.
 *
 * @param game - The game.
 * @param replay - The first state and the moves.
 * @param options - The limit on work.
 * @throws What {@link playReplay} throws, `invalid-state` if the start or a move would not load as it is, and
 * `limit-exceeded` if the text would pass 64 MiB.
 * @example
 * ```ts
 * import { describeSave, saveReplay } from 'tilemerge';
 * import { createBabylon } from 'tilemerge/babylon';
 *
 * const game = createBabylon();
 * const text = saveReplay(game, { start: game.start(), moves: [{ from: 0, onto: 1 }] });
 * describeSave(text).kind; // => 'replay'
 * ```
 * @since 0.1.0
 */
export function saveReplay<State, Move>(
  game: SavableGame<State, Move>,
  replay: Replay<NoInfer<State>, NoInfer<Move>>,
  options: ReplayOptions = {},
): string {
  checkSavable(game);
  const moves: Move[] = [];
  const end = playThrough(game, replay, options, (state, move) => moves.push(encodeMove(game, state, move)));
  return writeReplay(game, { ...replay, moves }, endOfCopy(game, end));
}

/** Writes a replay whose moves are known to be legal and plain JSON, which saves playing them again. */
export function writeReplay<State, Move>(
  game: SavableGame<State, Move>,
  { start, keepPlaying, moves }: Replay<State, Move>,
  end?: State,
): string {
  const content = { start: encodeWhole(game.codec, start), keepPlaying: keepPlaying || undefined, moves, end };
  return writeSave(descriptionOf(game), 'replay', content);
}

/**
 * Reads a replay that {@link saveReplay} wrote, and plays it through.
 *
 * @param game - A game with the rules that the replay was saved under.
 * @param text - The saved replay.
 * @param options - The limit on work.
 * @throws `invalid-save` if the text is damaged, is another kind of save, belongs to another game or other rules, or
 * comes from a newer release; `illegal-move` with the move's number, counting from 1; `limit-exceeded` past 64 MiB or
 * `maxWork`; `invalid-option` for an invalid game or option.
 * @example
 * ```ts
 * import { loadReplay, saveReplay } from 'tilemerge';
 * import { createBabylon } from 'tilemerge/babylon';
 *
 * const game = createBabylon({ tiles: { Y: 2, W: 1 } });
 * const text = saveReplay(game, { start: game.start(), moves: [{ from: 2, onto: 0 }] });
 * game.format(loadReplay(game, text).state); // => 'YW Y'
 * ```
 * @since 0.1.0
 */
export function loadReplay<State, Move>(
  game: SavableGame<State, Move>,
  text: string,
  options: ReplayOptions = {},
): LoadedReplay<State, Move> {
  checkSavable(game);
  const { start, keepPlaying, moves, end } = openSave(descriptionOf(game), 'replay', parseSave(text), (save) => {
    const { keepPlaying = false } = save;
    if (typeof keepPlaying !== 'boolean') refuse('invalid-save', 'keepPlaying', 'true or false', keepPlaying);
    return { start: game.codec.decodeState(save.start), keepPlaying, moves: save.moves, end: save.end };
  });
  // Before the moves are decoded, so that an oversized replay is refused quickly.
  limitWork(game, start, Array.isArray(moves) ? moves.length : 0, options);
  const decoded = within('the save is damaged', 'invalid-save', () =>
    decodeList('move', moves, (data) => game.codec.decodeMove(data)),
  );
  const replay = { start, moves: Object.freeze(decoded), keepPlaying };
  const state = playThrough(game, replay, options);
  if (end !== undefined && !sameData(endOfCopy(game, state), end)) {
    throw new TilemergeError('invalid-save', 'the replay ends elsewhere in this game: it was made under other rules');
  }
  return Object.freeze({ ...replay, state });
}
