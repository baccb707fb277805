// Random games and training, against the original game's moves.
import { create2048 } from 'tilemerge/2048';
import { simulate, trainNetwork } from 'tilemerge/ai';
import { reportRatio, sideBySide } from './measure';
import { originalGameBatch, randomDirections } from './original-game';

const game = create2048();
const original = originalGameBatch(randomDirections(300_000));
let seed = 0;

const random = sideBySide({
  original,
  simulate: () => simulate(game, { games: 20_000, seed: seed++ }).moves.reduce((sum, moves) => sum + moves),
});
console.log(`original: ${random.original.toFixed(0)} ns a move, simulate: ${random.simulate.toFixed(0)} ns`);
reportRatio("simulate's moves a second, against the original game", random.original / random.simulate, { atLeast: 15 });

// A new network's first moves mostly wait for the system to hand out memory, so they are left out.
function trainingBatch(size: 'small' | 'large') {
  const network = trainNetwork(game, { moves: 10e6, size });
  return () => (trainNetwork(game, { moves: 500_000, network }), 500_000);
}

const time = sideBySide({ original, small: trainingBatch('small'), large: trainingBatch('large') });
for (const [name, nanoseconds] of Object.entries(time)) console.log(`${name}: ${nanoseconds.toFixed(0)} ns a move`);
reportRatio("a large network's training moves a second, against the original game", time.original / time.large, {
  atLeast: 1.3,
});
