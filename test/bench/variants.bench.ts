// Threes and a walled board: what a move and a hint cost, and how well the default player plays Threes.
import { create2048, presets, type Game2048, type State2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { reportRatio, sideBySide } from './measure';
import { randomDirections } from './original-game';

const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
const directions = randomDirections(500_000);
const games = {
  classic: create2048(),
  walls: create2048({ walls: [{ row: 1, column: 1 }] }),
  threes: create2048(presets.threes),
};

function compare(unit: string, batchOf: (game: Game2048) => () => number) {
  const time = sideBySide(Object.fromEntries(Object.entries(games).map(([name, game]) => [name, batchOf(game)])), 5);
  const figures = Object.entries(time).map(([name, nanoseconds]) => `${name} ${nanoseconds.toFixed(0)}`);
  console.log(`ns ${unit}: ${figures.join(', ')}`);
}

compare('a move', (game) => {
  let seed = 0;
  let state = game.start(seed);
  return () => {
    for (let index = 0; index < 50_000; index++) {
      state = game.play(state, DIRECTIONS[directions[index]]);
      if (state.over) state = game.start(++seed);
    }
    return 50_000;
  };
});

compare("for each of the player's positions", (game) => {
  const player = createExpectimaxPlayer(game);
  const states = [game.start(1)];
  while (states.length < 150) states.push(game.play(states.at(-1)!, player.bestMove(states.at(-1)!)!));
  return () => states.slice(50).reduce((nodes, state) => nodes + player.analyze(state).nodes, 0);
});

function meanScore(label: string, count: number, choose: (state: State2048) => (typeof DIRECTIONS)[number]) {
  const scores = Array.from({ length: count }, (_, index) => {
    let state = games.threes.start(index + 1);
    while (!state.over) state = games.threes.play(state, choose(state));
    return state.score;
  });
  const mean = scores.reduce((sum, score) => sum + score) / count;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (count - 1);
  console.log(`Threes, ${label}, seeds 1 to ${count}: ${mean.toFixed(0)} ± ${Math.sqrt(variance / count).toFixed(0)}`);
  return mean;
}

// A direction that moves nothing changes nothing, so this chooses evenly among the legal ones.
let drawn = 0;
const random = meanScore('a random player', 2000, () => DIRECTIONS[directions[drawn++ % directions.length]]);
const player = createExpectimaxPlayer(games.threes);
const strong = meanScore('the default player', 20, (state) => player.bestMove(state)!);
reportRatio("  the player's mean score, against a random player's", strong / random, { atLeast: 50 });
