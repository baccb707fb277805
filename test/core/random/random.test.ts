import { defaultRandomSource, drawFrom, randomSeed } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectFrozenJson, expectRefusal } from '../../expectations';

const listed = (...values) => ({
  name: 'list',
  start: () => 0,
  next: (at) => ({ value: values[at % values.length], position: at + 1 }),
});
const firstDraw = (seed) => defaultRandomSource.next(defaultRandomSource.start(String(seed))).value;

test('a seed is read as a string, and is 0 by default', () => {
  const game = create2048();
  expect([game.start(7), game.start(), game.start(-0)]).toEqual([game.start('7'), game.start('0'), game.start(0)]);
  expect(new Set(['', '\0', '\0\0', '07', '7', '70'].map(firstDraw)).size).toBe(6);
});

test('neighbouring seeds are unrelated in every bit', () => {
  const seeds = 2000;
  const differences = Array.from({ length: seeds }, (_, seed) => firstDraw(seed) ^ firstDraw(seed + 1));
  for (let bit = 0; bit < 32; bit++) {
    const flips = differences.filter((difference) => (difference >>> bit) & 1).length;
    expect(Math.abs(flips - seeds / 2)).toBeLessThan(2 * Math.sqrt(seeds));
  }
});

test('the default source is xoroshiro128+, written out here in 64-bit arithmetic', () => {
  const start = defaultRandomSource.start('reference');
  const wide = (high, low) => (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  const rotate = (word, by) => BigInt.asUintN(64, word << by) | (word >> (64n - by));
  let [s0, s1] = [wide(start.a, start.b), wide(start.c, start.d)];
  const next = vi.fn(defaultRandomSource.next);
  const kept = drawFrom(
    { ...defaultRandomSource, next, capabilities: { ...defaultRandomSource.capabilities, madeFor: { next } } },
    start,
  );
  // A source whose `next` was replaced takes the general path, one position a draw.
  const general = drawFrom({ ...defaultRandomSource, next }, start);
  for (let draw = 0; draw < 100; draw++) {
    const expected = Number(BigInt.asUintN(32, s0 + s1));
    expect([kept.fraction() * 2 ** 32, general.integer(2 ** 32)]).toEqual([expected, expected]);
    s1 ^= s0;
    [s0, s1] = [rotate(s0, 24n) ^ s1 ^ BigInt.asUintN(64, s1 << 16n), rotate(s1, 37n)];
  }
  expect([kept.position(), next.mock.calls.length]).toEqual([general.position(), 100]);
  expectFrozenJson(kept.position());
});

test('a range is cut into equal buckets, and the remainder is drawn again', () => {
  const bucket = Math.floor(2 ** 32 / 3);
  const random = drawFrom(listed(bucket - 1, bucket, 3 * bucket, 3 * bucket - 1, 5), 0);
  expect([random.integer(3), random.integer(3), random.integer(3), random.integer(1), random.position()]).toEqual([
    0, 1, 2, 0, 5,
  ]);
});

test('a source that draws nonsense is named', () => {
  for (const value of [NaN, 0.5, -1, 2 ** 32, '1', 1n]) {
    expectRefusal(
      () => drawFrom(listed(value), 0).fraction(),
      'invalid-option',
      'a draw of randomSource "list" must be { value, position }',
    );
  }
  expectRefusal(() => drawFrom({ ...listed(), next() {} }, 0).fraction(), 'invalid-option', '"list"');
  expectRefusal(() => drawFrom(listed(2 ** 32 - 1), 0).integer(3), 'invalid-option', 'its whole range', '"list"');
  expectRefusal(
    () => drawFrom(listed(1), 1n).position(),
    'invalid-option',
    'a position of randomSource "list" must be plain JSON',
  );
});

test('wrong sources, positions and counts are refused', () => {
  expectRefusal(() => drawFrom({}, 0), 'invalid-option', 'source.start');
  expectRefusal(() => drawFrom(listed(1)), 'invalid-state', 'random must be a position');
  for (const count of [0, 1.5, '2'])
    expectRefusal(() => drawFrom(listed(1), 0).integer(count), 'invalid-option', 'count must be');
  expectRefusal(() => drawFrom(listed(1), 0).integer(2 ** 32 + 1), 'limit-exceeded');
  const zeros = { a: 0, b: 0, c: 0, d: 0 };
  expect(defaultRandomSource.isPosition(null)).toBe(false);
  for (const word of 'abcd') {
    expect(defaultRandomSource.isPosition({ ...zeros, [word]: -1 })).toBe(true);
    for (const wrong of [0, 2 ** 31, '1', 1n])
      expect(defaultRandomSource.isPosition({ ...zeros, [word]: wrong })).toBe(false);
  }
});

test('a position that is not JSON is blamed on whoever gave it', () => {
  const randomSource = listed(1);
  const game = create2048({ randomSource });
  const start = game.start();
  const play = () => game.play({ ...start, random: NaN }, game.legalMoves(start)[0]);
  expectRefusal(play, 'invalid-state', 'a position of randomSource "list" must be plain JSON');
  const broken = { ...randomSource, next: () => ({ value: 1, position: NaN }) };
  expectRefusal(() => create2048({ randomSource: broken }).start(), 'invalid-option', 'must be plain JSON');
});

test('randomSeed gives 128 new bits each time', () => {
  const seeds = Array.from({ length: 20 }, randomSeed);
  expect(new Set(seeds).size).toBe(20);
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{32}$/);
});

test.each([undefined, {}])('where crypto is %o, the error says what to install or pass', (crypto) => {
  vi.stubGlobal('crypto', crypto);
  onTestFinished(() => vi.unstubAllGlobals());
  const referee = createReferee(create2048());
  expectRefusal(randomSeed, 'invalid-option', 'install a polyfill', 'pass a seed');
  expectRefusal(() => referee.start({ players: ['ann'] }), 'invalid-option', 'install a polyfill', 'pass a secret');
  const match = referee.start({ players: ['ann'], secret: 'ab'.repeat(16) });
  expect(referee.view(referee.addSeed(match, 'ann', 1).match).status).toBe('playing');
});

test('a source counts as broken after 200 rejected draws in a row', () => {
  const after = (rejected) => drawFrom(listed(...Array(rejected).fill(2 ** 32 - 1), 0), 0).integer(3);
  expect(after(199)).toBe(0);
  expectRefusal(() => after(200), 'invalid-option', 'randomSource must be a source that draws from its whole range');
});

test('a source may declare capabilities that promise nothing about its draws', () => {
  const source = listed(2 ** 31);
  expect(drawFrom({ ...source, capabilities: { madeFor: source } }, 0).fraction()).toBe(0.5);
});

test('a position that the source does not know is refused', () => {
  const message = 'random must be a position of randomSource "xoroshiro128+", but got 7';
  expectRefusal(() => drawFrom(defaultRandomSource, 7), 'invalid-state', message);
});

test.each([NaN, Infinity, null, [1]])('%o is no seed', (seed) =>
  expectRefusal(() => create2048().start(seed), 'invalid-option', 'seed must be a finite number or a string'),
);
