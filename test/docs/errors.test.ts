import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

const union = /export type ErrorCode =([^;]*);/.exec(read('src/core/validation/errors.ts'))[1];
const codes = union.match(/[\w-]+/g);
const page = read('docs/errors.md');
const sections = new Map([...page.matchAll(/^## ([a-z-]+)\n([^]*?)(?=^## )/gm)].map(([, code, text]) => [code, text]));

test('the page on errors has a row and a section for each code of the source, and for no other', () => {
  expect([...sections.keys()]).toEqual(codes);
  expect([...page.matchAll(/^\| `(.+?)`/gm)].map(([, code]) => code)).toEqual(codes);
});

test.each(codes)('%s has its meaning, a cause with an example, and what to do', (code) => {
  for (const part of ['**What it means.**', '**A typical cause.**', '// throws:', '**What to do.**']) {
    expect(sections.get(code)).toContain(part);
  }
});
