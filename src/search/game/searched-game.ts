import { isOver } from '../../core/contracts/legality';
import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { checkAlphaBetaGame } from './any-game';
import { CheckedGame } from './checked-game';

function compactFormOf<State, Move>(
  game: TwoPlayerGame<State, Move>,
  root: State,
): CompactForm<State, Move> | undefined {
  const form = game.compact?.(root);
  if (form === undefined) return undefined;
  checkMethods('game.compact(state)', form, ['encode', 'decodeMove']);
  checkAlphaBetaGame('game.compact(state).game', form.game);
  // Whoever writes a `compact` of their own vouches for the form that it gives.
  if (form.madeFor === undefined || form.madeFor.compact !== game.compact) return form;
  const standsIn = Object.entries(form.madeFor).every(([name, member]) => game[name as keyof typeof game] === member);
  return standsIn ? form : undefined;
}

const PROMISES = ['key', 'symmetricKey', 'maxPayoff', 'minPlies', 'compact'] as const;

/** For a line that does not hold in the real game. */
export function refuseLine<State, Move>(
  game: TwoPlayerGame<State, Move>,
  moves: readonly Move[],
  fault: string,
): never {
  const suspects = PROMISES.filter((name) => game[name] !== undefined).map((name) => `game.${name}`);
  const cause = suspects.length > 0 ? `${suspects.join(' or ')} is not true of this game` : 'the game is not pure';
  throw new TilemergeError(
    'invalid-option',
    `the search found the line ${show(moves)}, but ${fault}. So ${cause}: checkGame from tilemerge/testing finds such faults`,
  );
}

/** Which of a game's shortcuts a search may take. */
export interface Shortcuts {
  readonly symmetry: boolean;
  readonly compact: boolean;
}

/** A state of the caller's game, and the same in the form in which it is searched. */
export interface Place<State> {
  readonly state: State;
  readonly searched: unknown;
}

/** A game, the form in which it is searched, and the way back from there to the caller's own moves. */
export class SearchedGame<State, Move> {
  /** The game that is searched, which is `real` itself unless there is a compact form. */
  readonly checked: CheckedGame;
  readonly real: CheckedGame;
  private readonly form: CompactForm<State, Move> | undefined;

  constructor(
    readonly game: TwoPlayerGame<State, Move>,
    root: State,
    { symmetry, compact }: Shortcuts,
  ) {
    this.form = compact ? compactFormOf(game, root) : undefined;
    this.checked = new CheckedGame(this.form?.game ?? game, symmetry);
    this.real = this.form ? new CheckedGame(game, false) : this.checked;
  }

  get isCompact(): boolean {
    return this.form !== undefined;
  }

  encode(state: State): unknown {
    return this.form === undefined ? state : this.form.encode(state);
  }

  decodeMove(state: State, move: unknown): Move {
    return this.form === undefined ? (move as Move) : this.form.decodeMove(state, move);
  }

  /** The caller's own moves, of which a compact form may list fewer. */
  ownMoves(state: State): readonly Move[] {
    return this.real.legalMoves(state) as readonly Move[];
  }

  at(state: State): Place<State> {
    return { state, searched: this.encode(state) };
  }

  /** Where one of the caller's own moves leads. */
  after(state: State, move: Move): Place<State> {
    return this.at(this.real.play(state, move) as State);
  }

  /** For a search that keeps no lines: plays the first moves of the compact form, which must have the same winner. */
  confirmCompact(start: State, maxPlies: number): void {
    const { checked, real } = this;
    const moves: Move[] = [];
    let { state, searched } = this.at(start);
    for (let legal; (legal = checked.legalMoves(searched)).length > 0; searched = checked.play(searched, legal[0])) {
      if (moves.push(this.decodeMove(state, legal[0])) > maxPlies) return;
      state = real.play(state, moves.at(-1)) as State;
    }
    if (!isOver(this.game, state) || Math.sign(real.payoff(state)) === Math.sign(checked.payoff(searched))) return;
    refuseLine(this.game, moves, `it ends otherwise, with payoff ${real.payoff(state)}`);
  }

  /** Refuses a search during which a state was changed. */
  confirmUnchanged(): void {
    this.checked.changes.confirm();
    if (this.isCompact) this.real.changes.confirm();
  }
}
