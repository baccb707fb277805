import { runInNewContext } from 'node:vm';
import { TilemergeError } from 'tilemerge';
import { expect, test } from 'vitest';
import { checkMethods, checkOptions, within } from '../../../src/core/validation/checks';
import { isPastLimit } from '../../../src/core/validation/errors';
import { checkJson, sameData } from '../../../src/core/validation/json';
import { own } from '../../../src/core/validation/own';
import { show } from '../../../src/core/validation/show';
import { checkJsonSize, parseJson } from '../../../src/core/validation/text';
import { expectFrozenJson, expectRefusal, expectUnfrozen } from '../../expectations';

const cyclic = { list: [] };
cyclic.list.push(cyclic);
const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

test('an error has a name, a code and a cause, and is known across builds', () => {
  const error = new TilemergeError('invalid-save', 'no', { cause: 1 });
  expect([String(error), error.code, error.cause, error instanceof Error]).toEqual([
    'TilemergeError: no',
    'invalid-save',
    1,
    true,
  ]);
  class Mine extends TilemergeError {}
  const values = [
    error,
    new Mine('illegal-move', ''),
    { [Symbol.for('tilemerge.error')]: true },
    new Error(),
    null,
    'x',
  ];
  expect(values.map((value) => value instanceof TilemergeError)).toEqual([true, true, true, false, false, false]);
  expect(values.map((value) => value instanceof Mine)).toEqual([false, true, false, false, false, false]);
});

test("within names the place, keeps a limit a limit, and leaves others' errors alone", () => {
  const throwing = (error) => () =>
    within('here', 'invalid-save', () => {
      throw error;
    });
  const cause = new TilemergeError('invalid-state', 'no');
  expect(throwing(cause)).toThrow(expect.objectContaining({ code: 'invalid-save', message: 'here: no', cause }));
  expectRefusal(throwing(new TilemergeError('limit-exceeded', 'no')), 'limit-exceeded');
  expect(throwing(new RangeError('mine'))).toThrow(RangeError);
});

test.each([
  ['a\u202e\u009b\n', '"a\\u{202e}\\u{9b}\\n"'],
  ['x'.repeat(60), `"${'x'.repeat(60)}"`],
  ['x'.repeat(61), `"${'x'.repeat(60)}…"`],
  [[1n, null, undefined, Symbol('s'), show], '[1n, null, undefined, Symbol(s), a function]'],
  [[1, 2, 3, 4, 5, 6, 7], '[1, 2, 3, 4, 5, 6, …]'],
  [{ a: 1, b: 2, c: 3, d: 4, e: 5, f: 6, g: 7 }, '{"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, …}'],
  [[Buffer.alloc(9), Promise.resolve(), new Map()], '[a Uint8Array, a Promise, a Map]'],
  [cyclic, '{"list": [{…}]}'],
  [[[[1], []]], '[[[…], []]]'],
])('a value is shown short and printable: %#', (value, shown) => expect(show(value)).toBe(shown));

test('a frozen copy shares what is frozen all the way down, and nothing else', () => {
  const inner = { list: [1] };
  const whole = own({ inner, nothing: null });
  expectFrozenJson(whole);
  expect(own(whole)).toBe(whole);
  const shallow = Object.freeze({ inner });
  expectFrozenJson(own(shallow));
  expectFrozenJson(own(shallow, 'trust-frozen'));
  const twoLevels = Object.freeze([shallow]);
  expect(own(twoLevels, 'trust-frozen')).toBe(twoLevels);
  expectFrozenJson(own(twoLevels));
  expectUnfrozen(inner);
  const instance = new Map();
  expect(own([instance])[0]).toBe(instance);
  for (const plain of [Object.create(null), runInNewContext('({})')]) expect(Object.isFrozen(own(plain))).toBe(true);
  expectRefusal(() => own(cyclic), 'limit-exceeded', 'nested at most 500 deep');
});

test('only JSON passes as JSON', () => {
  const fine = [null, true, '', { a: 1.5 }, nested(499)];
  expect(checkJson('x', fine, 'invalid-state')).toEqual(fine);
  for (const wrong of [undefined, [1, NaN], { a: 1n }, new Array(1), new Date(), show, cyclic, nested(501)]) {
    expectRefusal(() => checkJson('x', wrong, 'invalid-state'), 'invalid-state', 'x must be plain JSON');
  }
});

