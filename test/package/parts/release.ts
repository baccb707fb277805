// The release step with the real npm, on a small package of its own. ../release.test.ts has the refusals.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newProject } from '../support/projects';
import { registryEnv } from '../support/registry';
import { newFolder, ROOT, run } from '../support/run';
import { devTool } from '../support/tools';

const name = 'tilemerge-rehearsal';

export async function release(passed) {
  const env = await registryEnv();
  const registry = `--registry=${env.NPM_CONFIG_REGISTRY}`;
  const clone = { cwd: newFolder('clone'), env };
  const manifest = { name, version: '1.0.0' };
  writeFileSync(join(clone.cwd, 'package.json'), JSON.stringify(manifest));
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'remote', 'add', 'origin', 'https://ann:secret@git.invalid/owner/name.git');
  const releaseWith = (...flags) => run(clone, devTool('tsx'), join(ROOT, '.ci/release/main.ts'), registry, ...flags);

  await releaseWith('--dry-run');
  await assert.rejects(run(clone, 'npm', 'view', name), /E404/);
  passed('a dry run publishes nothing');

  await releaseWith();
  const user = newProject('user', env);
  await run(user, 'npm', 'install', name);
  const inTarball = readFileSync(join(user.cwd, 'node_modules', name, 'package.json'), 'utf8');
  const inRegistry = await (await fetch(`${env.NPM_CONFIG_REGISTRY}${name}/1.0.0`)).text();
  for (const text of [inTarball, inRegistry]) {
    assert.deepEqual(JSON.parse(text).repository, { type: 'git', url: 'git+https://git.invalid/owner/name.git' });
    assert.doesNotMatch(text, /secret/);
  }
  passed("the published package names the remote, without the remote's password");
}
