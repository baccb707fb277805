import { readFileSync } from 'node:fs';
import { create2048, cube, diagonalGrid, hexagon, parseBoard, scoreGoal } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { hook } from '../../2048/variants/catalog';
import { command, ENCODINGS, scratchFile } from '../host';

const terminal = { terminal: true, env: { NO_COLOR: '1' } };
const hexagonal = create2048({ geometry: hexagon(2) });
const board = parseBoard('2 16 # / 4 . 8 / # . 128');
const savedOf = (game, cells) => scratchFile(game.save(game.fromBoard(cells)));

async function boardsOf(args, input?) {
  const { out, err } = await command(['hint', '--json', ...args], input);
  expect(err).toBe('');
  return out.match(/.+/g).map((line) => JSON.parse(line).board);
}

describe('play', () => {
  test('draws a hexagon as a hexagon, and a cube as layers', async () => {
    const drawn = async (game, cells) => (await command(['play', '2048', '--load', savedOf(game, cells)])).out;
    expect(await drawn(hexagonal, board)).toContain('\n    2  16\n  4   .   8\n    . 128\nScore');
    expect(await drawn(create2048({ geometry: cube(2) }), parseBoard('2 . 4 . / . . . 8'))).toContain(
      '\n2 .   4 .\n. .   . 8\n',
    );
  });

  test.each([
    ['hexagon', hexagon(3), 'wezxad7hjkl', 'up-left up-right down-left down-right left right up-left left right'],
    ['cube --size 2', cube(2), 'fwbsad', 'front up back down left right'],
    ['diagonal --size 3x4', diagonalGrid({ rows: 3, columns: 4 }), '7913w', 'up-left up-right down-left down-right up'],
  ])('--geometry %s plays the game of the library, by keys and from a pipe', async (options, geometry, keys, moves) => {
    const game = create2048({ geometry });
    const expected = moves.split(' ').reduce(game.play, game.start(7));
    for (const [input, how] of [[`${keys}q`, terminal], [moves.toUpperCase()]]) {
      const file = scratchFile();
      await command(`play 2048 --seed 7 --save ${file} --geometry ${options}`, input, how);
      expect(game.load(readFileSync(file, 'utf8'))).toEqual(expected);
    }
  });

  test('shows the keys, and finds some for the directions of any saved geometry', async () => {
    expect((await command('play 2048 --geometry hexagon', 'q', terminal)).out).toContain(
      'W up-left   E up-right   A left',
    );
    const game = create2048({ geometry: hook(2, 2) });
    const file = savedOf(game, parseBoard('2 . / . .'));
    expect((await command(['play', '2048', '--save', file], '2q', terminal)).out).toContain(
      '1 Back   2 forth   A left',
    );
    expect(game.load(readFileSync(file, 'utf8')).board[1][0]).toBe(2);
  });

  test('has a key for each of 30 directions, even if the known ones take two', async () => {
    const known = ['down', 'left', 'right', 'up-left', 'up-right', 'down-left', 'down-right'];
    const names = [...known, ...Array.from({ length: 23 }, (_, index) => `way${index}`)];
    const cells = [0, 1].flatMap((row) => [0, 1].map((column) => ({ row, column })));
    const lines = Object.fromEntries(names.map((name) => [name, [name === 'way22' ? cells.toReversed() : cells]]));
    const game = create2048({ geometry: { name: 'many', size: { rows: 2, columns: 2 }, lines } });
    const { out } = await command(['play', '2048', '--load', savedOf(game, parseBoard('8 . / . .'))], ';q', terminal);
    expect(out).toContain('; way22');
    expect(out).toMatch(/ 8\nScore/);
  });

  test('shows the moves that are left, and the goal', async () => {
    const file = savedOf(create2048({ size: 2, maxMoves: 3, goal: scoreGoal(4) }), parseBoard('2 2 / . .'));
    expect((await command(['play', '2048', '--load', file], 'left')).out).toContain(
      'Moves left: 2. You reached the goal!',
    );
  });

  test.each([
    ['--geometry ball', '', '--geometry must be one of hexagon, cube, diagonal'],
    ['--geometry hexagon --size 3x4', '', '--size must be one number'],
    ['--geometry hexagon', 'h l hj', 'but got "hj"'],
    ['--geometry hexagon', 'left up', 'a move must be one of up-left, up-right, left'],
  ])('refuses %s %s', async (options, input, part) =>
    expect(await command(`play 2048 ${options}`, input)).toMatchObject({
      status: 1,
      err: expect.stringContaining(part),
    }),
  );

  test('refuses a geometry that the save contradicts', async () => {
    const { err } = await command(['play', '2048', '--geometry', 'cube', '--load', savedOf(hexagonal, board)]);
    expect(err).toContain('its geometry is "tilemerge/hexagon", which --geometry contradicts');
  });
});

