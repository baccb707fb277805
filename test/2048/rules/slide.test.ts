import fc from 'fast-check';
import { cappedMerge, create2048, fibonacciMerge, presets } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal } from '../../expectations';
import { boardsOf, direction, mirrored, positions, sum, swallow, topRows, transposed } from '../variants';

const game = create2048();
const slideLine = (line, towards, rules = game) => rules.slide(topRows(line), towards).board[0];

test.each([
  [[2, 2, 2, 0], 'left', [4, 2, 0, 0]],
  [[2, 2, 2, 0], 'right', [0, 0, 2, 4]],
  [[0, 8, 8, 16], 'left', [16, 16, 0, 0]],
  [[0, 2, 2, 4], 'right', [0, 0, 4, 4]],
  [[2, 2, 2, 2], 'right', [0, 0, 4, 4]],
  [[0, 4, 4, 4], 'right', [0, 0, 4, 8]],
  [[32768, 32768, 131072, 131072], 'left', [65536, 262144, 0, 0]],
])('%j slid %s is %j, as a row and as a column', (line, towards, expected) => {
  expect(slideLine(line, towards)).toEqual(expected);
  const column = game.slide(transposed(topRows(line)), towards === 'left' ? 'up' : 'down').board;
  expect(transposed(column)[0]).toEqual(expected);
});

test('every line of four over five tiles slides as the rules say', () => {
  const merged = ([front, back, ...rest]) => {
    if (back === undefined) return front === undefined ? [] : [front];
    return front === back ? [front + back, ...merged(rest)] : [front, ...merged([back, ...rest])];
  };
  const tiles = [0, 2, 4, 8, 16];
  for (let code = 0; code < 5 ** 4; code++) {
    const line = [1, 5, 25, 125].map((unit) => tiles[Math.floor(code / unit) % 5]);
    const expected = [...merged(line.filter(Boolean)), 0, 0, 0, 0].slice(0, 4);
    const { board, moved } = game.slide(topRows(line), 'left');
    expect([board[0], moved]).toEqual([expected, String(line) !== String(expected)]);
  }
});

test('the four directions agree under rotation and reflection', () => {
  fc.assert(
    fc.property(positions(), ({ game, state: { board } }) => {
      const { rows, columns } = game.options.size;
      const turned = create2048({ ...game.options, size: { rows: columns, columns: rows } });
      const left = game.slide(board, 'left').board;
      expect(mirrored(game.slide(mirrored(board), 'right').board)).toEqual(left);
      expect(transposed(turned.slide(transposed(board), 'up').board)).toEqual(left);
      expect(mirrored(transposed(turned.slide(transposed(mirrored(board)), 'down').board))).toEqual(left);
    }),
  );
});

test('a slide keeps the sum of the tiles', () => {
  fc.assert(
    fc.property(boardsOf(game.options.size, [2, 4, 8]), direction, (board, towards) => {
      const slid = game.slide(board, towards).board;
      expect(sum(slid)).toBe(sum(board));
      expectFrozenJson(slid);
    }),
  );
});

test('front is the tile nearer the wall', () => {
  const asymmetric = create2048({ mergeRule: swallow });
  expect(slideLine([4, 2, 0, 0], 'left', asymmetric)).toEqual([6, 0, 0, 0]);
  expect(slideLine([4, 2, 0, 0], 'right', asymmetric)).toEqual([0, 0, 4, 2]);
  const full = create2048({ mergeRule: swallow, size: 2 });
  expect(
    full.legalMoves(
      full.fromBoard([
        [1, 2],
        [5, 7],
      ]),
    ),
  ).toEqual(['right']);
});

test('Fibonacci neighbours merge, and nothing else does', () => {
  const sequence = [1, 1];
  while (sequence.length < 77) sequence.push(sequence.at(-1) + sequence.at(-2));
  const pairs = sequence
    .slice(1)
    .flatMap((tile, index) => [`${tile},${sequence[index]}`, `${sequence[index]},${tile}`]);
  const tiles = [...sequence, 4, 6, 7, 12];
  for (const front of tiles) {
    for (const back of tiles) {
      expect(fibonacciMerge.merge(front, back)).toBe(pairs.includes(`${front},${back}`) ? front + back : null);
    }
  }
  const fibonacci = create2048(presets.fibonacci);
  expect(fibonacci.hasWon(fibonacci.fromBoard(topRows([2048, 0, 0, 0])))).toBe(false);
  expect(fibonacci.hasWon(fibonacci.play(fibonacci.fromBoard(topRows([987, 1597, 0, 0])), 'left'))).toBe(true);
});

test('a full board whose only equal neighbours are capped tiles is over', () => {
  const board = [
    [4096, 4096],
    [2, 4],
  ];
  expect(create2048({ ...presets.capped, size: 2 }).fromBoard(board).over).toBe(true);
  expect(create2048({ size: 2 }).fromBoard(board).over).toBe(false);
  expect(slideLine([2048, 2048, 2, 4], 'left', create2048(presets.capped))).toEqual([4096, 2, 4, 0]);
  expect(cappedMerge(100).merge(64, 64)).toBe(null);
  expectRefusal(() => cappedMerge(0), 'invalid-option', 'cap must be');
});

test('tiles and scores are exact up to 2^53 - 1, and refused past it', () => {
  const state = game.play(game.fromBoard(topRows([2 ** 51, 2 ** 51, 0, 0]), { score: 2 ** 52 - 1 }), 'left');
  expect([state.board[0][0], state.score]).toEqual([2 ** 52, Number.MAX_SAFE_INTEGER]);
  const rich = game.fromBoard(topRows([2, 2, 0, 0]), { score: Number.MAX_SAFE_INTEGER - 3 });
  expectRefusal(() => game.play(rich, 'left'), 'limit-exceeded', 'the score');
  expectRefusal(() => slideLine(new Array(4).fill(2 ** 51), 'left'), 'limit-exceeded', 'the score');

  const small = create2048({ size: 2 });
  const huge = small.fromBoard([
    [2 ** 52, 2 ** 52],
    [2, 4],
  ]);
  expect(small.legalMoves(huge)).toEqual(['left', 'right']);
  expectRefusal(() => small.play(huge, 'left'), 'limit-exceeded', 'mergeRule "classic"');
});

test.each([NaN, 0, -4, 2.5, undefined, false, '4', Infinity])('a merge rule that returns %s is named', (answer) => {
  const broken = create2048({ mergeRule: { name: 'broken', merge: () => answer } });
  const message = 'what mergeRule "broken" makes of 2 and 4 must be null or a positive whole number';
  expectRefusal(() => slideLine([2, 4, 0, 0], 'left', broken), 'invalid-option', message);
  expectRefusal(
    () => broken.play(broken.fromBoard(topRows([0, 0, 0, 0], [2, 4, 0, 0])), 'left'),
    'invalid-option',
    message,
  );
});
