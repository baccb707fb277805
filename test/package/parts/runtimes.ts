import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { startProcess } from '../../servers/support/processes';
import { assertSameAsNode, installedProject, newRegistryProject, solveByCommand } from '../support/projects';
import { run, type Place } from '../support/run';
import { bunOf, findDeno, libraryOf } from '../support/tools';

/** Before message channels, with them but without Node's APIs, and the newest that this workerd knows. */
const compatibilityDates = (newest: string) => ['2025-01-01', '2025-09-01', newest];

/** A search, threads, a file that is written and read, and the reason for one that is missing. */
async function useCommand(project: Place, command: string[]) {
  const tilemerge = (...args: string[]) => run(project, command[0], ...command.slice(1), ...args);
  await solveByCommand(project, command);
  for (const [threads, total] of [
    [2, '20,000'],
    [1, '40,000'],
    [2, '60,000'],
  ])
    assert.match(
      await tilemerge('train', 'network', '--moves=20k', `--threads=${threads}`),
      RegExp(`trained on ${total} moves`),
    );
  await assert.rejects(tilemerge('train', 'missing/network', '--moves=1'), /tilemerge: .*missing/);
}

export async function deno(passed) {
  const program = findDeno();
  const project = await newRegistryProject('deno');
  // Deno may hold back a version that was published moments ago.
  writeFileSync(join(project.cwd, 'deno.json'), JSON.stringify({ minimumDependencyAge: 0 }));
  await run(project, program, 'add', 'npm:tilemerge');
  // Immer reads NODE_ENV when it loads.
  await assertSameAsNode(await run(project, program, 'run', '--no-prompt', '--allow-env=NODE_ENV', 'print.mjs'));
  passed(`${await run(project, program, '-v')}, allowed only to read NODE_ENV`);
  await useCommand(project, [program, 'run', '--allow-all', 'npm:tilemerge']);
  passed('the command');
}

export async function bun(passed) {
  for (const tool of ['Bun 1.3', 'Bun 1'] as const) {
    const program = await bunOf(tool);
    const project = await newRegistryProject(tool);
    await run(project, program, 'add', 'tilemerge');
    await assertSameAsNode(await run(project, program, 'run', 'print.mjs'));
    passed(`Bun ${await run(project, program, '--version')}`);
    await useCommand(project, [program, 'run', '--bun', 'tilemerge']);
    passed('the command');
  }
}

export async function workerd(passed) {
  // The package's command is a wrapper, which would leave the server running when it is stopped.
  const { default: program, compatibilityDate, version } = await libraryOf('workerd', 'workerd');
  const project = await installedProject();
  await build({
    entryPoints: [join(project.cwd, 'worker.mjs')],
    outfile: join(project.cwd, 'bundled-worker.js'),
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
  });
  const config = readFileSync(join(project.cwd, 'workerd.capnp'), 'utf8');
  for (const date of compatibilityDates(compatibilityDate)) {
    writeFileSync(join(project.cwd, `${date}.capnp`), config.replace('"DATE"', `"${date}"`));
    const server = await startProcess(program, ['serve', `${date}.capnp`, '--control-fd=1'], /"port":(\d+)\D/, project);
    try {
      const response = await fetch(`http://127.0.0.1:${server.announcement[1]}/`);
      if (!response.ok) throw new Error(`At ${date}, the worker answered ${response.status}:\n${server.output()}`);
      await assertSameAsNode(await response.text());
    } finally {
      await server.stop();
    }
    passed(`workerd ${version}, at the compatibility date ${date}`);
  }
}
