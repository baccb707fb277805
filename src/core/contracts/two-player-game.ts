import { capabilitiesOf, type Capabilities, type Declaring } from './capabilities';
import { isDerived } from './derived';
import type { Game } from './game';

/**
 * A game of two players with no chance and nothing hidden, which `tilemerge/search` can solve.
 *
 * Four functions are enough. The optional members only make the search faster.
 *
 * @since 0.1.0
 */
export interface TwoPlayerGame<State, Move> extends Game<State, Move> {
  /** Who is to move. A player may move twice in a row. */
  turn(state: State): 0 | 1;
  /** Asked only at the end: above 0 if player 0 won, below 0 if player 1 won, 0 for a draw. */
  payoff(state: State): number;
  /** Turns the transposition table on. States with equal keys have the same turn and the same game tree. */
  key?(state: State): string | number;
  /**
   * Like `key`, but also equal for mirror images, swapped colours and the like: states that have the same turn, and
   * the same game tree once the moves are renamed. An `evaluate` function may tell such states apart, so `search`
   * combines the two only on request.
   */
  symmetricKey?(state: State): string | number;
  /**
   * No payoff is above this, or below its negative: 1 for a game that is only won, drawn or lost. Once the search has
   * found a win this large, it skips every line that is longer.
   */
  readonly maxPayoff?: number;
  /** The game lasts at least this many more plies, however it is played. 0 is always safe. */
  minPlies?(state: State): number;
  /** Moves with a higher priority are searched first. A poor guess costs time, and never changes a value. */
  movePriority?(state: State, move: Move): number;
  /** A cheaper game to search in place of this one from `root` on, or `undefined` if there is none. */
  compact?(root: State): CompactForm<State, Move> | undefined;
}

/**
 * A stand-in for a game, which the search explores without the caller seeing it. It may forget whatever cannot change
 * the result, and list equivalent moves once, but it keeps every turn, payoff and number of plies.
 *
 * @since 0.1.0
 */
export interface CompactForm<State, Move, CompactState = unknown, CompactMove = unknown> {
  /** The stand-in. A table that is reused finds its entries again as long as this is the same object. */
  readonly game: TwoPlayerGame<CompactState, CompactMove>;
  /** What stands for the root, or for any state that can be reached from it. */
  encode(state: State): CompactState;
  /** A legal move in `state` that has the effect that `move` has in `encode(state)`. */
  decodeMove(state: State, move: CompactMove): Move;
  /**
   * The `compact` that gave this form, and the functions that it stands in for. The search leaves the form aside for a
   * game that has inherited that `compact` but replaced one of the others, as `{ ...game, payoff }` has.
   *
   * @since 0.2.0
   */
  readonly madeFor?: Pick<TwoPlayerGame<State, Move>, 'compact' | 'legalMoves' | 'play' | 'turn' | 'payoff'>;
}

/** What a game's own search sees of the caller's budget. It counts its nodes there, and yields 0 when it must pause. */
export interface NodeCounter {
  nodes: number;
  readonly mustPause: boolean;
}

/** Finds who wins from one state, and a move that keeps that result unless the game is over. */
export type WinnerSearch<Move> = (
  budget: NodeCounter,
) => Generator<number, { winner: 0 | 1 | null; move: Move | undefined }, void>;

/** What a built-in game may declare. */
interface SearchCapabilities<State, Move> extends Capabilities {
  /** A faster way to the winner than the general search, where it has one. */
  readonly winnerSearch?: (state: State) => WinnerSearch<Move> | undefined;
  /** Whether a state has only the fields that the game's own keys know of. */
  readonly keyCovers?: (state: State) => boolean;
}

/** For a derived game that has inherited its key: which states that key still names. Its `play` may add fields. */
export function inheritedKeyCovers<State, Move>(
  game: TwoPlayerGame<State, Move>,
  keyName: string,
): ((state: State) => boolean) | undefined {
  const declared = capabilitiesOf(game as Declaring<SearchCapabilities<State, Move>>, [keyName]);
  return declared && isDerived(game) ? declared.keyCovers : undefined;
}

export function ownWinnerSearch<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
): WinnerSearch<Move> | undefined {
  const restsOn = ['legalMoves', 'play', 'turn', 'payoff'];
  return capabilitiesOf(game as Declaring<SearchCapabilities<State, Move>>, restsOn)?.winnerSearch?.(state);
}
