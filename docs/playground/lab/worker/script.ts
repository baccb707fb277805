// Runs the reader's module, and supplies the imports that a block from a guide leaves out.
import { transform } from 'sucrase';
import { tokensOf } from '../tokens';
import { CodeError, FILE_NAME, lineOf } from './faults';
import { homeOf, importModule } from './library';

export interface Outcome {
  readonly exported: Readonly<Record<string, unknown>>;
  /** The variables at its top level, in order. */
  readonly variables: ReadonlyMap<string, unknown>;
  /** The library's names that it uses without importing them. */
  readonly supplied: readonly string[];
}

/** Sucrase leaves everything on its line, so the lines in a stack trace are the reader's. */
function toScript(code: string): string {
  try {
    return transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CodeError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/** Sucrase leaves some syntax errors to the browser, which tells their line only to a listener for uncaught errors. */
function lineOfSyntaxError(error: unknown): number | undefined {
  let line: number | undefined;
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener('error', listener);
  reportError(error);
  removeEventListener('error', listener);
  return line;
}

/** The function gives one that reads the script's variables. */
function compile(script: string, parameters: readonly string[]): (...values: unknown[]) => (name: string) => unknown {
  try {
    // `new Function` would put lines of its own in front. An indirect `eval` sees only global names.
    const reader = 'return function () { return eval(arguments[0]); };';
    return (0, eval)(`(function (${parameters.join()}) {${script}\n;${reader}})\n//# sourceURL=${FILE_NAME}`);
  } catch (error) {
    throw new CodeError(String(error), lineOfSyntaxError(error));
  }
}

/** A name cannot be declared twice, so the browser's own parser tells whether the script has it. */
function declares(script: string, name: string): boolean {
  try {
    new Function(`${script}\n;let ${name};`);
    return false;
  } catch {
    return true;
  }
}

function variablesOf(tokens: readonly string[], read: (name: string) => unknown): Map<string, unknown> {
  const names = tokens.filter((_, index) => ['const', 'let', 'var'].includes(tokens[index - 1]!));
  return new Map(
    names.flatMap((name): [string, unknown][] => {
      try {
        return [[name, read(name)]];
      } catch {
        return []; // It belongs to a function or a block.
      }
    }),
  );
}

/** Adds advice to the two errors that a block from a guide may well end in. */
function explain(error: unknown, code: string): unknown {
  const line = lineOf(error);
  const advice = code.split('\n')[(line ?? 0) - 1]?.includes('// throws:')
    ? 'This line is meant to throw, so take it out to go on'
    : error instanceof ReferenceError &&
      'If it comes from an earlier block of a guide, paste that block above this one';
  return advice ? new CodeError(`${String(error).replace(/\.$/, '')}. ${advice}`, line) : error;
}

export function runModule(code: string): Outcome {
  const script = toScript(code);
  const tokens = tokensOf(script);
  // Sucrase has turned each imported name into a member of its module.
  const used = new Set(tokens.filter((_, index) => tokens[index - 1] !== '.'));
  const supplied = [...used].filter((name) => homeOf(name) && !declares(script, name));
  const values = supplied.map((name) => Reflect.get(importModule(homeOf(name)!), name));
  const run = compile(script, ['require', 'exports', ...supplied]);
  try {
    const exported = {};
    const read = run(importModule, exported, ...values);
    return { exported, variables: variablesOf(tokensOf(code), read), supplied };
  } catch (error) {
    throw explain(error, code);
  }
}
