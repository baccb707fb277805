import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { startProcess } from '../../servers/support/processes';
import { assertSameAsNode, installedProject, newRegistryProject } from '../support/projects';
import { run } from '../support/run';
import { findBun, findDeno, libraryOf } from '../support/tools';

export async function deno(passed) {
  const program = findDeno();
  const project = await newRegistryProject('deno');
  // Deno may hold back a version that was published moments ago.
  writeFileSync(join(project.cwd, 'deno.json'), JSON.stringify({ minimumDependencyAge: 0 }));
  await run(project, program, 'add', 'npm:tilemerge');
  // Immer reads NODE_ENV when it loads.
  await assertSameAsNode(await run(project, program, 'run', '--no-prompt', '--allow-env=NODE_ENV', 'print.mjs'));
  passed(`${await run(project, program, '-v')}, allowed only to read NODE_ENV`);
}

export async function bun(passed) {
  const program = findBun();
  const project = await newRegistryProject('bun');
  await run(project, program, 'add', 'tilemerge');
  await assertSameAsNode(await run(project, program, 'run', 'print.mjs'));
  passed(`Bun ${await run(project, program, '--version')}`);
}

export async function workerd(passed) {
  // The package's command is a wrapper, which would leave the server running when it is stopped.
  const program = (await libraryOf('workerd', 'workerd')).default;
  const project = await installedProject();
  await build({
    entryPoints: [join(project.cwd, 'worker.mjs')],
    outfile: join(project.cwd, 'bundled-worker.js'),
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
  });
  const args = ['serve', 'workerd.capnp', '--control-fd=1'];
  const server = await startProcess(program, args, /"port":(\d+)\D/, project);
  try {
    const response = await fetch(`http://127.0.0.1:${server.announcement[1]}/`);
    if (!response.ok) throw new Error(`The worker answered ${response.status}:\n${server.output()}`);
    await assertSameAsNode(await response.text());
  } finally {
    await server.stop();
  }
  passed(`${(await run(project, program, '--version')).split('\n')[0]}, without Node's APIs`);
}
