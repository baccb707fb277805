import ts from 'typescript';
import { parseMarkdown, type Fault, type MarkdownNode } from './markdown';

/** A module to compile and run. Its lines have the numbers that they have in `file`. */
export interface Example {
  file: string;
  line: number;
  /** Where the module is written, beside `file` so that relative imports work. */
  path: string;
  code: string;
  /** A program runs in a process of its own; a helper is only compiled. */
  kind: 'snippet' | 'program' | 'helper';
}

/** Code under one of these labels would look checked without being so. */
const LOOKALIKES = ['typescript', 'js', 'javascript', 'jsx', 'mjs', 'cjs'];

/** A block may name a file after its language. It gives each file's blocks, at the lines that they have in the text. */
async function blocksByFile(text: string, isWanted: (block: MarkdownNode) => boolean) {
  const files = new Map<string, { line: number; isTsx: boolean; lines: string[] }>();
  for (const block of await parseMarkdown(text)) {
    if (block.type !== 'code' || !isWanted(block)) continue;
    const [name, { line }] = [block.meta ?? '', block.position.start];
    const file = files.get(name) ?? { line, isTsx: false, lines: text.split('\n').map(() => '') };
    file.isTsx ||= block.lang === 'tsx';
    (block.value ?? '').split('\n').forEach((code, index) => (file.lines[line + index] = code));
    files.set(name, file);
  }
  return [...files];
}

/** The text of each file that a page has its reader write. */
export async function filesOf(text: string): Promise<Map<string, string>> {
  const files = await blocksByFile(text, ({ meta }) => Boolean(meta));
  return new Map(files.map(([name, { lines }]) => [name, lines.join('\n')]));
}

/** The `ts` blocks of a markdown text, as one module. Those of a named file need its web page, so they are only compiled. */
export async function fromMarkdown(file: string, text: string, faults: Fault[]): Promise<Example[]> {
  const modules = await blocksByFile(text, ({ lang, position: { start } }) => {
    if (LOOKALIKES.includes(lang ?? ''))
      faults.push({ file, line: start.line, message: `a ${lang} block is not run: label it ts` });
    return lang === 'ts' || lang === 'tsx';
  });
  return modules.map(([name, { line, isTsx, lines }]) => ({
    file,
    line,
    path: `${file}.${line}.${isTsx ? 'tsx' : 'ts'}`,
    code: lines.join('\n'),
    kind: name ? 'helper' : 'snippet',
  }));
}

/** Every comment of a source file, by position. The parser finds them, so text inside a string is never one. */
export function commentsOf(source: ts.SourceFile): ts.CommentRange[] {
  const found = new Map<number, ts.CommentRange>();
  const visit = (node: ts.Node): void => {
    if (ts.isJSDoc(node) || ts.isJsxText(node)) return;
    const children = node.getChildren(source);
    if (children.length > 0) return children.forEach(visit);
    for (const read of [ts.getTrailingCommentRanges, ts.getLeadingCommentRanges]) {
      for (const comment of read(source.text, node.pos) ?? []) found.set(comment.pos, comment);
    }
  };
  visit(source);
  return [...found.values()].sort((a, b) => a.pos - b.pos);
}

/** The examples of a source file's doc comments: one module for each `@example`. */
export async function fromDocComments(file: string, text: string, faults: Fault[]): Promise<Example[]> {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const examples: Example[] = [];
  for (const { pos, end } of commentsOf(source)) {
    if (!text.startsWith('/**', pos)) continue;
    let line = source.getLineAndCharacterOfPosition(pos).line + 1;
    const body = text.slice(pos + 3, end - 2).replace(/^[ \t]*\* ?/gm, '');
    for (const part of body.split(/(?=@example\b)/)) {
      const found = await fromMarkdown(file, '\n'.repeat(line - 1) + part, faults);
      if (found.length === 0 && part.startsWith('@example')) {
        faults.push({ file, line, message: '@example has no ts block' });
      }
      examples.push(...found);
      line += part.split('\n').length - 1;
    }
  }
  return examples;
}
