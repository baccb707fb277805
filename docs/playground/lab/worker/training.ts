// The page holds the trained player, so a stopped worker loses only the last moments of a training.
import { TilemergeError } from 'tilemerge';
import { create2048, type SpawnPolicy, type State2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork, saveNetwork } from 'tilemerge/ai';
import { simulateAsync, trainNetwork, trainNetworkAsync } from 'tilemerge/ai';
import type { ExpectimaxPlayer, TrainProgress } from 'tilemerge/ai';
import type { AnyGame } from '../boards';

/** A point of the learning curve. It counts every training of the network. */
export type Lesson = Omit<TrainProgress, 'network'>;

export interface Player {
  /** The network, as `saveNetwork` writes it. */
  readonly bytes: Uint8Array;
  readonly lessons: readonly Lesson[];
  /** The mean score of random play. */
  readonly randomScore: number;
}

/** A report with neither only shows that the worker is alive. */
export interface TrainingReport {
  readonly lesson?: Lesson;
  readonly player?: Player;
}

const MOVES_PER_TRAINING = 2_000_000;
const SAVE_EVERY_MS = 2000;
/** As many as the library's mean score covers. */
const RECENT_GAMES = 100;
/** On a large board even a random game is long, and under some rules it never ends. */
const MAX_RANDOM_MOVES = 100_000;

async function scoreRandomPlay({ options }: AnyGame, signal: AbortSignal, onProgress: () => void): Promise<number> {
  // Training too plays on after a win, and uses no power-ups.
  const game = create2048({ ...options, afterWin: 'continue' });
  let [games, moves, points] = [0, 0, 0];
  for (; games < RECENT_GAMES && moves < MAX_RANDOM_MOVES; games++) {
    const played = await simulateAsync(game, { games: 1, seed: games, maxMoves: MAX_RANDOM_MOVES, signal, onProgress });
    moves += played.moves[0]!;
    points += played.scores[0]!;
    onProgress();
  }
  return points / games;
}

/** The library's mean starts anew with each call. Until it has enough games, the earlier ones make up the number. */
function lessonAfter(before: Lesson, { moves, games, meanScore }: TrainProgress): Lesson {
  const earlier = Math.max(0, Math.min(before.games, RECENT_GAMES - games));
  const points = earlier * (before.meanScore ?? 0) + games * (meanScore ?? 0);
  const mean = earlier > 0 ? points / (earlier + games) : meanScore;
  return { moves: before.moves + moves, games: before.games + games, meanScore: mean };
}

/** Trains the player on, or a new one. It reports the whole player now and then, and at the end. */
export async function train(
  game: AnyGame,
  player: Player | undefined,
  signal: AbortSignal,
  report: (news: TrainingReport) => void,
): Promise<void> {
  const network = player ? loadNetwork(game, player.bytes) : trainNetwork(game, { moves: 0 });
  const lessons = [...(player?.lessons ?? [])];
  const before = lessons.at(-1) ?? { moves: 0, games: 0, meanScore: null };
  let randomScore = player?.randomScore;
  let savedAt = -Infinity;

  function save(): void {
    report({ player: { bytes: saveNetwork(network), lessons, randomScore: randomScore! } });
    savedAt = performance.now();
  }
  function onProgress(progress: TrainProgress): void {
    lessons.push(lessonAfter(before, progress));
    if (performance.now() - savedAt > SAVE_EVERY_MS) save();
    else report({ lesson: lessons.at(-1)! });
  }
  try {
    randomScore ??= await scoreRandomPlay(game, signal, () => report({}));
    await trainNetworkAsync(game, { network, moves: MOVES_PER_TRAINING, signal, onProgress });
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    if (lessons.length > 0) {
      // The last moves come after the last report.
      lessons.push({ ...lessons.pop()!, moves: network.moves });
      save();
    }
  }
}

export function wakePlayer(game: AnyGame, bytes: Uint8Array): ExpectimaxPlayer<State2048, string> {
  const network = loadNetwork(game, bytes);
  try {
    return createExpectimaxPlayer(game, { network, depth: 2 });
  } catch (error) {
    if (!(error instanceof TilemergeError)) throw error;
    // Without a list of what may spawn, it looks only at its own move, as in training. The empty list is never read.
    const spawnPolicy = Object.create(game.options.spawnPolicy, { outcomes: { value: () => [] } }) as SpawnPolicy;
    return createExpectimaxPlayer(create2048({ ...game.options, spawnPolicy }), { network, depth: 1 });
  }
}
