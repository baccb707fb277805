// The release step against a stand-in for npm, so that no registry is contacted. parts/release.ts uses the real npm.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { isOnThisMachine, repositoryUrlOf } from '../../.ci/release/addresses';

const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PUBLIC = 'https://registry.invalid/';
const LOCAL = 'http://127.0.0.1:4873/';
const REMOTE = 'https://ann:secret@git.invalid/owner/name.git';
const REPOSITORY = 'git+https://git.invalid/owner/name.git';

const STAND_IN = `#!/bin/sh
case $1 in
  config) echo "$CONFIGURED" ;;
  pack) echo '[{ "files": [{ "path": "package.json" }] }]' ;;
  publish) cp "$2/package.json" published.json && shift 2 && echo "$*" > flags.txt && exit "$PUBLISH_STATUS" ;;
esac
`;

function release({ remote = '', configured = PUBLIC, args = [], fields = {}, publishStatus = 0 }) {
  const cwd = mkdtempSync(join(tmpdir(), 'tilemerge-release-test-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'bin'));
  writeFileSync(join(cwd, 'bin/npm'), STAND_IN, { mode: 0o755 });
  const manifest = JSON.stringify({ name: 'rehearsal', version: '1.0.0', ...fields });
  writeFileSync(join(cwd, 'package.json'), manifest);
  const PATH = join(cwd, 'bin') + delimiter + process.env.PATH;
  const env = { PATH, HOME: cwd, CONFIGURED: configured, PUBLISH_STATUS: String(publishStatus) };
  execFileSync('git', ['init', '--quiet'], { cwd, env });
  if (remote) execFileSync('git', ['remote', 'add', 'origin', remote], { cwd, env });

  const command = [inRoot('node_modules/.bin/tsx'), inRoot('.ci/release/main.ts'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, env, encoding: 'utf8' });
  const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8').trim() : null);
  expect(read('package.json')).toBe(manifest);
  expect(stdout + stderr).not.toContain('secret');
  return { status, stderr, published: JSON.parse(read('published.json')), flags: read('flags.txt') };
}

test.each([
  ['no remote', {}],
  ['a remote that is a folder', { remote: '../clone' }],
  ['a remote that cannot be read', { remote: 'https://ann:secret/1@git.invalid/owner/name' }],
  ['the registry given as a flag', { configured: LOCAL, args: ['--registry', PUBLIC] }],
  ['a dry run', { args: ['--dry-run'] }],
])('without a repository, a release to a public registry is refused: %s', (_, setting) => {
  const stderr = expect.stringContaining('git remote add origin');
  expect(release(setting)).toMatchObject({ status: 1, stderr, published: null });
});

test('a registry on this machine needs no repository', () => {
  expect(release({ args: ['--registry', LOCAL] })).toMatchObject({ status: 0, flags: `--registry=${LOCAL}` });
});

test('with a remote, npm gets the repository, the flags and the registry that was checked', () => {
  expect(release({ remote: REMOTE, args: ['--provenance'] })).toMatchObject({
    status: 0,
    published: { repository: { type: 'git', url: REPOSITORY } },
    flags: `--provenance=true --registry=${PUBLIC}`,
  });
});

test.each([
  [PUBLIC, 1],
  [LOCAL, 0],
])('before a plain npm publish to %s, the guard exits with %i', (registry, expected) => {
  const flags = [`--registry=${registry}`, '--no-update-notifier'];
  const { status, stderr } = spawnSync('npm', ['run', 'prepublishOnly', ...flags], {
    cwd: inRoot(''),
    encoding: 'utf8',
  });
  expect([status, stderr.includes('Publish with npm run release')]).toEqual([expected, expected === 1]);
});

test('a repository that package.json names is kept', () => {
  const fields = { repository: { type: 'git', url: 'git+https://git.invalid/other/name.git' } };
  expect(release({ remote: REMOTE, fields }).published).toMatchObject(fields);
});

test('an unknown flag stops the release', () => {
  const stderr = expect.stringContaining('--dryrun');
  expect(release({ remote: REMOTE, args: ['--dryrun'] })).toMatchObject({ status: 1, stderr, published: null });
});

test('the release fails when npm does', () => {
  const stderr = expect.stringContaining('npm publish failed');
  expect(release({ remote: REMOTE, publishStatus: 1 })).toMatchObject({ status: 1, stderr });
});

test.each([
  REMOTE,
  REPOSITORY,
  'https://git.invalid/owner/name',
  'https://git.invalid/owner/name.git/',
  'https://secret@git.invalid/owner/name',
  'https://ann:se@cret@git.invalid/owner/name',
  'https://git.invalid/owner/name.git?token=secret#secret',
  'git@git.invalid:owner/name.git',
  'ann:secret@git.invalid:owner/name.git',
  'git.invalid:/owner/name',
  'ssh://ann:secret@git.invalid:2222/owner/name.git',
  'git://git.invalid/owner/name.git',
])('the remote %s gives the address alone', (remote) => {
  expect(repositoryUrlOf(remote)).toBe(REPOSITORY);
});

test('a web port and nested groups stay in the address', () => {
  expect(repositoryUrlOf('https://git.invalid:8443/a/b/c')).toBe('git+https://git.invalid:8443/a/b/c.git');
});

test.each([
  '',
  '/srv/name.git',
  './a.b:c',
  'C:\\name',
  'file:///srv/name.git',
  'alias:owner/name',
  'https://git.invalid/',
  'https://se.cr/et@git.invalid/owner/name',
  'ann.b:se/cret@git.invalid:owner/name',
  'helper::https://ann:secret@git.invalid/owner/name',
])('the remote "%s" gives no address', (remote) => {
  expect(repositoryUrlOf(remote)).toBeNull();
});

test('only loopback counts as this machine', () => {
  const local = [LOCAL, 'http://localhost:4873', 'http://[::1]:4873/'];
  const others = [PUBLIC, 'http://localhost.invalid', 'http://127.0.0.1.invalid', 'http://localhost@a.invalid', ''];
  expect([...local, ...others].filter(isOnThisMachine)).toEqual(local);
});
