// Each limit lets the last allowed value through, and names the first that is not.
import { expect, test } from 'vitest';
import { checkInteger } from '../../../src/core/validation/checks';
import { checkJson, sameData } from '../../../src/core/validation/json';
import { own } from '../../../src/core/validation/own';
import { checkJsonSize } from '../../../src/core/validation/text';
import { createWorkCheck } from '../../../src/core/validation/work';
import { expectRefusal } from '../../expectations';

const inLists = (depth) => (depth === 0 ? 0 : [inLists(depth - 1)]);
const inObjects = (depth) => (depth === 0 ? 0 : { inner: inObjects(depth - 1) });

test('a whole number may be at either end of its range, and is never -0', () => {
  expect([-0, 5].map((value) => checkInteger('size', value, 0, 5))).toEqual([0, 5]);
});

test.each([
  [6, 'limit-exceeded'],
  [1, 'invalid-state'],
  [6.5, 'invalid-state'],
  [Infinity, 'invalid-state'],
])('%d is refused as a number from 2 to 5 with %s', (value, code) => {
  const message = `size must be a whole number from 2 to 5, but got ${value}`;
  expectRefusal(() => checkInteger('size', value, 2, 5, 'invalid-state'), code, message);
});

test.each([inLists, inObjects])('data is copied and compared down to 500 levels below its top (%#)', (nested) => {
  expect(sameData(own(nested(501)), nested(501))).toBe(true);
  expect(sameData(nested(502), nested(502))).toBe(false);
  expectRefusal(() => own(nested(502)), 'limit-exceeded', 'data may be nested at most 500 deep');
});

test('JSON may hold 5 million values, counted over all its lists', () => {
  const refused = (length) => () => checkJson('script', [Array(length).fill(undefined)], 'invalid-state');
  expectRefusal(refused(4_999_999), 'invalid-state', 'script must be plain JSON');
  expectRefusal(refused(5_000_000), 'limit-exceeded', 'the number of values in script', 'to 5000000, but got 5000001');
});

test('in a long text, a name counts five more if it may be a number', () => {
  const parts = { '"7":': 6, '"\\u0037":': 6, '"1000":': 6, '"a7":': 1, '"7",': 0, '[]{}': 2 };
  const text = Object.keys(parts).join(' ') + '"30":'.repeat(2_000_000);
  const count = Object.values(parts).reduce((sum, each) => sum + each, 12_000_000);
  expectRefusal(() => checkJsonSize('save', text.padEnd(12_000_001)), 'limit-exceeded', `but got ${count}`);
});

test('work adds up until it passes maxWork', () => {
  const count = createWorkCheck('replay', 10, 10);
  [4, 6].forEach(count);
  const message = "a replay's size × moves may be at most 10 (maxWork), but is 11 or more";
  expectRefusal(() => count(1), 'limit-exceeded', message);
  expectRefusal(() => createWorkCheck('replay', 10, 11), 'limit-exceeded', message);
});
