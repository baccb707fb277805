import { capabilitiesOf, type Capabilities, type Declaring } from './capabilities';
import type { Outcome } from './chance-game';
import type { Game } from './game';

/**
 * A two-player game with no hidden information. Implement it to get a computer opponent, hints and exact
 * solutions from `tilemerge/search`.
 *
 * Four functions are enough, and `outcomes` if there is chance. The other optional members only make the search faster.
 *
 * @example
 * ```ts
 * import type { TwoPlayerGame } from 'tilemerge';
 * import { solve } from 'tilemerge/search';
 *
 * // Players take 1, 2 or 3 matches in turn, and whoever takes the last one wins.
 * const nim: TwoPlayerGame<{ matches: number; turn: 0 | 1 }, number> = {
 *   legalMoves: ({ matches }) => [1, 2, 3].filter((take) => take <= matches),
 *   play: ({ matches, turn }, take) => ({ matches: matches - take, turn: turn === 0 ? 1 : 0 }),
 *   turn: ({ turn }) => turn,
 *   payoff: ({ turn }) => (turn === 1 ? 1 : -1),
 * };
 * solve(nim, { matches: 10, turn: 0 }).bestMove; // => 2
 * ```
 * @see [Plug in a game](../../../docs/search.md#plug-in-a-game)
 * @since 0.1.0
 */
export interface TwoPlayerGame<State, Move> extends Game<State, Move> {
  /** Who is to move. A player may move twice in a row. */
  turn(state: State): 0 | 1;
  /** The result of a finished game: above 0 if player 0 won, below 0 if player 1 won, and 0 for a draw. */
  payoff(state: State): number;
  /**
   * In a game with chance: every state that a legal move can lead to. Such a game is for `createBot`, `mcts` and
   * `expectimax`, which then never call `play`.
   *
   * @since 0.3.0
   */
  outcomes?(state: State, move: Move): readonly Outcome<State>[];
  /**
   * Identifies a state, so that it is searched only once. States with equal keys must have the same turn and game tree.
   */
  key?(state: State): string | number;
  /**
   * Like `key`, but also equal for mirror images, swapped colours and the like: states that have the same turn, and
   * the same game tree once the moves are renamed. An `evaluate` function may tell such states apart, so `search`
   * combines the two only on request.
   */
  symmetricKey?(state: State): string | number;
  /**
   * The size of the largest possible win, for either player: 1 for a game that is only won, drawn or lost. Once the
   * search has found a win this large, it skips every longer line of play.
   */
  readonly maxPayoff?: number;
  /** The fewest moves that the game can still last, counting both players'. 0 is always safe. */
  minPlies?(state: State): number;
  /** Moves with a higher priority are searched first. A poor guess costs time, and never changes a value. */
  movePriority?(state: State, move: Move): number;
  /** A cheaper game to search in place of this one from `root` on, or `undefined` if there is none. */
  compact?(root: State): CompactForm<State, Move> | undefined;
}

/**
 * A simpler game that the search uses in place of yours, to go faster. Return one from `compact`. It may drop whatever
 * cannot change the result, and list equivalent moves once, but every turn, payoff and number of moves must stay the
 * same. Callers still get real moves back.
 *
 * @example
 * ```ts
 * import type { CompactForm, TwoPlayerGame } from 'tilemerge';
 * import { solve } from 'tilemerge/search';
 *
 * type Pile = { matches: number; turn: 0 | 1 };
 * type Logged = Pile & { taken: number[] };
 *
 * const nim: TwoPlayerGame<Pile, number> = {
 *   legalMoves: ({ matches }) => [1, 2, 3].filter((take) => take <= matches),
 *   play: ({ matches, turn }, take) => ({ matches: matches - take, turn: turn === 0 ? 1 : 0 }),
 *   turn: ({ turn }) => turn,
 *   payoff: ({ turn }) => (turn === 1 ? 1 : -1),
 * };
 *
 * // The real game also keeps a list of its moves, which the search can do without.
 * const form: CompactForm<Logged, number, Pile, number> = {
 *   game: nim,
 *   encode: ({ matches, turn }) => ({ matches, turn }),
 *   decodeMove: (_, take) => take,
 * };
 * const logged: TwoPlayerGame<Logged, number> = {
 *   legalMoves: nim.legalMoves,
 *   play: (state, take) => ({ ...nim.play(state, take), taken: [...state.taken, take] }),
 *   turn: nim.turn,
 *   payoff: nim.payoff,
 *   compact: () => form,
 * };
 * solve(logged, { matches: 10, turn: 0, taken: [] }).bestMove; // => 2
 * ```
 * @see [Making a search faster](../../../docs/search.md#making-it-faster)
 * @since 0.1.0
 */
export interface CompactForm<State, Move, CompactState = unknown, CompactMove = unknown> {
  /** The simpler game. Return the same object each time, so that a reused table finds its entries again. */
  readonly game: TwoPlayerGame<CompactState, CompactMove>;
  /** Converts the root, or any state that can be reached from it, to a state of the simpler game. */
  encode(state: State): CompactState;
  /** Converts a move back: returns a legal move in `state` with the same effect as `move` has in `encode(state)`. */
  decodeMove(state: State, move: CompactMove): Move;
  /**
   * The `compact` that returned this form, and the functions that the form replaces. The search ignores the form if a
   * game has inherited that `compact` but changed one of the others, as `{ ...game, payoff }` does.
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

/** A list of moves that shares its tail. */
export interface Line<Move = unknown> {
  readonly move: Move;
  readonly rest: Line<Move> | undefined;
}

/** Finds who wins from one state, and moves that keep that result. There is one at least, unless the game is over. */
export type WinnerSearch<Move> = (
  budget: NodeCounter,
) => Generator<number, { winner: 0 | 1 | null; line: Line<Move> | undefined }, void>;

/** What a built-in game may declare. */
interface SearchCapabilities<State, Move> extends Capabilities {
  /** A faster way to the winner than the general search, where it has one. */
  readonly winnerSearch?: (state: State) => WinnerSearch<Move> | undefined;
}

export function ownWinnerSearch<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
): WinnerSearch<Move> | undefined {
  const restsOn = ['legalMoves', 'play', 'turn', 'payoff'];
  return capabilitiesOf(game as Declaring<SearchCapabilities<State, Move>>, restsOn)?.winnerSearch?.(state);
}
