import { TilemergeError } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { dice, refereed, SECRET, solo, tables } from '../matches';

const spawns = (match) => JSON.stringify(solo.playOn(match, 20).turns.map(({ answer }) => answer.revealed));

test.each(Object.entries(tables))('nothing sent in %s holds the secret, a seed or the generator', (_, table) => {
  const { referee, players, seeded, playOn } = table;
  const fresh = referee.start({ players, secret: SECRET });
  const { match: ended, turns } = playOn(seeded());
  const matches = [fresh, referee.addSeed(fresh, 'ann', 'seed of ann').match, ...turns.map(({ match }) => match)];
  const probes = [null, { number: 1, move: 'down' }, ...turns.slice(0, 3).map(({ message }) => message)];
  const sent = matches.flatMap((match) =>
    [...players, 'eve'].flatMap((player) => [
      referee.view(match, player),
      referee.addSeed(match, player, 'another').answer,
      referee.resign(match, player).answer,
      ...probes.map((message) => referee.submit(match, player, message).answer),
    ]),
  );
  const text = JSON.stringify([sent, turns.map(({ answer }) => answer)]);
  const hashes = new Set(text.match(/[0-9a-f]{12,}/g));
  expect(hashes).toEqual(new Set([ended.commitment, referee.view(ended).end.digest]));
  expect(text).not.toMatch(/seed of|"random"|"count"|"key"/);
});

test('a seat sees only its own view', () => {
  const { referee, seeded, playOn } = tables.dice;
  const { match } = playOn(seeded());
  expect(['ann', 'bob'].map((name) => referee.view(match, name).state)).toEqual(
    match.state.totals.map((mine) => ({ mine })),
  );
});

test('two matches never share a secret by default, so one seed does not choose the spawns', () => {
  const matches = Array.from({ length: 50 }, () => solo.referee.start({ players: ['ann'] }));
  for (const { secret } of matches) expect(secret).toMatch(/^[0-9a-f]{64}$/);
  expect(new Set(matches.map(({ secret }) => secret)).size).toBe(50);
  expect(new Set(matches.map((match) => spawns(solo.referee.addSeed(match, 'ann', 0).match))).size).toBe(50);
});

test("the server alone does not choose the spawns: every player's seed counts", () => {
  expect(spawns(solo.seeded(['a']))).toBe(spawns(solo.seeded(['a'])));
  expect(spawns(solo.seeded(['a']))).not.toBe(spawns(solo.seeded(['b'])));
  const pairs = ['a|bc', 'ab|c', 'a|c', 'c|a', 'a,b|c', 'a|b,c'];
  expect(new Set(pairs.map((pair) => tables.dice.seeded(pair.split('|')).state.random.key)).size).toBe(pairs.length);
});

test("the game's own random source is never asked", () => {
  const fail = () => expect.unreachable();
  const referee = createReferee(create2048({ randomSource: { name: 'weak', start: fail, next: fail } }));
  const { match } = referee.addSeed(referee.start({ players: ['ann'], secret: SECRET }), 'ann', 'x');
  expect(match).toEqual(solo.seeded(['x']));
});

test('there is no transcript before the end', () => {
  expect(() => solo.referee.transcript(solo.seeded())).toThrow(expect.objectContaining({ code: 'invalid-state' }));
});

test('an error about a damaged match does not quote the secret or the key', () => {
  const match = solo.seeded();
  const broken = [
    JSON.stringify(match),
    { match },
    { ...match, secret: `${SECRET}!` },
    { ...match, state: { ...match.state, board: null } },
    { ...match, state: { ...match.state, random: { key: match.state.random.key } } },
  ];
  const { player, message } = solo.nextMove(match);
  for (const other of broken) {
    expect(() => solo.referee.submit(other, player, message)).toThrow(
      expect.objectContaining({ code: 'invalid-state', message: expect.not.stringMatching(/[0-9a-f]{12}/) }),
    );
  }
});

test("a game's error that quotes its state has the key struck out", () => {
  const quote = ({ random }) => {
    throw new TilemergeError('invalid-state', `no luck with ${random.key}`);
  };
  const { referee, seeded } = refereed(dice(2, { play: quote, view: quote }), ['ann', 'bob']);
  expect(referee.submit(seeded(), 'ann', { number: 1, move: 'pass' }).error.message).toBe('no luck with (hidden)');
  expect(() => referee.view(seeded(), 'ann')).toThrow('no luck with (hidden)');
});
