import { joinMatch, splitMatch } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen } from '../expectations';
import { dice, refereed, solo, tables, throughDatabase } from './matches';
import { slowTest } from '../runs';

describe.each(Object.entries(tables))('a match of %s in parts', (_, { referee, seeded, playOn }) => {
  const { match: ended, turns } = playOn(seeded());
  const parts = throughDatabase(splitMatch(referee, ended));

  test('gives the same answers and views as the whole match, with one new record a move', () => {
    let { head } = splitMatch(referee, seeded());
    const records = turns.flatMap(({ player, message, answer, match }) => {
      const ruling = referee.submit(joinMatch(throughDatabase(head), []), player, message);
      const split = splitMatch(referee, ruling.match);
      head = split.head;
      expect([ruling.answer, referee.view(head, player)]).toEqual([answer, referee.view(match, player)]);
      expect(split.moves.map(({ number }) => number)).toEqual([message.number]);
      return split.moves;
    });
    expect({ head, moves: records }).toEqual(parts);
  });

  test('is the whole match again with all its moves, in any order and in any number of steps', () => {
    expect(joinMatch(parts.head, [...parts.moves].reverse())).toEqual(ended);
    expect(joinMatch(joinMatch(parts.head, parts.moves.slice(2)), parts.moves.slice(0, 4))).toEqual(ended);
    expect(joinMatch(ended, [])).toBe(ended);
  });

  test('answers a repeated move from that move alone', () => {
    turns.forEach(({ player, message, answer }, index) => {
      const match = joinMatch(parts.head, [parts.moves[index]]);
      const ruling = referee.submit(match, player, message);
      expect(ruling.answer).toEqual(answer);
      expect(ruling.match).toBe(match);
    });
  });

  test('leaves out a move that was stored after the head was read', () => {
    const { before, player, message, answer } = turns[4];
    const match = joinMatch(splitMatch(referee, before).head, [parts.moves[4]]);
    expect(referee.submit(match, player, message).answer).toEqual(answer);
  });

  test('says which moves it lacks', () => {
    const { player, message } = turns[2];
    const match = joinMatch(parts.head, parts.moves.toSpliced(2, 1, parts.moves[0]));
    expectRefusal(() => referee.submit(match, player, message), 'invalid-state', 'move 3', 'joinMatch');
    expectRefusal(() => referee.transcript(match), 'invalid-state', `every move from 1 to ${turns.length}`);
  });

  test('gives no transcript if a stored move was edited', () => {
    const match = joinMatch(parts.head, parts.moves.with(1, { ...parts.moves[1], move: 'edited' }));
    expectRefusal(() => referee.transcript(match), 'invalid-state', 'damaged');
  });

  test('is frozen JSON, and its inputs are left alone', () => {
    const stored = throughDatabase(ended);
    expectFrozenJson(splitMatch(referee, stored));
    for (const moves of [[], parts.moves.slice(0, 2), parts.moves]) expectFrozenJson(joinMatch(parts.head, moves));
    expectUnfrozen([stored, parts]);
  });
});

slowTest('a head does not grow with the match', () => {
  const { referee, seeded, playOn } = refereed(dice(3000), ['ann', 'bob']);
  const { turns } = playOn(seeded());
  const [early, late] = [99, 2990].map((index) => JSON.stringify(splitMatch(referee, turns[index].match).head).length);
  expect(late - early).toBeLessThan(10);
});

test("the host's mistakes are refused, without quoting the match", () => {
  const { match } = solo.playOn(solo.seeded(), 3);
  const { head, moves } = splitMatch(solo.referee, match);
  expectRefusal(() => splitMatch(match), 'invalid-option', 'the referee first');
  expectRefusal(() => splitMatch(tables.babylon.referee, match), 'invalid-state', 'of the game "2048"');
  expectRefusal(() => joinMatch(JSON.stringify(head), moves), 'invalid-state', 'parse it first');
  expectRefusal(() => joinMatch(head), 'invalid-state', 'a list');
  for (const wrong of [
    null,
    head,
    JSON.stringify(moves[0]),
    { ...moves[0], number: '1' },
    { ...moves[0], number: 0 },
  ]) {
    expect(() => joinMatch(head, [moves[1], wrong])).toThrow(/^moves\[1\] must be [^0-9]*$/);
  }
  for (const log of [
    { size: 2, held: [] },
    { size: 3, held: [7] },
    { size: '3', held: [] },
    { size: 0, levels: [] },
  ]) {
    expectRefusal(() => solo.referee.view({ ...head, log }), 'invalid-state', 'damaged');
  }
});
