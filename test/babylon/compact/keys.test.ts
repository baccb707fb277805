import { defaultRandomSource } from 'tilemerge';
import { createBabylon, sameHeightOrColor } from 'tilemerge/babylon';
import { solve, whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';

const game = createBabylon();

function compactKey(text, turn = 0) {
  const state = { ...game.parse(text), turn };
  const form = game.compact(state);
  return form.game.key(form.encode(state));
}

test('the symmetric key forgets order, colour names and buried tiles, and nothing else', () => {
  const keyOf = (text) => game.symmetricKey(game.parse(text));
  for (const twin of ['W W GY WWG', 'BBR AB G G', 'A ZZZ A YY']) expect(keyOf(twin)).toBe(keyOf('Y Y WW GGG'));
  expect(new Set(['Y Y WW GGG', 'Y Y YY GGG', 'Y W WW GGG', 'Y Y WW WWW'].map(keyOf)).size).toBe(4);
});

test('a compact key is a number where it fits, and tells positions apart where it does not', () => {
  expect(compactKey('Y W GG BBB')).toBeTypeOf('number');
  const crowd = 'A B C DD EE FFF GGG HHHH IIII JJJJJ KKKKKK';
  expect(compactKey(`${crowd} LLLLLLL`)).not.toBe(compactKey(`${crowd} LLL LLLL`));
});

test('a large position of one colour is only a number of moves', () => {
  const tall = 'Y'.repeat(60);
  const keys = [`${tall} Y`, `${tall} Y Y`, `${tall} Y Y Y`].flatMap((text) =>
    [0, 1].map((turn) => compactKey(text, turn)),
  );
  expect(new Set(keys).size).toBe(6);
  expect(compactKey(`${tall} Y YY`)).toBe(compactKey(`${tall} Y Y`));
  expect(solve(game, game.parse(`${tall} Y YY YYY`))).toMatchObject({ plies: 3 });
});

test('move ordering keeps the search of four colours of 5 small', () => {
  const large = createBabylon({ tiles: { Y: 5, W: 5, G: 5, B: 5 } });
  const form = large.compact(large.start());
  const { movePriority, capabilities, ...unordered } = form.game;
  const ordered = whoWins(large, large.start());
  const plain = whoWins(unordered, form.encode(large.start()));
  expect(ordered.winner).toBe(plain.winner);
  expect(ordered.nodes).toBeLessThan(0.8 * plain.nodes);
});

test('a rule is never asked about a stack and itself', () => {
  const canMerge = (upper, lower) => upper !== lower && sameHeightOrColor.canMerge(upper, lower);
  const strict = createBabylon({ mergeRule: { name: 'strict', canMerge } });
  expect(solve(strict, strict.parse('Y Y')).plies).toBe(1);
});

test('a stack whose height hides a tile is refused', () => {
  const stacks = [{ height: 1, topColor: 'Y', tiles: ['Y', 'W'] }];
  expectRefusal(() => game.format({ stacks, turn: 0 }), 'invalid-state', 'state.stacks[0]');
});

test('the work of a refereed match is tiles × moves', () => {
  expect(game.forReferee(defaultRandomSource).work(5)).toBe(60);
});
