// All that the page can ask of the reader's code.
import type { ExpectimaxPlayer } from 'tilemerge/ai';
import type { Step } from 'tilemerge/2048';
import type { LabState } from '../boards';
import { versionOf } from '../tokens';
import { checkLaws, type RuleReport } from './laws/check';
import { loadGame, type Loaded } from './load';
import { Play } from './play';
import { train, wakePlayer, type Player, type TrainingReport } from './training';

let play: Play;
let watched: ExpectimaxPlayer<LabState, string>;
let training: AbortController | undefined;

export const jobs = {
  load(code: string): Loaded {
    const { game, ...loaded } = loadGame(code);
    play = new Play(game, versionOf(code));
    return loaded;
  },

  open: (saved: readonly LabState[]): LabState => play.open(saved),

  move: ({ state, direction }: { state: LabState; direction: string }): Step<LabState> => play.move(state, direction),

  checkLaws: (_: null, report: (reports: readonly RuleReport[]) => void): void => checkLaws(play.game, report),

  train: (player: Player | undefined, report: (news: TrainingReport) => void): Promise<void> =>
    train(play.game, player, (training = new AbortController()).signal, report),

  pauseTraining: (): void => training?.abort(),

  /** Starts a game for `playBest`. */
  watch(bytes: Uint8Array): LabState {
    watched = wakePlayer(play.game, bytes);
    return play.open([]);
  },

  playBest: (state: LabState): Step<LabState> => play.move(state, watched.bestMove(state)!),
};
