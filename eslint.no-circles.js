// An ESLint rule against files that import each other in a circle. Unlike the published ones, it counts imports of types.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const imports = new Map();

function fileOf(importer, path) {
  const file = resolve(dirname(importer), `${path}.ts`);
  return path.startsWith('.') && existsSync(file) ? [file] : [];
}

function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    imports.set(
      file,
      importedFiles.flatMap(({ fileName }) => fileOf(file, fileName)),
    );
  }
  return imports.get(file);
}

function wayBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBetween(next, to, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}

export const noCircles = {
  create: (context) => ({
    ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration)[source]'(node) {
      const [way] = fileOf(context.filename, node.source.value).map((file) => wayBetween(file, context.filename));
      const names = way?.map((file) => relative(context.cwd, file));
      if (way) context.report({ node, message: `This import closes a circle: ${names.join(' → ')}.` });
    },
  }),
};
