// All that the page can ask of the reader's code. The page holds the game's state, so a stopped worker loses no game.
import { randomSeed, TilemergeError } from 'tilemerge';
import { create2048, type Direction, type Game2048, type State2048, type Step } from 'tilemerge/2048';
import { createExpectimaxPlayer, trainNetworkAsync } from 'tilemerge/ai';
import type { ExpectimaxPlayer, Network, TrainProgress } from 'tilemerge/ai';
import { shapeOf } from '../boards';
import { checkLaws, type RuleReport } from './laws';
import { loadGame } from './load';

/** A point of the learning curve. Its `moves` count every training of the network. */
export type Lesson = Pick<TrainProgress, 'moves' | 'meanScore'>;

const MOVES_PER_TRAINING = 2_000_000;

let game: Game2048;
let network: Network | undefined;
let player: ExpectimaxPlayer | undefined;
let training: AbortController | undefined;

function resume(state: State2048): State2048 {
  try {
    return game.codec.decodeState(game.codec.encodeState(state));
  } catch (error) {
    if (!(error instanceof TilemergeError)) throw error;
    // Another spawn policy cannot use the old one's memory, but it can go on from the board.
    return game.fromBoard(state.board, { score: state.score, seed: randomSeed() });
  }
}

export const jobs = {
  load(code: string): void {
    game = loadGame(code);
  },

  /** Goes on with the first of these games that fits the board, or starts a new one. */
  open(saved: readonly State2048[]): State2048 {
    const { size, walls } = game.options;
    const shape = shapeOf(create2048({ size, walls, startTiles: 0 }).start().board);
    const fitting = saved.find(({ board }) => shapeOf(board) === shape);
    return fitting ? resume(fitting) : game.start(randomSeed());
  },

  move: ({ state, direction }: { state: State2048; direction: Direction }): Step => game.step(state, direction),

  checkLaws: (_: null, report: (reports: readonly RuleReport[]) => void): void => checkLaws(game, report),

  async train(_: null, report: (lesson: Lesson) => void): Promise<void> {
    const { signal } = (training = new AbortController());
    const onProgress = (progress: TrainProgress): void => {
      network = progress.network;
      report({ moves: network.moves, meanScore: progress.meanScore });
    };
    try {
      network = await trainNetworkAsync(game, { network, moves: MOVES_PER_TRAINING, signal, onProgress });
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
    player = undefined;
  },

  pauseTraining: (): void => training?.abort(),

  playBest(state: State2048): Step {
    player ??= createExpectimaxPlayer(game, { network, depth: 2 });
    return game.step(state, player.bestMove(state)!);
  },
};
