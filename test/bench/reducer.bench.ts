// `game.play` against the original game: the same random directions, with a restart at game over. Both sides play eight
// games in turn, so no move starts from the state that was made last.
import { create2048, edgeSpawn, hexagon, presets, type Options2048 } from 'tilemerge/2048';
import { reportRatio, sideBySide } from './measure';
import { originalGameBatch, randomDirections } from './original-game';

const DIRECTIONS = ['up', 'right', 'down', 'left'] as const; // As the original game numbers them.
const GAMES = 8;
const directions = randomDirections(200_000);

function batchOf(options: Options2048) {
  const game = create2048(options);
  let seed = 0;
  const states = Array.from({ length: GAMES }, () => game.start(seed++));
  return () => {
    for (let index = 0; index < directions.length; index++) {
      const state = game.play(states[index % GAMES], DIRECTIONS[directions[index]]);
      states[index % GAMES] = game.isOver(state) ? game.start(seed++) : state;
    }
    return directions.length;
  };
}

/** The same for the directions of any geometry. */
function batchOn(options: Options2048<string>) {
  const game = create2048(options);
  const moves = Array.from(directions, () => game.directions[Math.floor(Math.random() * game.directions.length)]);
  let seed = 0;
  const states = Array.from({ length: GAMES }, () => game.start(seed++));
  return () => {
    for (let index = 0; index < moves.length; index++) {
      const state = game.play(states[index % GAMES], moves[index]);
      states[index % GAMES] = game.isOver(state) ? game.start(seed++) : state;
    }
    return moves.length;
  };
}

const time = sideBySide({
  original: originalGameBatch(directions, { games: GAMES }),
  classic: batchOf(presets.classic),
  'original on 5×5': originalGameBatch(directions, { games: GAMES, size: 5 }),
  '5×5': batchOf({ size: 5 }),
  threes: batchOf(presets.threes),
  fibonacci: batchOf(presets.fibonacci),
  'a wall': batchOf({ walls: [{ row: 1, column: 1 }] }),
  'edge spawns': batchOf({ spawnPolicy: edgeSpawn() }),
});
for (const [name, nanoseconds] of Object.entries(time)) console.log(`${name}: ${nanoseconds.toFixed(0)} ns a move`);
reportRatio('moves a second on 4×4, against the original game', time.original / time.classic, { atLeast: 3.5 });
reportRatio('on 5×5, against the original game on 5×5', time['original on 5×5'] / time['5×5'], { atLeast: 2 });
reportRatio('of Threes, against the original game on 4×4', time.original / time.threes, { atLeast: 1 });

const shapes = sideBySide({ square: batchOn({ size: 5 }), hexagon: batchOn({ geometry: hexagon(3) }) });
reportRatio('the cost of a move on hexagon(3), against one on 5×5', shapes.hexagon / shapes.square, { atMost: 1.5 });

// A state that comes from storage has to be checked cell by cell. Parsing it is not timed.
const game = create2048();
const parsed = [game.start(0)];
while (parsed.length < 1000) {
  const state = game.play(parsed.at(-1)!, DIRECTIONS[directions[parsed.length]]);
  parsed.push(JSON.parse(JSON.stringify(game.isOver(state) ? game.start(parsed.length) : state)));
}
const stored = sideBySide({
  original: originalGameBatch(directions, { games: GAMES }),
  parsed() {
    directions.forEach((direction, index) => game.play(parsed[index % parsed.length], DIRECTIONS[direction]));
    return directions.length;
  },
});
console.log(`on 4×4 from states that were parsed from JSON: ${(stored.original / stored.parsed).toPrecision(3)}×`);
