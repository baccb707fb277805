import { parseBoard, WALL } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { isCell } from '../../../src/2048/notation/cells';
import { expectRefusal } from '../../expectations';

/** In the middle row, no word is taken for a caption. */
const read = (word, exponents = false) => parseBoard(`2 2\n${word} 2\n2 2`, { exponents })[1][0];

const SPELLINGS = [
  [0, ['.', '_', '·', '-', '0', '0.', '0.0', '0.00', 'null', 'None', '0.000e+00']],
  [WALL, ['#', '-1', '-1.', '-1.0', '-1.00', '-1.000e+00']],
  [1024, ['1024', '1024.', '1024.0', '1024.00', '1.024e+3', '1.024E+03', '1.024000e+003']],
  [2 ** 34, ['1.7179869184e+10']],
  [Number.MAX_SAFE_INTEGER, ['9007199254740991']],
];

test.each(SPELLINGS)('%i may be written as %j', (value, words) => {
  for (const word of words) expect([word, read(word), isCell(word)]).toEqual([word, value, true]);
});

test.each(['0.000', '00', '0.5', '-1.000', '-1.5', '-10', '-2', '2.5', '1.2.3', '1e+3', '1.02e+3', '1.024e+10'])(
  '%s is meant as a cell, and is no tile',
  (word) => {
    expect(isCell(word)).toBe(true);
    expectRefusal(() => read(word), 'invalid-state', 'row 2, column 1 must be a tile in plain digits', `"${word}"`);
  },
);

test.each([
  '..',
  'x.',
  '.x',
  '##',
  'x#',
  '#x',
  'x2',
  '2x',
  '+2',
  'a',
  'nulls',
  '2.0e+',
  '2.0e+x',
  '2.0e-0',
  'x2.0e+0',
  '2.0e+0x',
  '+2.0e+0',
])('%s is no cell', (word) => {
  expect(isCell(word)).toBe(false);
  expectRefusal(() => read(word), 'invalid-state', `but got "${word}"`);
});

test('an exponent goes up to 52, and a letter stands for one only by itself', () => {
  const words = ['0', '#', '1', 'a', 'F', '10', '52'];
  expect(words.map((word) => read(word, true))).toEqual([0, WALL, 2, 1024, 32768, 1024, 2 ** 52]);
  for (const word of ['ab', '1a', 'a1']) expectRefusal(() => read(word, true), 'invalid-state', `"${word}"`);
});

test('a number that is too large is past a limit, however long it is', () => {
  expectRefusal(() => read('9'.repeat(400)), 'limit-exceeded', 'must be at most 9007199254740991, but got "999');
});

test('exponents are asked for with true, and with nothing else', () => {
  expect(parseBoard('3 3 / 3 3', {})[0]).toEqual([3, 3]);
  expectRefusal(() => read('3', 'yes'), 'invalid-option', 'exponents must be true or false, but got "yes"');
});
