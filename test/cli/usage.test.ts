import { closeSync, openSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { command, scratchFile } from './host';

test.each(['', '--help', '-h', 'help', 'play 2048 --help'])('"%s" prints the help', async (args) => {
  expect(await command(args)).toEqual({ status: 0, out: expect.stringContaining('Usage:'), err: '' });
});

test('--version prints the version of the package', async () => {
  expect((await command('--version')).out).toBe(`${version}\n`);
});

test.each(['play 2048', 'play babylon', 'hint', 'train', 'review', 'solve', 'verify'])(
  'every option of %s is documented',
  async (name) => {
    const options = (await command(`${name} -x`)).err.match(/--[\w-]+/g);
    const pages = [
      (await command('--help')).out,
      readFileSync(new URL('../../docs/command.md', import.meta.url), 'utf8'),
    ];
    expect(options.filter((option) => !pages.every((page) => page.includes(option)))).toEqual([]);
  },
);

test.each([
  ['chess', 'the command must be one of play, hint, train, review, solve, verify, help, but got "chess"'],
  ['constructor', 'the command must be one of'],
  ['play', 'the game is missing: it must be one of 2048, babylon'],
  ['play 2048 left', 'moves come from keys or a pipe'],
  ['play 2048 --sise 4', 'play 2048 has no option "--sise": it takes --size, --geometry'],
  ['play 2048 --size', '--size needs a value'],
  ['play 2048 --save --auto', '--save needs a value'],
  ['play 2048 --auto=no', '--auto takes no value'],
  ['play 2048 --size 4.5', '--size must be a side such as 5, or rows and columns such as 3x4, but got "4.5"'],
  ['play 2048 --size 4x1025', 'size.columns must be a whole number from 2 to 1024, but got 1025'],
  ['play 2048 --preset fives', '--preset must be one of classic, fibonacci, capped, threes, triples'],
  ['play 2048 --max-moves 3', '--max-moves limits --auto'],
  ['play 2048 --auto --max-moves 0', '--max-moves must be a whole number from 1'],
  ['play 2048 --target 512', '--target limits --auto, which is missing'],
  ['play 2048 --auto --target 0', '--target must be a whole number from 1'],
  ['play 2048 --auto --target big', '--target must be a whole number from 1'],
  ['play 2048 --seed 1 --load x', '--seed starts a new game'],
  ['play babylon Y Y --load x', 'give a position or --load, not both'],
  ['play babylon --against me', '--against must be one of solver, person'],
  ['play babylon --against person --solver-first', '--solver-first cannot go with'],
  ['solve Y Y --tiles 2', 'give a position or --tiles, not both'],
  ['solve --tiles 3,,3', '--tiles must be the number of tiles'],
  ['solve --tiles 600,600', 'at most 1000 tiles'],
  ['solve Y 7', 'stack 1 must be letters from A to Z'],
  ['solve --rule any', '--rule must be one of classic, same-height, same-color'],
  ['play 2048 --load a --load b', 'give --load once: it has both "a" and "b"'],
  ['play 2048 --save -', 'it must be a file'],
  ['train', 'train takes one file'],
  ['train babylon', "takes a file in place of a game's name"],
  ['train x --moves 0', '--moves must be a whole number from 1, such as 500 or 20M'],
  ['train x --moves 1.000', '--moves must be a whole number'],
  ['train x --threads 300', '--threads must be a whole number from 1 to 256'],
  ['train x --size 7', 'the number of cells that a network learns must be a whole number from 1 to 36'],
  ['review', 'review takes a file'],
  ['review x --network y --moves 5', 'cannot go with --network'],
  ['verify', 'verify takes one file'],
  ['verify x', 'verify needs --digest'],
])('"%s" is refused in one line', async (args, message) => {
  const { status, out, err } = await command(args);
  expect([status, out]).toEqual([1, '']);
  expect(err).toMatch(/^tilemerge: .*\n$/);
  expect(err).toContain(message);
});

test.each([
  (text) => [[text]],
  (text) => [['solve', text]],
  (text) => [['hint', text]],
  (text) => [['hint'], text],
  (text) => [['solve', `--${text}`]],
  (text) => [['play', '2048', '--seed', text]],
  (text) => [['play', '2048', '--load', text]],
  (text) => [['play', '2048'], text],
  (text) => [['play', 'babylon'], text],
])("users' text stays text %#", async (call) => {
  const { out, err } = await command(...call('x\x1b[2J\x9b\u202e'));
  expect(out + err).toContain('[2J');
  expect(out + err).not.toMatch(/[^\P{C}\n]/u);
});

test.each([
  'solve Y Y',
  'solve --tiles 2',
  'hint 2,4/4,2',
  'play 2048 --size 2 --auto',
  'review x',
  'train x --size 7',
  'verify x --digest 0',
])('"%s" says that it leaves redirected input unread', async (args) => {
  const fd = openSync(scratchFile('Y GW'), 'r');
  onTestFinished(() => closeSync(fd));
  expect((await command(args, '', { stdin: { fd } })).err).toMatch(/^Standard input is not read: /);
});

test('output that cannot be written is an error, unless its reader has only left', async () => {
  const failing = (code, errno) => ({ stdout: { failure: Object.assign(new Error(code), { code, errno }) } });
  expect(await command('--help', '', failing('EPIPE', -32))).toMatchObject({ status: 0, err: '' });
  expect(await command('--help', '', failing('ENOSPC', -28))).toMatchObject({
    status: 1,
    err: expect.stringContaining('cannot write the output'),
  });
});
