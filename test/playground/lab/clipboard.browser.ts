import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as game2048 from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { button, eventually, textOf } from '../harness';
import { codeOf, downloadBy, mergeCode, openLab, settled, write } from './harness';

const blocksOf = (guide) =>
  [...readFileSync(`docs/${guide}.md`, 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

async function statusAfter(page, code) {
  await write(page, code);
  await eventually(page, '#code-status').not.toMatch(/^Loading/);
  return textOf(page, '#code-status');
}

test.each(['custom-rules', 'variants'])('each block of %s runs, or is told what to do', async (guide) => {
  const page = await openLab();
  const blocks = blocksOf(guide);
  let running = 0;
  for (const block of blocks) {
    const status = await statusAfter(page, block);
    if (status === 'The code is running.') running++;
    else expect(status, block).toMatch(/paste that block|meant to throw|The lab plays 2048/);
    const missing = /(\w+) is not defined/.exec(status)?.[1];
    if (missing) expect(blocks.join('')).toMatch(new RegExp(`^(const|function) ${missing}\\b`, 'm'));
  }
  expect(running).toBeGreaterThan(blocks.length / 2);
});

test('imports of every part of the library work, as the guides have them', async () => {
  const page = await openLab();
  const imports = ['testing checkGoal', 'search whoWins', 'referee createReferee', 'babylon createBabylon']
    .map((pair) => pair.split(' '))
    .map(([part, name]) => `import { ${name} } from 'tilemerge/${part}';\n${name}.length;\n`);
  expect(await statusAfter(page, `${imports.join('')}const mine = create2048();`)).toBe('The code is running.');
  expect(await textOf(page, '#code-hint')).toContain('the lab plays “mine”');
});

test('Copy and Download give a file that runs in a project, and leave the editor as it is', async () => {
  const page = await openLab({ permissions: ['clipboard-read', 'clipboard-write'] });
  for (const [code, rules] of [
    [mergeCode(), { mergeRule: { name: 'mine' } }],
    [
      'const cube = 3, a = 1;\nconst old = create2048();\nconst last = create2048({ ...presets.triples, size: cube }); // end',
      { target: 2187, size: { rows: 3 } },
    ],
    ['const game = create2048({ target: 8 });', { target: 8 }],
    [
      "const lazy: SlideRule = { name: 'lazy', slide: (line, merge) => oneStepSlide.slide(line, merge) };",
      { slideRule: { name: 'lazy' } },
    ],
  ]) {
    await write(page, code);
    await settled(page);
    const file = String(await downloadBy(page, 'Download'));
    await button(page, 'Copy').click();
    await eventually(page, '#code-hint').toContain('on the clipboard');
    expect([await page.evaluate('navigator.clipboard.readText()'), await codeOf(page)]).toEqual([file, code]);
    expect(file).toContain(code);
    const module = {};
    new Function('require', 'module', transformSync(file, { loader: 'ts', format: 'cjs' }).code)(
      () => game2048,
      module,
    );
    const { game } = module.exports;
    expect(game.options).toMatchObject(rules);
    expect(game.start().over).toBe(false);
  }
});

test('code that does not run can be downloaded, and is selected where the page may not copy', async () => {
  const page = await openLab({ before: 'delete Navigator.prototype.clipboard' });
  await settled(page);
  await write(page, 'half (written');
  expect(String(await downloadBy(page, 'Download'))).toBe('half (written');
  await button(page, 'Copy').click();
  expect(await page.$eval('#code:focus', (field) => field.selectionEnd - field.selectionStart)).toBe(13);
});
