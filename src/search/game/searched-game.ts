import type { CompactForm, TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods } from '../../core/validation/checks';
import { CheckedGame, checkGame } from './checked-game';

function compactFormOf<State, Move>(
  game: TwoPlayerGame<State, Move>,
  root: State,
): CompactForm<State, Move> | undefined {
  const form = game.compact?.(root);
  if (form === undefined) return undefined;
  checkMethods('game.compact(state)', form, ['encode', 'decodeMove']);
  checkGame('game.compact(state).game', form.game);
  // Whoever writes a `compact` of their own vouches for the form that it gives.
  if (form.madeFor === undefined || form.madeFor.compact !== game.compact) return form;
  const standsIn = Object.entries(form.madeFor).every(([name, member]) => game[name as keyof typeof game] === member);
  return standsIn ? form : undefined;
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
    checkGame('game', game);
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

  /** Refuses a search during which a state was changed. */
  confirmUnchanged(): void {
    this.checked.changes.confirm();
    if (this.isCompact) this.real.changes.confirm();
  }
}
