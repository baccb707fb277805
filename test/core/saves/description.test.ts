import { describeSave, loadReplay, saveReplay } from 'tilemerge';
import { expect, test } from 'vitest';
import { declare } from '../../../src/core/contracts/capabilities';
import { byName, checkRebuilt, isSameRule, rebuildStrategy, rulesOf } from '../../../src/core/saves/description';
import { expectRefusal } from '../../expectations';
import { counterWith } from './counter';

const plain = { name: 'plain' };
const makers = { ...byName(plain), sized: (size) => ({ name: 'sized', size }) };
const rebuild = (described, given) => rebuildStrategy('rule', described, makers, given);

test('a strategy is rebuilt from its name and parameters, unless it is given', () => {
  expect(rebuild({ name: 'plain' })).toBe(plain);
  expect(rebuild({ name: 'sized', parameters: 3 })).toEqual({ name: 'sized', size: 3 });
  expect(rebuild({ name: 'mine' }, plain)).toBe(plain);
});

test.each([
  [null, 'rule must be a name with parameters, but got null'],
  [{ name: 1 }, 'rule must be a name with parameters'],
  [{ name: 'toString' }, 'rule "toString" is not built in (plain, sized): pass it as { rule }'],
  [{ name: 'plain', builtIn: false }, 'rule "plain" has the name of a built-in strategy, but is another: pass it'],
])('a strategy described as %o is refused', (described, message) =>
  expectRefusal(() => rebuild(described), 'invalid-option', message),
);

test('a description must be of the game that is asked for', () => {
  expect(rulesOf({ game: 'a', rules: { size: 1 } }, 'a')).toEqual({ size: 1 });
  expectRefusal(() => rulesOf({ game: 'b', rules: {} }, 'a'), 'invalid-option', 'game must be "a", but got "b"');
  for (const wrong of [null, { game: 'a' }])
    expectRefusal(() => rulesOf(wrong, 'a'), 'invalid-option', "description must be a game's description");
});

test('a rebuilt game must have the described rules, and no others', () => {
  const game = { description: { game: 'a', rules: { size: 1 } } };
  expect(checkRebuilt({ size: 1 }, game)).toBe(game);
  const message = 'cannot rebuild the described game: its "walls" is 2, but this game\'s is undefined';
  expectRefusal(() => checkRebuilt({ size: 1, walls: 2 }, game), 'invalid-option', message);
});

test('only the mark of a rule that is not built in may be missing from a save', () => {
  const marked = { ...plain, builtIn: false };
  const pairs = [
    [plain, marked],
    [marked, plain],
    [plain, { ...plain, builtIn: true }],
    [{ name: 'other' }, marked],
    [plain, undefined],
  ];
  expect(pairs.map(([saved, current]) => isSameRule(saved, current))).toEqual([true, false, false, false, false]);
});

const replay = { start: 0, moves: [1] };
const builtIn = declare(counterWith());
const under = (rules) => counterWith({}, { description: { game: 'counter', rules } });

test.each('start legalMoves whyIllegal play turn payoff winner hasWon isOver keepPlaying codec result'.split(' '))(
  'a copy of a built-in game with its own %s saves under a marked name',
  (name) => {
    const copy = { ...builtIn, [name]: name === 'codec' ? { ...builtIn.codec } : () => null };
    expect(describeSave(saveReplay(copy, { start: 0, moves: [] })).rules).toEqual({ builtIn: false });
  },
);

test('a copy that changes no rule saves what the original saves', () => {
  expect(saveReplay({ ...builtIn, format: String }, replay)).toBe(saveReplay(builtIn, replay));
});

test('copies share one mark, and are told apart by where a replay ends', () => {
  const [double, triple] = [2, 3].map((times) => ({ ...builtIn, play: (total, add) => total + times * add }));
  const text = saveReplay(double, replay);
  expect(loadReplay(double, text).state).toBe(2);
  expectRefusal(() => loadReplay(triple, text), 'invalid-save', 'the replay ends elsewhere in this game');
});

test.each([
  [{ builtIn: false }, {}, 'it comes from a copy of the game in which a function was replaced'],
  [{ builtIn: true }, { builtIn: false }, `its "builtIn" is true, but this game's is false`],
  [{}, { builtIn: true }, `its "builtIn" is undefined, but this game's is true`],
  [{}, { walls: false }, `its "walls" is undefined, but this game's is false`],
  [{ walls: false }, {}, `its "walls" is false, but this game's is undefined`],
  [{ constructor: 1 }, {}, `its "constructor" is 1, but this game's is undefined`],
  [{ walls: [[[1]]] }, { walls: [[[2]]] }, `its "walls" is [[[1]]], but this game's is [[[2]]]`],
])('a save under the rules %j is refused under %j', (saved, current, difference) => {
  const load = () => loadReplay(under(current), saveReplay(under(saved), replay));
  expectRefusal(load, 'invalid-save', `the save was made under other rules: ${difference}`);
});
