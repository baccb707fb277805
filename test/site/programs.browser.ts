// The kinds of example that a guide may come to have. copy.browser.ts runs those that the guides have now.
import { expect, test } from 'vitest';
import { programsOf } from '../../docs/theme/copy/programs';

const linesOf = (blocks, language = 'ts') => programsOf(blocks, language).at(-1).split('\n').filter(Boolean);

test.each([
  ['an assignment in a loop', 'let a = 0;', 'while (a < 3) a++;'],
  ['an assignment to a pattern', 'let a = 0;', '[a] = [1];'],
  ['a deleted property', 'const a = { x: 1 };', 'delete a.x;'],
  ['a method called for its effect', 'const a = make();', 'a.dispatch(1);'],
  ['a function that is given the name', 'const a = make();', 'await train({ a });'],
  ['a change whose result is used', 'const a = [1];', 'const last = a.pop();'],
  ['a change through another name', 'const a = [[1]];', 'const [row] = a;', 'row[0] = 2;'],
  ['a change in a loop over its parts', 'const a = [[1]];', 'for (const row of a) row.push(2);'],
  ['a change inside a function', 'let a = 0;', 'const next = () => ++a;', 'const first = next();'],
  ['a change to a global', 'document.title = "x";', 'const a = document.title;'],
  ['an import for its effect', 'import "polyfill";', 'const a = 1;'],
  ['a type', 'type A = number;', 'const a: A = 1;'],
])('a program keeps %s', (_, ...earlier) => {
  expect(linesOf([...earlier, 'const other = 1;', 'a;'])).toEqual([...earlier, 'a;']);
});

test.each([
  ['a shown result', 'a.at(0); // => 1'],
  ['a shown error', 'a.at(9n); // throws: BigInt'],
  ['printing', 'console.log(a);'],
  ['a change to an inner name that is spelled the same', 'for (let a = 0; a < 3; a++);'],
  ['a name that is spelled like a property', 'const length = 1;'],
])('a program leaves out %s', (_, earlier) => {
  expect(linesOf(['const a = [1];', earlier, 'a.length;'])).toEqual(['const a = [1];', 'a.length;']);
});

test('a program declares the names in a shown result, however many lines that has', () => {
  const blocks = ['const a = 1;', 'const b = 2;', '[1, 2]; // => [a,\n// b]'];
  expect(linesOf(blocks).slice(0, 2)).toEqual(blocks.slice(0, 2));
});

test('a program takes a declaration from a later block, but no change', () => {
  expect(programsOf(['let a = f();', 'function f() {}\na = 2;'], 'ts')[0]).toBe('function f() {}\n\nlet a = f();');
});

test('a program imports only what it needs, the components of its JSX included', () => {
  const blocks = ['import { Board, type Move, other as x } from "view";', '<Board x={1 as Move} />;'];
  expect(linesOf(blocks, 'tsx')).toEqual(['import { Board, type Move } from "view";', blocks[1]]);
});

test('a program goes on after a shown error, wherever that stands', () => {
  const [program] = programsOf(['{\n  null.x;\n  // throws: null\n}\nconsole.log("end");'], 'ts');
  const printed = [];
  new Function('console', program)({ log: (text) => printed.push(text) });
  expect(printed).toEqual([expect.stringContaining('TypeError'), 'end']);
});

test('a program names each file that it needs', () => {
  const [note] = linesOf(['import { pig } from "./examples/games/pig";', 'pig;']);
  expect(note).toMatch(/^\/\/ This needs the file \.\/examples\/games\/pig,/);
});
