// Installs the last commit by the commands of docs/installing.md.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileAndPlay, newProject, playGames } from '../support/projects';
import { newFolder, outputsOf, preferring, ROOT, run, userEnv, type Place } from '../support/run';
import { findNewNode, programOf } from '../support/tools';

const guide = readFileSync(join(ROOT, 'docs/installing.md'), 'utf8');

function assertNoInstallScript({ stderr }: { stderr: string }) {
  assert.doesNotMatch(stderr, /install.script/);
}

/** Runs a command of the guide, whose words in capitals stand for `values`. */
async function follow(project: Place, command: string, values: Record<string, string>) {
  assert.ok(guide.split('\n').includes(command), `docs/installing.md does not give the command: ${command}`);
  const fill = (word: string) => word.replace(/'?([A-Z_]{2,})'?/, (_, name) => values[name]);
  const [program, ...args] = command.split(' ').map(fill);
  assertNoInstallScript(await outputsOf(project, program, ...args));
}

async function lastCommitUrl() {
  const commit = await run({ cwd: ROOT, env: userEnv }, 'git', 'rev-parse', 'HEAD');
  return `git+${pathToFileURL(resolve(ROOT))}#${commit}`;
}

/** Unlike the published tarball, this one holds the scripts of package.json. */
export async function packedClone(passed) {
  const env = preferring(userEnv, await programOf('npm 11', 'npm'));
  const clone = { cwd: newFolder('clone'), env };
  await run(clone, 'git', 'clone', ROOT, '.');
  // In place of `npm ci`, which the other parts run, and which would hide a pack that builds nothing.
  symlinkSync(join(ROOT, 'node_modules'), join(clone.cwd, 'node_modules'));
  const tarball = join(clone.cwd, await run(clone, 'npm', 'pack', '--silent'));
  const project = newProject('packed', env);
  assertNoInstallScript(await outputsOf(project, 'npm', 'install', tarball));
  await playGames(project);
  passed(`the tarball of a clone with npm ${await run(project, 'npm', '--version')}, and no warning of a script`);
}

export async function gitWithNpm11(passed) {
  const project = newProject('git-npm', preferring(userEnv, await programOf('npm 11', 'npm')));
  await follow(project, 'npm install GIT_URL', { GIT_URL: await lastCommitUrl() });
  await playGames(project);
  passed(`a git URL with npm ${await run(project, 'npm', '--version')}`);
}

export async function gitWithNpm12(passed) {
  const node = findNewNode();
  const project = newProject('git-npm', preferring(userEnv, await programOf('npm 12', 'npm'), node));
  await follow(project, 'npm config set allow-git=root --location=project', {});
  await follow(project, 'npm install GIT_URL', { GIT_URL: await lastCommitUrl() });
  await playGames(project);
  await compileAndPlay(project);
  passed(`a git URL with npm ${await run(project, 'npm', '--version')}`);
}

export async function gitWithPnpm(passed) {
  // pnpm's store and caches go to folders that are removed at the end.
  const folders = { npm_config_store_dir: 'store', npm_config_cache_dir: 'cache', npm_config_state_dir: 'state' };
  const env = preferring(userEnv, await programOf('pnpm 10', 'pnpm'));
  for (const [variable, name] of Object.entries(folders)) env[variable] = newFolder(name);
  const project = newProject('git-pnpm', env);
  const GIT_URL = await lastCommitUrl();

  const refusal = await follow(project, 'pnpm add GIT_URL', { GIT_URL }).catch((error) => error.message);
  const [, NAME] = /- "(tilemerge@[^"]+)"/.exec(refusal) ?? assert.fail(`pnpm named nothing to allow:\n${refusal}`);
  await follow(project, "pnpm add --allow-build='NAME' GIT_URL", { NAME, GIT_URL });
  await playGames(project);
  passed(`a git URL with pnpm ${await run(project, 'pnpm', '--version')}`);
}
