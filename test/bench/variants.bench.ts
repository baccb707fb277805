// Threes and a walled board: what a move and a searched position cost.
import { create2048, presets, type Game2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { sideBySide } from './measure';
import { randomDirections } from './original-game';

const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
const directions = randomDirections(50_000);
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
  const player = createExpectimaxPlayer(game, { maxNodes: 50_000 });
  const states = [game.start(1)];
  while (states.length < 150) states.push(game.play(states.at(-1)!, player.bestMove(states.at(-1)!)!));
  return () => states.slice(50).reduce((nodes, state) => nodes + player.analyze(state).nodes, 0);
});