test('data is compared by content, in any key order', () => {
  expect(sameData({ a: [1, { b: null }], c: 2 }, { c: 2, a: [1, { b: null }] })).toBe(true);
  const different = [
    [[1], [1, 2]],
    [
      [1, 2],
      [1, 3],
    ],
    [[], {}],
    [{ a: 1 }, { a: 1, b: 2 }],
    [
      { a: 1, b: 1 },
      { a: 1, b: 2 },
    ],
    [{ a: undefined }, { b: undefined }],
    [{}, null],
    [{}, new Map()],
    [1, '1'],
    [cyclic, structuredClone(cyclic)],
  ];
  for (const [a, b] of different) expect([sameData(a, b), sameData(b, a)]).toEqual([false, false]);
});

test('only our own error with that code is past a limit', () => {
  const errors = [
    new TilemergeError('limit-exceeded', ''),
    new TilemergeError('invalid-save', ''),
    { code: 'limit-exceeded' },
  ];
  expect(errors.map(isPastLimit)).toEqual([true, false, false]);
});

test.each([
  [() => checkMethods('rule', 1, ['a', 'b']), 'rule must be an object with a, b, but got 1'],
  [() => checkMethods('rule', null, []), 'rule must be an object with functions, but got null'],
  [() => checkMethods('rule', { a: show }, ['a', 'b']), 'rule.b must be a function, but got undefined'],
  [() => checkOptions([], ['a']), 'options must be an object, but got []'],
  [() => checkOptions({ c: 1 }, ['a', 'b']), 'a name in options must be one of a, b, but got "c"'],
])('a refusal says what is allowed: %#', (action, message) => expectRefusal(action, 'invalid-option', message));

test('a copy keeps members that are named by large numbers', () => {
  const counts = { 2: 'a', 1000: ['b'], name: 'c' };
  expect(own(counts)).toStrictEqual(counts);
  expectFrozenJson(own(counts));
});

test('the parts of a long text are counted, and a name that is a number counts five more', () => {
  const padded = (text) => text.padEnd(12_000_001);
  const past = ['limit-exceeded', 'lists, objects and members in save', 'but got 12000006'];
  expect(() => checkJsonSize('save', padded('"30":'.repeat(2_000_000)))).not.toThrow();
  expectRefusal(() => checkJsonSize('save', padded('"30":'.repeat(2_000_000) + '[{"a30":"30"{:[')), ...past);
});

test('JSON may come in the quotes that a console put around it', () => {
  const text = '{"a":["b"]}';
  for (const quoted of [`'${text}'`, `"${text}"`, `\`${text}\``, JSON.stringify(text)])
    expect(parseJson('save', quoted)).toEqual({ a: ['b'] });
  expect(parseJson('save', '11')).toBe(11);
  for (const wrong of [`'${text}"`, `'${text}`, "'"])
    expectRefusal(() => parseJson('save', wrong), 'invalid-save', "save is not valid JSON: Unexpected token '''");
  expectRefusal(() => parseJson('save', ' '), 'invalid-save', 'save is not valid JSON: it is empty');
});

test('text that is not JSON keeps the error of the parser as its cause', () => {
  const cause = expect.any(SyntaxError);
  expect(() => parseJson('save', '{')).toThrow(expect.objectContaining({ code: 'invalid-save', cause }));
});

test.each([
  ['"[1]"', [1]],
  [`'["\\"a"]'`, ['"a']],
  ['"["a\\"b"]"', ['a"b']],
  ['"\\"a\\""', 'a'],
])('the quotes inside %s are unescaped only if the first of them is escaped', (text, value) =>
  expect(parseJson('save', text)).toEqual(value),
);

test('only quotes are taken off a text', () => {
  expectRefusal(() => parseJson('save', 'x"a"x'), 'invalid-save', 'not valid JSON');
});

test('trust is only for what is frozen itself, with all its parts', () => {
  const frozen = Object.freeze([1]);
  for (const value of [{ frozen }, Object.freeze({ frozen, loose: [2] })]) {
    expect(own(value, 'trust-frozen')).toEqual(value);
    expectFrozenJson(own(value, 'trust-frozen'));
  }
});

test('line separators and symbols are shown printable too', () => {
  expect(show(['\u2028\u2029', Symbol('\n')])).toBe('["\\u{2028}\\u{2029}", Symbol(\\u{a})]');
});
