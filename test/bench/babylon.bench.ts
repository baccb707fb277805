// Solves Babylon. BABYLON_SOLVER may name a native solver to compare with: a program that takes the number of tiles
// of each colour as its arguments, and prints JSON with `winner` (0 or 1) and `seconds`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createBabylon } from 'tilemerge/babylon';
import { solve, whoWins } from 'tilemerge/search';
import { median, reportRatio, sideBySide } from './measure';

const ROUNDS = 3;
const TILES = { Y: 7, W: 7, G: 7, B: 7 };

const standard = createBabylon();
const { batch } = sideBySide({
  batch: () => Array.from({ length: 50 }, () => solve(standard, standard.start())).length,
});
console.log(`solve, four colours of 3: ${(batch / 1e6).toFixed(2)} ms`);

const solver = process.env.BABYLON_SOLVER;
const ours: number[] = [];
const native: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const began = performance.now();
  const game = createBabylon({ tiles: TILES });
  const { winner } = whoWins(game, game.start());
  ours.push((performance.now() - began) / 1000);
  if (!solver) continue;
  const answer = JSON.parse(execFileSync(solver, Object.values(TILES).map(String), { encoding: 'utf8' }));
  assert.equal(winner, answer.winner);
  native.push(answer.seconds);
}
console.log(`whoWins, four colours of 7: ${median(ours).toFixed(2)} s`);
if (solver) {
  console.log(`the native solver: ${median(native).toFixed(2)} s`);
  reportRatio('speed against the native solver', median(native) / median(ours), { atLeast: 10 });
} else console.log('Set BABYLON_SOLVER to compare with a native solver.');
