import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TIMEOUT_MS = 15 * 60_000;

const scratch = mkdtempSync(join(tmpdir(), 'tilemerge-package-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

/** An empty folder outside the checkout, removed at the end. */
export const newFolder = (name: string) => mkdtempSync(join(scratch, `${name.replace(/\W+/g, '-')}-`));

/** A folder to run programs in, and their environment. */
export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

// `npm run` puts the checkout's tools on the PATH, where they would hide a tool that an install fails to bring.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
  .join(delimiter);

/** The user's own settings, for fetching from the registry that they have configured. Never for publishing. */
export const userEnv = {
  ...process.env,
  PATH,
  // `npm run --silent` passes its level on, which would hide why a program failed.
  npm_config_loglevel: undefined,
};

/** None of the user's settings, logins or caches. */
export const isolatedEnv = () => ({ PATH, HOME: newFolder('home'), NO_COLOR: '1', TMPDIR: process.env.TMPDIR });

/** The same environment, in which `programs` are found first. */
export function preferring(env: NodeJS.ProcessEnv, ...programs: string[]) {
  return { ...env, PATH: [...programs.map(dirname), env.PATH].join(delimiter) };
}

/** Gives what the program prints. If it fails, the error holds all of its output. */
export const run = async (place: Place, program: string, ...args: string[]) =>
  (await outputsOf(place, program, ...args)).stdout;

export function outputsOf({ cwd, env }: Place, program: string, ...args: string[]) {
  return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
    const options = { cwd, env, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      process.off('exit', kill);
      if (error) reject(new Error(`${error.killed ? 'Timed out. ' : ''}${error.message}\n${stdout}`));
      else resolve({ stdout: stdout.trim(), stderr });
    });
    const kill = () => child.kill();
    process.once('exit', kill);
    child.stdin.end();
  });
}

/** Does the work when it is first asked for, and shares the result between the parts. */
export function shared<Result>(work: () => Promise<Result>) {
  let result: Promise<Result> | undefined;
  return () => (result ??= work());
}
