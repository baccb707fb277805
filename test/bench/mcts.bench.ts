// `mcts` against boardgame.io's MCTSBot on Connect Four, with the same game functions for both.
import { createRequire } from 'node:module';
import { mcts } from 'tilemerge/search';
import { connectFour, emptyPosition, type Position } from '../../docs/examples/games/connect-four';
import { playMatch } from './match';
import { median, reportGoal, reportRatio } from './measure';

const ROUNDS = 7;
const ROUND_MS = 500;
const GAMES = 100;
const MOVE_MS = 100;

// Otherwise boardgame.io checks and freezes every state, which slows it down.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

const { legalMoves, play, turn, payoff } = connectFour;
const game = { legalMoves, play, turn, payoff };

const peerGameFrom = (position: Position) => ({
  setup: () => position,
  moves: { drop: ({ G }, x: number) => play(G, x) },
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => turn(position), next: ({ G }) => turn(G) } },
  endIf({ G }) {
    if (legalMoves(G).length > 0) return undefined;
    return payoff(G) === 0 ? { draw: true } : { winner: payoff(G) > 0 ? '0' : '1' };
  },
  disableUndo: true,
});

/**
 * MCTSBot has no time limit. It reports after each 25 playouts, and is stopped at the first report that is late. It gets
 * no seed, which would slow it down.
 */
async function peer(position: Position, timeMs: number) {
  const peerGame = peerGameFrom(position);
  const state = InitializeGame({ game: peerGame, numPlayers: 2 });
  const deadline = performance.now() + timeMs;
  const bot = new MCTSBot({
    game: peerGame,
    enumerate: (G: Position) => legalMoves(G).map((x) => ({ move: 'drop', args: [x] })),
    iterations: Infinity,
    iterationCallback() {
      if (performance.now() >= deadline) bot.iterationCounter = Infinity;
    },
  });
  const { action, metadata } = await bot.play(state, String(turn(position)));
  return { bestMove: action.payload.args[0] as number, playouts: metadata.visits as number };
}

const contenders = [() => mcts(game, emptyPosition, { timeMs: ROUND_MS }), () => peer(emptyPosition, ROUND_MS)];
const rates: number[][] = [[], []];
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, contender] of contenders.entries()) {
    const began = performance.now();
    const { playouts } = await contender();
    if (round > 0) rates[index].push((1000 * playouts) / (performance.now() - began));
  }
}
const [ourRate, peerRate] = rates.map(median);
console.log(`playouts a second from the empty board: ${ourRate.toFixed(0)}; MCTSBot: ${peerRate.toFixed(0)}`);
reportRatio('playouts against MCTSBot', ourRate / peerRate, { atLeast: 50 });

const { wins, draws, losses } = await playMatch(
  game,
  emptyPosition,
  [
    (position, seed) => mcts(game, position, { seed, timeMs: MOVE_MS }).bestMove!,
    async (position) => (await peer(position, MOVE_MS)).bestMove,
  ],
  GAMES,
);
reportGoal(`at ${MOVE_MS} ms a move: ${wins} wins, ${draws} draws, ${losses} losses`, 'at least 90 wins', wins >= 90);
