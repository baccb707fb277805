// A seed and its moves as text for a link. docs/formats.md specifies it, and stored links depend on each bit.
import { seedText, type Seed } from '../random/seed';
import { checkInteger, checkMethods, checkOptions, refuse, within } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { canonical, sameData } from '../validation/json';
import { own } from '../validation/own';
import { show } from '../validation/show';
import { CodeReader, CodeWriter, hashOf, HASH_BITS, MAX_CODE_BITS } from './code-text';
import { descriptionOf } from '../saves/description';
import { endOfCopy, goOn, isSameState, limitWork, playThrough, type ReplayOptions } from './replay';
import { checkSavable, type SavableGame } from '../saves/savable-game';

/**
 * A game as its seed and its moves, for {@link encodeReplay}.
 *
 * @since 0.3.0
 */
export interface SeededReplay<Move> {
  /** What was passed to the game's `start`. */
  readonly seed: Seed;
  /** The moves in order. Each must be legal, so leave out directions that moved nothing. */
  readonly moves: readonly Move[];
  /** For 2048: whether the player went on after winning. */
  readonly keepPlaying?: boolean;
}

/**
 * What {@link decodeReplay} has read and played through.
 *
 * @since 0.3.0
 */
export interface DecodedReplay<State, Move> extends SeededReplay<Move> {
  /** The state after the last move. */
  readonly state: State;
}

/** Even a forced move takes a bit, so that a short code cannot stand for a long game. */
function bitsToChoose(count: number): number {
  return Math.max(1, 32 - Math.clz32(count - 1));
}

/** It covers the moves, because a code gives only their places in a list, which a changed game may order otherwise. */
function meaningOf<State, Move>(game: SavableGame<State, Move>, moves: readonly Move[], end: State): number {
  const description = descriptionOf(game);
  const ending = endOfCopy(game, end);
  return hashOf(canonical([description.game, description.rules, moves, ...(ending === undefined ? [] : [ending])]));
}

/** Gives the function that lists the legal moves. A long list counts as work, since swaps far outnumber the cells. */
function listingWithin<State, Move>(
  game: SavableGame<State, Move>,
  start: State,
  moves: number,
  options: ReplayOptions,
): (state: State) => readonly Move[] {
  const countWork = limitWork(game, start, moves, options);
  return (state) => {
    const legal = game.legalMoves(state);
    countWork(state, legal.length);
    return legal;
  };
}

/**
 * Writes a seed and its moves as short text for a link: letters, digits, `-` and `_`, ending in a letter or a digit. A
 * move of 2048 takes two bits. The code holds no state, so nobody can edit a score into it.
 *
 * @param game - A game that can be saved, and has a `start(seed)`.
 * @param replay - The seed and the moves. If it has a `start` too, as from `toReplay`, that must be the seed's.
 * @param options - The limit on work.
 * @throws What {@link playReplay} throws; `invalid-state` for a `start` that is not the seed's; `limit-exceeded` if the
 * code would pass a million characters.
 * @example
 * ```ts
 * import { encodeReplay } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * encodeReplay(create2048(), { seed: 1, moves: ['left', 'up', 'right'] }).length; // => 18
 * ```
 * @see [Replay codes](../../../docs/undo-and-saves.md#replay-codes)
 * @since 0.3.0
 */
