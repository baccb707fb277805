import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { saveHistory, saveReplay, withHistory } from 'tilemerge';
import { create2048, formatBoard, presets } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { command, ENCODINGS, launch, scratchFile } from '../host';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, fsyncSync: vi.fn(real.fsyncSync), renameSync: vi.fn(real.renameSync) };
});

afterEach(() => vi.resetAllMocks());

const failing = (code, errno) => () => {
  throw Object.assign(new Error(), { code, errno });
};
const rescuedFile = (err) => /The game is in (.*) instead/.exec(err)[1];

const game = create2048({ ...presets.fibonacci, size: { rows: 3, columns: 5 } });
const start = game.start(7);
const after = (...moves) => moves.reduce(game.play, start);
const save = game.save(start);
const history = saveHistory(game, withHistory(game).play(withHistory(game).start(start), 'left'));
const replay = saveReplay(game, { start, moves: ['left'] });
const original = JSON.stringify({
  grid: {
    size: 2,
    cells: [
      [null, { position: { x: 0, y: 1 }, value: 8 }],
      [null, null],
    ],
  },
  score: 16,
});
const textOf = (file) => fs.readFileSync(file, 'utf8');
const play = (args, input) => command(['play', '2048', ...args], input);

describe('--load', () => {
  test.each(ENCODINGS)('reads a save in %s, and leaves it alone', async (_, encode) => {
    const content = Buffer.from(encode(JSON.stringify(JSON.parse(save), null, 2)));
    const file = scratchFile(content);
    expect((await play(['--load', file], 'left')).out).toContain(formatBoard(after('left').board));
    expect(fs.readFileSync(file)).toEqual(content);
  });

  test.each([
    ['a history, with its undo', history, 'undo', start.board],
    ['a replay', replay, '', after('left').board],
    [
      "the original game's save",
      original,
      '',
      [
        [0, 0],
        [8, 0],
      ],
    ],
    [
      'the same, copied as a string',
      JSON.stringify(original),
      '',
      [
        [0, 0],
        [8, 0],
      ],
    ],
  ])('reads %s', async (_, content, input, board) => {
    expect((await play(['--load', scratchFile(content)], input)).out).toContain(formatBoard(board));
  });

  test('refuses a missing file, a folder and a file past 64 MiB', async () => {
    const file = scratchFile();
    expect((await play(['--load', file])).err).toBe(`tilemerge: cannot read ${file}: no such file or directory\n`);
    expect((await play(['--load', dirname(file)])).err).toContain('directory');
    fs.writeFileSync(file, '');
    fs.truncateSync(file, 2 ** 26 + 1);
    expect((await play(['--load', file])).err).toContain('limit of 64 MiB');
  });
});

