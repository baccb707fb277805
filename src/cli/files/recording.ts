import type { Replay, SavableGame } from '../../core/index';
import { wentOn, writeReplay } from '../../core/replays/replay';
import { DEFAULT_MAX_WORK } from '../../core/validation/work';
import { Failure } from '../failure';
import { count } from '../terminal/progress';
import type { SaveFile } from './save-file';

/** Keeps a replay within the 64 MiB that can be read back. */
const MAX_MOVES = 5_000_000;

/** The replay of a game in progress. It keeps its own moves, since undo forgets the oldest. */
export class Recording<State, Move> {
  readonly #start: State;
  readonly #moves: Move[];
  readonly #maxMoves: number;
  #written: State | undefined;

  constructor(
    private readonly game: SavableGame<State, Move>,
    { start, moves }: Replay<State, Move>,
    private readonly file: SaveFile,
  ) {
    this.#start = start;
    this.#moves = [...moves];
    this.#maxMoves = Math.min(MAX_MOVES, Math.floor(DEFAULT_MAX_WORK / game.codec.size(start)));
  }

  /** Refuses a move that would make the replay too long to load. */
  add(move: Move): void {
    if (this.#moves.length >= this.#maxMoves) {
      throw new Failure(
        `a replay of this board holds at most ${count(this.#maxMoves, 'move')}: go on without --record`,
      );
    }
    this.#moves.push(move);
  }

  takeBack(): void {
    this.#moves.pop();
  }

  /** `state` is where the moves lead. */
  write(state: State): void {
    if (this.#written === state) return;
    this.file.write(
      `${writeReplay(this.game, { start: this.#start, moves: this.#moves, keepPlaying: wentOn(state) })}\n`,
    );
    this.#written = state;
  }
}
