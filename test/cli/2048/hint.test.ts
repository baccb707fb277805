import { createExpectimaxPlayer } from 'tilemerge/ai';
import { create2048, formatBoard, parseBoard, presets } from 'tilemerge/2048';
import { describe, expect, test, vi } from 'vitest';
import { command, ENCODINGS, launch, scratchFile } from '../host';

async function answers(args, input?) {
  const { out, err } = await command(['hint', '--json', ...args], input);
  expect(err).toBe('');
  return out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
const boardsOf = async (args, input?) => (await answers(args, input)).map(({ board }) => board);
function analysis(game, state) {
  const { bestMove, values } = createExpectimaxPlayer(game).analyze(state);
  return { board: state.board, bestMove, values };
}
const first = parseBoard('2 . / 4 8');
const second = parseBoard('4 4 / . 2');

test('a hint is what the player makes of the board, with its size and walls', async () => {
  const game = create2048({ size: { rows: 2, columns: 3 }, walls: [{ row: 0, column: 1 }] });
  const expected = analysis(game, game.fromBoard(parseBoard('2 # 2 / 4 . 8')));
  expect(await answers(['2 # 2 / 4 . 8'])).toEqual([expected]);
  expect(await answers('2 . 2 / 4 . 8 --walls 0,1 --size 2x3'.split(' '))).toEqual([expected]);
  expect(await answers(['1#1/203', '--exponents'])).toEqual([expected]);
});

test('it shows the board, the move, and how the others compare', async () => {
  expect((await command(['hint', '8 8 / 2 .'])).out).toMatch(
    /^8 8\n2 \.\nHint: left\nThen: right \(as good\), down \([\d,.]+ worse\)\nBlocked: up\n$/,
  );
  expect((await command(['hint', '2 4 / 4 2'])).out).toBe('2 4\n4 2\nHint: no move is left\n');
});

test.each(ENCODINGS)('a file or a pipe may be %s', async (_, encode) => {
  const text = encode('\t2\n4\t8\n\n4\t4\n\t2\n\n2\t2\n2\t2\n');
  const boards = [parseBoard('. 2 / 4 8'), second, parseBoard('2 2 / 2 2')];
  expect([await boardsOf([scratchFile(text)]), await boardsOf(['-'], text)]).toEqual([boards, boards]);
});

describe('many boards', () => {
  test.each([
    '2 . / 4 8\n4 4 / . 2',
    '[[2,0],[4,8]]\n[[4,4],[0,2]]\n',
    JSON.stringify([first, second], null, 1),
    '2 .\n4 8\n\n\n4 4\n. 2',
    `Two boards:\n\`\`\`json\n${JSON.stringify([first, second])}\n\`\`\`\n`,
    `boards = ${JSON.stringify([first, second])};`,
    'Board 1\n2 .\n4 8\nBoard 2\n4 4\n. 2',
    '+--+--+\n|2||\n+--+--+\n|4|8|\n+--+--+\n\n[[4 4]\n [0 2]]',
  ])('are found in %j', async (text) => expect(await boardsOf([], text)).toEqual([first, second]));

  test('may be arguments and files, and the output can be read again', async () => {
    const { out } = await command(['hint', '2 . / 4 8', scratchFile(formatBoard(second))]);
    expect(await boardsOf([], out)).toEqual([first, second]);
    expect(await boardsOf(['2 . / 4 8', '-'], '4 4 / . 2')).toEqual([first, second]);
  });

  test('may be a line of hexadecimal digits each', async () => {
    const boards = await boardsOf(['--exponents'], '1212212112122121\n2121121221211212\n');
    expect(boards.map((board) => board[0].join())).toEqual(['2,4,2,4', '4,2,4,2']);
  });

  test('stop at a signal', async () => {
    const { host, result } = launch('hint --json');
    host.stdin.end('2 . / 4 8\n'.repeat(3));
    vi.spyOn(host.stdout, 'write').mockImplementationOnce(() => host.emit('SIGINT'));
    expect(await result).toMatchObject({ status: 130, out: '' });
  });
});

describe('a board a line', () => {
  const boards = ['2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 0', '4 2 4 2 / 2 4 2 4 / 4 2 4 2 / 2 4 2 8'].map(parseBoard);
  const lines = boards.map((board) => board.flat());

  test.each([
    ['spaces', lines.map((cells) => cells.join(' ')).join('\n')],
    ['dots', lines.map((cells) => cells.map((tile) => tile || '.').join(' ')).join('\n')],
    ['CSV', `My games\n${lines.map((cells) => cells.map((tile) => tile || '').join()).join('\r\n')}`],
    [
      'CSV with blank lines',
      `My games${','.repeat(15)}\n${lines.map((cells) => `${','.repeat(15)}\n${cells}`).join('\n')}`,
    ],
    ['CSV with a comma at the end', lines.map((cells) => `${cells},`).join('\n')],
    ['JSON lines', lines.map((cells) => JSON.stringify(cells)).join('\n')],
    ['JSON', JSON.stringify(lines, null, 1)],
  ])('in %s needs --size, and is read with it', async (_, text) => {
    expect((await command('hint', text)).err).toMatch(/ass --size 4\b/);
    expect(await boardsOf(['--size', '4'], text)).toEqual(boards);
  });

  test('may have the names of its columns above it, but no line of failed values', async () => {
    const table = (name, rows) => [lines[0].map(name), ...rows].join('\n');
    expect(
      await boardsOf(
        ['--size', '4'],
        table((_, at) => `c${at}`, lines),
      ),
    ).toEqual(boards);
    expect(
      await boardsOf(
        ['--size', '4'],
        table((_, at) => `"cell_${at}"`, [lines[0]]),
      ),
    ).toEqual([boards[0]]);
    expect(
      (
        await command(
          'hint --size 4',
          table(() => 'NaN', lines),
        )
      ).err,
    ).toContain('"NaN"');
  });

  test.each([1, 16, 2000])('is offered for %i lines of 16 numbers', async (length) => {
    const { status, err } = await command('hint', `${lines[0].join()}\n`.repeat(length));
    expect([status, err]).toEqual([1, expect.stringContaining('ass --size 4')]);
  });

  test('gives way to the --size of one wide board', async () => {
    const full = [lines[1], boards[1].flatMap((cells) => cells.map((tile) => 16 * tile))];
    expect(await boardsOf(['--size', '2x16'], full.join('\n'))).toEqual([full]);
  });

  test('may be packed exponents of any size', async () => {
    const [words, exponents] = [['389367012', '389367122'], { exponents: true }];
    const expected = ['389/367/012', '389/367/122'].map((text) => parseBoard(text, exponents));
    expect(await boardsOf(['--exponents', ...words])).toEqual(expected);
    expect(await boardsOf(['--exponents', '--size', '3'], words.join('\n'))).toEqual(expected);
    expect((await command('hint --exponents', words.join('\n'))).err).toContain('Pass --size 3');
    const oblong = [parseBoard('1234/0123/a001', exponents)];
    for (const given of [['12340123a001'], ['1234', '0123', 'a001']]) {
      expect(await boardsOf(['--exponents', '--size', '3x4', ...given])).toEqual(oblong);
    }
  });

  test('is not seen in the packed rows of one board', async () => {
    const expected = [parseBoard('1212212112122121', { exponents: true })];
    expect(await boardsOf('--exponents 1212 2121 1212 2121'.split(' '))).toEqual(expected);
  });
});

test.each([
  ['My board,,\n,,\n2,,4\n4,,\n8,,\n,,', '2 . 4 / 4 . . / 8 . .'],
  [',0,4,4,0,0,8,0,0', '. . 4 / 4 . . / 8 . .'],
  ['\t0\t4\t4\t0\t0\t8\t0\t', '. . 4 / 4 . . / 8 . .'],
])('--size tells the margins of %j from its empty cells', async (text, board) => {
  expect(await boardsOf(['--size', '3'], text)).toEqual([parseBoard(board)]);
});

test('a spreadsheet may have a title, and a state has -1 for a wall', async () => {
  expect(await boardsOf([], 'My board,,\n,,\n2,0,0\n4,0,0\n8,0,0')).toEqual([parseBoard('2 . . / 4 . . / 8 . .')]);
  for (const words of [['[[-1,2],[2,4]]'], ['-1 2 / 2 4'], '-1 2 / 2 4'.split(' ')]) {
    expect(await boardsOf(words)).toEqual([parseBoard('# 2 / 2 4')]);
  }
  expect(await boardsOf(['[[2,-1],[2,4]]', '- 2 / - 4'])).toEqual(['2 # / 2 4', '. 2 / . 4'].map(parseBoard));
  expect((await command('play 2048 --seed -1')).out).toContain('seed -1');
});

test('what play prints, or draws on a screen, is read back', async () => {
  const state = create2048({ size: 3 }).start('7');
  const printed = await command('play 2048 --size 3 --seed 7', 'undo');
  const drawn = await command('play 2048 --size 3 --seed 7', 'q', { terminal: true, env: { TERM: 'dumb' } });
  const screen = drawn.out.slice(0, drawn.out.lastIndexOf('2048, seed'));
  expect([await boardsOf([], printed.out), await boardsOf([], screen)]).toEqual([[state.board], [state.board]]);
});

test.each([
  ['2\t4\t2\t4\t\n4\t2\t4\t2\t\n'.repeat(2), '4x5'],
  [`My game,,,\n,,,\n${'2,4,2,4\n4,2,4,2\n'.repeat(2)}`, '5x4'],
  ['My game,,\n,,\n2,,\n4,,\n8,,', '4x3'],
])('blank cells beside the square board %j count only with --size', async (text, size) => {
  expect((await command('hint', text)).err).toContain(`pass --size ${size}`);
  const [board] = await boardsOf(['--size', size], text);
  expect(`${board.length}x${board[0].length}`).toBe(size);
});

test('a save brings its rules and its next tile', async () => {
  const game = create2048({ ...presets.threes, size: 2, startTiles: 2 });
  const state = game.start(1);
  const expected = [{ ...analysis(game, state), next: game.upcoming(state) }];
  expect([await answers([scratchFile(game.save(state))]), await answers([], game.save(state))]).toEqual([
    expected,
    expected,
  ]);
});

test('in Threes the next tile counts, and an unknown one is averaged over', async () => {
  const threes = async (text, ...args) => (await answers(['--preset', 'threes', ...args], text))[0];
  const given = await Promise.all(['1', '2', '3'].map((next) => threes('1 . / 3 6', '--next', next)));
  expect(given.map(({ next }) => next)).toEqual([[1], [2], [3]]);
  expect(given[0].values).not.toEqual(given[1].values);
  expect(await threes('1 .\n3 6\nScore 12. Next: 2.')).toEqual(given[1]);
  const unknown = await threes('1 . / 3 6');
  expect(unknown.next).toBeNull();
  expect(unknown.values.up).toBeCloseTo(given.reduce((sum, { values }) => sum + values.up, 0) / 3);
  expect((await threes('1 . / 3 96', '--next', '6 or 12')).next).toEqual([6, 12]);
});

test.each([
  [
    ['3 3 / 1 0'],
    '',
    'the classic rules cannot make a 3 or a 1. If the cells are exponents, where 3 is the tile 8, pass --exponents',
  ],
  [['96 3 / 1 0'], '', 'cannot make a 96 or a 3 or a 1. The tiles fit --preset threes'],
  [['8192 2 / 2 0', '--preset', 'capped'], '', 'the capped rules cannot make a 8192'],
  [['3b/10'], '', 'pass --exponents'],
  [['missing.txt'], '', 'cannot read missing.txt'],
  [[], ' \n', 'hint needs a board'],
  [[], '2 . / 4 8\n\n2 . / 4 x', 'standard input, line 3: the cell in row 2, column 2'],
  [[], '2 . 2 2\n4 8 2 2\n\n2 . 2 2\n4 8 2 2', 'line 3: the blank line is ambiguous'],
  [[], 'NaN\t\t4\t\n2\t\t\t\n4\t\t\t2\n8\t\t\t', 'row 1, column 1, "NaN"'],
  [[], '2\t\t\t\nNaN\t\t4\t\n4\t\t\t2\n8\t\t\t', 'row 2, column 1'],
  [['--size', '2'], '2 . 2 2\n4 8 2 2', 'the board is 2x4, which --size contradicts'],
  [[], '{"format":', 'cannot load standard input'],
  [['2 . / 4 8', '--size', '4'], '', 'the board is 2x2, which --size contradicts'],
  [['2 . / 4 8', '--walls', '0,0'], '', '--walls must be empty cells of the board'],
  [['2 . / 4 8', '--next', '2'], '', '--next needs rules that show the next tile'],
  [['2 . / 1 3', '--preset', 'threes', '--next', '5'], '', '--next must be 1, 2 or 3'],
  [['--preset', 'threes'], 'Next: 1\n2 .\n1 3\nNext: 2\n2 .\n1 3', 'the next tile is given twice'],
])('%j with %j is refused before any hint', async (args, input, message) => {
  expect(await command(['hint', ...args], input)).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining(message),
  });
});