describe('hint', () => {
  const asHexagon = (input) => boardsOf(['--geometry', 'hexagon'], input);

  test.each([
    '  2  16\n4  .  8\n  . 128\n',
    '2 16 / 4 . 8 / . 128',
    '2 16/4 . 8/. 128',
    '2,16\n4,0,8\n0,128',
    '2,16,\n4,0,8,\n0,128,',
    '2;16;\n4;0;8\n0;128;',
    '"2","16",""\n"4","0","8"\n"0","128",""',
    '2\t16\t\n4\t.\t8\n\t.\t128',
    '2 16 #\n4 . 8\n# . 128',
    JSON.stringify(board),
  ])('reads the hexagon %j', async (text) => expect(await asHexagon(text)).toEqual([board]));

  test.each(ENCODINGS)('reads what play printed, twice over, as %s', async (_, encode) => {
    const { out } = await command(['play', '2048', '--load', savedOf(hexagonal, board)]);
    const picture = out.slice(out.indexOf('\n') + 1);
    expect(await asHexagon(encode(`${picture}\n${picture}`))).toEqual([board, board]);
  });

  test('does not take the tiles of a larger table for a small hexagon', async () => {
    const text = ',,,#,#\n2,4,,,#\n2,4,8,,\n#,2,,,\n#,#,,,';
    expect((await asHexagon(text))[0].map(({ length }) => length)).toEqual([5, 5, 5, 5, 5]);
  });

  test('reads the cube that play printed', async () => {
    const { out } = await command('play 2048 --geometry cube --seed 7');
    expect(await boardsOf(['--geometry', 'cube'], out)).toEqual([create2048({ geometry: cube(3) }).start(7).board]);
  });

  test.each([
    [[], '2 16 / 4 . 8 / . 128', 'pass --geometry hexagon'],
    [['--geometry', 'hexagon'], '2 16 . / 4 . 8 / . . 128', 'must be a wall'],
    [['--geometry', 'hexagon'], '# 2 16 / 4 . 8 / . 128 #', 'must be a wall'],
    [['--geometry', 'hexagon'], '2 4 / 8 2', 'the board is 2x2, which --geometry contradicts'],
    [['--geometry', 'cube'], '2 4 8 / 8 2 .', 'the nearest board that it has is 2x4'],
  ])('refuses %j %s', async (options, text, part) =>
    expect(await command(['hint', ...options, text])).toMatchObject({ status: 1, err: expect.stringContaining(part) }),
  );
});

test('a network is trained on a geometry, and reviews a recorded game', async () => {
  const [network, record] = [scratchFile(), scratchFile()];
  const rules = '--geometry hexagon --size 2';
  expect((await command(`train ${network} ${rules} --moves 20k --threads 1`)).status).toBe(0);
  await command(`play 2048 ${rules} --seed 7 --record ${record}`, 'left up-right down-right '.repeat(20));
  const { status, out } = await command(`review ${record} --network ${network}`);
  expect([status, out]).toEqual([0, expect.stringMatching(/(up|down)-(left|right)/)]);
});
