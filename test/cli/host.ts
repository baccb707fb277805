import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { run } from '../../src/cli/run';

function output(traits) {
  const write = (chunk, _, done) => {
    stream.text += chunk;
    done(stream.failure);
  };
  const stream = Object.assign(new Writable({ write }), { text: '' }, traits);
  return stream;
}

/** Starts the command on a stand-in for `process`. `args` is a list, or words separated by spaces. */
export function launch(args, { terminal = false, env = {}, columns = 80, stdin: input = {}, stdout = {} } = {}) {
  const stdin = Object.assign(new PassThrough(), { isTTY: terminal, raw: false }, input);
  stdin.setRawMode = (raw) => (stdin.raw = raw);
  const screen = { isTTY: terminal, rows: 24, columns };
  const host = Object.assign(new EventEmitter(), {
    stdin,
    stdout: output({ ...screen, ...stdout }),
    stderr: output(screen),
    env,
  });
  const finished = run(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, host);
  return {
    host,
    result: finished.then((status) => ({ status, out: host.stdout.text, err: host.stderr.text })),
    shows: (text) => vi.waitUntil(() => host.stdout.text.includes(text), { timeout: 60_000, interval: 5 }),
  };
}

/** Runs the command to its end, with `input` piped in or typed. */
export function command(args, input = '', options = {}) {
  const { host, result } = launch(args, options);
  if (options.terminal) host.stdin.write(input);
  else host.stdin.end(input);
  return result;
}

/** A path in a folder of its own, which goes when the test ends. */
export function scratchFile(content?) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'game.json');
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** The ways in which editors and shells save a text. */
export const ENCODINGS = [
  ['UTF-8 with a byte order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
];
