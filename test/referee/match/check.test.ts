import { splitMatch } from 'tilemerge/referee';
import { describe, expect, test, vi } from 'vitest';
import { expectRefusal } from '../../expectations';
import { dice, refereed, solo, tables, throughDatabase } from '../matches';
import { variantTables } from '../variants';

/** As release 0.1.0 stored it. */
const unsealed = ({ seal, ...match }) => match;

function expectDamaged({ referee }, match) {
  const uses = [
    () => referee.view(match),
    () => referee.addSeed(match, 'ann', 1),
    () => referee.submit(match, 'ann', { number: 1, move: 'left' }),
    () => referee.resign(match, 'ann'),
    () => referee.expire(match),
    () => referee.transcript(match),
    () => splitMatch(referee, match),
  ];
  for (const use of uses) expectRefusal(use, 'invalid-state', 'damaged');
}

/** Copies of a value, each with one of its numbers, strings or flags changed. */
function edits(value) {
  if (typeof value !== 'object') return [typeof value === 'boolean' ? !value : value + 1];
  return Object.entries(value).flatMap(([name, item]) =>
    edits(item).map((edit) => Object.assign(structuredClone(value), { [name]: edit })),
  );
}

describe.each([
  ['a whole match', (match) => match],
  ['a match from release 0.1.0', unsealed],
  ['a head', (match, { referee }) => splitMatch(referee, match).head],
])('%s', (_, form) => {
  const store = (match, table) => throughDatabase(form(match, table));

  test.each([999999, 'x'])('is refused with the score %j', (score) => {
    const { match } = solo.playOn(solo.seeded(), 10);
    for (const stored of [match, solo.referee.expire(match)].map((each) => store(each, solo))) {
      expectDamaged(solo, { ...stored, state: { ...stored.state, score } });
    }
  });

  test.each(Object.entries(variantTables))('of the variant %s plays on from storage after every move', (_, table) => {
    const { referee, seeded, playOn } = table;
    const { match: last, turns } = playOn(seeded(), 40);
    for (const { before, player, message, answer, match } of turns) {
      const ruling = referee.submit(store(before, table), player, message);
      expect([ruling.answer, referee.view(ruling.match, player)]).toEqual([answer, referee.view(match, player)]);
    }
    const ended = referee.expire(last);
    expect(referee.view(store(ended, table)).end).toEqual(referee.view(ended).end);
  });

  describe.each(Object.entries(tables))('of %s', (_, table) => {
    const { referee, seeded, playOn } = table;
    const { match: ended, turns } = playOn(seeded());
    const middle = turns[3].match;

    test('is taken as it was stored, at every stage', () => {
      const fresh = referee.start({ players: table.players });
      const stages = [fresh, seeded(), middle].flatMap((match) => [
        match,
        referee.expire(match),
        referee.resign(match, 'ann').match,
      ]);
      for (const match of [...stages, ended]) {
        expect(referee.view(store(match, table), 'ann')).toEqual(referee.view(match, 'ann'));
      }
    });

    test('is refused whatever was changed in its state', () => {
      const stored = store(middle, table);
      const others = [{}, [], 7, turns[2].match.state, { ...stored.state, more: 1 }, ...edits(stored.state)];
      for (const state of others) expectDamaged(table, { ...stored, state });
    });

    test('is refused with a seed, link or ending that its transcript would fail on', () => {
      const stored = store(middle, table);
      expectDamaged(table, { ...stored, seeds: stored.seeds.map(() => 'luckier') });
      expectDamaged(table, { ...stored, link: turns[2].match.link });
      expectDamaged(table, { ...stored, ending: { reason: 'finished', by: [] } });
      expectDamaged(table, { ...stored, ending: { reason: 'resigned', by: ['eve'] } });
      expectDamaged(table, { ...stored, ending: { reason: 'expired', by: [] } });
      expectDamaged(table, { ...store(ended, table), ending: null });
    });
  });
});

test('moves are played again only until the next change has sealed the match', () => {
  const play = vi.fn(({ turn, ...state }) => ({ ...state, turn: turn + 1, note: undefined }));
  const { referee, seeded, playOn } = refereed(dice(100, { play }), ['ann', 'bob']);
  const old = unsealed(playOn(seeded(), 50).match);
  play.mockClear();
  const { match } = referee.submit(throughDatabase(old), 'ann', { number: 51, move: 'pass' });
  expect(play).toHaveBeenCalledTimes(51);
  referee.submit(throughDatabase(match), 'bob', { number: 52, move: 'pass' });
  referee.view(throughDatabase(splitMatch(referee, match).head));
  expect(play).toHaveBeenCalledTimes(52);
});

test('a match that release 0.1.0 moved on, leaving the seal as it was, plays to the same end', () => {
  const { match, turns } = solo.playOn(solo.seeded());
  const stored = { ...turns[9].match, seal: turns[4].match.seal };
  expect(solo.playOn(stored).match).toEqual(match);
});
