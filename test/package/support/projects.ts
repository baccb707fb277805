import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publish, registryEnv } from './registry';
import { newFolder, ROOT, run, shared, type Place } from './run';
import { devTool } from './tools';

/** A user's project, with the programs of ../consumer and ../portable, and nothing installed. */
export function newProject(name: string, env: NodeJS.ProcessEnv): Place {
  const cwd = newFolder(name);
  for (const folder of ['consumer', 'portable']) cpSync(join(ROOT, 'test/package', folder), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ name: 'consumer', private: true }));
  return { cwd, env };
}

/** Such a project, whose registry has the package. */
export async function newRegistryProject(name: string) {
  await publish();
  return newProject(name, await registryEnv());
}

/** A project that has the package from npm. The parts share it, so they install nothing more in it. */
export const installedProject = shared(async () => {
  const project = await newRegistryProject('installed');
  await run(project, 'npm', 'install', 'tilemerge');
  return project;
});

/** Uses the package as ESM, as CommonJS, as both at once, and as a command. */
export async function playGames(project: Place, node = ['node'], command = ['node_modules/.bin/tilemerge']) {
  for (const program of ['esm.mjs', 'commonjs.cjs', 'both.mjs']) await run(project, node[0], ...node.slice(1), program);
  await solveByCommand(project, command);
}

export async function solveByCommand(project: Place, [program, ...args]: string[]) {
  assert.equal(JSON.parse(await run(project, program, ...args, 'solve', '--json')).winner, 1);
}

export async function compileAndPlay(project: Place) {
  cpSync(join(project.cwd, 'strict.mts'), join(project.cwd, 'strict.cts'));
  // No types of Node or the DOM, and no skipLibCheck: the declarations must stand on their own.
  const strict = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess', '--lib', 'es2022'];
  await run(project, devTool('tsc'), ...strict, '--module', 'node16', 'strict.mts', 'strict.cts', 'types.mts');
  await run(project, devTool('tsc'), ...strict, '--module', 'preserve', '--noEmit', 'strict.mts');
  await run(
    project,
    devTool('tsc'),
    ...strict.slice(0, -1),
    'es2022,dom',
    '--module',
    'node16',
    '--noEmit',
    'page.mts',
  );
  for (const program of ['strict.mjs', 'strict.cjs']) await run(project, 'node', program);
}

const resultsOnNode = shared(async () => JSON.parse(await run(await installedProject(), 'node', 'print.mjs')));

/** Checks what ../portable/games.mjs gave on another runtime. */
export async function assertSameAsNode(json: string) {
  const results = JSON.parse(json);
  assert.deepEqual(results.solved, { winner: 1, plies: 10 });
  assert.deepEqual(results.aborted, ['search', 'mcts', 'player', 'training']);
  assert.deepEqual(results, await resultsOnNode());
}
