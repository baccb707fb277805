// Reads which names each statement of a module declares, uses and changes. Globals count as names too.
import ts from 'typescript';
import { descendants, markerOf, parse, shownValueOf } from './syntax';

export interface Statement {
  node: ts.Statement;
  declares: string[];
  uses: string[];
  changes: string[];
}

/** The methods of arrays, maps and sets that change their object, even where their result is used. */
const MUTATOR = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|set|delete|clear)$/;

function declaredBy(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(declaredBy);
  if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node)) return [...node.elements].flatMap(declaredBy);
  if (ts.isImportDeclaration(node)) return descendants(node).flatMap((part) => (part === node ? [] : nameOf(part)));
  return nameOf(node);
}

function nameOf(node: ts.Node): string[] {
  const { name } = node as ts.NamedDeclaration;
  return name ? declaredBy(name) : [];
}

/** False for the name of a property, and for a name where it is declared. */
function isReference(node: ts.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName } = parent as ts.BindingElement;
  if (ts.isQualifiedName(parent)) return parent.left === node;
  return ts.isShorthandPropertyAssignment(parent) || (name !== node && propertyName !== node);
}

function referencesIn(node: ts.Node): ts.Identifier[] {
  return descendants(node).filter(ts.isIdentifier).filter(isReference);
}

/** A reader can check a shown result only if the names in it exist. */
function namesInShownValues(node: ts.Node): string[] {
  const values = descendants(node).filter(ts.isExpressionStatement).map(shownValueOf);
  return values.flatMap((value) => (value ? referencesIn(value) : [])).map(({ text }) => text);
}

/** The names whose values an expression may hold a part of: `a` and `b` in `{ x: a.x, y: [b] }`, but none in `f(c)`. */
function rootsOf(node: ts.Node): ts.Identifier[] {
  if (ts.isIdentifier(node)) return isReference(node) ? [node] : [];
  if (ts.isElementAccessExpression(node)) return rootsOf(node.expression);
  if (ts.isCallExpression(node) && !ts.isIdentifier(node.expression)) return rootsOf(node.expression);
  if (ts.isCallLikeExpression(node) || ts.isFunctionLike(node)) return [];
  return node.getChildren().flatMap(rootsOf);
}

/** A call whose result is neither used nor shown is there for what it does. */
function isForEffect({ parent }: ts.Node): boolean {
  if (ts.isAwaitExpression(parent) || ts.isVoidExpression(parent)) return isForEffect(parent);
  return ts.isExpressionStatement(parent) && !markerOf(parent);
}

/** The expressions that this node itself may change. */
function targetsOf(node: ts.Node): ts.Node[] {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment ? [node.left] : [];
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(node.operator) ? [node.operand] : [];
  }
  if (ts.isDeleteExpression(node)) return [node.expression];
  if (!ts.isCallExpression(node)) return [];
  const { expression: callee } = node;
  if (callee.getText().startsWith('console.')) return [];
  if (isForEffect(node)) return [callee, ...node.arguments];
  return ts.isPropertyAccessExpression(callee) && MUTATOR.test(callee.name.text) ? [callee] : [];
}

function checkerOf(source: ts.SourceFile): ts.TypeChecker {
  const options = { noLib: true, noResolve: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => source };
  return ts.createProgram([source.fileName], options, host).getTypeChecker();
}

export function statementsOf(code: string, language: string): Statement[] {
  const source = parse(code, language);
  const checker = checkerOf(source);
  const resolve = (name: string, place: ts.Node) => checker.resolveName(name, place, ts.SymbolFlags.All, false);
  const isOuter = (name: ts.Identifier) => resolve(name.text, name) === resolve(name.text, source);
  const declarationOf = (name: ts.Identifier) => resolve(name.text, name)?.declarations?.[0];

  /** A change inside `row` is one inside `board` too, after `const row = board[0]` or `for (const row of board)`. */
  function withOwners(names: ts.Identifier[]): ts.Identifier[] {
    const found = new Set(names);
    for (const name of found) {
      const declaration = declarationOf(name);
      const variable =
        declaration && ts.isBindingElement(declaration)
          ? ts.walkUpBindingElementsAndPatterns(declaration)
          : declaration;
      if (!variable || !ts.isVariableDeclaration(variable)) continue;
      const loop = variable.parent.parent;
      const value = ts.isForOfStatement(loop) ? loop.expression : variable.initializer;
      for (const owner of value ? rootsOf(value) : []) found.add(owner);
    }
    return [...found];
  }

  function changedIn(node: ts.Node): ts.Identifier[] {
    return descendants(node)
      .flatMap(targetsOf)
      .flatMap((target) => {
        if (ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target))
          return withOwners(rootsOf(target));
        // Calling an imported function does not change that function.
        return rootsOf(target).filter((name) => !ts.findAncestor(declarationOf(name), ts.isImportDeclaration));
      });
  }

  /** A statement may call any function that it can reach by a name. */
  function functionsReachedBy(statement: ts.Node): ts.Node[] {
    const reached = new Set([statement]);
    for (const node of reached) {
      for (const name of referencesIn(node).filter(isOuter)) {
        const declaration = ts.findAncestor(declarationOf(name), ({ parent }) => parent === source);
        if (declaration) reached.add(declaration);
      }
    }
    return [...reached].flatMap(descendants).filter(ts.isFunctionLike);
  }

  const outerNames = (names: ts.Identifier[]) => names.filter(isOuter).map(({ text }) => text);
  return source.statements.map((node) => ({
    node,
    declares: declaredBy(node),
    uses: [...outerNames(referencesIn(node)), ...namesInShownValues(node)],
    changes: outerNames([node, ...functionsReachedBy(node)].flatMap(changedIn)),
  }));
}
