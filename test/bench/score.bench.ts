// Solves small boards for the highest score, and holds the review's verdicts against that.
import { create2048 } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, trainNetwork } from 'tilemerge/ai';
import { countFaulted, gamesOf, plantedMoves } from '../ai/review/yardstick';
import { reportGoal } from './measure';

const MAX_MIB = 2048;
const TRAININGS = { 'the library and the playground': 1e6, 'the command': 5e6 };

function reportFaults(game, cases) {
  for (const [user, moves] of Object.entries(TRAININGS)) {
    const network = trainNetwork(game, { moves });
    for (const { label, games, under = Infinity, atLeast = 0 } of cases) {
      const began = performance.now();
      const { faulted, all, share } = countFaulted(game, network, games);
      const time = ((performance.now() - began) / all).toFixed(1);
      reportGoal(
        `  ${label}, as ${user} train: ${faulted} of ${all} faulted, ${(100 * share).toFixed(2)}%, at ${time} ms a move`,
        atLeast > 0 ? `at least ${atLeast}%` : `under ${under}%`,
        100 * share < under && 100 * share >= atLeast,
      );
    }
  }
}

for (const [rows, columns, expected, tolerance, count] of [
  [2, 3, 480.258271775958, 1e-9, 100],
  [3, 3, 5468.49, 0.005, 15],
]) {
  const game = create2048({ size: { rows, columns } });
  const began = performance.now();
  const exact = createExactPlayer(game, { objective: 'score' });
  const value = exact.startValue();
  const seconds = (performance.now() - began) / 1000;
  const peakMiB = process.resourceUsage().maxRSS / 1024;
  const agrees = Math.abs(value - expected) <= tolerance;
  reportGoal(
    `${rows}×${columns}: ${value.toFixed(9)} points (${agrees ? 'agrees' : `WRONG, expected ${expected}`}) in ${seconds.toFixed(1)} s, peak memory of the process ${peakMiB.toFixed(0)} MiB`,
    `at most ${MAX_MIB}`,
    peakMiB <= MAX_MIB,
  );
  if (!agrees) process.exitCode = 1;
  const games = gamesOf(game, exact, count);
  reportFaults(game, [
    { label: 'perfect moves', games, under: 0.5 },
    { label: 'planted moves', games: plantedMoves(game, exact, games.slice(0, count / 3)), atLeast: 90 },
  ]);
}

console.log('4×4');
const classic = create2048();
const games = gamesOf(classic, createExpectimaxPlayer(classic), 1);
reportFaults(classic, [{ label: "the default player's moves", games, under: 2 }]);
