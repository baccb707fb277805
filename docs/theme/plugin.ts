// Lets one set of Markdown files read well both in the repository and on the site.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Converter, JSX, PageEvent, RendererEvent, type Application, type DocumentReflection } from 'typedoc';
import { createApiLinker, dropModulePrefixes } from './api-links';
import { completeCopies } from './copy/buttons';
import { addExamplePages } from './example-pages';
import { linkPlayground, makeLinksRelative } from './playground-links';
import { entriesOf, entriesOfLinks, writeEntries } from './search/entries';

/** A guide is listed under its `# Title`, and so needs no front matter. */
function nameByTitle(document: DocumentReflection): void {
  const text = document.content.map((part) => part.text).join('');
  document.name = /^# (.+)/.exec(text)?.[1]?.replaceAll('`', '') ?? document.name;
}

/** These are plain scripts, because a page opened from disk may not load a module. `search.js` replaces typedoc's. */
async function bundleScripts(outdir: string): Promise<void> {
  await build({
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    entryPoints: { search: 'search/dialog.ts', page: 'page.ts' },
    outdir,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
  });
}

/** Otherwise typedoc could open the search dialog before anything listens to its keys. */
function loadSearchFirst(html: string): string {
  return html.replace(/<script async (?=src="[^"]*" id="tsd-search-script")/, '<script ');
}

export function load({ converter, options, renderer }: Application): void {
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => nameByTitle(document));
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => addExamplePages(project));
  converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => linkPlayground(project));

  renderer.hooks.on('head.end', (context) =>
    JSX.createElement('script', { defer: true, src: context.relativeURL('assets/page.js') }),
  );
  renderer.on(RendererEvent.BEGIN, ({ project, outputDirectory }) => {
    const linkApiNames = createApiLinker(project, renderer.router!);
    const entries = entriesOfLinks(options.getValue('navigationLinks'));
    renderer.on(PageEvent.END, (page) => {
      const html = loadSearchFirst(dropModulePrefixes(page.contents!));
      entries.push(...entriesOf(page, html, renderer.router!));
      page.contents = completeCopies(page, makeLinksRelative(linkApiNames(html, page.url), page.url));
    });
    renderer.postRenderAsyncJobs.push(async () => {
      const assets = join(outputDirectory, 'assets');
      writeEntries(assets, entries);
      await bundleScripts(assets);
    });
  });
}
