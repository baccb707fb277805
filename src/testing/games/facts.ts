import type { Game } from '../../core/contracts/game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';

/** What a game says of one state. */
export interface Facts<Move> {
  readonly moves: readonly Move[];
  /** Whose turn it is or how the game ended, in words: all that search can see of the state itself. */
  readonly status: string;
  readonly key: unknown;
  readonly symmetricKey: unknown;
  readonly minPlies: number;
}

/** Asks the game only what is read, and holds the answers to no law. */
export class LazyFacts<State, Move> implements Facts<Move> {
  readonly minPlies = 0;
  private readonly known: { -readonly [Name in keyof Facts<Move>]?: Facts<Move>[Name] } = {};

  constructor(
    private readonly game: Game<State, Move> & Partial<TwoPlayerGame<State, Move>>,
    private readonly state: State,
    private readonly statusOf: (state: State, over: boolean) => string,
  ) {}

  get moves(): readonly Move[] {
    return (this.known.moves ??= [...this.game.legalMoves(this.state)]);
  }

  get status(): string {
    return (this.known.status ??= this.statusOf(this.state, this.moves.length === 0));
  }

  get key(): unknown {
    return (this.known.key ??= this.game.key?.(this.state));
  }

  get symmetricKey(): unknown {
    return (this.known.symmetricKey ??= this.game.symmetricKey?.(this.state));
  }
}
