// All search runs here, so the page never waits for it. A game arrives as its setup or its description.
import type { GameDescription } from 'tilemerge';
import { createExpectimaxPlayer, type ExpectimaxPlayer } from 'tilemerge/ai';
import { rebuildBabylon, type BabylonState } from 'tilemerge/babylon';
import { analyzeAsync, createBot, searchAsync, solveAsync } from 'tilemerge/search';
import { trainAndReview } from './2048/review/job';
import { gameOf, type Move, type Setup, type State as State2048 } from './2048/setup';

type Position<State> = { description: GameDescription; state: State };

/** `share` runs from 0 to 1 in each stage of a long job. */
export type Progress = { stage: string; share: number };

const PROOF_MS = 5000;

/** Gives `null` if the proof takes too long, as it can for a large position on a slow device. */
async function prove<Proof>(signal: AbortSignal, run: (signal: AbortSignal) => Promise<Proof>): Promise<Proof | null> {
  const timeout = AbortSignal.timeout(PROOF_MS);
  try {
    return await run(AbortSignal.any([signal, timeout]));
  } catch (error) {
    if (error === timeout.reason) return null;
    throw error;
  }
}

let last: { rules: string; player: ExpectimaxPlayer<State2048, Move> } | undefined;

const questions = {
  async direction({ setup, state }: { setup: Setup; state: State2048 }, signal: AbortSignal) {
    const rules = JSON.stringify(setup);
    if (last?.rules !== rules) last = { rules, player: createExpectimaxPlayer(gameOf(setup)) };
    const { bestMove, depth, nodes } = await last.player.analyzeAsync(state, { signal });
    return { bestMove, depth, nodes };
  },
  review: trainAndReview,
  async solverMove({ description, state }: Position<BabylonState>, signal: AbortSignal) {
    const game = rebuildBabylon(description);
    const solution = await prove(signal, (signal) => solveAsync(game, state, { signal }));
    const { bestMove } = solution ?? (await searchAsync(game, state, { timeMs: 300, signal }));
    return { bestMove, ranOutOfTime: solution === null };
  },
  async botMove(
    { description, state, level, seed }: Position<BabylonState> & { level: number; seed: string },
    signal: AbortSignal,
  ) {
    const bot = createBot(rebuildBabylon(description), { level });
    return { bestMove: await bot.moveAsync(state, seed, { signal }), ranOutOfTime: false };
  },
  labels({ description, state }: Position<BabylonState>, signal: AbortSignal) {
    return prove(signal, (signal) => analyzeAsync(rebuildBabylon(description), state, { signal }));
  },
};

export type Questions = typeof questions;
/** A message without a question only stops the search. */
export type Request = { id: number; question?: keyof Questions; position?: unknown };
export type Reply = { id: number } & ({ answer: unknown } | { error: string } | { progress: Progress });

let running = new AbortController();

onmessage = async ({ data: { id, question, position } }: MessageEvent<Request>) => {
  running.abort();
  running = new AbortController();
  if (!question) return;
  const report = (progress: Progress) => postMessage({ id, progress } satisfies Reply);
  try {
    postMessage({ id, answer: await questions[question](position as never, running.signal, report) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
};
