// The blocks of a guide are one module. This makes a program of each, from the block and the statements that it needs.
import ts from 'typescript';
import { statementsOf, type Statement } from './names';
import { descendants, markerOf, parse } from './syntax';

/** A line that is shown to throw would end the program, so its error is printed. */
function catchShownErrors(code: string, language: string): string {
  const statements = descendants(parse(code, language)).filter(ts.isExpressionStatement);
  return statements.reduceRight((text, node) => {
    const marker = markerOf(node);
    if (marker?.kind !== 'throws:') return text;
    const start = node.getStart();
    const indent = /[ \t]*$/.exec(code.slice(0, start))![0];
    const body = code.slice(start, marker.end).replaceAll('\n', '\n  ');
    const lines = ['try {', `  ${body}`, '} catch (error) {', '  console.log(String(error));', '}'];
    return text.slice(0, start) + lines.join(`\n${indent}`) + text.slice(marker.end);
  }, code);
}

/** An import that binds no name is there for what it does, which any block may count on. */
const isBareImport = ({ node }: Statement) => ts.isImportDeclaration(node) && !node.importClause;

/** The statements outside a block that declare a name that it needs, and those before `start` that change one. */
function needsOf(block: Statement[], all: Statement[], start: number): { statements: Statement[]; names: Set<string> } {
  const isEarlier = ({ node }: Statement) => node.getStart() < start;
  const found = new Set([...block, ...all.filter(isEarlier).filter(isBareImport)]);
  const names = new Set<string>();
  const isNeeded = (name: string) => names.has(name);
  for (const { uses } of found) {
    for (const name of uses) names.add(name);
    for (const other of all) {
      if (other.declares.some(isNeeded) || (isEarlier(other) && other.changes.some(isNeeded))) found.add(other);
    }
  }
  return { statements: all.filter((statement) => found.has(statement) && !block.includes(statement)), names };
}

/** An import keeps only the names that are needed. */
function sourceOf({ node }: Statement, names: Set<string>): string {
  const list = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : undefined;
  if (!list || !ts.isNamedImports(list)) return node.getText();
  const kept = list.elements.filter(({ name }) => names.has(name.text)).map((element) => element.getText());
  return node.getText().replace(list.getText(), () => `{ ${kept.join(', ')} }`);
}

/** Another file cannot go on the clipboard, so the program names it. */
function notesOnFiles(code: string): string[] {
  const files = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  return [...new Set(files)]
    .filter((file) => file.startsWith('.'))
    .map((file) => `// This needs the file ${file}, from the docs folder of the repository.`);
}

/** `language` is `ts` or `tsx`. A block that runs alone comes back as it is. */
export function programsOf(shown: string[], language: string): string[] {
  const blocks = shown.map((code) => catchShownErrors(code, language));
  const all = statementsOf(blocks.join('\n'), language);
  let end = 0;
  return blocks.map((code) => {
    const start = end;
    end += code.length + 1;
    const own = all.filter(({ node }) => node.getStart() >= start && node.getStart() < end);
    const { statements, names } = needsOf(own, all, start);
    const imports = statements.filter(({ node }) => ts.isImportDeclaration(node));
    const setup = statements.filter((statement) => !imports.includes(statement));
    const parts = [imports, setup].map((part) => part.map((statement) => sourceOf(statement, names)).join('\n'));
    const program = [...parts, code].filter(Boolean).join('\n\n');
    return [...notesOnFiles(program), program].join('\n');
  });
}
