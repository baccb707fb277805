import { readFileSync } from 'node:fs';
import { saveHistory, withHistory } from 'tilemerge';
import { create2048, formatBoard, presets, scoreGoal, withPowerUps } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { describe, expect, test } from 'vitest';
import { command, ENCODINGS, launch, scratchFile } from '../host';

const game = create2048();
const after = (...moves) => moves.reduce(game.play, game.start(7));
const ending = ({ board, score, spawnCount }) => `${formatBoard(board)}\nScore ${score}. Moves: ${spawnCount - 2}.`;
const savedIn = (file) => game.load(readFileSync(file, 'utf8'));

describe('from a pipe', () => {
  test('plays the game of the library', async () => {
    expect(await command('play 2048 --seed 7', 'left\nup\nright\n')).toEqual({
      status: 0,
      out: `2048, seed 7\n${ending(after('left', 'up', 'right'))}\n`,
      err: '',
    });
  });

  test('follows --size, --preset and a negative seed', async () => {
    const small = create2048({ ...presets.fibonacci, size: { rows: 2, columns: 5 } });
    const { out } = await command('play 2048 --size 2X5 --preset Fibonacci --seed -3', 'down');
    expect(out).toContain(ending(small.play(small.start(-3), 'down')));
  });

  test('prints the seed that it chose, which gives the same game again', async () => {
    const [first, second] = [await command('play 2048', 'left'), await command('play 2048', 'left')];
    expect(first.out).not.toBe(second.out);
    expect(await command(`play 2048 --seed ${/seed (\w+)/.exec(first.out)[1]}`, 'left')).toEqual(first);
  });

  test.each(ENCODINGS)('reads %s, any case, commas and comments, and counts lines', async (_, encode) => {
    const text = '# opening\n LEFT,Up ;\n\n\tright # then up\n';
    expect((await command('play 2048 --seed 7', encode(text))).out).toContain(ending(after('left', 'up', 'right')));
    expect((await command('play 2048', encode(`${text}up d`))).err).toMatch(/line 5: a move must be one of .* "d"/);
  });

  test('undoes, redoes, hints, quits, and counts what changed nothing', async () => {
    const { out } = await command('play 2048 --seed 7', 'undo left up undo undo redo hint quit up');
    expect(out).toContain(`Hint: ${createExpectimaxPlayer(game).bestMove(after('left'))}`);
    expect(out).toContain(`${ending(after('left'))}\nThere was nothing to undo.`);
    const idle = await command('play 2048 --size 2 --seed 7', 'redo redo' + ' left'.repeat(50));
    expect(idle.out).toMatch(/\nThere was nothing to redo\.\n\d+ moves changed nothing\.\n$/);
  });

  test.each(['h k l j ?', 'HKLJ?', 'left,kl\ndown ?'])('reads the keys in %j', async (keys) => {
    expect(await command('play 2048 --seed 7', keys)).toEqual(
      await command('play 2048 --seed 7', 'left up right down hint'),
    );
  });

  test('says when the game is over, and can undo the last move', async () => {
    const moves = 'left up right down\n'.repeat(30);
    expect((await command('play 2048 --size 2 --seed 7', moves)).out).toContain('Game over.');
    expect((await command('play 2048 --size 2 --seed 7', `${moves}undo`)).out).not.toContain('Game over.');
  });

  test('goes on after a win, also in a game that stops there', async () => {
    const stopping = create2048({ size: 2, target: 8, afterWin: 'stop' });
    const file = scratchFile(
      stopping.save(
        stopping.fromBoard([
          [8, 0],
          [0, 0],
        ]),
      ),
    );
    const kept = () => stopping.load(readFileSync(file, 'utf8'));
    expect((await command(['play', '2048', '--save', file], 'left')).out).toContain(
      'Score 0. Moves: 0. You reached 8!\n',
    );
    expect(kept().keepPlaying).toBe(false);
    await command(['play', '2048', '--save', file], 'right');
    expect([kept().keepPlaying, kept().board[0][1]]).toEqual([true, 8]);
  });

  test('refuses more than 64 MiB', async () => {
    expect((await command('play 2048', Buffer.alloc(2 ** 26 + 1, ' '))).err).toContain('limit of 64 MiB');
    const utf16 = Buffer.from(`\ufeff${' '.repeat(2 ** 25)}`, 'utf16le');
    expect((await command('play 2048', utf16)).err).toContain('limit of 64 MiB');
  });
});

