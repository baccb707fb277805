// A failed verdict says where the transcript goes wrong, and how.
import { create2048, withPowerUps } from 'tilemerge/2048';
import { describeTranscript } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';
import { dice, refereed, SECRET, tables } from '../matches';

const { referee, players, seeded, playOn, published } = tables.dice;
const resigned = () => published(referee.resign(playOn(seeded(), 2).match, 'ann').match);
const set = (changes) => (transcript) => Object.assign(transcript, changes);
const ending = (reason, ...by) => set({ ending: { reason, by } });

test.each([
  ['format', 'a field of the transcript must be one of format, version, kind', set({ note: 1 })],
  ['format', 'the transcript lacks its field "checks"', (transcript) => delete transcript.checks],
  ['format', "the transcript's moves must be a list", set({ moves: {} })],
  ['format', "the transcript's checks must be a list", set({ checks: 'abc' })],
  ['rules', '"chess"', set({ game: 'chess' })],
  ['commitment', 'players must be a list of 2 names', set({ players: ['ann'] })],
  ['commitment', 'the commitment is not that of these rules, players and secret', set({ secret: 'f'.repeat(64) })],
  ['seeds', 'seeds must be a seed or null for each player', set({ seeds: ['one', 2] })],
  ['seeds', 'the seeds are not the ones that were recorded', set({ seeds: ['one', 'two'] })],
  ['move', 'move 2: it is missing', ({ moves }) => moves.pop()],
  ['move', 'move 2: "pass" is not the move that was recorded here', ({ moves }) => moves.fill('pass')],
  ['move', 'move 3: it is illegal: 7 is not a legal move', ({ moves }) => moves.push(7)],
  ['move', 'move 3: a move must be plain JSON of at most 4096', ({ moves }) => moves.push('x'.repeat(4096))],
  ['ending', 'the ending must be { reason, by }', ending('won')],
  ['ending', 'the ending is "finished", but the game is not over after the last move', ending('finished')],
  ['ending', 'the match cannot have been resigned by ["eve"]', ending('resigned', 'eve')],
  ['ending', 'the match cannot have been resigned by ["ann", "bob"]', ending('resigned', 'ann', 'bob')],
  ['ending', 'the match cannot have expired by ["bob"]', ending('expired', 'bob')],
  ['result', 'the result is given as 99, but the moves lead to {', set({ result: 99 })],
  ['digest', 'the digest is that of another match', ending('resigned', 'bob')],
])('%s: %s', (part, message, edit) => {
  const { text, digest } = resigned();
  const verdict = referee.verify(edited(text, edit), { digest });
  expect(verdict).toMatchObject({ valid: false, part, message: expect.stringContaining(message) });
  expect(verdict.message.startsWith('move ')).toBe(part === 'move');
});

test('a game that was played out cannot have expired', () => {
  const { text, digest } = published(playOn(seeded()).match);
  const { message } = referee.verify(edited(text, ending('expired')), { digest });
  expect(message).toBe('the ending is "expired", but the game is over after the last move');
});

test('no move comes before the seeds', () => {
  const { text, digest } = published(referee.expire(referee.start({ players, secret: SECRET })));
  const { message } = referee.verify(edited(text, set({ moves: ['pass'] })), { digest });
  expect(message).toBe('move 1: it comes before every player had given a seed');
});

test('a move must be in the form that the game decodes it to', () => {
  const { text, digest } = resigned();
  const lenient = refereed(dice(9, { decodeMove: (data) => (data === 'p' ? 'pass' : data) }), players).referee;
  const { message } = lenient.verify(text.replace('"pass"', '"p"'), { digest });
  expect(message).toBe('move 1: it must be written "pass", but is "p"');
});

test("a game's own error is not quoted", () => {
  const { text, digest } = resigned();
  const broken = refereed(dice(9, { play: () => JSON.parse('a detail of the server') }), players).referee;
  expect(broken.verify(text, { digest }).message).toBe('move 1: the game cannot go on from here');
});

test('both commitments are shown when they differ', () => {
  const { text, digest } = resigned();
  const commitment = 'a'.repeat(64);
  const { message } = referee.verify(text, { digest, commitment });
  expect(message).toBe(`the commitment is ${seeded().commitment}, not the given ${commitment}`);
});

test.each(['digest', 'commitment'])('a wrong option %s is named', (name) => {
  const { text, digest } = resigned();
  const options = { digest, [name]: `${digest}0` };
  expectRefusal(() => referee.verify(text, options), 'invalid-option', `${name} must be the 64 hexadecimal digits`);
});

test('without a measure of work from the adapter, each move counts as one', () => {
  const { text, digest } = resigned();
  expect(referee.verify(text, { digest, maxWork: 2 }).valid).toBe(true);
  expectRefusal(() => referee.verify(text, { digest, maxWork: 1 }), 'limit-exceeded', 'at most 1 (maxWork), but is 2');
});

test.each([
  [set({ note: 1 }), 'a field of the transcript'],
  [(transcript) => delete transcript.moves, 'lacks its field'],
  [set({ rules: JSON.parse(`${'{"a":'.repeat(2000)}0${'}'.repeat(2000)}`) }), 'nested more than'],
])('describeTranscript refuses what verify finds malformed (%#)', (edit, message) => {
  expectRefusal(() => describeTranscript(edited(resigned().text, edit)), 'invalid-save', message);
});

test('the boards that are tried for a power-up count as the work of a transcript', () => {
  const game = withPowerUps(create2048({ size: 3 }), { swap: 20 });
  const table = refereed(game, ['ann']);
  let match = table.seeded();
  let number = 0;
  // The first move that is listed is a swap only on a stuck board.
  while (!match.ending)
    ({ match } = table.referee.submit(match, 'ann', { number: ++number, move: game.legalMoves(match.state)[0] }));
  const { text, digest } = table.published(match);
  expect(table.referee.verify(text, { digest }).valid).toBe(true);
  expectRefusal(() => table.referee.verify(text, { digest, maxWork: 9 * (2 + number) }), 'limit-exceeded', 'maxWork');
});
