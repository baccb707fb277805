import { asDuel, create2048, parseBoard, playWithDelta, presets } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { search, solve, whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { naive } from '../../search/minimax/graphs';
import { slowTest } from '../../runs';

const game = create2048({ size: 2, target: 16 });
const duel = asDuel(game);
const from = (text) => duel.start(game.fromBoard(parseBoard(text)));

test('player 0 slides, and player 1 places any tile that could spawn', () => {
  const slid = duel.play(from('2 2 / 4 8'), 'left');
  expect(slid).toMatchObject({ turn: 1, board: parseBoard('4 . / 4 8'), score: 4 });
  expect(duel.legalMoves(slid)).toEqual([2, 4].map((value) => ({ row: 0, column: 1, value })));
  expect(duel.play(slid, { row: 0, column: 1, value: 4 })).toMatchObject({ turn: 0, board: parseBoard('4 4 / 4 8') });
});

test('the game ends as soon as the target is reached, or the board is stuck', () => {
  const ends = [duel.play(from('8 8 / 2 4'), 'left'), from('16 . / . .'), from('2 4 / 4 2'), from('2 . / . .')];
  expect(ends.map((state) => [duel.payoff(state), duel.legalMoves(state).length])).toEqual([
    [1, 0],
    [1, 0],
    [-1, 0],
    [0, 2],
  ]);
});

test.each([8, 16, 32])('2×2 to %i is solved as by a naive minimax', (target) => {
  const small = create2048({ size: 2, target });
  const evil = asDuel(small);
  const start = evil.start(
    small.fromBoard(parseBoard('8 4 / 2 .').map((row) => row.map((tile) => Math.min(tile, target / 2)))),
  );
  const { winner, value, plies } = naive(evil, start);
  expect(solve(evil, start)).toMatchObject({ winner, payoff: value, plies });
});

slowTest('mirrored boards are solved once', () => {
  const wide = create2048({ size: { rows: 2, columns: 3 }, target: 32 });
  const evil = asDuel(wide);
  const [fast, plain] = [evil, { ...evil, symmetricKey: undefined }].map((each) =>
    whoWins(each, evil.start(wide.start(1))),
  );
  expect([fast.winner, fast.nodes < plain.nodes / 2]).toEqual([plain.winner, true]);
});

test('minimax places the tile that ends the game', () => {
  const large = create2048();
  const evil = asDuel(large);
  const slid = evil.play(
    evil.start(large.fromBoard(parseBoard('. 8 16 32 / 16 32 64 2 / 32 64 128 256 / 64 128 256 512'))),
    'left',
  );
  expect(search(evil, slid, { depth: 2 }).bestMove).toEqual({ row: 0, column: 3, value: 4 });
});

test('in Threes the opponent also chooses the next tile', () => {
  const threes = create2048(presets.threes);
  const evil = asDuel(threes);
  const slid = evil.play(evil.start(threes.start(1)), 'left');
  const [move] = evil.legalMoves(slid);
  expect(threes.upcoming(evil.play(slid, move))).toEqual(move.memory.next);
  const cheat = { ...move, memory: { ...move.memory, next: [96] } };
  expectRefusal(() => evil.play(slid, cheat), 'illegal-move', 'not among the tiles');
});

test('wrong moves, states and games are refused', () => {
  const start = from('2 2 / 4 8');
  expectRefusal(() => duel.play(start, 'up'), 'illegal-move', 'up moves nothing');
  expectRefusal(
    () => duel.play(duel.play(start, 'left'), { row: 0, column: 1, value: 8 }),
    'illegal-move',
    'not among the tiles',
  );
  expectRefusal(() => duel.legalMoves(game.start()), 'invalid-state', 'duel.start(state)');
  expectRefusal(() => duel.start(), 'invalid-state', 'a 2048 state');
  expectRefusal(
    () => asDuel(create2048({ spawnPolicy: { name: 'secret', spawn: () => null } })),
    'invalid-option',
    'outcomes',
  );
  expectRefusal(() => createExpectimaxPlayer(duel), 'invalid-option', 'a game from create2048');
  expectRefusal(() => playWithDelta(duel, start, 'left'), 'invalid-option', 'a game from create2048');
});

test('mirrored boards share a symmetric key, unless the policy may tell them apart', () => {
  const keys = ['2 4 / . 8', '4 2 / 8 .', '2 . / 4 8', '2 8 / . 4'].map((text) => duel.symmetricKey(from(text)));
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
  expect(asDuel(create2048(presets.threes)).symmetricKey).toBeUndefined();
});

test.each([
  { turn: 2, direction: 'left' },
  { turn: 1, direction: null },
  { turn: 1, direction: 'north' },
  { turn: 0, direction: 'left' },
  { position: null },
])('a state with %j is refused', (fields) => {
  for (const act of [duel.turn, duel.payoff, duel.legalMoves, duel.save]) {
    expectRefusal(() => act({ ...from('2 2 / 4 8'), ...fields }), 'invalid-state', 'a state of the duel');
  }
});
