import { asDuel, create2048, parseBoard, presets, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { mirrored, transposed } from '../variants';

const game = withPowerUps(create2048({ size: 2, target: 64 }), { remove: 2, swap: 2 });
const duel = asDuel(game);
const state = game.fromBoard(parseBoard('2 4 / . 8'));
const changed = (changes) => duel.start({ ...state, ...changes });
const countKeys = (key, states) => new Set(states.map(key)).size;

const unlike = [
  changed({}),
  changed({ won: true }),
  ...[
    [1, 2],
    [2, 1],
    [0, 2],
    [2, 0],
  ].map(([remove, swap]) => changed({ powerUps: { remove, swap } })),
  ...['2 4 / 8 .', '2 44 / . 8', '24 4 / . 8'].map((text) => changed({ board: parseBoard(text) })),
  duel.play(changed({}), 'left'),
];

test('states that play differently have different keys', () => {
  expect([duel.key, duel.symmetricKey].map((key) => countKeys(key, unlike))).toEqual([unlike.length, unlike.length]);
  const wide = create2048({ size: 2 });
  const boards = ['2 4 / 48 2', '2 44 / 8 2'].map((text) => asDuel(wide).start(wide.fromBoard(parseBoard(text))));
  expect(countKeys(asDuel(wide).key, boards)).toBe(2);
});

test('the key tells apart all that a policy may look at, and the symmetric key does not', () => {
  const counted = [changed({}), changed({ score: 4 }), changed({ spawnCount: 4 })];
  expect([duel.key, duel.symmetricKey].map((key) => countKeys(key, counted))).toEqual([3, 1]);
  expect(
    countKeys(
      duel.key,
      ['left', 'down'].map((move) => duel.play(changed({}), move)),
    ),
  ).toBe(2);
  const threes = create2048(presets.threes);
  const start = threes.start(1);
  const showing = [1, 2].map((tile) => asDuel(threes).start({ ...start, memory: { ...start.memory, next: [tile] } }));
  expect(countKeys(asDuel(threes).key, showing)).toBe(2);
});

test.each([
  ['2 4 8 / 16 . . / . . 32', 8],
  ['2 4 8 / 16 . .', 4],
  ['2 4 / 8 16 / . .', 4],
])('%s has %i images, which share a symmetric key with no other board', (text, count) => {
  const board = parseBoard(text);
  const shaped = create2048({ size: { rows: board.length, columns: board[0].length } });
  const { start, key, symmetricKey } = asDuel(shaped);
  const images = (count === 8 ? [board, transposed(board)] : [board])
    .flatMap((each) => [each, mirrored(each)])
    .flatMap((each) => [each, each.toReversed()]);
  const statesOf = (boards) => boards.map((each) => start(shaped.fromBoard(each)));
  expect([key, symmetricKey].map((each) => countKeys(each, statesOf(images)))).toEqual([count, 1]);
  const others = board.flatMap((cells, row) => cells.map((_, column) => board.with(row, cells.with(column, 64))));
  expect(countKeys(symmetricKey, statesOf([board, ...others]))).toBe(1 + others.length);
});