describe('--save', () => {
  test.each([undefined, ''])(
    'starts in a file that is missing or empty, and the same command resumes',
    async (content) => {
      const file = scratchFile(content);
      for (const input of ['left', 'down'])
        await play(['--preset', 'fibonacci', '--size', '3x5', '--seed', '7', '--save', file], input);
      expect(game.load(textOf(file))).toEqual(after('left', 'down'));
      expect(fs.readdirSync(dirname(file))).toEqual(['game.json']);
    },
  );

  test('takes over what --load opened', async () => {
    const file = scratchFile();
    await play(['--load', scratchFile(replay), '--save', file]);
    await play(['--load', file, '--save', file], 'down');
    expect(game.load(textOf(file))).toEqual(after('left', 'down'));
  });

  test.each([
    ['notes', 'my notes', [], 'is not valid JSON'],
    ['other JSON', '{"name":"x"}', [], '"format": "tilemerge"'],
    ['a cut-off save', save.slice(0, -9), [], 'is not valid JSON'],
    ['binary data', Buffer.from([0x89, 0x50, 0xff]), [], 'is not valid JSON'],
    ['a newer save', save.replace('"version":1', '"version":2'), [], 'upgrade tilemerge'],
    [
      'a save under unknown rules',
      save.replace('fibonacci', 'mine'),
      [],
      'Only a program can open a game with rules of its own',
    ],
    ['a save of Babylon', createBabylon().save(createBabylon().start()), [], 'a save of "babylon", not of 2048'],
    ['a history', history, [], 'holds a history, which saving would replace'],
    ['a replay', replay, [], 'holds a replay'],
    ["the original game's save", original, [], "holds the original game's save"],
    ['a save of another size', save, ['--size', '4'], 'which --size contradicts'],
    ['a save of another preset', save, ['--preset', 'classic'], 'which --preset contradicts'],
    ['a save, for another game', save, ['--load', process.execPath], 'exists already'],
    ['a save, after a bad move', save, [], 'line 2'],
  ])('never replaces %s', async (_, content, args, message) => {
    const file = scratchFile(content);
    const { status, err } = await play([...args, '--save', file], 'left\njump');
    expect([status, fs.readFileSync(file)]).toEqual([1, Buffer.from(content)]);
    expect(err).toContain(message);
  });

  test('refuses a place that cannot be written before the game begins', async () => {
    const file = scratchFile();
    for (const path of [dirname(file), join(file, 'deeper.json'), `${file}/`]) {
      expect(await play(['--save', path])).toEqual({ status: 1, out: '', err: expect.stringContaining('cannot save') });
    }
  });

  test('writes through a link, and keeps the permissions', async () => {
    const [file, link] = [scratchFile(save), scratchFile()];
    fs.chmodSync(file, 0o660);
    fs.symlinkSync(file, link);
    await play(['--save', link], 'left');
    expect([game.load(textOf(file)), fs.statSync(file).mode & 0o777]).toEqual([after('left'), 0o660]);
  });

  test('plays on when the file is only touched, or written again as it was', async () => {
    const file = scratchFile(save);
    const { host, shows, result } = launch(['play', '2048', '--save', file], { terminal: true });
    await shows('Q quit');
    fs.rmSync(file);
    fs.writeFileSync(file, save);
    fs.utimesSync(file, 1, 1);
    host.stdin.write('aq');
    expect([(await result).status, game.load(textOf(file))]).toEqual([0, after('left')]);
  });

  test.each(['EPERM', 'EBUSY', 'EACCES'])('tries again after a passing %s', async (code) => {
    const file = scratchFile(save);
    fs.renameSync.mockImplementationOnce(failing(code, -1)).mockImplementationOnce(failing(code, -1));
    expect((await play(['--save', file], 'left')).status).toBe(0);
    expect([game.load(textOf(file)), fs.readdirSync(dirname(file))]).toEqual([after('left'), ['game.json']]);
  });

  test('writes the game beside a file that cannot be replaced, and says where', async () => {
    const file = scratchFile(save);
    fs.renameSync.mockImplementation(failing('EPERM', -1));
    const { status, err } = await play(['--save', file], 'left');
    expect([status, textOf(file), fs.readdirSync(dirname(file)).length]).toEqual([1, save, 2]);
    expect([dirname(rescuedFile(err)), game.load(textOf(rescuedFile(err)))]).toEqual([dirname(file), after('left')]);
  });

  test('turns to the temporary folder when the disk of the file is full', async () => {
    const file = scratchFile(save);
    fs.fsyncSync.mockImplementationOnce(failing('ENOSPC', -28)).mockImplementationOnce(failing('ENOSPC', -28));
    const copy = rescuedFile((await play(['--save', file], 'left')).err);
    const text = textOf(copy);
    fs.rmSync(copy);
    expect([game.load(text), fs.readdirSync(dirname(file))]).toEqual([after('left'), ['game.json']]);
  });

  test('leaves the old file and nothing else, and prints the game, when every disk fails', async () => {
    const file = scratchFile(save);
    fs.fsyncSync.mockImplementation(failing('ENOSPC', -28));
    const { err } = await play(['--save', file], 'left');
    expect(err).toContain(`cannot save to ${file}`);
    expect(game.load(err.slice(err.indexOf('{')))).toEqual(after('left'));
    expect([textOf(file), fs.readdirSync(dirname(file))]).toEqual([save, ['game.json']]);
  });

  test('stops, with the terminal restored, if the file is changed during the game', async () => {
    const file = scratchFile(save);
    const { host, shows, result } = launch(['play', '2048', '--save', file], { terminal: true });
    await shows('Q quit');
    fs.writeFileSync(file, 'newer');
    host.stdin.write('a');
    const { status, out, err } = await result;
    expect([status, host.stdin.raw, textOf(file)]).toEqual([1, false, 'newer']);
    expect(out).toContain('\x1b[?1049l');
    expect(err).toContain('another program has changed it');
    expect([game.load(textOf(rescuedFile(err))), fs.readdirSync(dirname(file)).length]).toEqual([after('left'), 2]);
  });
});
