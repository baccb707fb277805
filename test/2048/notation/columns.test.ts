import { parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { findCells } from '../../../src/2048/notation/columns';
import { expectRefusal } from '../../expectations';
import { brief } from './brief';

test.each([
  ['"2" ""\n"4" "8"', '2 0 / 4 8'],
  ['"  2  " "   "\n\'4\' "128"', '2 0 / 4 128'],
  ['"2";""\n" ";"8"', '2 0 / 0 8'],
  ['"2"|""\n""|"8"', '2 0 / 0 8'],
  ['""\t"2"\t""\n"4"\t""\t"8"', '0 2 0 / 4 0 8'],
  ['"1,024" "1,125,899,906,842,624"\n2 4', '1024 1125899906842624 / 2 4'],
  ['2,128\n4,256', '2 128 / 4 256'],
  ['  2,128  \n4,256', '2 128 / 4 256'],
  ['2,1024, 8\n4,2, 8', '2 1024 8 / 4 2 8'],
  ['┃2┃ ┃\n║4║8║', '2 0 / 4 8'],
  ['2;4 8\n8,2|4', '2 4 8 / 8 2 4'],
  ['2, 4 8\n8, 2 4', '2 4 8 / 8 2 4'],
  ['2,4;8\n8,2;4', '2 4 8 / 8 2 4'],
  ['2\t4 8\n8 2\t4\t', '2 4 8 / 8 2 4'],
  ['\t\n2,0\n\t\n4,8', '2 0 / 4 8'],
  [' \t\n2,\n4,8', '2 0 / 4 8'],
])('the cells of %j are %s', (text, board) => expect(brief(parseBoard(text))).toBe(board));

test.each([
  ['2 4\n2"4" 8', 'but got "2\\"4\\""'],
  ['2 4\n"4"2 8', 'but got "\\"4\\"2"'],
  ['2 4\n"4\' 8', 'row 2, column 1'],
  ['2 4\n"2 4" 8', 'row 2, column 1'],
  ['2,4\n"0,128",8', 'row 2, column 1'],
  ['2,4\n"1,02",8', 'row 2, column 1'],
  ['2,4\n"1024,128",8', 'row 2, column 1'],
  ['2;4\n 1,024;8 ', 'row 2 of the board, "1,024;8", is ambiguous'],
  ['2|4\n1,024|8', 'a comma may part two cells or group thousands'],
  ['2 4\n"2" 1,024', 'a comma may part two cells or group thousands'],
  [',1 024\n4,8', 'but got "1 024"'],
  ['4,8\n1 024,', 'but got "1 024"'],
  ['2,  ,1 024\n4,8,2', 'but got "1 024"'],
  ...[',2 4', ';2 4', '2 4,', '2 4;', '2,,4', '2;  ;4', '2| |4', '2\t\t4', '2;4,,8'].map((row) => [
    `2 4\n${row}\n2 4`,
    `row 2 of the board, ${JSON.stringify(row)}, has a cell with nothing in it`,
  ]),
])('%j is refused', (text, part) => expectRefusal(() => parseBoard(text), 'invalid-state', part));

describe('blank cells at the edge', () => {
  test.each([
    ['|2| |\n|4| |', '2 0 / 4 0'],
    ['| | |\n| | |', '0 0 / 0 0'],
    ['2|4|\n4|8|', '2 4 / 4 8'],
    ['|2|4\n|4|8', '2 4 / 4 8'],
    ['2| |\n4|8|', '2 0 0 / 4 8 0'],
    ['|2| \n|4|8', '2 0 / 4 8'],
    [',2,\n,4,', '0 2 0 / 0 4 0'],
    [';2;4\n;4;8', '0 2 4 / 0 4 8'],
    ['\t2\t4\n\t4\t8', '2 4 / 4 8'],
    ['\t2\t4\n\t4\t8\n\t8\t2', '2 4 / 4 8 / 8 2'],
    ['\t2\t4\n\t4\t\n\t8\t2', '0 2 4 / 0 4 0 / 0 8 2'],
    ['\t2\t\n\t4\t\n\t8\t', '0 2 0 / 0 4 0 / 0 8 0'],
    ['\t2\t4\n\t4\t8\n\t\t', '0 2 4 / 0 4 8 / 0 0 0'],
    ['\t2\t4\t\n\t4\t8\t', '2 4 0 / 4 8 0'],
  ])('of %j give %s', (text, board) => expect(brief(parseBoard(text))).toBe(board));

  describe('where other empty cells are written out', () => {
    test.each([
      ['\t2\t0\t4\t\n\t4\t8\t2\t', '2 0 4 / 4 8 2'],
      ['2|0|4|\n4|8|2|', '2 0 4 / 4 8 2'],
      ['Score: 4\n2,0,4,\n4,8,2,', '2 0 4 / 4 8 2'],
      ['2,0,4,\n4,8,2,\nScore: 4', '2 0 4 / 4 8 2'],
      ['Score: 4\n2,0,4,\n4,8,2,\nBest: 8', '2 0 4 / 4 8 2'],
      [',,,,\n,,2,0,\n,,4,8,\n,,,,\n,,,,', '2 0 / 4 8'],
      ['2,0,4\n4,8,2\n,,', '2 0 4 / 4 8 2 / 0 0 0'],
      [',2,0\n,4,8\n,2,2', '0 2 0 / 0 4 8 / 0 2 2'],
      ['2,0,\n4,,8', '2 0 0 / 4 0 8'],
      ['2,,0,\n4,,8,\n2,,2,', '2 0 0 0 / 4 0 8 0 / 2 0 2 0'],
      ['2,,0\n4,,8\n,,', '2 0 0 / 4 0 8 / 0 0 0'],
      [',2,,0\n,4,,8\n,2,,2', '0 2 0 0 / 0 4 0 8 / 0 2 0 2'],
    ])('%j gives %s', (text, board) => expect(brief(parseBoard(text))).toBe(board));

    test.each([
      [',2,0,4\n,4,8,2', 'at its edge'],
      ['2,0,4,8\n4,8,2,2\n,,,', 'at its edge'],
      ['2,,0\n4,,8', 'inside it'],
    ])('%j is ambiguous', (text, place) => {
      expectRefusal(() => parseBoard(text), 'invalid-state', `a row or column ${place} has nothing in it`);
    });
  });
});

test.each([' ', '\t', ',', ';', '|'])('a row has up to 1,024 cells between %j, quoted or not', (separator) => {
  const text = (count, cell) => `${Array(count).fill(cell).join(separator)}\n`.repeat(2);
  expect(parseBoard(text(1024, '"1,099,511,627,776"'))[1]).toEqual(Array(1024).fill(2 ** 40));
  for (const count of [1025, 2048, 3000])
    expectRefusal(() => parseBoard(text(count, 2)), 'limit-exceeded', 'the number of columns', `but got ${count}`);
});

test.each(['2 ', '2,', '2;', '2|', '2│', '"'])('a flood of %j is refused before its cells are read', (part) => {
  expectRefusal(() => findCells([part.repeat(7000)], false), 'limit-exceeded', 'the number of columns', 'but got 6145');
});

test('spaces that align the columns do not count towards the limit', () => {
  expect(brief(parseBoard(`2${' '.repeat(7000)}4\n4 8`))).toBe('2 4 / 4 8');
});

describe('packed exponents', () => {
  const parse = (text) => parseBoard(text, { exponents: true });

  test.each([
    ['123 000 321', '2 4 8 / 0 0 0 / 8 4 2'],
    ['123000321', '2 4 8 / 0 0 0 / 8 4 2'],
    ['1230\n0321', '2 4 8 0 / 0 8 4 2'],
    ['10 11\n12 13', '1024 2048 / 4096 8192'],
  ])('%j is %s', (text, board) => expect(brief(parse(text))).toBe(board));

  test.each([
    ['', 'invalid-state', 'two rows or more'],
    ['1', 'invalid-state', 'two rows or more'],
    ['10 11', 'invalid-state', 'two rows or more'],
    ['123 12 123', 'limit-exceeded', 'row 1, column 1 must be an exponent up to 52'],
    ['123 123 123\n1 2 3', 'limit-exceeded', 'row 1, column 1 must be an exponent up to 52'],
    ['12\n1 2', 'invalid-state', 'the number of cells in row 2 must be 1'],
    ['10x1', 'invalid-state', 'row 2, column 1'],
    ['0X12', 'invalid-state', 'row 1 of the board, "0X12", is ambiguous'],
  ])('%j is refused', (text, code, part) => expectRefusal(() => parse(text), code, part));

  test('have up to 1,024 to a row', () => {
    const text = (count) => `${'1'.repeat(count)}/${'2'.repeat(count)}`;
    expect(parse(text(1024))[1]).toEqual(Array(1024).fill(4));
    for (const long of [text(1025), '1'.repeat(1025 ** 2)])
      expectRefusal(() => parse(long), 'limit-exceeded', 'the number of columns', 'but got 1025');
  });
});

test('the widest row of the largest quoted tiles is not too long', () => {
  const row = Array(1024).fill('"1,125,899,906,842,624"').join(',');
  expect(parseBoard(`${row}\n${row}`)[1]).toEqual(Array(1024).fill(2 ** 50));
});
