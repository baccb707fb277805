// What a client may send, up to the very limit.
import { expect, test } from 'vitest';
import { dice, refereed } from './matches';

const echo = refereed(dice(2, { whyIllegal: () => null, reveal: (_, move) => move }), ['ann', 'bob']);
const send = (move) => echo.referee.submit(echo.seeded(), 'ann', { number: 1, move }).answer;
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

// The message itself, its two names and its number take 12 of the 4,096, and one of the 16 levels.
test.each([
  ['text', 'x'.repeat(4083), 'x'.repeat(4084)],
  ['items', Array(4083).fill(0), Array(4084).fill(0)],
  ['a name', { ['x'.repeat(4082)]: 0 }, { ['x'.repeat(4083)]: 0 }],
  ['depth', nested(15), nested(16)],
])('a move may fill the message with %s, and no more', (_, largest, tooLarge) => {
  expect(send(largest).revealed).toEqual(largest);
  expect(send(tooLarge)).toEqual({
    accepted: false,
    reason: 'malformed',
    message: 'a message must be plain JSON of at most 4096 values and characters, nested at most 16 deep',
  });
});

test.each([[null], [true], [false], [''], [-1.5], [[null, { a: [] }]]])('%j arrives as it was sent', (move) => {
  expect(send(move)).toStrictEqual({ accepted: true, number: 1, revealed: move });
});

test('an object without a prototype is plain data', () => {
  expect(send(Object.assign(Object.create(null), { to: 1 })).revealed).toStrictEqual({ to: 1 });
});

class Move {}

test.each([[new Move()], [new Date(0)], [new Map()], [() => 0], [1n], [Infinity], [[undefined]]])(
  '%o is malformed, though JSON might make something of it',
  (move) => expect(send(move).reason).toBe('malformed'),
);

test('a name and a seed may have 256 characters', () => {
  const longest = 'x'.repeat(256);
  const match = echo.referee.start({ players: [longest, 'bob'] });
  expect(echo.referee.addSeed(match, longest, longest).answer).toEqual({ accepted: true });
  expect(() => echo.referee.start({ players: [`${longest}x`, 'bob'] })).toThrow('text of 1 to 256 characters');
});

test('a secret has 32 to 128 digits, and nothing around them', () => {
  const start = (secret) => () => echo.referee.start({ players: ['ann', 'bob'], secret });
  for (const secret of ['a'.repeat(32), '0'.repeat(128)]) expect(start(secret)().secret).toBe(secret);
  const digits = 'a'.repeat(32);
  for (const secret of [digits.slice(1), '0'.repeat(129), ` ${digits}`, `${digits} `, digits.toUpperCase(), [digits]]) {
    expect(start(secret)).toThrow('secret must be 32 to 128');
  }
});
