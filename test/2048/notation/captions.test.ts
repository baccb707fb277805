import { parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { isCaption } from '../../../src/2048/notation/captions';
import { expectRefusal } from '../../expectations';
import { brief } from './brief';

test.each([
  [
    'words',
    ['Top', '局', 'a \ufffd\ufffd\ufffd', 'a game', 'game face', '"My board"', '2048 game', 'Nonesuch', 'annull'],
  ],
  [
    'words with single numbers',
    ['Score 1,024', 'Best 1,048,576', 'Game 12 of 30', 'Top 2 4x', 'Top v2 4', 'Top (new)'],
  ],
  [
    'what the command prints',
    ['2048, seed 1 2', '2048, from 1 2', '1 move changed nothing.', '1,200 moves changed nothing.'],
  ],
  ['a fence', ['```', '````', '~~~', '~~~~', '``` js', '```c++', '~~~c#', '```a-b', '  ```  ']],
])('a caption may be %s', (_, lines) => expect(lines.filter((line) => !isCaption(line))).toEqual([]));

test.each([
  ['has no word', ['', 'ab', 'x y z', 'null', 'None', 'x dtype=int32', '``', '~~', 'x```', '``` a b', '```  js']],
  ['may be exponents', ['face', 'FACE', 'bad 1', 'fade/cafe', 'abc.#']],
  [
    'begins as a row',
    [
      '2 oops',
      '. oops',
      '| oops',
      '│oops',
      '┃oops',
      '║oops',
      '[oops',
      '(oops',
      '{oops',
      '"2" oops',
      '  2 oops',
      '2048 top',
      'null oops',
    ],
  ],
  [
    'holds two cells',
    [
      'oops 2 4',
      'oops 16  32 x',
      'oops . .',
      'oops,2,4',
      'oops;2;4;x',
      'oops|2|4|',
      'oops:2 4',
      'oops=2 4/',
      'oops[2, 4]',
      'oops(2 4)',
      'oops{2 4}',
      'oops 2,4096',
      'oops null None',
    ],
  ],
  ['opens a list', ['board = [', 'array(', 'int board {']],
  [
    'only looks like what the command prints',
    ['2 2048, seed 1', '2 moves changed nothing. 2', '2 1 move changed nothing.'],
  ],
])('a line that %s is no caption', (_, lines) => expect(lines.filter(isCaption)).toEqual([]));

test('a caption has at most 5,000 characters', () => {
  expect([5000, 5001].map((length) => isCaption('z'.repeat(length)))).toEqual([true, false]);
});

const SPACED = '2 . .\n4 . .\n8 . .';
const WRITTEN = '2,0,0\n4,0,0\n8,0,0';
const BLANK = '2,,\n4,,\n8,,';
const INDENTED = '\t2\t\t\n\t4\t\t\n\t8\t\t';
const PACKED = '100\n200\n300';

describe.each([
  {
    name: 'cells between spaces',
    rows: SPACED,
    captions: [
      'My board',
      'Top 2048',
      'Score is 20',
      'best of all',
      'Board of mine',
      'Next is 2',
      'Move number 7',
      'Moves so far',
      'Game number 2',
      'Thinking about it',
      '// my board',
      'Points: so far',
      '  Score is 20',
      '"Score" is 20',
      'Banana',
      'Nancy',
      'Errors',
      'Terror',
      '#done',
      '#!top',
      'top#x!',
      'Err:x',
      '  2048, seed 7',
    ],
    slips: [
      ['My own board', 1, 'My'],
      ['Scores of mine', 1, 'Scores'],
      ['one // two three', 1, 'one'],
      ['oops 2 x', 1, 'oops'],
      ['top .', 1, 'top'],
      ['Score: NaN 2', 1, 'Score:'],
      ['Score: NaN x', 1, 'Score:'],
      ['a top row', 1, 'a'],
      ['- oops -', 2, 'oops'],
      ['top - - - - - - - -', 1, 'top'],
      ['x; NaN', 1, 'x'],
      ['x|NaN', 1, 'x'],
    ],
  },
  {
    name: 'written cells between commas',
    rows: WRITTEN,
    captions: [
      'Title,,',
      'My own board',
      'Game 2 today',
      'Title,',
      'Title,more',
      'Title,2',
      'one;two;three',
      'Score,20,',
      'Score,best,next',
      'Points:,20,x',
      ',Score,20',
      ',,Title',
    ],
    slips: [
      ['one,two,', 1, 'one'],
      [',one,two', 2, 'one'],
      ['Title,2,', 1, 'Title'],
      ['Title,,,2', 1, 'Title'],
      ['top;2;x', 1, 'top'],
      ['"one", "two" ,', 1, 'one'],
      ['Score,x,2', 1, 'Score'],
    ],
  },
  {
    name: 'blank cells between commas',
    rows: BLANK,
    captions: ['Title,,', 'My board,,', ',Title,'],
    slips: [
      ['one,two,', 1, 'one'],
      ['NaN,,', 1, 'NaN'],
    ],
  },
  { name: 'indented cells', rows: INDENTED, captions: ['\tTitle\t\t'], slips: [['\tone\ttwo\t', 2, 'one']] },
  {
    name: 'packed exponents',
    rows: PACKED,
    exponents: true,
    captions: ['Title', 'My board', 'top row'],
    slips: [
      ['top', 1, 't'],
      ['abz', 3, 'z'],
      ['Aoz', 2, 'o'],
      ['abcdefxyz', 7, 'x'],
      ['a top 1', 2, 'top'],
      ['oof top 1', 1, 'oof'],
      ['for top 1', 1, 'for'],
    ],
  },
])('beside $name', ({ rows, exponents = false, captions, slips }) => {
  const read = (...lines) => parseBoard(lines.join('\n'), { exponents });

  test.each(captions)('%j is a caption', (line) => {
    expect([read(line, rows), read(rows, line)].map(brief)).toEqual(Array(2).fill('2 0 0 / 4 0 0 / 8 0 0'));
  });

  test.each(slips)('%j may be a row, and its first bad cell is named', (line, column, cell) => {
    expectRefusal(() => read(line, rows), 'invalid-state', `row 1, column ${column}, "${cell}", is no tile`);
    expectRefusal(() => read(rows, line), 'invalid-state', `row 4, column ${column}, "${cell}", is no tile`);
  });
});

test.each([
  '#NAME?',
  '#VALUE!',
  'N/A top',
  '#N/A top',
  'Err:502',
  'error',
  '#ERROR',
  'NaN',
  '-nan',
  'inf',
  '+Inf',
  '-Infinity',
  'undefined',
  'TRUE',
  'false',
])('the failed value %s is no title', (value) =>
  expectRefusal(() => parseBoard(`${value.replace(' ', ',')}\n${WRITTEN}`), 'invalid-state', 'a caption or a row'),
);

test('a wider row has room for a title of several words, and not for one word', () => {
  expect(brief(parseBoard('My board,\n2,\n4,\n8,'))).toBe('2 0 / 4 0 / 8 0');
  expectRefusal(() => parseBoard('Title,\n2,\n4,\n8,'), 'invalid-state', '"Title", is no tile');
  expect(brief(parseBoard('Title,\n2,0\n4,\n8,2'))).toBe('2 0 / 4 0 / 8 2');
});

test('a line that may be a row is quoted, with what to do about it', () => {
  expectRefusal(
    () => parseBoard(`  my own board \n${SPACED}`),
    'invalid-state',
    'the line "my own board" is ambiguous',
    'Take the line out, or write its cells in digits',
  );
});

test('captions alone are no board', () => {
  for (const text of ['My board', 'My board\nScore: 20', 'My board\n\t\nScore: 20'])
    expectRefusal(() => parseBoard(text), 'invalid-state', 'two rows or more');
});
