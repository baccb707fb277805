// What clients are shown and told, and what a host is told about a match or an adapter that is wrong.
import { TilemergeError } from 'tilemerge';
import { createReferee } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { dice, refereed, SECRET, solo, tables, throughDatabase } from '../matches';

const { referee, players, seeded, playOn } = tables.dice;
const fresh = () => referee.start({ players, secret: SECRET });
const pass = (number) => ({ number, move: 'pass' });

test('a view gives each seat its own part, at every stage', () => {
  const middle = playOn(seeded(), 3).match;
  const ended = referee.resign(middle, 'bob').match;
  const common = { players, commitment: middle.commitment };
  const seeding = { ...common, status: 'seeding', revision: 0, waitingFor: players, nextNumber: 1, end: null };
  const playing = { ...common, status: 'playing', revision: 5, waitingFor: ['bob'], nextNumber: 4, end: null };
  const { totals } = middle.state;
  const end = { reason: 'resigned', by: ['bob'], result: { totals }, digest: expect.stringMatching(/^[0-9a-f]{64}$/) };
  players.forEach((player, seat) => {
    const own = { seat, state: { mine: totals[seat] } };
    expect([fresh(), middle, ended].map((match) => referee.view(match, player))).toStrictEqual([
      { ...seeding, seat, state: null },
      { ...playing, ...own },
      { ...playing, ...own, status: 'over', revision: 6, waitingFor: [], end },
    ]);
  });
});

test.each([
  ['you are not a player of this match', () => referee.resign(fresh(), 'eve')],
  ['the match is over', () => referee.resign(referee.expire(fresh()), 'ann')],
  ['a seed must be a finite number, or text of 1 to 256', () => referee.addSeed(fresh(), 'ann', '')],
  ['you have already given another seed', () => referee.addSeed(seeded(), 'ann', 1)],
  ['play starts when every player has given a seed', () => referee.submit(fresh(), 'ann', pass(1))],
  ['a message must be { number, move } and no more, but got "pass"', () => referee.submit(seeded(), 'ann', 'pass')],
  ['number must be a whole number from 1, but got 0', () => referee.submit(seeded(), 'ann', pass(0))],
  ['the next move is number 1, not 2', () => referee.submit(seeded(), 'ann', pass(2))],
  ['move 1 has already been played', () => referee.submit(playOn(seeded(), 1).match, 'bob', pass(1))],
  ['"ann" is to move', () => referee.submit(seeded(), 'bob', pass(1))],
  ['"north"', () => solo.referee.submit(solo.seeded(), 'ann', { number: 1, move: 'north' })],
])('a rejection says: %s', (message, send) => {
  expect(send().answer).toMatchObject({ accepted: false, message: expect.stringContaining(message) });
});

function sendTo(overrides) {
  const table = refereed(dice(2, overrides), players);
  return table.referee.submit(table.seeded(), 'ann', pass(1));
}

test("a client hears a decoder's refusal, and nothing of a decoded move that is not JSON", () => {
  const refuse = () => {
    throw new TilemergeError('illegal-move', 'no passing here');
  };
  const answers = [refuse, () => undefined].map((decodeMove) => sendTo({ decodeMove }).answer.message);
  expect(answers).toEqual(['no passing here', '"pass" is not a move']);
});

test.each([-1, 2, 0.5, '0'])('an adapter may not give the turn to %j', (seat) => {
  expectRefusal(() => sendTo({ turn: () => seat }), 'invalid-option', 'adapter.turn must be a seat from 0 to 1');
});

test.each(['start', 'legalMoves', 'play', 'turn', 'view', 'decodeMove', 'result'])('an adapter needs %s', (name) => {
  expectRefusal(() => createReferee(dice(1, { [name]: undefined })), 'invalid-option', `adapter.${name} must be`);
});

test.each(['whyIllegal', 'publicView', 'reveal', 'isOver', 'work'])("an adapter's %s must be a function", (name) => {
  expectRefusal(() => createReferee(dice(1, { [name]: 1 })), 'invalid-option', `adapter.${name} must be`);
});

test('a game for one asks for one name', () => {
  expect(() => solo.referee.start({ players })).toThrow('players must be a list of 1 name, but');
  expect(() => referee.start({ players: ['ann', 'ann'] })).toThrow('players must be different names');
});

test.each([
  ['log', { log: null }],
  ['revision', { revision: '5' }],
  ['link', { link: 'a'.repeat(63) }],
  ['link', { link: 'a'.repeat(65) }],
  ['link', { link: ['a'.repeat(64)] }],
  ['ending', { ending: { reason: 'won', by: [] } }],
  ['ending', { ending: { reason: 'expired', by: ['ann', 1] } }],
  ['ending', { ending: { reason: 'expired', by: 'ann' } }],
  ['commitment, players or secret', { secret: 'a'.repeat(64) }],
  ['list of seeds', { seeds: ['one'] }],
  ['list of seeds', { seeds: ['one', 2] }],
  ['list of seeds', { seeds: 'ab' }],
  ['state', { state: null }],
  ['state', { state: undefined }],
  ['state', { seeds: ['one', null] }],
  ['state or ending', { state: {} }],
])('a damaged match names its %s (%#)', (field, damage) => {
  const stored = { ...throughDatabase(playOn(seeded(), 3).match), ...damage };
  expectRefusal(() => referee.view(stored), 'invalid-state', `the match is damaged: its ${field} is not`);
});

test.each(['seat', 'move', 'revealed'])('a stored move without its %s is damage', (name) => {
  const stored = throughDatabase(referee.expire(playOn(seeded(), 3).match));
  delete stored.log.levels[0][1][name];
  expectRefusal(() => referee.transcript(stored), 'invalid-state', 'its log is not');
});

test('a match that goes on has no transcript', () => {
  expectRefusal(() => referee.transcript(seeded()), 'invalid-state', 'the match must be over');
});
