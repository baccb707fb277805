import { parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { findRows, isDrawnLine, plainText, slashedRows } from '../../../src/2048/notation/rows';
import { expectRefusal } from '../../expectations';
import { brief } from './brief';

test.each([
  ['\ufeff2 4', '2 4'],
  ['2\ufeff4', '2\ufeff4'],
  ['\x1b[m2 \x1b[1;31m4', '2 4'],
  [' `2 4`\n', '2 4'],
  ['"2 4"', '2 4'],
  ['"2" 4', '"2" 4'],
  ['2 "4"', '2 "4"'],
  ['"2" "4"', '"2" "4"'],
  ['"2 4\'', '"2 4\''],
])('%j without its wrapping is %j', (text, plain) => expect(plainText(text)).toBe(plain));

test('a drawn line is told from a row of dashes', () => {
  const drawn = ['--', '==', '+-+', '|:-|', '|-:|', ' ─ ', '┏━┓', '╔═╗', '| --- | --- |'];
  const rows = ['', '-', '- -', '|-|-|', '| | |', '│ │', '= =', '2 --', '-- 2'];
  expect([...drawn, ...rows].filter(isDrawnLine)).toEqual(drawn);
});

test.each([
  [' 2 4\t', [' 2 4\t']],
  ['\t2 4 /\t8 16\t/ ', ['2 4', '8 16']],
  ['/2//4/', ['2', '4']],
  ['2\tN/A', ['2\tN/A']],
  ['2\t#DIV/0!', ['2\t#DIV/0!']],
  ['nan/a', ['nan', 'a']],
])('the line %j holds the rows %j', (line, rows) => expect(slashedRows(line)).toEqual(rows));

test.each([
  ['2 4\n8 2', 'lines', [2]],
  ['2 4\n  \n8 2\n4 4', 'lines', [1, 2]],
  ['2 4\r\n8 2\r\n \r\n4 4', 'lines', [2, 1]],
  ['2 4\r8 2\r\r4 4\r  \r2 2', 'lines', [2, 1, 1]],
  ['2\t4\n\t\n8\t2', 'lines', [2]],
  ['2 4\n---\n8 2', 'lines', [2]],
  ['2 4 / 8 2\n4 4 / 2 2 / 8 8', 'marks', [2, 3]],
  ['2 4 /\n8 2', 'marks', [2]],
  ['[2 4; 8 2]', 'marks', []],
  ['[2, 4]\n[8, 2]', 'lines', []],
  ['[[2, 4], [8, 2]]', 'lists', []],
])('the rows of %j end with %s, in groups of %j', (text, layout, groups) => {
  expect(findRows(text)).toMatchObject({ layout, groups, above: [], below: [] });
});

test('lines of tabs stay with the rows that they touch, and are no captions', () => {
  expect(findRows('\t\nTop\nTitle\n\t\n\t\t\n2\t4\n \t\n\t\nEnd\n\t\nFoot')).toMatchObject({
    above: ['Top', 'Title'],
    rows: ['\t', '\t\t', '2\t4', ' \t', '\t'],
    below: ['End', 'Foot'],
  });
  expect(findRows('Top\nEnd')).toMatchObject({ above: [], rows: [], below: ['Top', 'End'] });
});

describe('lists', () => {
  test.each([
    '  [[2, 0], [4, 8]]  ',
    '\t\n[[2, 0], [4, 8]]\n\t',
    '[ [ 2, 0, ] , [ 4, 8, ] , ] ;',
    '[2, 0]; [4, 8]',
    '[2, 0] / [4, 8]',
    '{2, 0}, {4, 8},',
    '[2 0 / 4 8]',
    '[2 0;\r\n 4 8; ]',
    'b = [2 0; 4 8]',
    'b=([2, 0], [4, 8])',
    'int b[][16]={{2, 0}, {4, 8}}',
    'int b[16][16]  =  {{2, 0}, {4, 8}}',
    'torch.Tensor([[2, 0], [4, 8]],dtype=torch.int64)',
    'array([[2, 0], [4, 8]],\n      dtype=uint8)',
    'array([\n[2, 0],\n[4, 8]])',
  ])('%j is read', (text) => expect(brief(parseBoard(text))).toBe('2 0 / 4 8'));

  test.each([
    '[',
    '[2, 0], [4, 8]]',
    '[[[2, 0], [4, 8]]',
    '[2, [2, 0], [4, 8]]',
    '[[2, 0], [4, 8], 2]',
    '[[2, 0], [4, 8]] 2',
    '[[2, 0]], [4, 8]',
    '[[2, 0], [[4, 8]]',
    'b [[2, 0], [4, 8]]',
    'b[[2, 0], [4, 8]]',
    '2array([[2, 0], [4, 8]])',
    '[b = [2, 0], [4, 8]]',
    'int b[2] = {{2, 0}, {4, 8}}',
    'array([[2, 0], [4, 8]], dtype=int8) 2',
    'array([[2, 0], dtype=int8, [4, 8]])',
  ])('%j is refused as a list', (text) => {
    expectRefusal(() => parseBoard(text), 'invalid-state', 'a board in brackets must be a whole list of rows');
  });

  test.each(['((2, 0), (4, 8)) ((2, 0), (4, 8))', '{{2, 0}, {4, 8}}, {{2, 0}, {4, 8}}'])('%j is two boards', (text) => {
    expectRefusal(() => parseBoard(text), 'invalid-state', 'the text holds more than one board');
  });

  test('a bracket after the cells is a bad cell', () => {
    expectRefusal(() => parseBoard('2 . [\n4 8 2'), 'invalid-state', 'row 1, column 3');
  });
});

describe('a Markdown table', () => {
  test.each([
    ['| | | |\n|--|--|--|\n|2|4|8|\n|4|2|8|', '0 0 0 / 2 4 8 / 4 2 8'],
    ['| | | |\n|--|--|--|\n|2|4|8|', '0 0 0 / 2 4 8'],
    ['| | |\n+--+--+\n|2|4|\n|4|2|', '0 0 / 2 4 / 4 2'],
    ['| | |\n|--|--|\n|2|4|\n|--|--|\n|4|2|', '0 0 / 2 4 / 4 2'],
    ['|2|-|\n|-|-|\n|4|2|', '2 0 / 0 0 / 4 2'],
    ['|2|4|\n|-|-|\n|-|2|', '2 4 / 0 0 / 0 2'],
    ['|2|4|\n|-|2|\n|4|2|', '2 4 / 0 2 / 4 2'],
    ['|2|4|\n|2|-|\n|4|2|', '2 4 / 2 0 / 4 2'],
    ['|2|4|\n| | |\n|4|2|', '2 4 / 0 0 / 4 2'],
  ])('%j is read', (text, board) => expect(brief(parseBoard(text))).toBe(board));

  test.each([
    ['|2|-1|\n| - | - |\n|4|2|', 'row 2 of the board, "| - | - |", is ambiguous'],
    ['| | | |\n|--|--|--|\n|2|4|8|\n|4|2|8|\n|8|8|8|', 'the blank first row is ambiguous'],
  ])('%j is refused', (text, part) => expectRefusal(() => parseBoard(text), 'invalid-state', part));
});

describe('the most rows', () => {
  test.each([
    ['lines', (count) => '2 4\n'.repeat(count)],
    ['slashes', (count) => '2 4/'.repeat(count)],
    ['lists', (count) => `[${'[2,4],'.repeat(count)}]`],
    ['a drawn table', (count) => `Title\n${'+-+-+\n|2|4|\n'.repeat(count)}+-+-+`],
  ])('in %s are 1,024', (_, write) => {
    expect(findRows(write(1024)).rows).toHaveLength(1024);
    expectRefusal(() => findRows(write(1025)), 'limit-exceeded', 'the number of rows', 'but got 1025');
  });

  test('in one line are 1,024', () => {
    expectRefusal(() => slashedRows('2/'.repeat(2000)), 'limit-exceeded', 'the number of rows', 'but got 1025');
  });

  test('may come with other lines, up to 4,096 in all, not counting blank ones', () => {
    const text = (count) => `\t\n2 4\n${'--\n'.repeat(count - 2)}4 2`;
    expect(brief(parseBoard(text(4096)))).toBe('2 4 / 4 2');
    expectRefusal(
      () => parseBoard(text(4097)),
      'limit-exceeded',
      'rows must be at most 1024, but got "over 4096 lines"',
    );
  });

  test('may all be empty, but more lines of tabs than that are skipped', () => {
    expect(findRows('\t\n'.repeat(1024)).rows).toHaveLength(1024);
    expect(findRows(`2\t4\n${'\t\n'.repeat(1025)}  \t16\t8 \n4`).rows).toEqual(['2\t4', '  \t16\t8 ', '4']);
  });
});
