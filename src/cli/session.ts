import { withHistory, type GameHistory, type SavableGame, type Undoable } from '../core/index';
import { Failure, reasonFor } from './failure';
import type { Recording } from './files/recording';
import type { SaveFile } from './files/save-file';

export interface PlayedGame<State, Move> extends SavableGame<State, Move> {
  save(state: State): string;
  load(text: string): State;
}

const MAX_UNDO = 10_000;
/** Keeps the history of a huge board within about 128 MiB. */
const MAX_HISTORY_CELLS = 2 ** 24;

/** A game in progress, with its undo history and the files that keep it. */
export class Session<State, Move> {
  readonly #undoable: Undoable<State, Move>;
  #history: GameHistory<State>;
  #saved: State | undefined;
  #played = 0;

  /** `resumed` says that `file` already holds this game. */
  constructor(
    private readonly game: PlayedGame<State, Move>,
    history: GameHistory<State>,
    private readonly file: SaveFile | undefined,
    readonly resumed: boolean,
    private readonly recording?: Recording<State, Move>,
  ) {
    const limit = Math.min(MAX_UNDO, Math.floor(MAX_HISTORY_CELLS / game.codec.size(history.present)));
    this.#undoable = withHistory(game, { limit });
    this.#history = history;
    this.#saved = resumed ? history.present : undefined;
  }

  get state(): State {
    return this.#history.present;
  }

  /** The moves since the game was opened. Undoing the moves of a loaded history takes it below 0. */
  get played(): number {
    return this.#played;
  }

  #moveTo(history: GameHistory<State>, step: 1 | -1): boolean {
    const changed = history !== this.#history;
    if (changed) this.#played += step;
    this.#history = history;
    return changed;
  }

  /** Like `undo` and `redo`, it says whether anything changed. */
  play(move: Move): boolean {
    const history = this.#undoable.play(this.#history, move);
    if (history !== this.#history) this.recording?.add(move);
    return this.#moveTo(history, 1);
  }

  undo(): boolean {
    if (this.#undoable.canUndo(this.#history)) this.recording?.takeBack();
    return this.#moveTo(this.#undoable.undo(this.#history), -1);
  }

  redo(): boolean {
    const move = this.#undoable.nextMove(this.#history);
    if (move !== null) this.recording?.add(move);
    return this.#moveTo(this.#undoable.redo(this.#history), 1);
  }

  amend(state: State): void {
    this.#history = this.#undoable.amend(this.#history, state);
  }

  /** Writes the files that are out of date. A failure of one does not keep the game from the other. */
  save(): void {
    const reasons = [() => this.recording?.write(this.state), () => this.#writeState()].flatMap((write) => {
      try {
        write();
        return [];
      } catch (error) {
        return [reasonFor(error)];
      }
    });
    if (reasons.length > 0) throw new Failure(reasons.join('; and '));
  }

  #writeState(): void {
    if (!this.file || this.#saved === this.state) return;
    this.file.write(`${this.game.save(this.state)}\n`);
    this.#saved = this.state;
  }
}
