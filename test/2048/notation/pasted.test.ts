import fc from 'fast-check';
import { formatBoard, parseBoard } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { brief } from './brief';

describe('blank cells', () => {
  test.each([
    ['\t2\t4\n8\t16\t', '0 2 4 / 8 16 0'],
    ['\ufeff\t2\t4\r\n8\t16\t\r\n', '0 2 4 / 8 16 0'],
    ['2\t4\n\t\n8\t16', '2 4 / 0 0 / 8 16'],
    ['\t\n2\t4\n\t\n', '0 0 / 2 4 / 0 0'],
    ['2\t4\t\n8\t16\t', '2 4 0 / 8 16 0'],
    ['2\t\t4\n2\t\t4', '2 0 4 / 2 0 4'],
    ['\t2\t\n\t\t4\n\t\t', '0 2 0 / 0 0 4 / 0 0 0'],
    [',2,4\n,2,4', '0 2 4 / 0 2 4'],
    ['2,4,8\n,,\n4,2,0', '2 4 8 / 0 0 0 / 4 2 0'],
    ['2,\n0,', '2 0 / 0 0'],
    ['\t\t2\t4\n\t8\t16\t', '0 2 4 / 8 16 0'],
    ['2;;4\n2;;', '2 0 4 / 2 0 0'],
    ['| |2|4|\n| |4|2|', '0 2 4 / 0 4 2'],
    ['||2|0|\n||4|8|', '0 2 0 / 0 4 8'],
    ['| | |\n|-+-|\n|2|4|\n|-+-|\n|4|2|', '0 0 / 2 4 / 4 2'],
    ['|2|4|\n|--|--|\n|4|2|\n|8|8|', '2 4 / 4 2 / 8 8'],
    ['| | |\n|2|4|\n|4|2|\n|8|8|', '0 0 / 2 4 / 4 2 / 8 8'],
    ['2 4\n- -\n4 2', '2 4 / 0 0 / 4 2'],
    [',,\n,,', '0 0 0 / 0 0 0'],
    ['2 |\n  | 4', '2 0 / 0 4'],
  ])('in %j are empty', (text, board) => expect(brief(parseBoard(text))).toBe(board));

  test('are kept in any square board, whatever marks them', () => {
    const row = fc.array(fc.constantFrom(0, 0, 0, 2, 128), { minLength: 4, maxLength: 4 });
    const boards = fc.array(row, { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(boards, fc.constantFrom('\t', ',', ';', ', '), (board, separator) => {
        const text = board.map((cells) => cells.map((tile) => tile || '').join(separator)).join('\n');
        expect(parseBoard(text)).toEqual(board);
      }),
      runs(300),
    );
  });
});

test.each([
  '\t2\t0\n\t4\t8',
  '\n\t\t2\t0\n\t\t4\t8\n\t',
  '\t2\t\n\t4\t8',
  '\t2 0\n\t4 8',
  '2\t0\t\n4\t8\t\n',
  '2\t0\t\n4\t8',
  '2,0,\n4,8,',
  ',,\n,2,0\n,4,8',
  '2;0\n4;8\n;\n;',
  '2.000000000000000000e+00 0.000000000000000000e+00\n4.00E+00 8.00E+00',
  '2\t0\t/\t4\t8',
  '2\t0/4\t8\n\t',
  '|2|0\n|4|8',
  '| 2 0 |\n| 4 8 |',
  '[[2,0],[4,8]]',
  '[[2,0],\n[4,8]]',
  '[[2 0]\n [4 8]]',
  '[[2. 0.]\n [4. 8.]]',
  'array([[2, 0],\n       [4, 8]], dtype=int32)',
  'const board = [\n  [2, null,],\n  [4, 8],\n];',
  'int board[2][2] = {{2, 0}, {4, 8}};',
  'board = np.array([[2, 0], [4, 8]])',
  JSON.stringify(
    [
      [2, 0],
      [4, 8],
    ],
    null,
    2,
  ),
  '[2, None]\n[4, 8]',
  '((2, 0), (4, 8))',
  '[2 0; 4 8]',
  '[["2", ""], ["4", "8"]]',
  '"2","0"\n"4","8"',
  "'2 0 / 4 8'",
  '2 -\n4 8',
  '| 2 |   |\n| 4 | 8 |',
  '+---+---+\n| 2 |   |\n+---+---+\n| 4 | 8 |\n+---+---+',
  '| 2 |   |\n|:--|--:|\n| 4 | 8 |',
  '┌───┬───┐\n│ 2 │   │\n├───┼───┤\n│ 4 │ 8 │\n└───┴───┘',
  'Score: 20\n| 2 |   |\n+---+---+\n| 4 | 8 |',
  'Score: 1,020  Best: 20,480\n[[2,0],[4,8]]\nWhat would you play?',
  'SCORE 20\n2\t\n4\t8',
  '  ```text\n2 .\n4 8\n  ```',
  'const board=[[2,0],[4,8]]',
  '[2 0\n 4 8]',
  '[2, 0,; 4, 8,;]',
  '2\t0\t/4\t8',
  '// my board\n[[2,0],[4,8]]',
  '```text\n2 .\n4 8\n```',
  '2048, from a/b 1 2.json\n2 .\n4 8\nScore 20. Next: 6 or 12.\n1,000 moves changed nothing.',
  '\x1b[1;38;5;16m2\x1b[0m .\n4 8',
])('%j is read', (text) => expect(brief(parseBoard(text))).toBe('2 0 / 4 8'));

test('quotes tell a comma in a tile from one between cells', () => {
  expect(brief(parseBoard('"16,384", 2\n"2","128"'))).toBe('16384 2 / 2 128');
  expect(brief(parseBoard('"1,024","131,072"\n"1,048,576","2"'))).toBe('1024 131072 / 1048576 2');
});

test.each([
  ['2,,4\n2,4', 'has a cell with nothing in it'],
  ['2 4\t\t8\n2 4 8', 'has a cell with nothing in it'],
  ['1.02E+03 2\n4 8', '"1.02E+03"'],
  ['2.5e+00 2\n4 8', 'row 1, column 1'],
  ['2,0,\n4,8,\n2,2,\n4,4,', 'a row or column at its edge has nothing in it'],
  ['| | |\n|--|--|\n|2|4|\n|4|2|', "may be a table's header"],
  ['|2|4|\n|-|-|\n|4|2|', 'write --- for a drawn line'],
  ['My board,,\n,,\n2,,\n4,,\n8,,', 'the blank row beside the caption'],
  ['2\t\n4\t8\n\t\nScore: 20\t', 'the blank row beside the caption'],
  ['2048 oops\n4 8\n2 2', 'row 1, column 2'],
  ['empty 2\n4 8\n2 2', 'may be a caption or a row'],
  ['my score\n4 8\n2 2', 'may be a caption or a row'],
  ['None 2 Score\n4 8\n2 2', 'row 1'],
  ['2 4\n4 --\n2 2', 'row 2, column 2'],
  ['Start: 2 4\n4 8\n2 2', 'row 1, column 1'],
  ['2 4 Score: 20\n4 8\n2 2', 'row 1, column 3'],
  ['2 4\n4 8\nx 2', 'row 3, column 1'],
  ['2 4\nScore: 20\n4 8', 'row 2, column 1'],
  ['#N/A\t2\n4\t8', 'but got "#N/A"'],
  ['1 024\t\t2\n4\t8\t2', 'but got "1 024"'],
  ['2.000 4\n4 8', '"2.000"'],
  ['[[2,0],[4,8]', 'a whole list of rows'],
  ['[[2,0],[4,8],[2', 'a whole list of rows'],
  ['[[2,0],4,[4,8]]', 'a whole list of rows'],
  ['[[2,0],[4,8]]\n[[2,0],[4,8]]', 'more than one board'],
  ['[2,0,4,8]', 'two rows or more'],
])('%j is refused', (text, part) => expectRefusal(() => parseBoard(text), 'invalid-state', part));

test.each(['[2,2],', '2/', ',', '"2" ', '---\n', '│', '"'])('a flood of %j is past a limit', (part) => {
  expectRefusal(() => parseBoard(part.repeat(100_000)), 'limit-exceeded', 'the number of');
});

test('any number of blank lines is skipped', () => {
  expect(brief(parseBoard(`2\t4${'\n\t'.repeat(5000)}\n4\t8`))).toBe('2 4 / 4 8');
});

describe('exponents', () => {
  const parse = (text) => parseBoard(text, { exponents: true });

  test.each(['3 11 / 1 0', '3 B\n1 .', '3b/10', '3b\n1.', '3b10', '[[3,11],[1,0]]', 'Score: 4\n3\t11\n1\t'])(
    '%j is read',
    (text) => expect(brief(parse(text))).toBe('8 2048 / 2 0'),
  );

  test.each(['face0123456789b#', 'face 0123 4567 89b#', 'face\n0123\n4567\n89b#'])('%j is 4×4', (text) => {
    expect(formatBoard(parse(text))).toBe(formatBoard(parse('15 10 12 14 / 0 1 2 3 / 4 5 6 7 / 8 9 11 #')));
    expect(parse(text)[0]).toEqual([32768, 1024, 4096, 16384]);
  });

  test.each([
    ['1 g / 1 1', 'invalid-state', 'an exponent in plain digits or from a to f'],
    ['0x0123456789abcdef', 'invalid-state', 'either end of a number'],
    ['0123456789abcde', 'invalid-state', 'two rows or more'],
    ['fact\n0123\n4567', 'invalid-state', 'may be a caption or a row'],
    ['53 1 / 1 1', 'limit-exceeded', 'an exponent up to 52'],
  ])('%j is refused', (text, code, part) => expectRefusal(() => parse(text), code, part));

  test('are read only on request, and an index is no request', () => {
    expect(['3 3 / 1 0', '3 3 / 1 0'].map(parseBoard).map(brief)).toEqual(['3 3 / 1 0', '3 3 / 1 0']);
    for (const options of [true, { exponent: true }, { exponents: 1 }]) {
      expectRefusal(() => parseBoard('3 3 / 1 0', options), 'invalid-option');
    }
  });
});

describe('a line that is split like the rows', () => {
  const rows = ['2\t\t\t', '4\t\t\t2', '8\t\t\t'];

  test.each([
    ['NaN\t\t4\t', 1, 'NaN'],
    ['#DIV/0!\t\t\t4', 1, '#DIV/0!'],
    ['\t#WERT!\t\t', 2, '#WERT!'],
    ['Err:502\t\t\t', 1, 'Err:502'],
    ['\t\tundefined\t', 3, 'undefined'],
    ['four\t\t\t', 1, 'four'],
    ['not known\t\t\t', 1, 'not known'],
    ['two\t\tfour\t', 1, 'two'],
    ['note: x\t\t4\t', 1, 'note: x'],
    ['oops\t\t4', 1, 'oops'],
    ['#REF!', 1, '#REF!'],
  ])('is a row: %j', (line, column, cell) => {
    for (const separator of '\t,;') {
      const read = (lines) => () => parseBoard(lines.join('\n').replaceAll('\t', separator));
      expectRefusal(read([line, ...rows]), 'invalid-state', `row 1, column ${column}`, `"${cell}"`);
      expectRefusal(read([...rows, line]), 'invalid-state', `row 4, column ${column}`, `"${cell}"`);
    }
  });

  test.each([
    'NaN,,\n2,0,0\n4,0,0\n8,0,0',
    'Err:502 - -\n2 - -\n4 - -',
    'NaN - / - 2\n2 . / 4 8',
    'two . four\n2 . . .\n4 . . 2',
    'NaN 4\n2 0 0\n4 0 0',
  ])('is a row in %j', (text) => expectRefusal(() => parseBoard(text), 'invalid-state', 'row 1, column 1'));

  test.each([
    'My board,,\n,,\n2,0,0\n4,0,0\n8,0,0',
    'My board;;;\n;;;\n;2;0;0\n;4;0;0\n;8;0;0\n;;;',
    'Monday\t\t\n2\t\t\n4\t\t\n8\t\t',
    '2,0,0\n4,0,0\n8,0,0\n,,\nScore,20,',
    'Points:\t20\t\n2\t\t\n4\t\t\n8\t\t',
    'My best board\n2,0,0\n4,0,0\n8,0,0',
    'My 2048 game\n2,0,0\n4,0,0\n8,0,0',
    '2048 board,,\n,,\n2,0,0\n4,0,0\n8,0,0',
    'Gr\ufffd\ufffde\n2 . .\n4 . .\n8 . .',
    '~~~ text\n2 . .\n4 . .\n8 . .\n~~~',
  ])('is told from the caption in %j', (text) => expect(brief(parseBoard(text))).toBe('2 0 0 / 4 0 0 / 8 0 0'));
});

test.each(['[[2,-1],[2,4]]', '2 -1 / 2 4', '[[ 2. -1.]\n [ 2.  4.]]'])('%j has a wall', (text) => {
  expect(brief(parseBoard(text))).toBe('2 -1 / 2 4');
});

describe('several boards', () => {
  const grid = (rows, columns, tile = 128) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => (at === row ? tile : 0)));

  test.each([9, 12, 16, 17, 20, 25])('in lines of %i cells are not taken for one', (columns) => {
    const board = grid(2, columns);
    for (const write of [(row) => row.join(' '), (row) => row.join(), (row) => row.join('\t'), JSON.stringify]) {
      const text = board.map((row) => write(row)).join('\n');
      expectRefusal(() => parseBoard(text), 'invalid-state', 'ambiguous', 'a row or a whole board');
    }
    for (const text of [brief(board), JSON.stringify(board), formatBoard(board)])
      expect(parseBoard(text)).toEqual(board);
  });

  test.each([
    ['389367012\n389367122', true],
    ['12340123a001\n12340123a002', true],
    ['2 . / 4 8\n4 4 / . 2', false],
    ['2 .\r\n4 8\r\n\r\n4 4\r\n. 2', false],
    ['2,0\n4,8\n,\n4,4\n0,2', false],
    ['2,0,,4,4\n4,8,,0,2', false],
  ])('in %j are not taken for one', (text, exponents) => {
    expectRefusal(() => parseBoard(text, { exponents }), 'invalid-state', 'ambiguous');
  });

  test('are not seen in a square, or in rows that no board would fill', () => {
    for (const board of [grid(16, 16), grid(3, 10), grid(4, 2)]) {
      for (const end of ['\n', '\r\n', '\n\n']) expect(parseBoard(board.join(end))).toEqual(board);
    }
  });
});
