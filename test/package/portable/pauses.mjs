// Async work has to let timers run, and so an abort that a timer makes.
import { create2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, trainNetworkAsync } from 'tilemerge/ai';
import { mctsAsync, searchAsync } from 'tilemerge/search';

/** A timer is due within three pauses. Counting them needs no clock, and a slow machine only makes them fewer. */
const TIMER_MS = 20;
const MOST_PAUSES = 12;

const endless = { legalMoves: () => [0, 1, 2], play: (ply) => ply + 1, turn: (ply) => ply % 2, payoff: () => 0 };
const game = create2048();

/** None of them ends by itself. */
const JOBS = {
  search: (options) => searchAsync(endless, 0, { timeMs: Infinity, evaluate: () => 0, ...options }),
  mcts: (options) => mctsAsync(endless, 0, { timeMs: Infinity, ...options }),
  player: (options) =>
    createExpectimaxPlayer(game, { depth: 64, minProbability: 0 }).analyzeAsync(game.start(1), options),
  training: (options) => trainNetworkAsync(game, { moves: Infinity, ...options }),
};

function abortedByTimer() {
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'), TIMER_MS);
  return controller.signal;
}

async function checkAbort(name, signal) {
  let pauses = 0;
  function onProgress() {
    if (++pauses > MOST_PAUSES) throw new Error(`${name} let no timer run in ${MOST_PAUSES} pauses`);
  }
  const reason = await JOBS[name]({ signal, onProgress }).catch((error) => error);
  if (!signal.aborted || reason !== signal.reason) throw reason;
}

/** As under a test's fake timers, or in a hidden tab. A search that waited for one of them would never end. */
async function checkWithoutTimers() {
  const real = { setTimeout, setImmediate: globalThis.setImmediate };
  Object.assign(globalThis, { setTimeout() {}, setImmediate() {} });
  const controller = new AbortController();
  let pauses = 0;
  const onProgress = () => ++pauses === 3 && controller.abort('enough');
  const reason = await JOBS.search({ signal: controller.signal, onProgress }).catch((error) => error);
  Object.assign(globalThis, real);
  if (reason !== 'enough') throw reason;
}

/** Gives the names of the jobs that were aborted. */
export async function abortEverything() {
  for (const name of Object.keys(JOBS)) {
    await checkAbort(name, abortedByTimer());
    await checkAbort(name, AbortSignal.timeout(TIMER_MS));
  }
  await checkWithoutTimers();
  return Object.keys(JOBS);
}
