import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkDocs } from './check-docs';

const roots = [];
afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true })));

/** A tiny built package, with `files` as its docs. */
function project(files) {
  const root = mkdtempSync(join(tmpdir(), 'tilemerge-docs-test-'));
  roots.push(root);
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const all = {
    'package.json': JSON.stringify({ name: 'tiny', type: 'module', exports: './dist/tiny.js' }),
    'dist/tiny.js': 'export const half = (n) => { if (n % 2) throw new Error(`${n} is odd`); return n / 2; };',
    'dist/tiny.d.ts': 'export declare function half(n: number): number;',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const fenced = (code, language = 'ts') => `\`\`\`${language}\n${code}\n\`\`\`\n`;
/** `code` begins on line 3. */
const example = (code) => fenced(`import { half } from 'tiny';\n${code}`);
const comment = (text) => `/**\n${text.replace(/^/gm, ' * ')}\n */\n`;
const seeGuide = '@see [Guide](../../docs/a.md#here)';
const documented = (code) => comment(`@throws Nothing.\n@example\n${example(code)}@since 1`);

test('sound docs pass, and everything in them is counted', async () => {
  const root = project({
    'README.md': `# Tiny\n[a](docs/a.md#the-half-function) [b](#tiny) [c](https://example.com)\n${fenced('[x](no.md)', 'text')}`,
    'docs/a.md': [
      '# The `half` function!\n',
      example('const two = half(4);'),
      fenced("[two, '// => 9']; // => [2, '// => 9'] // a remark\nhalf(3); // throws: 3 is odd"),
      fenced('({ two });\n// => {\n//   two: 2,\n// }\nawait Promise.reject(new Error("no")); // throws: no'),
    ].join('\n'),
    'docs/examples/a.ts': "import { half } from 'tiny';\nhalf(8); // => 4",
    'src/core/index.ts': `${documented('half(2); // => 1')}export function f() {}`,
    'docs/site/index.html': '<a id="top" href="a/b.html#c">',
    'docs/site/a/b.html': '<a id="c" href="../index.html#top">',
  });
  expect(await checkDocs(root)).toEqual({ faults: [], examples: 3, results: 6, links: 4 });
});

describe('each kind of fault is found, on its line', () => {
  const cases = [
    ['docs/value.md', example('half(4); // => 3'), 3, 'shows 3, but gives 2'],
    ['docs/loose.md', example("[half(4)]; // => ['2']"), 3, 'but gives [ 2 ]'],
    ['docs/no-throw.md', example('half(4); // throws: odd'), 3, 'throws nothing'],
    ['docs/other-throw.md', example('half(3); // throws: even'), 3, 'but throws "Error: 3 is odd"'],
    ['docs/crash.md', example('\n\nhalf(3);\nhalf(2); // => 1'), 5, 'throws Error: 3 is odd'],
    ['docs/type.md', example("half('4');"), 3, 'TS2345'],
    ['docs/strict.md', example('const f = (n) => half(n);'), 3, 'TS7006'],
    ['docs/unreached.md', example('if (half(2) > 5) {\n  half(2); // => 1\n}'), 4, 'never reached'],
    ['docs/misplaced.md', example('const one = half(2); // => 7'), 3, 'only after a statement'],
    ['docs/prose.md', example('half(2); // => about one'), 3, 'cannot read the result'],
    ['docs/exit.md', example('process.exit(0);'), 1, 'ends the process'],
    ['docs/label.md', fenced('1; // => 2', 'js'), 1, 'label it ts'],
    ['docs/file.md', '\n[a](missing.md)', 2, 'leads to no file'],
    ['docs/image.md', '<img src="missing.png">', 1, 'leads to no file'],
    ['docs/anchor.md', '# Here\n[a](#there)', 2, 'leads to no heading'],
    ['docs/examples/fails.ts', 'process.exitCode = 3;', 1, 'exits with 3'],
    ['docs/examples/value.ts', '\n1 + 1; // => 3', 2, 'shows 3, but gives 2'],
    ['docs/examples/parts/type.ts', "export const n: number = 'one';", 1, 'TS2322'],
    ['docs/site/file.html', '<a href="missing.html">', 1, 'leads to no file'],
    ['docs/site/anchor.html', '\n<a href="file.html#missing">', 2, 'leads to no heading'],
    ['docs/site/outside.html', '<a href="../file.md">', 1, 'leaves the docs'],
    ['src/value/index.ts', `${documented('half(2); // => 5')}export function f() {}`, 6, 'shows 5, but gives 1'],
    ['src/empty/a.ts', `${comment('@example\nhalf(2)')}export function f() {}`, 2, 'has no ts block'],
    ['src/since/index.ts', '/** One. */\nexport const one = 1;', 2, 'one has no @since'],
    ['src/arrow/index.ts', '/** @since 1\n@throws Nothing. */\nexport const f = () => 1;', 3, 'f has no @example'],
    [
      'src/method/index.ts',
      `/** @since 1 */\nexport interface A {\n${comment(`@example\n${example('')}`)}m(): void }\n${comment(`@example\n${example('')}${seeGuide}\n@since 1`)}export interface Game { play(): void }`,
      11,
      'm has no @throws',
    ],
    ['src/bare/index.ts', `${comment(`${seeGuide}\n@since 1`)}export interface SlideRule {}`, 5, 'has no @example'],
    [
      'src/unlinked/index.ts',
      `${comment(`@example\n${example('')}@see somewhere\n@since 1`)}export interface ScoreRule {}`,
      10,
      'has no @see that links to a guide',
    ],
  ];
  let faults;
  beforeAll(async () => {
    ({ faults } = await checkDocs(project(Object.fromEntries(cases.map(([file, text]) => [file, text])))));
  }, 120_000);

  test.each(cases)('%s', (file, _, line, message) => {
    expect(faults.filter((fault) => fault.file === file)).toEqual([
      { file, line, message: expect.stringContaining(message) },
    ]);
  });
});

test('an example that never ends is stopped', async () => {
  const { faults } = await checkDocs(project({ 'docs/a.md': fenced('for (;;);') }), ['docs/a.md'], 500);
  expect(faults).toEqual([{ file: 'docs/a.md', line: 1, message: 'did not end within 500 ms' }]);
});

test('a filter narrows the check, and checking nothing is a fault', async () => {
  const root = project({ 'docs/good.md': '[a](bad.md)', 'docs/bad.md': '[a](missing.md)' });
  const messages = async (only) => (await checkDocs(root, only)).faults.map(({ message }) => message);
  expect(await messages(['./docs/good.md'])).toEqual([]);
  expect(await messages(['docs/typo.md'])).toEqual(['there is nothing to check here']);
  expect(await messages([])).toContain('the site is not built: run npm run docs');
});
