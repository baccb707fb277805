import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromMarkdown } from '../docs/extract';
import { parseMarkdown } from '../docs/markdown';
import { runExamples } from '../docs/run-examples';
import { DESKTOP, open, PAGES, visit } from './harness';

const CLIPBOARD = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };
const FENCE = '`'.repeat(4);
const GUIDES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []))];

/** Presses Copy on each TypeScript block of the open page. */
function copyAll(page) {
  return page.$$eval('pre:has(> code:is(.ts, .tsx))', async (blocks) => {
    const copies = [];
    for (const block of blocks) {
      block.querySelector('button').click();
      copies.push({
        shown: block.querySelector('code').innerText.trim(),
        copied: await navigator.clipboard.readText(),
      });
    }
    return copies;
  });
}

test('what Copy gives compiles, runs alone and has the results that it shows, for every example of a guide', async () => {
  const page = await open('index.html', CLIPBOARD);
  const onPages = [];
  for (const path of PAGES.filter((path) => /^(index|documents\/(?!Example_programs))/.test(path))) {
    await visit(page, path);
    onPages.push(await copyAll(page));
  }

  const examples = [];
  for (const guide of GUIDES) {
    const blocks = (await parseMarkdown(readFileSync(guide, 'utf8'))).filter(({ lang }) => /^tsx?$/.test(lang));
    const copies = onPages.find((copies) => blocks.every(({ value }, index) => copies[index]?.shown === value.trim()));
    expect(copies, `the page of ${guide}`).toBeDefined();
    const label = blocks.some(({ lang }) => lang === 'tsx') ? 'tsx' : 'ts';
    for (const [index, { position, meta }] of blocks.entries()) {
      // Part of a file that the reader builds up, in which nothing may come twice.
      if (meta) {
        expect(copies[index].copied).toBe(copies[index].shown);
        continue;
      }
      // The docs check would catch a marked error itself, and the copy must get past it without help.
      const code = copies[index].copied.replaceAll('// throws:', '//');
      examples.push(
        ...(await fromMarkdown(`${guide}-${position.start.line}`, `${FENCE}${label}\n${code}\n${FENCE}`, [])),
      );
    }
  }
  expect(examples.length).toBeGreaterThan(100);
  expect(runExamples(process.cwd(), examples, 240_000).faults).toEqual([]);
});

test('a block says so if Copy adds to it, and only then', async () => {
  const page = await open('index.html', CLIPBOARD);
  const [first, second] = await copyAll(page);
  expect(first.copied).toBe(first.shown);
  expect(second.copied).toContain(second.shown);
  const notes = await page.$$eval('pre:has(> .ts)', (blocks) =>
    blocks.map(({ innerText }) => /Copy adds/.test(innerText)),
  );
  expect(notes.slice(0, 2)).toEqual([false, true]);
});

test('the copy of an example in the reference gets past its shown error, and takes nothing from another', async () => {
  const page = await open('interfaces/tilemerge_referee.Referee.html', CLIPBOARD);
  const changed = (await copyAll(page)).filter(({ shown, copied }) => shown !== copied);
  expect(changed.length).toBeGreaterThan(0);
  for (const { shown, copied } of changed) {
    expect(copied).toMatch(/try \{\n.*\/\/ throws:/);
    expect(copied.split('\n')[0]).toBe(shown.split('\n')[0]);
  }
});
