// For the designer of a puzzle: can each level be won, and in how few moves?
import assert from 'node:assert/strict';
import { create2048, parseBoard } from 'tilemerge/2048';
import { solvePuzzle } from 'tilemerge/search';

const LEVELS = {
  'the stairs': '16 . . . / 8 . . . / 4 . . . / 2 . . 2',
  'the corners': '2 . . 8 / . 16 . . / . . 4 . / . . . 2',
  'one short': '16 . . . / 8 . . . / 4 . . . / 2 . . .',
};

const game = create2048({ target: 32, spawnsPerMove: 0 });
const lengths = Object.entries(LEVELS).map(([name, text]) => {
  const start = game.fromBoard(parseBoard(text));
  const { moves } = solvePuzzle(game, start);
  console.log(moves ? `${name}: ${moves.join(', ')}` : `${name}: cannot be won`);
  if (moves) assert.ok(moves.reduce(game.play, start).won);
  return moves?.length;
});
assert.deepEqual([lengths[0], lengths[2]], [4, undefined]);