describe('the move counter', () => {
  const counted = async (args, input?) =>
    Number(/Moves: (\d+)\./.exec((await command(`play 2048 ${args}`, input)).out)[1]);

  test('follows undo and redo, and leaves out what changed nothing', async () => {
    expect(await counted('2,./.,.', 'undo left up')).toBe(0);
    expect(await counted('--seed 7', 'left up right undo undo redo')).toBe(2);
    expect(await counted('--seed 7', 'left up undo down redo')).toBe(2);
  });

  test.each(['--save', '--record', '--preset threes --save', '.,.,./.,8,./.,.,. --record'])(
    'goes on in a game resumed by %s',
    async (option) => {
      const args = `--seed 7 ${option} ${scratchFile()}`;
      expect(await counted(args, 'left up right')).toBe(3);
      expect(await counted(args, 'down')).toBe(4);
    },
  );

  test('counts back into a loaded history, also one that has forgotten its oldest moves', async () => {
    const { start, play } = withHistory(game, { limit: 2 });
    const history = ['left', 'up', 'right', 'down'].reduce(play, start(game.start(7)));
    const args = `--load ${scratchFile(saveHistory(game, history))}`;
    expect([await counted(args), await counted(args, 'undo undo undo')]).toEqual([4, 2]);
  });

  test.each([
    [{ spawnsPerMove: 2, maxMoves: 9 }, 2],
    [{ spawnsPerMove: { 1: 1, 3: 1 } }, 0],
  ])('takes from a save under %j that there were %i moves', async (options, expected) => {
    const other = create2048(options);
    const file = scratchFile(other.save(['left', 'up'].reduce(other.play, other.start(7))));
    expect(await counted(`--load ${file}`)).toBe(expected);
  });
});

describe('--auto', () => {
  test.each([false, true])("plays the player's moves, up to --max-moves (terminal: %s)", async (terminal) => {
    const { bestMove } = createExpectimaxPlayer(game);
    const expected = [1, 2, 3].reduce((state) => game.play(state, bestMove(state)), game.start(7));
    const { status, out } = await command('play 2048 --seed 7 --auto --max-moves 3', '', {
      terminal,
      env: { NO_COLOR: '1' },
    });
    expect(status).toBe(0);
    expect(out).toContain(ending(expected));
  });

  test('plays to the end', async () => {
    expect((await command('play 2048 --size 2 --auto')).out).toContain('Game over.');
  });

  test.each([false, true])('stops at the first tile of --target (terminal: %s)', async (terminal) => {
    const { bestMove } = createExpectimaxPlayer(game);
    let state = game.start(7);
    while (!state.board.flat().includes(16)) state = game.play(state, bestMove(state));
    const how = { terminal, env: { NO_COLOR: '1' } };
    const { status, out } = await command('play 2048 --seed 7 --auto --target 16', '', how);
    expect([status, out.endsWith(`${ending(state)} Target 16 reached.\n`)]).toEqual([0, true]);
  });

  test.each([
    ['--size 2 --target 512', / Target 512 not reached\. Game over\.\n$/],
    ['--target 512 --max-moves 2', / Moves: 2\. Target 512 not reached\.\n$/],
    ['64,./.,. --target 32', / Moves: 0\. Target 32 reached\.\n$/],
    ['--preset fibonacci --size 3 --target 10', /\b13\b.* Target 10 reached\.\n$/s],
  ])('says how %s ended, in a form that hint reads', async (args, end) => {
    const { status, out } = await command(`play 2048 --seed 7 --auto ${args}`);
    expect([status, out]).toEqual([0, expect.stringMatching(end)]);
    expect((await command(`hint ${/--preset \w+/.exec(args) ?? ''}`, out)).err).toBe('');
  });

  test.each([{}, { target: 4, afterWin: 'stop' }, { goal: scoreGoal(4) }])(
    '--target leaves the rules of a save as they are, so that a higher one can follow (%#)',
    async (options) => {
      const own = create2048({ size: 3, ...options });
      const file = scratchFile(own.save(own.start(7)));
      for (const target of [8, 16]) {
        await command(`play 2048 --auto --target ${target} --save ${file}`);
        expect(Math.max(...own.load(readFileSync(file, 'utf8')).board.flat())).toBe(target);
      }
    },
  );

  test('after a key has taken over, P stops at --target once, and then goes past it', async () => {
    const { host, shows, result } = launch('play 2048 --size 2 --seed 7 --auto --target 8', { terminal: true });
    const lastFrame = () => host.stdout.text.split('\x1b[H').at(-1);
    host.stdin.write(' ');
    await shows('Playing by itself');
    await expect.poll(lastFrame).not.toContain('Playing by itself');
    host.stdin.write('p');
    await expect.poll(lastFrame, { timeout: 60_000 }).toMatch(/Target 8 reached(?!.*(Playing by itself|Game over))/s);
    host.stdin.write('p');
    await shows('Game over.');
    host.stdin.write('q');
    await result;
  });

  test('reports progress, and saves when it is interrupted', async () => {
    const file = scratchFile();
    const { host, result } = launch(['play', '2048', '--auto', '--seed', '1', '--save', file]);
    await expect.poll(() => host.stderr.text, { timeout: 60_000 }).toMatch(/^Playing: score \d+/);
    host.emit('SIGINT');
    const { status, out } = await result;
    expect(status).toBe(130);
    expect(out).toContain(ending(savedIn(file)));
  });
});

