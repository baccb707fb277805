import { withHistory, type GameHistory, type SavableGame, type Undoable } from '../core/index';
import type { SaveFile } from './files/save-file';

export interface PlayedGame<State, Move> extends SavableGame<State, Move> {
  save(state: State): string;
  load(text: string): State;
}

const MAX_UNDO = 10_000;
/** Keeps the history of a huge board within about 128 MiB. */
const MAX_HISTORY_CELLS = 2 ** 24;

/** A game in progress, with its undo history and the file that keeps it. */
export class Session<State, Move> {
  readonly #undoable: Undoable<State, Move>;
  #history: GameHistory<State>;
  #saved: State | undefined;

  /** `resumed` says that `file` already holds this game. */
  constructor(
    private readonly game: PlayedGame<State, Move>,
    history: GameHistory<State>,
    private readonly file: SaveFile | undefined,
    readonly resumed: boolean,
  ) {
    const limit = Math.min(MAX_UNDO, Math.floor(MAX_HISTORY_CELLS / game.codec.size(history.present)));
    this.#undoable = withHistory(game, { limit });
    this.#history = history;
    this.#saved = resumed ? history.present : undefined;
  }

  get state(): State {
    return this.#history.present;
  }

  #moveTo(history: GameHistory<State>): boolean {
    const changed = history !== this.#history;
    this.#history = history;
    return changed;
  }

  /** Like `undo` and `redo`, it says whether anything changed. */
  play(move: Move): boolean {
    return this.#moveTo(this.#undoable.play(this.#history, move));
  }

  undo(): boolean {
    return this.#moveTo(this.#undoable.undo(this.#history));
  }

  redo(): boolean {
    return this.#moveTo(this.#undoable.redo(this.#history));
  }

  amend(state: State): void {
    this.#history = this.#undoable.amend(this.#history, state);
  }

  /** Writes the file, if there is one and it is out of date. */
  save(): void {
    if (!this.file || this.#saved === this.state) return;
    this.file.write(`${this.game.save(this.state)}\n`);
    this.#saved = this.state;
  }
}
