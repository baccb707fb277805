import { playReplay, withHistory, type GameHistory, type Replay, type SavableGame } from '../../core/index';
import { writeReplay } from '../../core/saves/replay';
import { DEFAULT_MAX_WORK } from '../../core/validation/work';
import { sameData } from '../../core/validation/json';
import { Failure } from '../failure';
import { count } from '../terminal/progress';
import type { SaveFile } from './save-file';

/** Keeps a replay within the 64 MiB that can be read back. */
const MAX_MOVES = 5_000_000;

function wentOn(state: unknown): boolean {
  return (state as { keepPlaying?: boolean }).keepPlaying === true;
}

/** The moves from the oldest state of a history to its present. */
export function replayOf<State, Move>(
  game: SavableGame<State, Move>,
  history: GameHistory<State>,
): Replay<State, Move> {
  const { canUndo, undo, nextMove } = withHistory<State, Move>(game);
  const moves: Move[] = [];
  let oldest = history;
  while (canUndo(oldest)) moves.push(nextMove((oldest = undo(oldest)))!);
  const replay = { start: oldest.present, moves: moves.reverse(), keepPlaying: wentOn(history.present) };
  try {
    if (sameData(playReplay(game, replay), history.present)) return replay;
  } catch {
    // An edit has made a later move illegal.
  }
  throw new Failure('this history is no replay: its moves alone do not lead to its last position');
}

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
