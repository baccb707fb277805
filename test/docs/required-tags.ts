import { relative } from 'node:path';
import ts from 'typescript';
import type { Fault } from './markdown';

/**
 * Users write these, so what their methods throw is the user's to say. A new interface with methods cannot be forgotten
 * here: until it is listed, each of its methods needs an example.
 */
export const IMPLEMENTED_BY_USERS = new Set([
  'Strategy',
  'Capabilities',
  'SpawnCapabilities',
  'Game',
  'TwoPlayerGame',
  'ChanceGame',
  'SavableGame',
  'Codec',
  'MultiplayerGame',
  'CompactForm',
  'RefereedGame',
  'RefereeAdapter',
  'RandomSource',
  'MergeRule',
  'SlideRule',
  'ScoreRule',
  'SpawnPolicy',
  'EffectRule',
  'Goal',
  'StackMergeRule',
]);

function tagsOf(node: ts.Node): string[] {
  return ts.getJSDocTags(node).map(({ tagName }) => tagName.text);
}

function callablesOf(declaration: ts.Declaration, checker: ts.TypeChecker): ts.Declaration[] {
  if (ts.isFunctionDeclaration(declaration)) return [declaration];
  if (ts.isVariableDeclaration(declaration)) {
    return checker.getTypeAtLocation(declaration).getCallSignatures().length > 0 ? [declaration] : [];
  }
  const methods: ts.Declaration[] = [];
  const visit = (node: ts.Node): void => {
    if (!ts.isMethodSignature(node) && !ts.isMethodDeclaration(node)) return void node.forEachChild(visit);
    const hidden = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private || ts.isPrivateIdentifier(node.name);
    if (!hidden && !tagsOf(node).includes('internal')) methods.push(node);
  };
  visit(declaration);
  return methods;
}

function linksToGuide(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some((tag) => /^@see \[.+\]\(.*\/docs\/[\w-]+\.md[#)]/.test(tag.getText()));
}

/**
 * Every export needs `@since`, and every public function and method `@throws` and `@example`. An interface that users
 * implement needs an `@example` and a link to its guide.
 */
export function checkTags(root: string, entryPoints: string[]): Fault[] {
  const program = ts.createProgram(entryPoints, {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2022.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const faults: Fault[] = [];
  const report = (node: ts.Declaration, missing: string): void => {
    const source = node.getSourceFile();
    const file = relative(root, source.fileName).replaceAll('\\', '/');
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    faults.push({ file, line, message: `${ts.getNameOfDeclaration(node)?.getText()} has no ${missing}` });
  };
  const demand = (node: ts.Declaration, tags: string[]): void => {
    for (const tag of tags) if (!tagsOf(node).includes(tag)) report(node, `@${tag}`);
  };

  for (const entryPoint of entryPoints) {
    for (const exported of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(entryPoint)!)!,
    )) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const all = symbol.declarations ?? [];
      // Callers never see the implementation of an overloaded function.
      const visible = all.filter((node) => all.length === 1 || !(ts.isFunctionDeclaration(node) && node.body));
      for (const declaration of visible) {
        demand(declaration, ['since']);
        if (IMPLEMENTED_BY_USERS.has(symbol.name)) {
          demand(declaration, ['example']);
          if (!linksToGuide(declaration)) report(declaration, '@see that links to a guide');
        } else if (!symbol.name.endsWith('Options')) {
          for (const callable of callablesOf(declaration, checker)) demand(callable, ['throws', 'example']);
        }
      }
    }
  }
  return faults;
}
