// The page holds the game's state, so a stopped worker loses no game.
import { randomSeed, TilemergeError } from 'tilemerge';
import { create2048, type State2048, type Step } from 'tilemerge/2048';
import { shapeOf, type AnyGame, type LabState } from '../boards';

/** Plays one version of the reader's game. */
export class Play {
  constructor(
    readonly game: AnyGame,
    private readonly version: string,
  ) {}

  /** Goes on with the first of these games that fits the board, or starts a new one. */
  open(saved: readonly LabState[]): LabState {
    const { size, geometry, walls } = this.game.options;
    const shape = shapeOf(create2048({ size, geometry, walls, startTiles: 0 }).start().board);
    const fitting = saved.find(({ board }) => shapeOf(board) === shape);
    return this.label(fitting ? this.resume(fitting) : this.game.start(randomSeed()), fitting?.moves ?? 0);
  }

  move(state: LabState, direction: string): Step<LabState> {
    const step = this.game.step(state, direction);
    return { ...step, state: this.label(step.state, (state.moves ?? 0) + Number(step.moved)) };
  }

  private label(state: State2048, moves: number): LabState {
    return { ...state, geometry: this.game.options.geometry, moves, version: this.version };
  }

  /** Other code may have another target, goal or limit, so it judges the game afresh. */
  private resume(saved: LabState): State2048 {
    const { codec, options, fromBoard } = this.game;
    // Release 0.2.0 stored no version, and its wins stand.
    const won = saved.won && (saved.version ?? this.version) === this.version;
    const movesLeft = options.maxMoves && Math.max(0, options.maxMoves - (saved.moves ?? 0));
    const restore = (state: State2048): State2048 => codec.decodeState(codec.encodeState({ ...state, won, movesLeft }));
    try {
      return restore(saved);
    } catch (error) {
      if (!(error instanceof TilemergeError)) throw error;
      // Another spawn policy cannot use the old one's memory, but it can go on from the board.
      return restore(fromBoard(saved.board, { score: saved.score, seed: randomSeed() }));
    }
  }
}
