// The nodes that `solve` takes for Pascal Pons's test set "middle-medium", and what each optional member of the game
// saves. The set is read from middle-medium.txt, in the folder of the file that CONNECT4_POSITIONS names.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import type { TwoPlayerGame } from 'tilemerge';
import { solve } from 'tilemerge/search';
import { connectFour, parsePosition, type Position } from '../../docs/examples/games/connect-four';
import { tunedConnectFour } from '../../docs/examples/games/connect-four-tuned';
import { readLines } from '../conformance/check';
import { reportGoal } from './measure';

const file = process.env.CONNECT4_POSITIONS;
if (file === undefined) {
  console.log('Set CONNECT4_POSITIONS to a file in the folder that holds middle-medium.txt.');
  process.exit();
}
const lines = readLines(dirname(file), 'middle-medium.txt');

/** Solves the first positions of the set, and checks each against its score. */
function measure(game: TwoPlayerGame<Position, number>, count: number) {
  const began = performance.now();
  let total = 0;
  for (const line of lines.slice(0, count)) {
    const [moves, score] = line.split(' ');
    const position = parsePosition(moves);
    const { winner, plies, nodes } = solve(game, position);
    // The winner plays the last stone, and scores 22 less the stones that they have played.
    const margin = 22 - Math.ceil((position.stones + plies) / 2);
    assert.equal(winner === null ? 0 : winner === game.turn(position) ? margin : -margin, Number(score), moves);
    total += nodes;
  }
  const nodes = Math.round(total / count);
  return { nodes, text: `${nodes} nodes and ${((performance.now() - began) / count).toFixed(0)} ms a position` };
}

const { nodes, text } = measure(tunedConnectFour, 100);
reportGoal(`the first 100, all right: ${text}`, 'at most 150000 nodes', nodes <= 150_000);

let game = connectFour;
console.log(`the first 20, with key and maxPayoff: ${measure(game, 20).text}`);
for (const name of ['symmetricKey', 'minPlies', 'movePriority', 'compact'] as const) {
  game = { ...game, [name]: tunedConnectFour[name] };
  console.log(`  and ${name}: ${measure(game, 20).text}`);
}
