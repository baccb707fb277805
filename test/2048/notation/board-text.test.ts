import fc from 'fast-check';
import { formatBoard, parseBoard } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { attempt, expectFrozenJson, expectRefusal } from '../../expectations';
import { positions } from '../variants';
import { runs } from '../../runs';

test('a board is written in even columns, and read back', () => {
  expect(
    formatBoard([
      [2, 0],
      [128, 16],
    ]),
  ).toBe('  2   .\n128  16');
  fc.assert(
    fc.property(positions(), ({ state: { board } }) => {
      expect(parseBoard(formatBoard(board))).toEqual(board);
    }),
  );
  expectFrozenJson(parseBoard('2 ./. 2'));
});

test.each([
  '2 . 128\n0 4 .',
  '\uFEFF2 . 128\r\n0 4 .\r\n',
  '2 . 128\r0 4 .',
  '  2   .  128 \n\n \t\n 0\t4\u00a0.  ',
  '2 . 128 / 0 4 . /',
  '2,0,128\n0,4,0',
  '2, 0, 128 \n0, 4, 0',
  '2;.;128\n.;4;.',
  '| 2 | . | 128 |\n| . | 4 | . |',
])('%j is read as clean text is', (text) =>
  expect(parseBoard(text)).toEqual([
    [2, 0, 128],
    [0, 4, 0],
  ]),
);

test.each([
  ['', 'a board must be two rows or more'],
  ['2 4; 8 16', 'separated by line breaks or /'],
  ['2\n4', 'the number of columns'],
  ['2 4\n8', 'the number of cells in row 2 must be 2, as in row 1, but got 1'],
  [
    '2 4\n8 x',
    'the cell in row 2, column 2 must be a tile in plain digits, or . or 0 if it is empty, or # for a wall, but got "x"',
  ],
  ['2 -4\n8 8', '"-4"'],
  ['2 1.024\n8 8', '"1.024"'],
  ['2,048\n4,096', '"048"'],
  ['16,384 2\n32,768 4', 'row 1 of the board, "16,384 2", is ambiguous: a comma may part two cells or group thousands'],
  ['16,384, 2\n32,768, 4', 'is ambiguous'],
  ['2\0 \0', 'UTF-16'],
  [[[2, 4]], 'a board must be a string'],
])('%j is refused', (text, part) => expectRefusal(() => parseBoard(text), 'invalid-state', part));

test('text past a limit is refused', () => {
  expect(parseBoard('. '.repeat(1024) + '/' + '2 '.repeat(1024))[1]).toHaveLength(1024);
  expect(parseBoard('. 2\n'.repeat(1024))).toHaveLength(1024);
  expectRefusal(() => parseBoard('. '.repeat(1025)), 'limit-exceeded', 'the number of columns');
  expectRefusal(() => parseBoard('. .\n'.repeat(1025) + 'x'), 'limit-exceeded', 'the number of rows');
  for (const tile of ['9007199254740992', '9'.repeat(400)]) {
    expectRefusal(() => parseBoard(`${tile} 2/2 2`), 'limit-exceeded', 'row 1, column 1', '9007199254740991');
  }
});

test('any text gives a board or a clear error', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'0224.  ,;|/\n\r\t-x\x1b[]"#'), maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      const board = attempt(() => parseBoard(text), 'invalid-state', 'limit-exceeded');
      if (board) expect(parseBoard(formatBoard(board))).toEqual(board);
    }),
    runs(1000),
  );
});
