// Makes each Copy button of a TypeScript example give a program that runs alone.
import type { PageEvent, Reflection } from 'typedoc';
import { isExamplePage } from '../example-pages';
import { codeOf, escapeHtml } from '../html';
import { programsOf } from './programs';

const BLOCK = /<pre><code class="(tsx?)">(.*?)<\/code>/gs;
const NOTE = '<small>Copy adds what it needs</small>';

/** Within this part of a page, the blocks are one module. */
function completeBlocks(html: string): string {
  const blocks = [...html.matchAll(BLOCK)];
  if (blocks.length === 0) return html;
  const shown = blocks.map(([, , code]) => codeOf(code!));
  const programs = programsOf(shown, blocks.some(([, language]) => language === 'tsx') ? 'tsx' : 'ts');
  let index = -1;
  return html.replace(BLOCK, (block) => {
    const program = programs[++index]!;
    // typedoc copies the text of the element before the button.
    return program === shown[index] ? block : `${block}${NOTE}<span hidden>${escapeHtml(program)}</span>`;
  });
}

export function completeCopies({ model }: PageEvent, html: string): string {
  const reflection = model as Reflection;
  // These pages show whole files, which import one another.
  if (isExamplePage(reflection)) return html;
  // A guide whose blocks name their files has the reader put them together.
  if (reflection.isDocument() && reflection.content.some(({ text }) => /^```\w+ \S/.test(text))) return html;
  if (reflection.isDocument() || reflection.isProject()) return completeBlocks(html);
  return html
    .split(/(?=<div class="tsd-tag-example">)/)
    .map(completeBlocks)
    .join('');
}
