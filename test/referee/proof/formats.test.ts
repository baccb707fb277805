// Release 0.1.0 wrote the fixtures, and 0.2.0 the parts. Never write them again: every later release must read them.
import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { joinMatch, keyedRandomSource, splitMatch } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { duel, solo, tables } from '../matches';

const fixture = (name) => readFileSync(new URL(`../../fixtures/referee/${name}.json`, import.meta.url), 'utf8');
const digests = JSON.parse(fixture('digests'));

test.each(['2048', 'babylon'])('a transcript of %s from the first release verifies', (name) => {
  expect(tables[name].referee.verify(fixture(`${name}-transcript`), { digest: digests[name] }).valid).toBe(true);
});

test('a match stored by the first release answers its old moves, and plays on to the same end', () => {
  const stored = JSON.parse(fixture('2048-match'));
  const { moves } = JSON.parse(fixture('2048-transcript'));
  let match = stored;
  moves.forEach((move, index) => {
    const ruling = solo.referee.submit(match, 'ann', { number: index + 1, move });
    expect([ruling.answer.accepted, ruling.match === stored]).toEqual([true, index < 40]);
    match = ruling.match;
  });
  expect(solo.referee.view(match).end.digest).toBe(digests['2048']);
});

test('a match of Babylon stored by the first release gets the digest that that release gave it', () => {
  const { end } = duel.referee.view(duel.referee.expire(JSON.parse(fixture('babylon-match'))));
  expect(end.digest).toBe('8a238bd78288559f03eafedbd4bd6ce75c574087714cde784c3deaf0eb1de6ed');
});

test('a match stored by the first release splits into the stored parts, which play on to the same end', () => {
  const parts = JSON.parse(fixture('2048-match-parts'));
  expect(splitMatch(solo.referee, JSON.parse(fixture('2048-match')))).toEqual(parts);
  const { moves } = JSON.parse(fixture('2048-transcript'));
  const match = moves
    .slice(40)
    .reduce((head, move, index) => solo.referee.submit(head, 'ann', { number: 41 + index, move }).match, parts.head);
  expect(solo.referee.transcript(joinMatch(match, parts.moves))).toBe(fixture('2048-transcript').trim());
});

// From here on, docs/formats.md is followed with Node's own cryptography, and none of the referee's code.
const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const hash = (purpose, ...parts) =>
  createHash('sha256')
    .update(JSON.stringify([`tilemerge/1/${purpose}`, ...parts], sorted))
    .digest('hex');
const draw = (key, count) => createHmac('sha256', key).update(String(count)).digest().readUInt32BE();

test.each(['2048', 'babylon'])('the commitment, checks and digest of %s are as specified', (name) => {
  const { game, rules, players, secret, commitment, seeds, moves, checks, ending, result } = JSON.parse(
    fixture(`${name}-transcript`),
  );
  expect(hash('commitment', game, rules, players, secret)).toBe(commitment);
  const links = [hash('seeds', commitment, seeds)];
  for (const move of moves) links.push(hash('move', links.at(-1), move));
  expect(links.map((link) => link.slice(0, 8))).toEqual(checks);
  expect(hash('digest', links.at(-1), ending, result)).toBe(digests[name]);
});

test('the seal is as specified', () => {
  const { seeds, link, log, state, ending, seal } = JSON.parse(fixture('2048-match-parts')).head;
  expect(hash('seal', seeds, link, log.size, state, ending)).toBe(seal);
});

test('the spawns are as specified', () => {
  const { commitment, secret, seeds, moves, result } = JSON.parse(fixture('2048-transcript'));
  const key = hash('key', commitment, secret, seeds);
  let count = 0;
  function spawn(board) {
    const cells = board.flat();
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    let index;
    do index = Math.floor(draw(key, count++) / Math.floor(2 ** 32 / empty.length));
    while (index >= empty.length);
    cells[empty[index]] = draw(key, count++) / 2 ** 32 < 0.9 ? 2 : 4;
    return [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
  }
  let board = spawn(spawn(Array(16).fill(0)));
  let score = 0;
  for (const move of moves) {
    const slide = solo.game.slide(board, move);
    [board, score] = [spawn(slide.board), score + slide.gained];
  }
  const verdict = solo.referee.verify(fixture('2048-transcript'), { digest: digests['2048'] });
  expect([board, score]).toEqual([verdict.state.board, result.score]);
});

test('the keyed source is HMAC-SHA-256 of a counter', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 100 }), fc.maxSafeNat(), (key, count) => {
      expect(keyedRandomSource.next({ key, count }).value).toBe(draw(key, count));
    }),
  );
  const positions = [keyedRandomSource.start('a'), null, { key: 1, count: 0 }, { key: 'a', count: -1 }, { key: 'a' }];
  expect(positions.map(keyedRandomSource.isPosition)).toEqual([true, false, false, false, false]);
});
