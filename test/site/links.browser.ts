import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { IMPLEMENTED_BY_USERS } from '../docs/required-tags';
import { EXAMPLE_FILES, follow, open, PAGES, visit } from './harness';

const sourceOf = (file) => readFileSync(`docs/examples/${file}`, 'utf8').trim();
const listingsOf = async (page) => (await page.locator('pre > code').allInnerTexts()).map((text) => text.trim());

test('each interface that users implement shows an example, and links to a guide', async () => {
  const page = await open('index.html');
  for (const name of [...IMPLEMENTED_BY_USERS, 'Solution']) {
    await visit(
      page,
      PAGES.find((path) => path.endsWith(`.${name}.html`)),
    );
    const comment = page.locator('.col-content > .tsd-comment');
    expect(await comment.locator('pre').count(), name).toBeGreaterThan(0);
    expect(await comment.locator('.tsd-tag-see a[href^="../documents/"]').count(), name).toBe(1);
  }
});

test('a reader can go from the home page to the reference, to a guide and back', async () => {
  const page = await open('index.html');
  const entryPoints = await page.locator('#entry-points + table td:first-child a').allTextContents();
  expect(entryPoints).toHaveLength(PAGES.filter((path) => path.startsWith('modules/')).length);

  expect(await follow(page, 'tilemerge/2048')).toBe('modules/tilemerge_2048.html');
  await follow(page, 'MergeRule');
  expect(await follow(page, 'Writing a merge rule')).toBe('documents/Your_own_rules.html#a-merge-rule');
  expect(await follow(page, 'game.upcoming')).toBe('interfaces/tilemerge_2048.Game2048.html#upcoming');
  expect(await follow(page, 'invalid-state')).toBe('documents/Errors.html#invalid-state');
  expect(await page.locator('#invalid-state ~ p').first().textContent()).toContain('What it means');
});

test('a name that could mean several things is a link only where its meaning is clear', async () => {
  const page = await open('documents/Search.html');
  expect(await follow(page, 'analyze')).toBe('functions/tilemerge_search.analyze.html');
  await visit(page, 'documents/The_command.html');
  expect(await page.locator('.api-link', { hasText: /^(analyze|boards|solve)$/ }).count()).toBe(0);
  await visit(page, 'documents/Variants_of_2048.html');
  expect(await page.locator('p > code', { hasText: 'state.board' }).count()).toBe(1);
});

test('no link is inside another, and none shows the syntax of a doc comment', async () => {
  for (const path of PAGES) {
    const html = readFileSync(`docs/site/${path}`, 'utf8');
    expect(html, path).not.toMatch(/tilemerge[\w/]*!\w|\{@link|<a [^>]*><a /);
  }
  const page = await open('interfaces/tilemerge_2048.Options2048.html');
  expect(await follow(page, 'defaultRandomSource')).toBe('variables/tilemerge.defaultRandomSource.html');
});

test('the example programs show every example file whole', async () => {
  const page = await open('documents/Example_programs.html');
  const programs = await page.$$eval('.col-content .tsd-typography li > a:first-child', (links) =>
    links.map((link) => link.getAttribute('href')),
  );
  const shown = [];
  for (const program of programs) {
    await visit(page, `documents/${program}`);
    shown.push(...(await listingsOf(page)));
  }
  expect(EXAMPLE_FILES.filter((file) => !shown.includes(sourceOf(file)))).toEqual([]);
});

test('the link to an example opens a page with all its files, and never a download', async () => {
  const page = await open('documents/Servers.html');
  await page.locator('#boardgameio + p').getByRole('link', { name: 'This program' }).click();
  await page.getByRole('heading', { name: 'boardgame-io/transport.ts' }).waitFor();
  const files = EXAMPLE_FILES.filter((file) => file.startsWith('boardgame-io'));
  await expect.poll(async () => (await listingsOf(page)).sort()).toEqual(files.map(sourceOf).sort());

  await visit(page, 'documents/Search.html');
  await follow(page, 'Othello');
  expect(await listingsOf(page)).toEqual([sourceOf('games/othello.ts')]);
  expect(readdirSync('docs/site/media').filter((file) => !/\.(png|svg)$/.test(file))).toEqual([]);
});

test('the toolbar leads to the playground and the rule lab from any depth', async () => {
  const page = await open('documents/Search.html');
  const paths = await page.$$eval('#tsd-toolbar-links a', (links) => links.map(({ pathname }) => pathname));
  expect(paths).toEqual(['/playground/index.html', '/playground/lab/index.html']);
});
