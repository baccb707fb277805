// What the search can find: each section of a guide, each export and each of its members, and the playground's pages.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Comment, DeclarationReflection, ReflectionKind, type PageEvent, type Reflection, type Router } from 'typedoc';
import { membersOf } from '../api-links';
import { EXAMPLES_TITLE, isExamplePage } from '../example-pages';
import { textOf } from '../html';
import { ENTRIES_FILE, type Entry } from './ranking';

/** Pages to look things up in. They use the words of the guides, but do not teach. */
const BACKGROUND = ['Architecture', 'Changelog', 'Contributing', 'Formats', 'Performance', 'The command'];

const CODE_BLOCK = /<pre>.*?<\/pre>/gs;

function sectionsOf(html: string, url: string, page: string, kind: Entry['kind']): Entry[] {
  const content = html.slice(html.indexOf('<div class="col-content">'), html.indexOf('<div class="col-sidebar">'));
  return [...content.matchAll(/<h([1-3]) id="([^"]*)"[^>]*>(.*?)<\/h\1>(.*?)(?=<h[1-3] id=|$)/gs)].map(
    ([, level, anchor, title = '', body = '']) => ({
      // The opening of a background page is the best answer to a question about that page's subject.
      kind: kind === 'background' && level === '1' ? 'guide' : kind,
      url: level === '1' ? url : `${url}#${anchor}`,
      title: textOf(title),
      place: page,
      text: textOf(body.replace(CODE_BLOCK, '')),
      code: kind === 'example' ? '' : textOf(body.match(CODE_BLOCK)?.join(' ') ?? ''),
    }),
  );
}

function summaryOf({ comment, signatures = [] }: DeclarationReflection): string {
  const { summary = [] } = comment ?? signatures.at(-1)?.comment ?? {};
  return Comment.combineDisplayParts(summary.map(({ text }) => ({ kind: 'text', text })))
    .replace(/`|[\w/]+!(?=\w)/g, '')
    .replace(/\s+/g, ' ');
}

function apiEntry(declaration: DeclarationReflection, kind: Entry['kind'], place: string, router: Router): Entry {
  const url = router.getFullUrl(declaration);
  return { kind, url, title: declaration.name, place, text: summaryOf(declaration), code: '' };
}

export function entriesOf({ url, model: target }: PageEvent, html: string, router: Router): Entry[] {
  const model = target as Reflection;
  if (url === 'index.html') return sectionsOf(html, url, 'Home', 'guide');
  if (model.isDocument()) {
    if (!isExamplePage(model)) {
      return sectionsOf(html, url, model.name, BACKGROUND.includes(model.name) ? 'background' : 'guide');
    }
    // The further sections of a program's page are files that have pages of their own.
    return sectionsOf(html, url, EXAMPLES_TITLE, 'example').slice(0, 1);
  }
  if (!(model instanceof DeclarationReflection)) return [];
  if (model.kindOf(ReflectionKind.Module)) return [apiEntry(model, 'export', 'Entry point', router)];
  const members = membersOf(model).filter((member) => router.hasUrl(member));
  return [
    apiEntry(model, 'export', model.parent!.name, router),
    ...members.map((member) => apiEntry(member, 'member', model.name, router)),
  ];
}

/** typedoc does not write the playground's pages, so each is found by its link's title and its own description. */
export function entriesOfLinks(links: Record<string, string>): Entry[] {
  return Object.entries(links).map(([title, url]) => {
    const [, text] = /name="description"\s+content="([^"]*)"/.exec(readFileSync(join('docs', url), 'utf8')) ?? [];
    if (!text) throw new Error(`docs/${url} needs a <meta name="description"> for the search`);
    return { kind: 'guide', url, title, place: title, text, code: '' };
  });
}

/** A script, because a page opened from disk may not fetch JSON. */
export function writeEntries(assets: string, entries: Entry[]): void {
  writeFileSync(join(assets, ENTRIES_FILE), `window.searchEntries = ${JSON.stringify(entries)};\n`);
}
