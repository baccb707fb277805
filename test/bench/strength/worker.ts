// Plays the game of each seed that games.ts sends.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { rebuild2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork } from 'tilemerge/ai';

export interface GameReport {
  seed: number;
  score: number;
  largest: number;
  moves: number;
  nodes: number;
  ms: number;
}

const { description, networkFile, budget } = workerData;
const game = rebuild2048(description);
const network = networkFile && loadNetwork(game, readFileSync(networkFile));
const player = createExpectimaxPlayer(game, { ...budget, network });

parentPort!.on('message', (seed: number) => {
  const began = performance.now();
  let state = game.start(seed);
  let [moves, nodes] = [0, 0];
  for (; !state.over; moves++) {
    const analysis = player.analyze(state);
    state = game.play(state, analysis.bestMove!);
    nodes += analysis.nodes;
  }
  const largest = Math.max(...state.board.flat());
  const report: GameReport = { seed, score: state.score, largest, moves, nodes, ms: performance.now() - began };
  parentPort!.postMessage(report);
});
