import { expect, test } from 'vitest';
import { declare } from '../../../src/core/contracts/capabilities';
import { describeStrategy, isBuiltIn } from '../../../src/core/contracts/strategy';
import { expectRefusal } from '../../expectations';

const kind = { functions: ['merge'], optionalFunctions: ['hint'], builtInNames: ['classic'] };
const [merge, hint, other] = [() => 1, () => 2, () => 3];
const classic = declare({ name: 'classic', parameters: { cap: 8 }, merge, hint });

test.each([
  [classic, true, undefined],
  [{ ...classic, parameters: { cap: 8 }, title: 'a copy' }, true, undefined],
  [declare({ name: 'tilemerge/new', merge }), true, undefined],
  [{ ...classic, merge: other }, false, false],
  [{ ...classic, hint: other }, false, false],
  [{ ...classic, parameters: { cap: 9 } }, false, false],
  [{ ...classic, name: 'tilemerge/new' }, false, false],
  [{ name: 'classic', merge }, false, false],
  [{ name: 'not-tilemerge/', merge }, false, undefined],
  [declare({ name: 'mine', parameters: null, merge }), false, undefined],
])('a strategy is marked if it has a built-in name and is not that strategy (%#)', (strategy, builtIn, mark) => {
  const { name, parameters } = strategy;
  expect(isBuiltIn(strategy, kind)).toBe(builtIn);
  expect(JSON.stringify(describeStrategy('rule', strategy, kind))).toBe(
    JSON.stringify({ name, parameters, builtIn: mark }),
  );
});

test('a kind of strategy need have no functions and no built-in names', () => {
  expect(describeStrategy('shape', { name: 'mine' }, {})).toStrictEqual({ name: 'mine' });
  expect(isBuiltIn(declare({ name: 'tilemerge/round' }), {})).toBe(true);
});

test.each([
  [{ name: 'mine' }, 'rule.merge must be a function, but got undefined'],
  [{ name: 'mine', merge, hint: null }, 'rule.hint must be a function, but got null'],
  [{ merge }, 'rule.name must be a non-empty string, but got undefined'],
  [{ name: '', merge }, 'rule.name must be a non-empty string, but got ""'],
  [{ name: 'mine', merge, parameters: [NaN] }, 'rule.parameters must be plain JSON, but got [NaN]'],
])('the strategy %o is refused', (strategy, message) =>
  expectRefusal(() => describeStrategy('rule', strategy, kind), 'invalid-option', message),
);
