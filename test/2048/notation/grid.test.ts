import { formatBoard, parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { readGrid } from '../../../src/2048/notation/grid';
import { expectRefusal } from '../../expectations';
import { brief } from './brief';

describe('a known size', () => {
  const read = (text, rows, columns, exponents = false) => brief(readGrid(text, exponents, { rows, columns }).grid);

  test.each([
    ['2 4 8 . . 2', 2, 3, '2 4 8 / 0 0 2'],
    ['2 4 8 . . 2', 3, 2, '2 4 / 8 0 / 0 2'],
    ['2 4 8 . . 2', 2, 2, '2 4 8 0 0 2'],
    ['[2, 4, 8, 0]', 2, 2, '2 4 / 8 0'],
    ['2 4 8 2\n4 4 4 4', 2, 2, '2 4 8 2 / 4 4 4 4'],
    ['\t2\t4\t\t8\t', 2, 3, '0 2 4 / 0 8 0'],
    ['\t2\t4\t0\t8\t', 2, 2, '2 4 / 0 8'],
    ['\t2\t4\n\t4\t8', 2, 3, '0 2 4 / 0 4 8'],
    ['\t2\t4\n\t4\t8', 3, 2, '2 4 / 4 8'],
    ['\t2\t4\n\t4\t8', 2, 4, '2 4 / 4 8'],
    ['2,0,\n4,8,', 2, 3, '2 0 0 / 4 8 0'],
    [',,,\n,2,4,\n,4,,\n,,,', 2, 2, '2 4 / 4 0'],
    [',2,0,4\n,4,8,2', 2, 3, '2 0 4 / 4 8 2'],
    ['2 4\n4 8\n\n8 2\n2 2', 4, 2, '2 4 / 4 8 / 8 2 / 2 2'],
    ['', 2, 2, ''],
  ])('reads %j at %i×%i as %s', (text, rows, columns, grid) => expect(read(text, rows, columns)).toBe(grid));

  test.each([
    ['123001', 2, 3, '2 4 8 / 0 0 2'],
    ['123 001', 2, 3, '2 4 8 / 0 0 2'],
    ['12 30 01', 3, 2, '2 4 / 8 0 / 0 2'],
    ['12 30', 2, 2, '2 4 / 8 0'],
    ['1230', 2, 3, '2 4 / 8 0'],
    ['10 11 12 13', 2, 2, '1024 2048 / 4096 8192'],
    ['1 2 3 0 0 1', 2, 3, '2 4 8 / 0 0 2'],
  ])('reads the exponents %j at %i×%i as %s', (text, rows, columns, grid) => {
    expect(read(text, rows, columns, true)).toBe(grid);
  });

  test('does not join two boards of that size', () => {
    expectRefusal(() => read('2 4 8 2\n4 8 2 4\n\n2 2 2 2\n4 4 4 4', 2, 4), 'invalid-state', 'it may hold 2 boards');
  });

  test('tells a caption from a slip in a board on one line', () => {
    expect(read('Title\n2,4,8,0', 2, 2)).toBe('2 4 / 8 0');
    expectRefusal(() => read('one,two,,\n2,4,8,0', 2, 2), 'invalid-state', 'a caption or a row');
  });
});

test('paragraphs are boards only if each has several rows', () => {
  expect(brief(parseBoard('2 4\n\n4 8\n8 2'))).toBe('2 4 / 4 8 / 8 2');
  expect(parseBoard('2 4 8 2\n4 8 2 4\n\n2 2 2 2\n4 4 4 4')).toHaveLength(4);
  expectRefusal(
    () => parseBoard('2 4\n4 8\n\n'.repeat(3)),
    'invalid-state',
    'the text is ambiguous: it may hold 3 boards',
  );
});

test.each([
  ['Score: 4\n,\n2,4\n4,', true],
  ['2,4\n4,\n,\nScore: 4', true],
  ['Score: 4\n2,\n4,8\n,', false],
  [',\n2,4\n4,\nScore: 4', false],
  ['Score: 4\n,\n2,4', false],
])('whether the blank row of %j may be the room beside a caption: %s', (text, expected) => {
  expect(readGrid(text, false).mayHaveMargin).toBe(expected);
});

describe('a line as long as a whole board', () => {
  const lines = (width, separator) => `${Array(width).fill(2).join(separator)}\n`.repeat(2);
  const widths = Array.from({ length: 70 }, (_, index) => index + 2);

  test('has the cells of a usual board, or of a 4×4 one with a few fields', () => {
    const long = widths.filter((width) => readGrid(lines(width, ','), false).mayBeBoardPerLine);
    expect(long).toEqual([9, 12, 16, 17, 18, 19, 20, 25, 36, 49, 64]);
  });

  test('has nine packed digits or more', () => {
    expect(widths.filter((width) => readGrid(lines(width, ''), true).mayBeBoardPerLine)).toEqual(widths.slice(7));
  });

  test('is not seen between slashes, or in a square that came as one word', () => {
    expect(readGrid(lines(9, ' ').replace('\n', '/'), false).mayBeBoardPerLine).toBe(false);
    expect(readGrid('1'.repeat(81), true).mayBeBoardPerLine).toBe(false);
  });

  test('is a row only if every line is as formatBoard prints it, indentation apart', () => {
    const board = [Array(9).fill(2), Array(9).fill(16)];
    const printed = formatBoard(board);
    expect(parseBoard(printed.replace(/^/gm, '   '))).toEqual(board);
    for (const [text, exponents] of [
      [printed.replace('16 ', '16  '), false],
      [printed, true],
      [lines(9, ' ') + '\t', true],
    ]) {
      expectRefusal(
        () => parseBoard(text, { exponents }),
        'invalid-state',
        'each line of 9 cells may be a row or a whole board',
      );
    }
  });
});
