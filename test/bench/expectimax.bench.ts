// Positions a second of the default player on 4×4, beside the moves a second of the original game.
// A position is a board that the search made, by a spawn or by a slide that moved. Slides that move nothing are not counted.
import { create2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { reportRatio, sideBySide } from './measure';
import { originalGameBatch, randomDirections } from './original-game';

const MOVES = 6000;
const MOVES_PER_SAMPLE = 30;

const game = create2048();
const quick = createExpectimaxPlayer(game, { maxNodes: 5000 });
const samples = [];
for (let move = 0, state = game.start('bench'); move < MOVES; move++) {
  if (move % MOVES_PER_SAMPLE === 0) samples.push(state);
  state = game.play(state, quick.bestMove(state)!);
  if (state.over) state = game.start(move);
}

const player = createExpectimaxPlayer(game);
const searchAll = () => samples.reduce((nodes, state) => nodes + player.analyze(state).nodes, 0);
const { original, search } = sideBySide({ original: originalGameBatch(randomDirections(50_000)), search: searchAll });

const perHint = searchAll() / samples.length;
console.log(`original game: ${(1000 / original).toFixed(2)} million moves a second`);
console.log(
  `expectimax: ${(1000 / search).toFixed(1)} million nodes a second, on ${samples.length} boards of real play`,
);
console.log(`a default hint: ${perHint.toFixed(0)} nodes and ${((perHint * search) / 1e6).toFixed(2)} ms on average`);
reportRatio('nodes per move of the original game', original / search, { atLeast: 40 });
