// In the repository a link to the playground shows its source. On the site it opens the running page.
import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { normalizePath, ReflectionKind, type DocumentReflection, type ProjectReflection } from 'typedoc';
import { rootOf } from './html';

const DOCS = normalizePath(resolve('docs'));

/** Where the site has the page of the playground whose source is this HTML file or folder, if there is one. */
function runningPage(path: string): string | undefined {
  const source = path.endsWith('.html') ? path : posix.join(path, 'index.html');
  const page = posix.relative(DOCS, source);
  return page.startsWith('playground/') && existsSync(source) ? page : undefined;
}

export function linkPlayground(project: ProjectReflection): void {
  const documents = project.getReflectionsByKind(ReflectionKind.Document) as DocumentReflection[];
  for (const part of [project.readme ?? [], ...documents.map(({ content }) => content)].flat()) {
    if (part.kind !== 'relative-link' || part.target === undefined) continue;
    const path = project.files.resolvePath(part.target);
    const page = path && runningPage(path);
    if (!page) continue;
    // Claims the path, so that typedoc does not take it for a file to copy.
    project.files.registerReflectionPath(normalizePath(path), project);
    Object.assign(part, { kind: 'text', text: page + (part.targetAnchor ? `#${part.targetAnchor}` : '') });
  }
}

/** Every link is relative and names a file, so the site works under any address, and from disk. */
export function makeLinksRelative(html: string, pageUrl: string): string {
  const root = rootOf(pageUrl);
  return html
    .replaceAll('href="playground/', `href="${root}playground/`)
    .replace(/href="(?:\.\.?\/)+(?=["#])/g, `href="${root}index.html`);
}
