// Publishes the package in the current folder, with `repository` filled in from the git remote.
// Usage: npm run release -- [--dry-run] [--provenance] [--registry URL] [--tag NAME] [--otp CODE]
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isOnThisMachine, repositoryUrlOf } from './addresses';

const NO_REPOSITORY =
  'package.json has no "repository", and there is no git remote "origin" on a named host to take it from. ' +
  "Without it, the README's links and picture would be broken on npm. Add the remote with: git remote add origin URL";

function ask(...args: string[]): string {
  return execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function repositoryOfRemote(): { type: 'git'; url: string } | undefined {
  const { status, stdout } = spawnSync('git', ['remote', 'get-url', 'origin'], { encoding: 'utf8' });
  const url = status === 0 ? repositoryUrlOf(stdout.trim()) : null;
  return url ? { type: 'git', url } : undefined;
}

/** Builds the package, and copies the files that npm would pack. */
function copyPackage(folder: string): void {
  // npm 11 prints a list of packages, and npm 12 an object.
  const [packed] = Object.values<{ files: { path: string }[] }>(JSON.parse(ask('pack', '--dry-run', '--json')));
  for (const { path } of packed!.files) cpSync(path, join(folder, path));
}

function release(): void {
  const { values } = parseArgs({
    options: {
      'dry-run': { type: 'boolean' },
      provenance: { type: 'boolean' },
      registry: { type: 'string' },
      tag: { type: 'string' },
      otp: { type: 'string' },
    },
  });
  const registry = values.registry ?? ask('config', 'get', 'registry');
  // The scripts need the source, which is not published.
  const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  manifest.repository ??= repositoryOfRemote();
  if (!manifest.repository && !isOnThisMachine(registry)) throw new Error(NO_REPOSITORY);
  console.log(`Repository: ${manifest.repository?.url ?? manifest.repository ?? 'none'}`);

  // A copy is published, so that the checkout is unchanged however this ends.
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-release-'));
  try {
    copyPackage(folder);
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
    const flags = Object.entries({ ...values, registry }).map(([name, value]) => `--${name}=${value}`);
    if (spawnSync('npm', ['publish', folder, ...flags], { stdio: 'inherit' }).status !== 0) {
      throw new Error('npm publish failed.');
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

try {
  release();
} catch (error) {
  console.error(`Not published: ${(error as Error).message}`);
  process.exitCode = 1;
}