describe('play 2048', () => {
  test('starts from a board', async () => {
    const game = create2048({ size: 2 });
    const after = formatBoard(game.play(game.fromBoard(second, { seed: '7' }), 'left').board);
    for (const args of [['4 4 / . 2'], [scratchFile('22\n01'), '--exponents']]) {
      expect((await command(['play', '2048', ...args, '--seed', '7'], 'left')).out).toBe(
        `2048, seed 7\n${after}\nScore 8. Moves: 1.\n`,
      );
    }
  });

  test('takes the next tile of Threes', async () => {
    expect((await command('play 2048 1,0/96,3 --preset threes --next 6,12')).out).toContain('Next: 6 or 12.');
  });

  test.each([
    ['3,3/1,0', 'cannot make a 3'],
    ['2,0/4,8 2,0/4,8', 'takes one board, but got 2'],
    ['2,0/4,8 --load x', 'give a board or --load, not both'],
    ['--exponents', '--exponents describes a board, which is missing'],
  ])('%s is refused', async (args, message) => expect((await command(`play 2048 ${args}`)).err).toContain(message));
});

describe('as an engine', () => {
  const game = create2048({ size: 2 });
  const lineCount = (host) => host.stdout.text.split('\n').length - 1;

  test.each([
    ['rows', [], ['2 2 / . .\n', 'Score: 4\r\n4 2 / . 2\r\n', '[[8,0],[0,8]]\n\n']],
    ['cells', ['--size', '2x3'], ['2,2,0,0,0,0\n', '4,2,0,0,0,2\n']],
    ['rows, cut anywhere', [], ['2 2 / . .\n4 2', ' / . 2\n']],
    ['saves', [], [1, 2].map((seed) => `${game.save(game.start(seed))}\n`)],
  ])('--json answers each line of %s before the next is sent', async (_, args, lines) => {
    const { host, result } = launch(['hint', '--json', ...args]);
    for (const [index, line] of lines.entries()) {
      host.stdin.write(line);
      await vi.waitUntil(() => lineCount(host) === index + 1, { timeout: 30_000 });
    }
    host.stdin.end();
    expect(await result).toEqual(await command(['hint', '--json', ...args], lines.join('')));
  });

  const save = game.save(game.start(1));

  test.each([
    [[save, save, save, '']],
    [['game one', save, '', 'game two', save, save, 'Game over']],
    [['```json', save, save, save, '```']],
    [[save, '2 .', '4 4', save]],
  ])('log %# of saves gets the same three answers from a file', async (lines) => {
    const log = lines.join('\r\n');
    const piped = await command('hint --json', log);
    expect([piped.status, piped.out.match(/bestMove/g).length]).toEqual([0, 3]);
    expect(await command(['hint', '--json', scratchFile(log)])).toEqual(piped);
  });

  test.each([12, 60])('a last save that is cut to %i characters is named by its line', async (length) => {
    const log = [save, save, save.slice(0, length)].join('\n');
    for (const { err } of [await command('hint --json', log), await command(['hint', scratchFile(log)])])
      expect(err).toMatch(/line 3: the save is not valid JSON/);
  });

  test.each([
    ['a list of boards', [], '[\n[[2,2],[0,0]],\n[[4,2],[0,2]]\n]\n'],
    ['boards of several lines', [], '2 2 .\n. . .\n\nThen:\n4 2 .\n. 2 .\n'],
    ['the next tile below its board', ['--preset', 'threes'], '1 3 / 6 .\nNext: 2\n3 1 / 6 .\nNext: 1\n'],
    ['a header and an empty row', ['--size', '2x3'], 'a1,a2,a3,b1,b2,b3\n8,4,2,16,32,0\n,,,,,\n2,4,2,16,32,0\n,,,,,\n'],
    ['UTF-16', [], Buffer.from('\ufeff2 2 / . .\r\n4 2 / . 2\r\n', 'utf16le')],
  ])('%s: the answers are the same if it comes byte by byte', async (_, args, text) => {
    const { host, result } = launch(['hint', '--json', ...args]);
    for (const byte of Buffer.from(text)) {
      host.stdin.write(Buffer.of(byte));
      await new Promise(setImmediate);
    }
    host.stdin.end();
    const expected = await command(['hint', '--json', ...args, scratchFile(text)]);
    expect([await result, lineCount(host)]).toEqual([expected, 2]);
  });

  test.each([
    ['Score: 4', 0],
    ['NaN NaN', 1],
  ])('the last line %s counts the same however late it comes', async (line, status) => {
    const { host, result, shows } = launch('hint --json');
    host.stdin.write('2 2 / . .\n');
    await shows('bestMove');
    host.stdin.end(`${line}\n`);
    expect([(await result).status, (await command('hint --json', `2 2 / . .\n${line}\n`)).status]).toEqual([
      status,
      status,
    ]);
  });

  test.each(['2 3 / . .', '[[2,2],[4,0]', '2,2,4'])(
    'the wrong line %s is named, and ends the command',
    async (line) => {
      const { host, result, shows } = launch('hint --json');
      host.stdin.write('2 2 / . .\n\n');
      await shows('bestMove');
      host.stdin.write(`${line}\n`);
      expect(await result).toMatchObject({ status: 1, err: expect.stringContaining('standard input, line 3: ') });
    },
  );
});
