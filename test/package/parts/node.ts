import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertSameAsNode, newRegistryProject, playGames } from '../support/projects';
import { preferring, run } from '../support/run';
import { findNewNode } from '../support/tools';

async function useOn(program: string, fastCheckMajors: number[], passed) {
  const { cwd, env } = await newRegistryProject('node');
  const project = { cwd, env: preferring(env, program) };
  const version = await run(project, 'node', '--version');
  await run(project, 'npm', 'install', 'tilemerge');
  await playGames(project);
  await assertSameAsNode(await run(project, 'node', 'print.mjs'));
  passed(`ESM, CommonJS and the command on Node ${version}, without fast-check`);

  for (const major of fastCheckMajors) {
    await run(project, 'npm', 'install', `fast-check@${major}`);
    const manifest = JSON.parse(readFileSync(join(cwd, 'node_modules/fast-check/package.json'), 'utf8'));
    assert.equal(parseInt(manifest.version), major);
    await run(project, 'node', 'kit.mjs');
    passed(`the testing kit with fast-check ${manifest.version} on Node ${version}`);
  }
}

export async function node(passed) {
  await useOn(process.execPath, [4], passed);
  await useOn(findNewNode(), [4, 5], passed);
}
