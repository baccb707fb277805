import { parsers } from 'prettier/plugins/markdown';

/** The part of a markdown syntax tree that the checks read. */
export interface MarkdownNode {
  type: string;
  value?: string;
  lang?: string | null;
  /** What follows the language after a code fence. */
  meta?: string | null;
  url?: string;
  children?: MarkdownNode[];
  position: { start: { line: number } };
}

/** Something wrong in the docs. `file` is relative to the project. */
export interface Fault {
  file: string;
  line: number;
  message: string;
}

export function descendants(node: MarkdownNode): MarkdownNode[] {
  return [node, ...(node.children ?? []).flatMap(descendants)];
}

/** Every node of a page, in reading order. */
export async function parseMarkdown(text: string): Promise<MarkdownNode[]> {
  return descendants(await parsers.markdown.parse(text, {} as never));
}
