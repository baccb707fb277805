// Helpers for the syntax tree of an example.
import ts from 'typescript';

export function parse(code: string, language: string): ts.SourceFile {
  return ts.createSourceFile(`example.${language}`, code, ts.ScriptTarget.Latest, true);
}

export function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
}

/** The value after `// =>`, which may go on in the comments below. */
export function shownValueOf(node: ts.ExpressionStatement): ts.Node | undefined {
  const [, text] = /^\s*\/\/\s*=>(.*(?:\n[ \t]*\/\/.*)*)/.exec(node.getSourceFile().text.slice(node.end)) ?? [];
  return text ? parse(`0, ${text.replace(/^[ \t]*\/\//gm, '')}`, 'ts').statements[0] : undefined;
}

/** The comment `// => value` or `// throws: text`, beside a statement or on the line below it. */
export function markerOf(node: ts.ExpressionStatement): { kind: string; end: number } | undefined {
  const match = /^[ \t]*\n?[ \t]*\/\/\s*(=>|throws:).*/.exec(node.getSourceFile().text.slice(node.end));
  return match ? { kind: match[1]!, end: node.end + match[0].length } : undefined;
}