export function encodeReplay<State, Move>(
  game: SavableGame<State, Move> & { start(seed: Seed): State },
  replay: SeededReplay<NoInfer<Move>> & { readonly start?: NoInfer<State> },
  options: ReplayOptions = {},
): string {
  checkSavable(game);
  checkMethods('game', game, ['start']);
  checkOptions(replay, ['seed', 'moves', 'keepPlaying', 'start', 'state'], 'replay');
  const { seed, moves, keepPlaying = false } = replay;
  const text = seedText(seed ?? null);
  if (!Array.isArray(moves)) refuse('invalid-option', 'replay.moves', 'a list', moves);
  checkInteger('the number of moves in a replay code', moves.length, 0, MAX_CODE_BITS);

  const writer = new CodeWriter();
  writer.add(Number(typeof seed === 'number'), 1);
  writer.add(Number(keepPlaying), 1);
  writer.addNumber(text.length);
  for (let index = 0; index < text.length; index++) writer.addNumber(text.charCodeAt(index));
  writer.addNumber(moves.length);

  const start = within('game.start must take a seed', 'invalid-option', () => game.start(seed));
  if (replay.start !== undefined && !isSameState(game, replay.start, start)) {
    const causes = 'the seed is another, the start was edited, or a history has forgotten its first moves';
    throw new TilemergeError('invalid-state', `replay.start is not the start of the seed ${show(seed)}: ${causes}`);
  }
  const legalMoves = listingWithin(game, start, moves.length, options);
  const listed: Move[] = [];
  const end = playThrough(game, { start, moves, keepPlaying }, options, (state, move) => {
    const legal = legalMoves(state);
    // A game may take a move in other forms than it lists, such as a swap with its cells the other way round.
    const forms = [move, game.codec.decodeMove(move)];
    const place = legal.findIndex((other) => forms.some((form) => sameData(other, form)));
    if (place < 0) refuse('illegal-move', `move ${listed.length + 1} of the replay`, 'one of legalMoves', move);
    listed.push(legal[place] as Move);
    writer.add(place, bitsToChoose(legal.length));
  });
  writer.add(meaningOf(game, listed, end), HASH_BITS);
  return writer.finish();
}

/**
 * Reads a code that {@link encodeReplay} wrote, and plays it through. White space in it is ignored. Anyone can make a
 * code for any seed, so a daily puzzle must check the `seed` that comes back.
 *
 * @param game - A game with the rules that the code was made under.
 * @param code - The code.
 * @param options - The limit on work.
 * @throws `invalid-save` if the code is cut, mistyped, for other rules or from a newer release; `limit-exceeded` past a
 * million characters or `maxWork`; `invalid-option` for an invalid game or option.
 * @example
 * ```ts
 * import { decodeReplay, encodeReplay } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const code = encodeReplay(game, { seed: 1, moves: ['left'] });
 * decodeReplay(game, code); // => { seed: 1, moves: ['left'], state: game.play(game.start(1), 'left') }
 * decodeReplay(game, code.slice(0, -1)); // throws: cut short or mistyped
 * ```
 * @see [Replay codes](../../../docs/undo-and-saves.md#replay-codes)
 * @since 0.3.0
 */
export function decodeReplay<State, Move>(
  game: SavableGame<State, Move> & { start(seed: Seed): State },
  code: string,
  options: ReplayOptions = {},
): DecodedReplay<State, Move> {
  checkSavable(game);
  checkMethods('game', game, ['start']);
  const reader = new CodeReader(code);
  const [isNumber, keepPlaying] = [reader.take(1) === 1, reader.take(1) === 1];
  let text = '';
  for (let left = reader.takeNumber(); left > 0; left--) text += String.fromCharCode(reader.takeNumber());
  const seed = isNumber ? Number(text) : text;
  const count = reader.takeNumber();

  const start = within("the replay code's seed", 'invalid-save', () => {
    seedText(seed);
    return game.start(seed);
  });
  const legalMoves = listingWithin(game, start, count, options);
  const moves: Move[] = [];
  let state = goOn(game, start, keepPlaying);
  while (moves.length < count) {
    const legal = legalMoves(state);
    const place = reader.take(bitsToChoose(legal.length));
    if (place >= legal.length) reader.refuse();
    moves.push(legal[place] as Move);
    state = goOn(game, game.play(state, legal[place] as Move), keepPlaying);
  }
  if (reader.take(HASH_BITS) !== meaningOf(game, moves, state)) reader.refuse();
  reader.finish();
  return Object.freeze({ seed, moves: own(moves), ...(keepPlaying && { keepPlaying }), state });
}
