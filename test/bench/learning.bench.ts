// Random games and training, against the original game's moves.
import { create2048 } from 'tilemerge/2048';
import { simulate, trainNetwork, type Network } from 'tilemerge/ai';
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
const [small, large] = (['small', 'large'] as const).map((size) => trainNetwork(game, { moves: 10e6, size }));
const batchOf = (network: Network, moves: number) => () => (trainNetwork(game, { moves, network }), moves);

const time = sideBySide({ original, small: batchOf(small, 500_000), large: batchOf(large, 500_000) });
for (const [name, nanoseconds] of Object.entries(time)) console.log(`${name}: ${nanoseconds.toFixed(0)} ns a move`);
reportRatio("a large network's training moves a second, against the original game", time.original / time.large, {
  atLeast: 1.3,
});

const posted = structuredClone(small);
// A network that is first used without WebAssembly stays on the plain path.
const { WebAssembly } = globalThis;
const plain = structuredClone(small);
Object.assign(globalThis, { WebAssembly: undefined });
trainNetwork(game, { moves: 1, network: plain });
Object.assign(globalThis, { WebAssembly });
const paths = sideBySide(
  { compiled: batchOf(small, 200_000), posted: batchOf(posted, 200_000), plain: batchOf(plain, 200_000) },
  3,
);
console.log(`after postMessage, a small network takes ${(paths.posted / paths.compiled).toPrecision(2)} times as long`);
console.log(
  `without WebAssembly, a small network takes ${(paths.plain / paths.compiled).toPrecision(2)} times as long`,
);
