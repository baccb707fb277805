// What a node of the player costs in other games than the classic one, on the boards of real play.
import { create2048, hexagon, presets, type Options2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { reportRatio, sideBySide } from './measure';

function batchOf(options: Options2048<string>) {
  const game = create2048(options);
  const player = createExpectimaxPlayer(game, { maxNodes: 50_000 });
  const states = [game.start(1)];
  while (states.length < 150) states.push(game.play(states.at(-1)!, player.bestMove(states.at(-1)!)!));
  return () => states.slice(50).reduce((nodes, state) => nodes + player.analyze(state).nodes, 0);
}

const time = sideBySide({
  classic: batchOf({}),
  'a wall': batchOf({ walls: [{ row: 1, column: 1 }] }),
  threes: batchOf(presets.threes),
  '5×5': batchOf({ size: 5 }),
  hexagon: batchOf({ geometry: hexagon(3) }),
});
for (const [name, nanoseconds] of Object.entries(time)) console.log(`${name}: ${nanoseconds.toFixed(0)} ns a node`);
reportRatio('the cost of a node on 5×5, against one on 4×4', time['5×5'] / time.classic, { atMost: 8 });
reportRatio('the cost of a node on hexagon(3), against one on 5×5', time.hexagon / time['5×5'], { atMost: 1.5 });