describe('in a terminal', () => {
  const plain = { terminal: true, env: { NO_COLOR: '1' } };
  const [LEFT, UP] = ['\x1b[D', '\x1bOA'];
  const COLOR = '48;5;';

  test('takes arrows, letters, undo, redo and hint', async () => {
    const { status, out } = await command('play 2048 --seed 7', `u${LEFT}${UP}Dwuurx?q`, plain);
    const state = after('left', 'up', 'right');
    expect(status).toBe(0);
    expect(out).toContain('Nothing to undo.');
    expect(out).toContain(`Hint: ${createExpectimaxPlayer(game).bestMove(state)}`);
    expect(out.endsWith(`${ending(state)}\n`)).toBe(true);
  });

  test('moves by h, j, k and l', async () => {
    const { out } = await command('play 2048 --seed 7', 'hkLjq', plain);
    expect(out).toContain(ending(after('left', 'up', 'right', 'down')));
    expect(out).toContain('arrows/WASD/HJKL move   U undo   R redo   ? hint');
    expect(out).not.toContain('Hint:');
  });

  test('has colours unless NO_COLOR is set, and no escapes on a dumb terminal', async () => {
    const outWith = async (env) => (await command('play 2048', 'q', { terminal: true, env })).out;
    expect(await outWith({ NO_COLOR: '' })).toContain(COLOR);
    expect(await outWith({ NO_COLOR: '1' })).not.toContain(COLOR);
    expect(await outWith({ TERM: 'dumb' })).not.toContain('\x1b');
  });

  test('fits the board to the window, also after a resize', async () => {
    const { host, shows, result } = launch('play 2048 --size 30', plain);
    await shows('too small');
    expect(host.stdout.text.split('\n')).toHaveLength(24);
    Object.assign(host.stdout, { rows: 40, text: '' }).emit('resize');
    await shows('Q quit');
    expect(host.stdout.text.split('\n')).toHaveLength(36);
    host.stdin.write('q');
    await result;
  });

  test('lets a key take over from autoplay', async () => {
    const { host, shows, result } = launch('play 2048 --seed 7', plain);
    host.stdin.write('p');
    await shows('Score 4.');
    host.stdin.write(' ');
    await expect.poll(() => host.stdout.text.split('\x1b[H').at(-1)).not.toContain('Playing by itself');
    host.stdin.write('?q');
    expect((await result).out).toContain('Hint:');
  });

  test.each([
    ['q', 0, (host) => host.stdin.write('q')],
    ['Ctrl-D', 0, (host) => host.stdin.write('\x04')],
    ['Ctrl-C', 130, (host) => host.stdin.write('\x03')],
    ['SIGTERM', 143, (host) => host.emit('SIGTERM')],
    ['SIGHUP', 129, (host) => host.emit('SIGHUP')],
    ['the end of input', 129, (host) => host.stdin.end()],
  ])('restores the terminal and keeps the game on %s', async (_, expected, end) => {
    const file = scratchFile();
    const { host, shows, result } = launch(['play', '2048', '--seed', '7', '--save', file], plain);
    host.stdin.write(`${LEFT}r`);
    await shows('Nothing to redo.');
    expect(host.stdin.raw).toBe(true);
    end(host);
    const { status, out } = await result;
    expect([status, host.stdin.raw, host.eventNames()]).toEqual([expected, false, []]);
    expect(out).toContain('\x1b[?25h\x1b[?1049l');
    expect(savedIn(file)).toEqual(after('left'));
  });
});

describe('variants', () => {
  test('Threes shows its next tile, and plays the game of the library', async () => {
    const threes = create2048(presets.threes);
    const state = threes.play(threes.start(7), 'left');
    const { out } = await command('play 2048 --preset threes --seed 7', 'left');
    expect(out).toContain(`${formatBoard(state.board)}\nScore ${state.score}. Next: ${threes.upcoming(state)}.`);
  });

  test.each([...Object.keys(presets).map((name) => [name, '3x4']), ['threes', '2']])(
    '--preset %s on %s plays by itself',
    async (name, size) => {
      expect(
        await command(`play 2048 --preset ${name} --size ${size} --walls 0,0 --seed 1 --auto --max-moves 5`),
      ).toMatchObject({ status: 0, out: expect.stringContaining('#') });
    },
  );

  test.each(['0,3 1,1', '1, 1; 0, 3', '0,3/1,1 '])(
    '--walls %j is kept in the save, which other walls contradict',
    async (walls) => {
      const file = scratchFile();
      await command(['play', '2048', '--walls', walls, '--save', file], 'left');
      const { out } = await command(['play', '2048', '--save', file]);
      expect(
        out
          .split('\n')
          .slice(1, 3)
          .map((row) => row.indexOf('#')),
      ).toEqual([6, 2]);
      expect((await command(['play', '2048', '--walls', '2,2', '--save', file])).err).toContain(
        'which --walls contradicts',
      );
    },
  );

  test.each([
    ['--walls 1', 'cells as row,column'],
    ['--walls 4,0', 'walls[0]'],
    ['--walls 1,1 --walls 2,2', 'give --walls once'],
  ])('%s is refused', async (args, part) => expect((await command(`play 2048 ${args}`)).err).toContain(part));

  test('a save with power-ups is left to a program', async () => {
    const powered = withPowerUps(create2048(), { swap: 1 });
    expect((await command(['play', '2048', '--load', scratchFile(powered.save(powered.start()))])).err).toContain(
      'with power-ups',
    );
  });
});
