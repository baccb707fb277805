import { createBabylon, sameColor } from 'tilemerge/babylon';
import { afterEach, expect, test, vi } from 'vitest';
import { command, ENCODINGS, launch, scratchFile } from '../host';

afterEach(() => vi.useRealTimers());

const START = 'Y Y Y W W W G G G B B B';

async function solved(args, input?) {
  const { out, err } = await command(['solve', '--json', ...args], input);
  expect(err).toBe('');
  return JSON.parse(out).position;
}

test('solve takes the name of the game, as play does', async () => {
  expect([await solved(['babylon']), await solved(['Babylon', 'Y', 'GW'])]).toEqual([START, 'Y GW']);
});

test.each(ENCODINGS)('a position may come from a file or a pipe in %s', async (_, encode) => {
  const text = encode('# the last round\nY GW BBY\n\n');
  for (const args of [[], ['-'], ['babylon'], [scratchFile(text)]]) expect(await solved(args, text)).toBe('Y GW BBY');
});

test.each(['Y\nGW\nBBY\n', '"Y","GW","BBY"\n,,\n', 'y gw bby'])('%j is one position', async (text) => {
  expect(await solved([], text)).toBe('Y GW BBY');
});

test('any colour may be written in capitals', async () => {
  expect(await solved(['RED', 'r', 'rgb'])).toBe('RED R RGB');
});

test('a save brings its rules', async () => {
  const game = createBabylon({ mergeRule: sameColor, misere: true });
  const file = scratchFile(game.save(game.parse('Y W W')));
  expect(await command(['solve', file])).toEqual(await command('solve Y W W --rule same-color --misere'));
  expect((await command(['solve', file, '--rule', 'classic'])).err).toContain('which --rule contradicts');
  expect((await command(['play', 'babylon', file])).err).toContain('open its file with --load');
});

test('play babylon starts from a file', async () => {
  const { out } = await command(['play', 'babylon', scratchFile('Y Y W\n'), '--against', 'person'], '0 1');
  expect(out).toContain('0:YY  1:W');
});

test.each([
  ['solve misere', '', '"misere" is neither a file nor a stack'],
  ['solve Y GW json', '', '"json" is neither'],
  ['solve Y Y BABYLON', '', '"BABYLON" is neither'],
  ['play babylon person', '', '"person" is neither'],
  ['play babylon -', 'Y Y', 'standard input has the moves'],
  ['solve missing.txt', '', 'cannot read missing.txt'],
  ['solve -', '', 'at least one stack'],
  ['solve - --tiles 2', 'Y Y', 'give a position or --tiles, not both'],
  ['solve', 'Position\nY\nGW', 'standard input: "Position" is neither'],
  ['solve', 'Y GW BBY\n\nY Y W', 'line 3 is ambiguous'],
  ['solve', 'TITLE\nY Y W', 'line 2 is ambiguous'],
  ['solve', 'Y\n'.repeat(1001), 'at most 1000 tiles'],
])('"%s" is refused (%#)', async (args, input, message) => {
  expect(await command(args, input)).toEqual({ status: 1, out: '', err: expect.stringContaining(message) });
});

test('solve does not wait for a terminal, nor for ever for a program that sends nothing', async () => {
  expect((await command('solve', '', { terminal: true })).out).toContain(START);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { result } = launch('solve');
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  expect(await result).toMatchObject({ out: expect.stringContaining(START), err: expect.stringContaining('pass -') });
});
