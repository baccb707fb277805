import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import type { Example } from './extract';
import type { Fault } from './markdown';
import { instrument } from './shown-results';

type ProbeEvent = Omit<Fault, 'message'> & { type: string; path?: string; message?: string | null };

const PROBE = new URL('probe.mjs', import.meta.url).href;

const compilerOptions = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  noImplicitOverride: true,
  noImplicitReturns: true,
  noPropertyAccessFromIndexSignature: true,
  target: 'ES2022',
  lib: ['ES2023', 'DOM', 'DOM.Iterable'],
  types: ['node'],
  module: 'ESNext',
  moduleResolution: 'Bundler',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  jsx: 'react-jsx',
  skipLibCheck: true,
  noEmit: true,
};

/** A folder in which the package's own name means its `dist`, and in which examples may write files. */
function makeSandbox(root: string): string {
  const sandbox = realpathSync(mkdtempSync(join(tmpdir(), 'tilemerge-examples-')));
  for (const name of ['package.json', 'docs/examples']) {
    if (existsSync(join(root, name))) cpSync(join(root, name), join(sandbox, name), { recursive: true });
  }
  for (const name of ['dist', 'node_modules']) symlinkSync(join(root, name), join(sandbox, name), 'junction');
  writeFileSync(join(sandbox, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  return sandbox;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function compile(sandbox: string, examples: Example[]): Fault[] {
  for (const { path, code } of examples) write(join(sandbox, path), code);
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, sandbox);
  const paths = examples.map(({ path }) => join(sandbox, path));
  const program = ts.createProgram(paths, { ...options, typeRoots: [join(sandbox, 'node_modules/@types')] });
  return examples.flatMap(({ file }, index) => {
    const source = program.getSourceFile(paths[index]!)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      (diagnostic) => ({
        file,
        line: source.getLineAndCharacterOfPosition(diagnostic.start ?? 0).line + 1,
        message: `TS${diagnostic.code}: ${ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n')}`,
      }),
    );
  });
}

function runNode(sandbox: string, path: string, timeoutMs: number): { events: ProbeEvent[]; failure: string | null } {
  const log = join(sandbox, 'probe.log');
  write(log, '');
  const { status, signal, error, stderr } = spawnSync(process.execPath, ['--import', 'tsx', '--import', PROBE, path], {
    cwd: sandbox,
    env: { ...process.env, DOCS_PROBE_LOG: log },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: timeoutMs,
    killSignal: 'SIGKILL',
  });
  const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  const ending = error ? `did not end within ${timeoutMs} ms` : `exits with ${status ?? signal}`;
  return {
    events: lines.map((line) => JSON.parse(line)),
    failure: status === 0 ? null : `${ending}\n${stderr}`.trim(),
  };
}

/** Snippets share one process. If one of them ends it, the rest go on in another. */
function runSnippets(sandbox: string, snippets: Example[], timeoutMs: number): ProbeEvent[] {
  if (snippets.length === 0) return [];
  const list = snippets.map(({ path, file, line }) => ({ path, file, line }));
  write(join(sandbox, 'all.mjs'), `await docsProbe.runAll(${JSON.stringify(list)});`);
  const { events, failure } = runNode(sandbox, 'all.mjs', timeoutMs);
  const ended = events.filter(({ type }) => type === 'end').length;
  if (ended === snippets.length) {
    const message = failure && `an example left work behind, and the process ${failure}`;
    return message ? [...events, { type: 'crash', file: 'examples', line: 1, message }] : events;
  }
  const crash = { type: 'crash', ...list[ended]!, message: failure ?? 'ends the process' };
  return [...events, crash, ...runSnippets(sandbox, snippets.slice(ended + 1), timeoutMs)];
}

/** Compiles and runs examples against the built package in `root`. `results` counts the shown results that held. */
export function runExamples(
  root: string,
  examples: Example[],
  timeoutMs: number,
): { faults: Fault[]; results: number } {
  const sandbox = makeSandbox(root);
  try {
    const faults = compile(sandbox, examples);
    const runnable = examples.filter(({ kind }) => kind !== 'helper');
    const expected = runnable.flatMap((example) => {
      const { code, lines } = instrument(example, faults);
      write(join(sandbox, example.path), code);
      return lines.map((line) => ({ file: example.file, path: example.path, line }));
    });

    const snippets = runnable.filter(({ kind }) => kind === 'snippet');
    const events = runSnippets(sandbox, snippets, timeoutMs);
    for (const { path, file, line } of runnable.filter(({ kind }) => kind === 'program')) {
      const run = runNode(sandbox, path, timeoutMs);
      events.push(...run.events);
      if (run.failure) events.push({ type: 'crash', path, file, line, message: run.failure });
    }

    for (const { file, line, message } of events) if (message) faults.push({ file, line, message });
    let results = 0;
    for (const { file, path, line } of expected) {
      const reports = events.filter((event) => event.type === 'result' && event.file === file && event.line === line);
      const crashed = events.some((event) => event.type === 'crash' && event.path === path);
      if (reports.length === 0 && !crashed) faults.push({ file, line, message: 'the shown result is never reached' });
      if (reports.length > 0 && reports.every(({ message }) => !message)) results++;
    }
    return { faults, results };
  } finally {
    rmSync(sandbox, { recursive: true, force: true });
  }
}
